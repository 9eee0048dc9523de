import pytest

from html2xml.model.table import Note
from tests.structure.support import html, read

NOTES = "<p><sup>1</sup> First.</p><p>(2) Second.</p><p>* Starred.</p><p>(a) Lettered.</p>"


def first_cell(text, label="Oak", below=NOTES):
    return next(read(f"Tree | Sown\n{label} | {text}\nAsh | 1,500", below=below).cells())


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("84,500<sup>1</sup>", [("1", "First.")]),
        ("84,500 <sup>(1)(2)</sup>", [("1", "First."), ("2", "Second.")]),
        ("84,500<sup>1, 2</sup>", [("1", "First."), ("2", "Second.")]),
        ('84,500<span style="position:relative;top:-3pt">2</span>', [("2", "Second.")]),
        ("84,500 (2)", [("2", "Second.")]),
        ("84,500 (b)", [("b", "")]),
        ("84,500*", [("*", "Starred.")]),
        ("84,500¹", [("1", "First.")]),
        ("84,500<sup>7</sup>", [("7", "")]),
    ],
)
def test_a_mark_leaves_its_number(text, notes):
    cell = first_cell(text)
    assert (cell.text, cell.value, list(cell.notes)) == ("84,500", "84500", notes)


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("Oak (a)", "Oak"),
        ("Oak<sup>1</sup>:", "Oak"),
        ("Area in m<sup>2</sup>", "Area in m²"),
        ("x<sup>2</sup> + y<sup>3</sup>z", "x² + y³z"),
        ("(a + b)<sup>3</sup> = c", "(a + b)³ = c"),
        ("2<sup>k</sup> slots", "2^k slots"),
        ("Class B<sup>3</sup>", "Class B"),
        ("Plan 401(k)", "Plan 401(k)"),
        ("1<sup>st</sup> crop", "1st crop"),
        ("<sup>14</sup>C", "¹⁴C"),
        ("Oak<sup>max</sup>", "Oak^max"),
    ],
)
def test_labels(label, shown):
    assert first_cell("12", label).row_path == (shown,)


def test_a_power_of_ten_is_no_mark():
    assert first_cell("10<sup>3</sup>").text == "10³"
    assert first_cell("1.2×10<sup>2</sup>").value == "120"


def test_two_in_brackets_alone_is_minus_two():
    assert first_cell("(2)").value == "-2"


def test_a_second_figure_in_brackets_stays_unless_a_note_explains_it():
    assert first_cell("12 (3)").text == "12 (3)"


@pytest.mark.parametrize("mark", ["(2) |", "(2 | )", "<sup>2</sup> |"])
def test_a_mark_in_its_own_column(mark):
    table = read(
        f"Tree | Sown | < | < | Sold\nOak | 300 | {mark} | 7\nAsh | 15 | | | 9", below=NOTES
    )
    assert [(c.value, c.notes) for c in table.cells()][:2] == [
        ("300", (Note("2", "Second."),)),
        ("7", ()),
    ]


def test_a_column_of_small_losses_is_not_marks():
    table = read("Tree | Sown | Lost\nOak | 300 | (2)\nAsh | 15 | (1)", below=NOTES)
    assert [cell.value for cell in table.cells()] == ["300", "-2", "15", "-1"]


def test_wording_in_a_layout_table_below():
    below = html("(1) | Counted in spring, before the frost.\n(2) | Estimated.")
    assert first_cell("12<sup>(2)</sup>", below=below).notes == (Note("2", "Estimated."),)


def test_wording_in_the_last_rows():
    table = read("Tree | Sown\nOak | 12<sup>a</sup>\nAsh | 15\n<sup>a</sup> Estimated. | <")
    assert table.notes == (Note("a", "Estimated."),)
    assert len(table.rows) == 2


def test_wording_by_link():
    below = "<p>Text.</p>" * 100 + '<ol><li id="note-1">^ From the ledger.</li></ol>'
    cell = first_cell('12<sup><a href="#note-1">[1]</a></sup>', below=below)
    assert (cell.notes, cell.links) == ((Note("1", "From the ledger."),), ())


def test_a_bracketed_figure_is_text_where_the_table_raises_that_mark():
    table = read("#Part | #Title\n2 (2) | Oak<sup>(1)(2)</sup>\n3 (3) | Ash", below=NOTES)
    assert table.rows[0].path == ("2 (2)",)


def test_a_numbered_heading_below_is_no_footnote():
    table = read("Slot | Offset\nLock(2) | 20\nLock(3) | 30", below="<h2>3. Recovery</h2>")
    assert [row.path for row in table.rows] == [("Lock(2)",), ("Lock(3)",)]
