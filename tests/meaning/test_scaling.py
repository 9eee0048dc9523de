import pytest

from tests.meaning.support import PROSE, page, report, scales
from tests.structure.support import html, read, read_all

STATEMENT = """
    | 2024
    Net income | $1,200
    Margin | 12%
    Earnings per share: |
    >Basic | $1.25
    Weighted average shares: |
    >Basic | 960
"""
SMALL = html(" | 2024\nCash | 10\nStock | 15")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("(In millions)", [6, 0, 0, 6]),
        ("(In millions, except per share data)", [6, 0, 0, 6]),
        ("(in thousands, except share and per share amounts)", [3, 0, 0, 0]),
        (
            "(In millions, except shares, which are in thousands, and per-share amounts)",
            [6, 0, 0, 3],
        ),
        ("(Dollars in millions)", [6, 0, 0, 0]),
        ("(Dollars and shares in millions)", [6, 0, 0, 6]),
        ("Results for the year were as follows (in billions):", [9, 0, 0, 9]),
        ("Millions of people bought $15.2 million of seed in the year under review.", [0, 0, 0, 0]),
    ],
)
def test_a_line_above(line, expected):
    assert scales(read(STATEMENT, above=f"<p>{line}</p>")) == expected


def test_the_nearest_statement_wins():
    table = read(
        "$ millions | Sales | Cups (000s)\nNorth | 1 | 2\nSouth (in billions) | 3 | 4",
        above="<p>(in thousands)</p>",
    )
    assert scales(table) == [6, 3, 9, 9]


def test_amounts_under_a_per_share_heading_are_told_by_their_cents():
    table = read("(in millions) | 2024\nEarnings per share: |\nNet income | $85.1\nBasic | $1.52")
    assert scales(table) == [6, 0]


def test_a_named_exception():
    table = read("Millions, except stores | 2024\nSales | 85\nStores open | 4,100")
    assert scales(table) == [6, 0]


def test_a_percent_sign_carries_down_its_column():
    table = read("(in millions) | 2024 | Change\nOak | $85 | 7%\nAsh | 40 | 12")
    assert [(c.unit, c.scale) for c in table.cells()][2:] == [("USD", 6), ("%", 0)]


def test_a_statement_gives_its_currency():
    table = read("(C$ millions) | 2024\nSales | $85\nCosts | 40")
    assert [cell.unit for cell in table.cells()] == ["CAD", "CAD"]


def test_apply_scale_keeps_every_digit():
    table = read(
        "(in millions) | 2024\nSales | 1,234,567,890,123,456,789,012,345.5\nCosts | (0.25)",
        apply_scale=True,
    )
    assert [(c.value, c.scale) for c in table.cells()] == [
        ("1234567890123456789012345500000", 0),
        ("-250000", 0),
    ]


def test_a_standing_line_holds_until_the_next_part():
    prose = "<p>Some long words stand between the head of the notes and this table here.</p>"
    page = f"""<p><b>Notes to the Financial Statements</b></p><p>(Dollars in millions)</p>
        {prose}{SMALL}{prose}{SMALL}<p><b>Item 2. Other</b></p>{prose}{SMALL}"""
    assert [scales(table)[0] for table in read_all(page)] == [6, 6, 0]


def test_one_lead_in_serves_tables_with_only_a_subheading_between():
    prose = "<p>The next table counts our staff at each of the sites that we run.</p>"
    page = f"<p>The tables show (in millions):</p>{SMALL}<p><b>Other</b></p>{SMALL}{prose}{SMALL}"
    assert [scales(table)[0] for table in read_all(page)] == [6, 6, 0]


@pytest.mark.parametrize("line", ["(In Thousands)", "&lt;MULTIPLIER> 1,000"])
def test_a_statement_from_outside_becomes_a_note(line):
    table = read(SMALL, above=f"<p>{line}</p>")
    assert (scales(table), table.notes[0].text) == ([3, 3], line.replace("&lt;", "<"))


def test_awards_are_counts_unless_their_column_holds_money():
    above = "<p>(in thousands, except share data)</p>"
    table = read(
        " | Expense | Granted\nStock options | $120 | 5,000\nWarrants | 40 | 900", above=above
    )
    assert scales(table) == [3, 0, 3, 0]


