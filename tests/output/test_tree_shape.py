import pytest

from html2xml.model.table import Column, Note
from tests.output.support import compact, row, table, value

CASES = {
    "rows with equal labels stay siblings": (
        table(["A"], row("r", "1"), row("r", "2")),
        "<r><A>1</A></r><r><A>2</A></r>",
    ),
    "leaves never merge": (
        table(["G > A", "G > A"], row("r", "1", "2")),
        "<r><G><A>1</A><A>2</A></G></r>",
    ),
    "equal names with other labels share nothing": (
        table(["G? > A", "G! > B"], row("r", "1", "2")),
        '<r><G label="G?"><A>1</A></G><G label="G!"><B>2</B></G></r>',
    ),
    "an empty cell between two groups does not join them": (
        table(["G > A", "B", "G > C"], row("r", "1", None, "3")),
        "<r><G><A>1</A></G><G><C>3</C></G></r>",
    ),
    "a name is a leaf and a parent": (
        table(["A", "A > B"], row("r", "1", "2")),
        "<r><A>1</A><A><B>2</B></A></r>",
    ),
    "a parent row holds its values and its sub-rows": (
        table(["A"], row("p", "1"), row("p > c", "2")),
        "<p><A>1</A><c><A>2</A></c></p>",
    ),
    "a closing balance comes after its movements": (
        table(["A"], row("Open", "1"), row("Close > Gain", "2"), row("Close", "3")),
        "<Open><A>1</A></Open><Close><Gain><A>2</A></Gain><A>3</A></Close>",
    ),
    "a section without rows and a label without values are kept": (
        table(["A"], row("s", section=True), row("r", None)),
        "<s/><r/>",
    ),
    "a section that comes twice": (
        table(["A"], *[row("s", section=True), row("s > r", "1")] * 2),
        "<s><r><A>1</A></r></s>" * 2,
    ),
    "a row with no label is not its section": (
        table(["A"], row("s", section=True), row("s", "1", labels=("",)), row("", "2")),
        "<s><Row><A>1</A></Row></s><Row><A>2</A></Row>",
    ),
    "keys hold their values": (
        table([""], row("Born", "1900"), row("Died", None)),
        "<Born>1900</Born><Died/>",
    ),
    "a key with sub-keys has no mixed content": (
        table([""], row("Area", "9"), row("Area > Land", "8")),
        "<Area><Item>9</Item><Land>8</Land></Area>",
    ),
    "values without headings do not run together": (
        table(["", ""], row("r", "1", "2")),
        "<r><Item>1</Item><Item>2</Item></r>",
    ),
    "the corner comes first": (
        table(["A"], row("r", "1"), corner=("Region", "City")),
        "<Region><City><r><A>1</A></r></City></Region>",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_nesting(case):
    sample, inside = CASES[case]
    assert compact(sample) == f"<T>{inside}</T>"


def test_only_typed_output_has_value_unit_repeated_and_total():
    amount = value("$(5)", type="number", value="-5", unit="USD", scale=6, repeated=True)
    gap = value("n/a", type="missing", value=None)
    sample = table(["A", "B", "C"], row("r", amount, gap, "x", total=True))
    assert compact(sample) == '<T><r><A scale="6">$(5)</A><B>n/a</B><C>x</C></r></T>'
    assert compact(sample, typed=True) == (
        '<T><r total="true"><A value="-5" unit="USD" scale="6" repeated="true">$(5)</A>'
        "<B>n/a</B><C>x</C></r></T>"
    )


def test_each_note_stands_where_it_applies_and_the_rest_on_the_table():
    cell, line, column, remark = Note("1", "a"), Note("2"), Note("3", "c"), Note("", "Source: us")
    sample = table(
        [Column(("A",), 2, notes=(column,))],
        row("r", value("5", notes=(cell,)), notes=(line,)),
        notes=(cell, line, column, remark),
    )
    assert compact(sample) == (
        '<T note="Source: us"><r note="(2)"><A note="(1) a (3) c">5</A></r></T>'
    )


def test_depth_is_not_bound_by_recursion():
    deep = " > ".join(["a"] * 1500)
    xml = table([deep], row(deep, "1")).to_xml(doctype="none")
    assert xml.count("<a>") == xml.count("</a>") == 3000
