from html2xml.model.table import Column, Note
from tests.output.support import compact, row, table, value


def test_all_that_is_known_is_there():
    note, loose = Note("a", "Restated."), Note("", "In millions")
    amount = value("5", unit="USD", scale=6, notes=(note,), links=("a b", "c"), concept="x:Cash")
    sample = table(
        [Column(("Year", "2024"), 2, notes=(note,), period=(None, "2024")), ""],
        row("Assets", section=True),
        row("Assets > Cash", amount, None, total=True, links=("r",), positions=[(9, 8), (3, 3)]),
        corner=("Item",),
        notes=(loose, note),
        warnings=("Look.",),
    )
    assert compact(sample, "cells") == (
        '<table number="1" source="t.html" title="T" kind="column-wise">'
        "<corner><heading>Item</heading></corner>"
        '<column n="1" source-column="2" notes="2">'
        '<heading>Year</heading><heading period="2024">2024</heading></column>'
        '<column n="2" source-column="3"/>'
        '<row source-row="2" section="true"><heading>Assets</heading></row>'
        '<row source-row="3" total="true" links="r">'
        '<heading parent="true">Assets</heading><heading>Cash</heading>'
        '<cell column="1" type="number" value="5" unit="USD" scale="6" notes="2" links="a%20b c"'
        ' concept="x:Cash" source-row="9" source-column="8">5</cell><cell column="2"/></row>'
        '<note n="1">In millions</note><note n="2" mark="a">Restated.</note>'
        "<warning>Look.</warning></table>"
    )


def test_with_several_row_header_columns_each_label_names_its_own():
    sample = table(["A"], row("s > Oslo", "1", labels=("", "Oslo")), label_headings=("", "City"))
    xml = compact(sample, "cells")
    assert '<stub n="1"/><stub n="2">City</stub>' in xml
    assert '<heading parent="true">s</heading><heading stub="2">Oslo</heading>' in xml
