"""Several `<table>` elements that are one table."""

import pytest

from tests.structure.support import addressed, html, read_all, row_paths

HEAD = "#Tree | #Sown | #Sold"
ROWS = "Oak | 12 | 30\nAsh | 15 | 41\nElm | 9 | 17"
WHOLE = addressed(read_all(html(f"{HEAD}\n{ROWS}"))[0])
ALIGN = {"<": "left", "^": "center", ">": "right"}


def data(page, **options):
    return [table for table in read_all(page, **options) if not table.skipped]


def strip(*cells):
    """One row as a table. Each cell is its width, `<`, `^` or `>`, and its text."""
    tds = (
        f'<td style="width:{cell[:2]}%;text-align:{ALIGN[cell[2]]}">{cell[3:]}</td>'
        for cell in cells
    )
    return f"<table><tr>{''.join(tds)}</tr></table>"


CORNER, HEADINGS = html("#Tree"), html("#Sown | #Sold")
LABELS, FIGURES = html("Oak\nAsh\nElm"), html("12 | 30\n15 | 41\n9 | 17")


@pytest.mark.parametrize(
    ("page", "number"),
    [
        (html(HEAD) + html(ROWS), 2),
        (html(HEAD + " | #") + html(ROWS), 2),
        (html(HEAD) + "".join(map(html, ROWS.splitlines())), 2),
        (f"<table><tr><td>{html(HEAD)}<tr><td>{html(ROWS)}</table>", 3),
        (html("#Tree\nOak\nAsh\nElm") + html("#Sown | #Sold\n12 | 30\n15 | 41\n9 | 17"), 2),
        (CORNER + HEADINGS + LABELS + FIGURES, 4),
        (CORNER + LABELS + HEADINGS + FIGURES, 4),
        (HEADINGS + LABELS + FIGURES, 3),
        (html("#Sown | #Sold\n12 | 30\n15 | 41\n9 | 17") + html("#Tree\nOak\nAsh\nElm"), 1),
        (html(HEAD) + "<hr>".join(map(html, ROWS.splitlines())), 2),
    ],
)
def test_parts_read_as_the_whole_does(page, number):
    (table,) = data(page)
    assert (table.number, addressed(table)) == (number, WHOLE)


def test_the_other_parts_say_where_they_went_and_can_still_be_read():
    head, _ = read_all(html(HEAD) + html(ROWS), all=True)
    assert head.skipped == "it is part of table 2"
    assert [cell.text for cell in head.cells()] == ["Sown", "Sold"]


def test_words_under_headings_of_their_own():
    (table,) = data(html("#Tree | #Habit") + html("Oak | tall\nAsh | slim"))
    assert addressed(table) == [("Oak", "Habit", "tall"), ("Ash", "Habit", "slim")]


@pytest.mark.parametrize(
    "page",
    [
        html(HEAD) + html(f"{HEAD}\n{ROWS}"),
        html("Acme Ltd | Annual report") + html(f"{HEAD}\n{ROWS}"),
        html("#Tree\nOak\nAsh\nElm") + html(f"{HEAD}\n{ROWS}"),
    ],
)
def test_a_whole_table_takes_nothing_from_its_neighbour(page):
    assert addressed(data(page)[-1]) == WHOLE


def test_a_page_break_parts_tables():
    page = html(HEAD) + '<hr style="page-break-after:always">' + html(ROWS)
    assert not any(cell.column_path for cell in data(page)[0].cells())


ACCOUNTS = "".join(
    [
        strip("99<<b>BALANCE SHEET</b>"),
        strip("50<", "20^2024", "08<", "20^2023", "02<"),
        strip("36<", "10<Notes", "11>£", "14>£", "14>£", "13>£", "02<"),
        strip("99<<b>CURRENT ASSETS</b>"),
        strip("37<Debtors", "03>12", "18>1,700", "28>1,600", "14<"),
        strip("37<Cash", "21>(230", "01<)", "27>290", "14<"),
        strip("99<"),
        strip("40<<b>NET ASSETS</b>", "32>1,470", "27>1,890", "01<"),
        strip("99<The accounts were approved by the board."),
    ]
)


def test_accounts_with_a_table_for_each_row():
    (table,) = data(ACCOUNTS)
    assert (table.number, table.title) == (5, "BALANCE SHEET")
    assert [(c.row_path[-1], c.column_path[0], c.value) for c in table.cells()] == [
        ("Debtors", "Notes", "12"),
        ("Debtors", "2024", "1700"),
        ("Debtors", "2023", "1600"),
        ("Cash", "2024", "-230"),
        ("Cash", "2023", "290"),
        ("NET ASSETS", "2024", "1470"),
        ("NET ASSETS", "2023", "1890"),
    ]


def test_without_widths_columns_are_counted_from_the_right():
    page = html(" | 2024 | 2023\n | £ | £") + "<p><b>Fixed assets</b></p>"
    page += html("Plant | 6 | 750 | 600") + "<p><b>Current assets</b></p>" + html("Cash | 49 | 6")
    (table,) = data(page + "<p>These accounts were approved.</p>")
    assert row_paths(table) == ["Fixed assets > Plant", "Current assets > Cash"]
    assert addressed(table)[-2] == ("Current assets > Cash", "2024 > £", "49")


def test_new_headings_start_a_new_table():
    assert [len(table.rows) for table in data((html(HEAD) + html(ROWS)) * 2)] == [3, 3]


def test_a_copy_of_the_headings_above_a_scrolling_table_is_no_title():
    head, body = read_all(html(HEAD) + html(f"{HEAD}\n{ROWS}"))
    assert (head.skipped, body.title) == ("it is part of table 2", "TABLE")


def test_two_plain_words_head_two_columns():
    (table,) = data(html("Tree | Sown") + html("Oak | 12\nAsh | 15"))
    assert addressed(table)[0] == ("Oak", "Sown", "12")


def test_a_unit_over_an_empty_inner_column_is_given_once():
    page = strip("44<", "28^2024", "28^2023") + strip("44<", "14>£", "14>£", "14>£", "14>£")
    page += strip("44<Plant", "28>340", "28>240") + strip("44<Cash", "28>13", "28>12")
    assert [column.path for column in data(page)[0].columns] == [("2024", "£"), ("2023", "£")]


def test_plain_headings_with_the_widths_of_the_list_below():
    sized = "<table><col width=90><col width=60><col width=60>"
    page = html("Tree | Habit | Leaf") + html("Oak | tall | lobed\nAsh | slim | long")
    assert addressed(data(page.replace("<table >", sized))[0])[0] == ("Oak", "Habit", "tall")


def test_frozen_labels_under_one_tall_heading():
    page = html("#Tree\nOak\nAsh") + html("#2024 | <\n#Sown | #Sold\n12 | 30\n15 | 41")
    assert addressed(data(page)[0])[0] == ("Oak", "2024 > Sown", "12")
