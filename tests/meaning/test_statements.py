"""Each source of a scale, with an example and a near miss. The last table of a page is judged."""

from pathlib import Path

import pytest

from html2xml.meaning.sources import ScaleSource
from tests.meaning.support import BREAK, PROSE, doubts, page, report, scales, values

MONEY = " | 2031 | 2030\nCash | $410 | $320\nStock | 150 | 90"
SALES = " | 2031 | 2030\nProducts | $48,312 | $41,907\nServices | 12,655 | 10,238"
NOTES = "<p><b>Notes to the Financial Statements</b></p>"
TAGGED = '<ix:nonFraction name="a:Cash" contextRef="c" unitRef="u" scale="{}">410</ix:nonFraction>'
EARNINGS = """(dollars in millions) | 2031 | 2030
    Net income | $1,200 | $900
    Weighted average shares | {} | 750
    Earnings per share | $1.25 | $1.20"""

CASES = {
    ScaleSource.XBRL_TAG: ([f" | 2031\nCash | ${TAGGED.format(6)}\nStock | 5"], [MONEY]),
    ScaleSource.OWN_TEXT: ([" | Value\nTern | €2.4m\nSkua | €800k"], [MONEY]),
    ScaleSource.FIGURE_ABOVE: (
        [" | 2031\nFreight | $158 million\nWages | 100"],
        [" | Value\nTern | €2.4m\nSkua | €800k\nAuk | 950"],
    ),
    ScaleSource.ROW_LABEL: (
        [" | 2031\nSales (in millions) | 410\nStores | 15"],
        [" | 2031\nDebtors, less $940 and $1,000 | 410\nStores | 15"],
    ),
    ScaleSource.COLUMN_HEADING: (
        [" | Volume (Bil.)\nNorth | $412\nSouth | 96"],
        [" | Loans over $5 million\nNorth | 412\nSouth | 96"],
    ),
    ScaleSource.CORNER_OR_TITLE: (["($000)" + MONEY], ["Thousand Oaks" + MONEY]),
    ScaleSource.BAND_BESIDE: (
        [" | UK | US | All\n | | ($ in millions) | <\nCash | $4 | $3 | $7\nOil | 1 | 1 | 2"],
        [" | Area | Men | Women\n | | (in thousands) | <\nNorth | 40 | 3 | 7\nSouth | 10 | 1 | 2"],
    ),
    ScaleSource.LINES_ABOVE: (
        ["<p>Our assets were as follows (in millions):</p>", MONEY],
        ["<p>Our assets were as follows (in millions):</p>", PROSE, MONEY],
    ),
    ScaleSource.LINE_BELOW: (
        [MONEY, "<p>(Amounts in thousands)</p>"],
        [MONEY, "<p>(a) Includes 12 bought in thousands.</p>"],
    ),
    ScaleSource.TABLE_BEFORE: (
        ["<p>The tables show (in millions):</p>", SALES, "<p>(1) Restated.</p>", BREAK, MONEY],
        ["<p>The table shows (in millions):</p>", SALES, "<h3>Petty cash</h3>", MONEY],
    ),
    ScaleSource.STANDING_IN_PART: (
        [PROSE, MONEY, PROSE, "<p>Amounts in millions of dollars unless noted.</p>", BREAK],
        [NOTES, "<p>(In millions)</p>", PROSE, "<p><b>Item 9. Other</b></p>", PROSE, MONEY],
    ),
    ScaleSource.STANDING_IN_DOCUMENT: (
        [
            "<p>We make pots. Amounts within tables are in millions.</p><h2>Item 7</h2>",
            PROSE,
            MONEY,
        ],
        [
            "<p>We make pots. Amounts in these notes are in millions.</p><h2>Item 7</h2>",
            PROSE,
            MONEY,
        ],
    ),
    ScaleSource.REPEATED_FIGURES: (
        ["(in thousands)" + SALES, "<h3>Review</h3>", PROSE, SALES.replace("Products", "Goods")],
        [
            "(in thousands)" + MONEY,
            "<h3>Review</h3>",
            PROSE,
            " | A | B\nTea | $410 | $7\nJam | 1 | 2",
        ],
    ),
    ScaleSource.CUSTOM: (
        [
            "(in thousands)" + SALES,
            *["<h3>Review</h3>", SALES.replace("2031", "Plan")] * 4,
            PROSE,
            MONEY,
        ],
        ["(in thousands)" + SALES, "<h3>Review</h3>", SALES.replace("2031", "Plan"), PROSE, MONEY],
    ),
    ScaleSource.EARNINGS_PER_SHARE: ([EARNINGS.format(960)], [EARNINGS.format(512)]),
    ScaleSource.TOO_LARGE: (
        ["(in millions) | Shares\nOpening | 2,442,676,580\nIssued | 512"],
        ["(in millions) | Shares\nOpening | 2,442\nIssued | 512"],
    ),
}