def test_tenths_of_a_share_are_scaled():
    table = read("(Dollars in millions) | 2024\nNet income | $85.1\nAverage shares | 53.5")
    assert scales(table) == [6, 6]


@pytest.mark.parametrize(
    ("heading", "first", "second", "scale"),
    [
        ("Note", "4", "12.1", 0),
        ("Notes", "1,200", "45", 3),
        ("Year built", "1999", "2005", 0),
        ("Acquired", "2004", "2010", 0),
        ("Acquired", "2,004", "2,010", 3),
        ("Age", "54", "61", 0),
        ("2024", "1999", "2005", 3),
    ],
)
def test_years_ages_and_numbers_of_notes_are_no_amounts(heading, first, second, scale):
    drawing = f"#Item | #{heading} | #Cost\nMill | {first} | 1,500\nQuay | {second} | 700"
    table = read(drawing, above="<p>(in thousands of euros)</p>")
    assert scales(table) == [scale, 3, scale, 3]
    assert next(table.cells()).unit == ("EUR" if scale else None)


@pytest.mark.parametrize(
    ("statement", "scale", "unit"),
    [
        ("in TEUR", 3, "EUR"),
        ("k€", 3, "EUR"),
        ("En M€", 6, "EUR"),
        ("MSEK", 6, "SEK"),
        ("SEK m", 6, "SEK"),
        ("(₹ in crores)", 7, "INR"),
        ("(INR lakh)", 5, "INR"),
        ("（単位：百万円）", 6, "JPY"),
        ("Loans above 5 M€", 0, None),
        ("Loans above 5M€", 0, None),
        ("Price per t EUR", 0, None),
        ("Amateur league", 0, None),
    ],
)
def test_statements_of_other_countries(statement, scale, unit):
    cell = next(read(f"#{statement} | #2024\nSales | 120\nCost | 45").cells())
    assert (cell.scale, cell.unit) == (scale, unit)


@pytest.mark.parametrize(
    ("row", "scale"),
    [
        ("Effective tax rate | 21.4", 0),
        ("Ratio of earnings to fixed charges | 2.4", 0),
        ("Gross margin | 41.5", 0),
        ("Gross margin | 415", 6),
        ("Fixed rate | 300", 6),
        ("Occupancy rate | 91", 0),
        ("Return on average equity | 11", 0),
        ("Output (thousands of barrels daily) | 410", 3),
        ("Realization (dollars per barrel) | 78", 0),
        ("Weighted-average fair value of options granted | $31", 0),
        ("Return on plan assets | 11", 6),
        ("Price per barrel | $76.10", 0),
        ("Stores open at year end | 855", 0),
        ("Number of loans | 12", 0),
        ("Stores | 855", 0),
        ("Median pay (dollars) | 80,360", 0),
        ("Average units outstanding | 210", 6),
        ("Anti-dilutive options left out of earnings per share | 12", 6),
    ],
)
def test_what_a_row_measures(row, scale):
    table = read(f"(in millions, except per unit data) | 2024\nSales | $900\nCosts | 700\n{row}")
    assert scales(table)[-1] == scale


def test_what_a_column_measures():
    table = read("""
        | Note | Number of bonds | Amount | Ratio
        | (Dollars in thousands) | < | < | <
        Agency | 4 | 14 | $21,000 | 14.2
        Total | 12 | 55 | 39,200 | 9.8
    """)
    assert scales(table) == [0, 0, 3, 0] * 2


def test_a_scale_stated_for_values_leaves_counts_alone():
    above = "<p>Option activity (intrinsic value in thousands):</p>"
    assert scales(read(" | Options | Intrinsic value\nOpen | 1,450,200 | $8,400", above=above)) == [
        0,
        3,
    ]


def test_medians_rates_and_their_errors_are_not_scaled():
    table = read(
        "Age | Number | Standard error | Median income | Standard error | Rate per 1,000\n"
        "Young | 6,210 | 35 | $35,400 | 410 | 12",
        above="<p>(Numbers in thousands)</p>",
    )
    assert scales(table) == [3, 3, 0, 0, 0]


