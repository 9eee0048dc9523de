import pytest

import html2xml
from tests.structure.support import addressed, html, read_all

FIRST = "<p><b>Balance Sheet</b></p><p>(in millions)</p>" + html(" | 2024 | 2023\nCash | 10 | 9")
SECOND = html(" | 2024 | 2023\nDebt | 7 | 8")
HEADLESS = html("Debt | 7 | 8\nShares | 3 | 1")


@pytest.mark.parametrize(
    "rest",
    [
        "<p>41</p><hr>" + SECOND,
        "<p><b>Balance Sheet (Continued)</b></p>" + SECOND,
        "<hr><p><b>LIABILITIES AND EQUITY</b></p>" + SECOND,
        "<hr><p>Balance Sheet — Continued</p>" + SECOND,
        '<p style="page-break-before:always"></p>' + HEADLESS,
    ],
)
def test_a_continuation_keeps_title_scale_and_headings(rest):
    second = read_all(FIRST + rest)[1]
    cell = next(second.cells())
    assert (second.continues, second.title) == (1, "Balance Sheet")
    assert (cell.scale, cell.column_path) == (6, ("2024",))
    assert not second.warnings
    (joined,) = read_all(FIRST + rest, join=True)
    assert (joined.number, addressed(joined)[2]) == (1, ("Debt", "2024", "7"))


@pytest.mark.parametrize(
    "rest",
    [
        SECOND,
        "<hr><p><b>Income Statement</b></p>" + SECOND,
        "<hr><p>Our debts were as follows:</p>" + SECOND,
        "<hr><p>Notes (continued)</p><p>The following table shows our debts.</p>" + SECOND,
        html("Debt | 7 | 8\nShares | 3 | 1", "role=table"),
        "<hr>" + html(" | 2022 | 2021\nDebt | 7 | 8"),
    ],
)
def test_another_table_is_not_joined(rest):
    assert len(read_all(FIRST + rest, join=True)) == 2


def test_parts_are_joined_before_they_are_transposed():
    (table,) = read_all(FIRST + "<hr>" + SECOND, join=True, transpose=True)
    assert addressed(table)[:2] == [("2024", "Cash", "10"), ("2024", "Debt", "7")]


def test_a_section_goes_on_over_the_page():
    first = html(" | 2024\nInvesting activities: |\n>Plant | (5)")
    rest = html(" | 2024\n>Loans | (7)\nNet cash used in investing | (12)\nCash | 40")
    second = read_all(f"{first}<hr>{rest}")[1]
    assert [row.path[0] for row in second.rows] == ["Investing activities"] * 2 + ["Cash"]
    assert second.labels_of(second.rows[0])[0].is_inherited


def test_a_list_stays_in_its_section_on_a_page_that_does_not_indent_it():
    first = html(" | Shares | Value\n*Stocks | |\n*Retail | |\n>Alder | 41 | 3\n>Birch | 26 | 2")
    second = read_all(first + "<hr>" + html("Elm | 39 | 5\nFir | 12 | 6"))[1]
    assert [row.path for row in second.rows] == [("Stocks", "Retail", x) for x in ("Elm", "Fir")]


def test_a_table_with_the_same_rows_is_a_twin():
    year = html(" | East | West\nSales | 10 | 9\nCosts | 7 | 8\nStaff | 4 | 2")
    assert read_all(f"{year}<hr>{year}")[1].continues is None


def test_a_second_block_with_the_same_rows_and_no_headings_takes_those_of_the_first():
    rows = "Sales | 10 | 9\nCosts | 7 | 8\nStaff | 4 | 2"
    first, second = html(f" | 2024 | 2023\nEast | |\n{rows}"), html(f"West | |\n{rows}")
    assert [column.path for column in read_all(first + second)[1].columns] == [("2024",), ("2023",)]


def test_a_scale_under_one_heading_holds_on_the_next_page():
    first = html(
        " | Shares | Value\n | | ($000)\nAlder | 410,220 | 36,410\nBirch | 266,150 | 17,680"
    )
    second = html("Elm | 39,120 | 1,690\nFir | 12,010 | 1,660")
    [_, table] = html2xml.read_string(f"{first}<hr>{second}")
    assert [value.scale for value in table.rows[0].values] == [0, 3]