def has_source(parts, source, **options):
    reasons = [value.scale_reason for value in values(page(*parts, **options)[-1])]
    return any(reason.startswith(source.reason) for reason in reasons)


@pytest.mark.parametrize("source", CASES, ids=lambda source: source.name)
def test_example_and_near_miss(source):
    example, near_miss = CASES[source]
    assert has_source(example, source)
    assert not has_source(near_miss, source)


def test_every_source_has_a_case_and_a_line_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/meaning.md").read_text(encoding="utf-8")
    assert set(ScaleSource) - set(CASES) == {ScaleSource.SCALE_FLAG}
    assert [source.rule for source in ScaleSource if f"`{source.rule}`" not in manual] == []


def test_the_evidence_quotes_the_statement():
    (table,) = page("<p>(In millions)</p>", MONEY)
    (claim,) = [claim for claim in table.evidence if claim.rule == "lines-above"]
    assert claim.role == "scale 6"
    assert claim.reason.endswith("(In millions)")


def test_a_standing_statement_about_dollars_leaves_other_tables_alone():
    policy = "<p>Unless noted, tabular dollars are in millions.</p>"
    *_, stores = page(policy, report(""), PROSE, " | 2031\nMalls | 410\nStreets | 150")
    assert scales(stores) == [0, 0]


def test_a_running_head_does_not_contradict_a_table():
    head = f"{BREAK}<p>(Dollars in millions)</p>"
    *_, table = page((head + PROSE * 4) * 4, head, "(in thousands)" + MONEY)
    assert (scales(table), doubts(table)) == ([3] * 4, {})


@pytest.mark.parametrize(
    "opening",
    [
        "<p>NOTES TO THE FINANCIAL STATEMENTS (Dollars in millions)</p>",
        "<p><i>Notes to Financial Statements</i></p><p>(Unaudited)</p><p>(In millions)</p>",
        "<p>(Tabular amounts in millions, except per share data)</p>",
        "<p>(In millions, unless otherwise noted)</p>",
        "<p>Save for prices, dollar amounts are shown in millions.</p>",
        "<p>They are in sterling and all values are rounded to the nearest million (£m).</p>",
        "<p>We round. All amounts are in US$ millions. Rates are based on sums in thousands.</p>",
    ],
)
def test_wordings_of_a_standing_statement(opening):
    head = f"{BREAK}<p><b>PART II</b></p><p><b>Item 8</b></p>"
    (table,) = page(head, opening, PROSE * 4, head, PROSE * 4, MONEY)
    assert scales(table) == [6] * 4


def test_a_footer_holds_whatever_its_page_number():
    first, second = (f"<p>Annual report | $ in thousands | {n}</p>{BREAK}" for n in (12, 13))
    tables = page(MONEY, PROSE, first, PROSE, MONEY, PROSE, second)
    assert [scales(table) for table in tables] == [[3] * 4] * 2


def test_rounded_amounts_that_print_their_zeros_are_whole():
    policy = "<p>All amounts are rounded to the nearest thousand.</p>"
    (table,) = page(policy, PROSE * 4, " | 2031\nSales | $412,000\nCosts | 9,000\nTax | 31,000")
    assert scales(table) == [0] * 3