@pytest.mark.parametrize(
    ("heading", "scale"),
    [
        ("Area (1000 ha)", 3),
        ("Area (000 km²)", 3),
        ("1,000 bushels", 3),
        ("1000 m", 0),
        ("Farms over 1,000 acres", 0),
    ],
)
def test_a_thousand_of_a_unit(heading, scale):
    assert scales(read(f"Region | {heading}\nNorth | 55")) == [scale]


@pytest.mark.parametrize(
    ("footnote", "scale"),
    [("Counts units, in thousands. Rounded.", 3), ("Includes 12 bought in thousands.", 0)],
)
def test_a_footnote_to_a_heading_may_state_its_scale(footnote, scale):
    table = read("Plan | Units (a) | Holders\nStaff | 4,549 | 120", below=f"<p>(a) {footnote}</p>")
    assert scales(table) == [scale, 0]


@pytest.mark.parametrize(
    ("exception", "label", "scale"),
    [
        ("store data", "Stores", 0),
        ("store data", "Store operating expenses", 6),
        ("interest rates", "Interest expense", 6),
        ("lease term and discount rate", "Lease liabilities", 6),
        ("revenue per membership and percentages", "Revenues", 6),
        ("per loan data", "Average loan size", 0),
        ("per loan data", "Average loans", 6),
    ],
)
def test_an_exception_names_what_a_label_is_about(exception, label, scale):
    [table] = page(f"(in millions, except {exception}) | 2031\nSales | $900\n{label} | 412")
    assert scales(table) == [6, scale]


def test_a_column_with_its_own_scale_may_have_two_decimal_places():
    head = " | Options (in thousands) | Price | Value (in billions)"
    body = "Held | 344,020 | $35.11 | $73.57\nVested | 333,000 | $27.07 | $70.12"
    assert scales(page(report(), f"{head}\n{body}")[-1])[:3] == [3, 0, 9]


def test_figures_beside_a_scale_in_the_corner_are_headings():
    [table] = page("($ in millions) | +25 bps | -25 bps\nRate | $(310) | $325\nReturn | (55) | 55")
    assert (table.columns[0].path, scales(table)) == (("+25 bps",), [6] * 4)


def test_money_that_is_classed_by_a_ratio_is_still_money():
    rows = "Coverage ratio: |\n>Over 1.2x | $650\n>Under 1.2x | 146\nLoss ratio: |\n>High | 1,465"
    assert scales(page(f"(in millions) | 2031\n{rows}")[0]) == [6, 6, 6]


def test_awards_are_held_against_the_shares_behind_the_earnings():
    stated = "(in thousands, except per share data)"
    earnings = "Net income | $28,208 | $25,728\nAverage shares | 141,040,000 | 128,640,000"
    awards = "Held | 1,027,801 | $8.50\nGranted | 538,142 | $13.34"
    tables = page(
        f"{stated} | 2031 | 2030\n{earnings}\nEarnings per share | $0.20 | $0.20",
        PROSE,
        f"{stated} | Number of units | Grant price\n{awards}",
    )
    assert scales(tables[-1]) == [0] * 4


def test_a_standing_scale_leaves_out_an_index():
    policy = "<p>Dollar amounts in the tables of this report are in millions.</p>"
    index = " | 2030 | 2031\nCompany | $100 | $118\nMarket | $100 | $115"
    assert scales(page(policy, report(), PROSE, index)[-1]) == [0] * 4


@pytest.mark.parametrize(
    ("above", "heading", "scale"),
    [
        ("<p>(All amounts in US$ ‘000 unless otherwise stated)</p>", "2031", 3),
        ("<p>(in mn)</p>", "2031", 6),
        ("<p>Bolts</p>", "Length (in mm)", 0),
        ("<html lang=ja>", "所有株式数（百株）", 2),
    ],
)
def test_rarer_statements(above, heading, scale):
    assert scales(page(above, f" | {heading}\nA | 1,240\nB | 810")[0]) == [scale] * 2
