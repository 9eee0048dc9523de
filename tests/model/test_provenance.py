import pickle

import pytest

from html2xml.model.table import Addend
from tests.structure.support import html, read, read_all

STATEMENT = """
*Results | < | < | <
(in millions) | *2024 | < | <
Sales: | | |
>Goods<sup>1</sup> | $ | (1,234 | )
>Services | | 2,000 |
>Total sales | | 766 |
"""
PAGES = "<hr>".join(
    html(f"#Name | #Qty\n{a} | {n}\n{b} | 20\nTotal | {n + 20}")
    for a, b, n in [("Oak", "Ash", 10), ("Elm", "Fir", 11)]
)


def places(table, part, cells):
    return [table.printed_with(part).address(cell) for cell in cells]


def test_a_value_knows_its_pieces_and_a_label_its_cell_with_the_mark():
    table = read(STATEMENT)
    goods = table.rows[1]
    assert [c.text for c in table.cells_of(goods, table.columns[0])] == ["$", "(1,234", ")"]
    labels = [(x.text, [c.text for c in x.cells]) for x in table.labels_of(goods)]
    assert labels == [("Sales", ["Sales:"]), ("Goods", ["Goods¹"])]
    assert table.cells_of(table.rows[0], table.columns[0]) == ()


def test_every_source_cell_has_a_role():
    (printed,) = read(STATEMENT).printed
    assert [[printed.role(cell) for cell in row[:3]] for row in printed.grid.rows] == [
        ["title", "title", "title"],
        ["note", "column", "column"],
        ["section", "empty", "empty"],
        ["row", "value", "value"],
        ["row", "empty", "value"],
        ["row", "empty", "total"],
    ]


@pytest.mark.parametrize("transpose", [False, True])
def test_sources_outlast_joining_and_transposing(transpose):
    (table,) = read_all(PAGES, join=True, transpose=transpose)
    row, column = table.rows[0 if transpose else 4], table.columns[4 if transpose else 0]
    fir, quantity = (column, row) if transpose else (row, column)
    assert places(table, fir, table.cells_of(row, column)) == [(2, 3, 2)]
    assert places(table, fir, table.labels_of(fir)[0].cells) == [(2, 3, 1)]
    assert places(table, quantity, table.labels_of(quantity)[0].cells) == [(1, 1, 2)]
    assert "row 1 of table 2" in {str(claim.target) for claim in table.evidence}


def test_addends_follow_their_rows_into_a_joined_table():
    (table,) = read_all(PAGES, join=True)
    assert [row.addends for row in table.rows if row.total] == [
        (Addend(0), Addend(1)),
        (Addend(3), Addend(4)),
    ]


def test_a_label_knows_that_it_was_inherited():
    table = read("#Land | #Town | #People\nPeru | Lima | 9\n | Cusco | 4", row_headers=2)
    inherited = [[x.is_inherited for x in table.labels_of(row)] for row in table.rows]
    assert inherited == [[False, False], [True, False]]


def test_labels_are_typed_once_and_a_table_can_still_be_pickled():
    drawing = "#Day | #Size | #Sold\n2023: | |\n1 May 2023 | 1,500.5 | 9\n2 May 2023 | 12 | 4"
    table = pickle.loads(pickle.dumps(read(drawing, row_headers=2)))
    assert table.typed_labels is table.typed_labels
    values = table.typed_labels.of_path(table.rows[1])
    assert [(v.type, v.value) for v in values] == [
        ("number", "2023"),
        ("date", "2023-05-01"),
        ("number", "1500.5"),
    ]