def test_round_amounts_keep_the_scale_that_the_others_under_its_statement_have():
    policy = "<p>All amounts in tables are in thousands.</p>"
    rows = "Oak | $1,000,000 | $397,265\nAsh | 250,000 | 42,976\nElm | 75,000 | 55,079"
    drawn = " | 2031\nLoans | $2,104,310\nBonds | 88,120"
    *_, table = page(policy, PROSE * 4, drawn, PROSE * 4, f" | Limit | Drawn\n{rows}")
    assert scales(table) == [3] * 6


def test_a_twin_of_the_table_before_has_its_scale():
    twin = " | Cost | Value\nBonds | ${} | $12\nBills | 14 | 15\nNotes | 16 | 17"
    tables = page("(in millions)" + twin.format(10), "<p>A year before:</p>", twin.format(20))
    assert scales(tables[1]) == [6] * 6


def test_a_band_under_its_own_heading_yields_to_a_standing_statement():
    drawing = """ | Sales | < | Variance | <
         | 2031 | 2030 | Price | Mix
         | | | (Dollars in billions) | <
        North | $900 | $800 | $0.1 | $0.2
        South | 500 | 400 | 0.3 | 0.4"""
    (table,) = page("<p>All dollar amounts in tables are in millions.</p>", PROSE, drawing)
    assert scales(table)[:4] == [6, 6, 9, 9]


def test_a_second_clause_is_an_exception():
    (table,) = page(
        "(dollars in millions, vehicles in thousands) | 2031\nSales | $90\nVehicles | 41"
    )
    assert scales(table) == [6, 3]


@pytest.mark.parametrize("scale", [3, 1000])
def test_the_flag_overrules_the_page_for_amounts_alone(scale):
    drawing = f"(in millions) | 2031\nCash | ${TAGGED.format(6)}\nEPS | $1.25\nMargin | 4%"
    (table,) = page(drawing, scale=scale)
    assert scales(table) == [3, 0, 0]


def test_a_tag_overrules_the_page_and_keeps_the_printed_sign():
    (table,) = page(f"(in millions) | 2031\nCash | $({TAGGED.format(3)})\nStock | 5")
    assert [(value.value, value.scale) for value in values(table)] == [("-410", 3), ("5", 6)]


def test_round_amounts_keep_a_scale_that_does_not_speak_of_rounding():
    notes = "<p>NOTES TO THE FINANCIAL STATEMENTS (Dollars in thousands)</p>"
    (table,) = page(notes, PROSE * 4, " | 2031\nNotes | $500,000\nLoan | 300,000\nLine | 45,000")
    assert scales(table) == [3] * 3


def test_a_table_in_a_footnote_follows_the_table_that_it_explains():
    note = "<p>(1) Includes stock-based pay as follows:</p>"
    detail = " | 2031 | 2030\nPlant | $81 | $72\nOffice | 31 | 28"
    income = " | 2031 | 2030\nSales | $612 | $520\nCosts | 151 | 140"
    *_, table = page("<p>(In thousands)</p>", income, note, detail)
    assert scales(table) == [3] * 4


def test_all_values_under_a_subheading_are_those_of_like_tables():
    prices = "#Day | #Open | #Close\nMonday | 225.00 | 224.23\nTuesday | 227.17 | 226.96"
    years = "#Item | #2031 | #2030\n{} | 391 | 383\nOther {} | 93 | 96"
    tables = page(
        *("<h2>Prices</h2>", prices),
        *("<h2>Income</h2><p>All values in millions</p>", years.format("Sales", "sales")),
        *("<h2>Balances</h2>", years.format("Cash", "cash")),
        *("<h2>Prices again</h2>", prices),
    )
    assert [set(scales(table)) for table in tables] == [{0}, {6}, {6}, {0}]


@pytest.mark.parametrize(
    ("line", "scale"),
    [
        ("The year runs from January to December. All values USD Millions.", 6),
        ("The fair ran from May to June. Millions of people came.", 0),
        ("Unit: 1,000 tonnes", 3),
    ],
)
def test_a_short_statement_with_no_in(line, scale):
    (table,) = page(f"<p>{line}</p>", " | 2031\nNorth | 5,480\nSouth | 400")
    assert scales(table) == [scale] * 2
