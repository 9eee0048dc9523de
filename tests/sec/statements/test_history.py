from decimal import Decimal

import pytest

from tests.sec.statements.support import (
    INCOME,
    balance,
    companies,
    filing,
    history,
    income,
    table,
)

SALES = {2022: "7,950", 2023: "8,420", 2024: "9,150", 2021: "7,330", 2020: "6,810"}
NET = {2022: "1,510", 2023: "1,670", 2024: "1,840", 2021: "1,390", 2020: "1,220"}


def year(end, *rows, **how):
    """An income statement with these lines in the middle."""
    first, last = (f"{x[end]} | {x[end - 1]}" for x in (SALES, NET))
    lines = [f"Net sales | {first}", *rows, f"Net income | {last}"]
    return income("\n".join(f"    {line}" for line in lines), end, **how)


def middle(earlier, later, earlier_year=2023):
    return history(year(earlier_year, *earlier), year(2024, *later))[1:-1]


CASES = {
    "same figures under another label": (
        ["Rent | 412 | 398"],
        ["Occupancy | 431 | 412"],
        [("Occupancy", 398, 412, 431)],
    ),
    "another place": (
        ["Rent | 412 | 398", "Wages | 977 | 951"],
        ["Wages | 990 | 977", "Rent | 431 | 412"],
        [("Wages", 951, 977, 990), ("Rent", 398, 412, 431)],
    ),
    "another sign": (
        ["Interest expense | 113 | 126"],
        ["Interest | (102) | (113)"],
        [("Interest", -126, -113, -102)],
    ),
    "another sign, and restated": (
        ["Interest | 113 | 126"],
        ["Interest | (102) | (117)"],
        [("Interest", -126, -117, -102)],
    ),
    "a gain restated as a loss keeps its sign": (
        ["Other | 13 | 26"],
        ["Other | 10 | (70)"],
        [("Other", 26, -70, 10)],
    ),
    "figures beat labels": (
        ["Other | 412 | 398"],
        ["Rent | 431 | 412", "Other | 9 | -"],
        [("Rent", 398, 412, 431), ("Other", None, 9)],
    ),
    "one digit by chance does not": (
        ["Fines | 5 | 8", "Rent | 412 | 398"],
        ["Rent | 431 | 412", "Gifts | 2 | 5"],
        [("Fines", 8, 5), ("Rent", 398, 412, 431), ("Gifts", 5, 2)],
    ),
    "few figures, and a word in common": (
        ["Legal costs and fines paid | 5 | 8", "Rent | 412 | 398"],
        ["Rent | 431 | 412", "Fines | 2 | 5"],
        [("Rent", 398, 412, 431), ("Fines", 8, 5, 2)],
    ),
    "split": (
        ["Selling and general expenses | 977 | 951"],
        ["Selling expenses | 600 | 590", "General expenses | 390 | 387"],
        [
            ("Selling and general expenses", 951, 977),
            ("Selling expenses", 590, 600),
            ("General expenses", 387, 390),
        ],
    ),
    "merged": (
        ["Selling expenses | 590 | 570", "General expenses | 387 | 381"],
        ["Selling and general expenses | 990 | 977"],
        [
            ("Selling expenses", 570, 590),
            ("General expenses", 381, 387),
            ("Selling and general expenses", 977, 990),
        ],
    ),
    "dropped, and a new line in its place": (
        ["Flood costs | 240 | 15"],
        ["Merger costs | 77 | -"],
        [("Flood costs", 15, 240), ("Merger costs", None, 77)],
    ),
    "renamed and restated in its gap": (
        ["Rent | 412 | 398"],
        ["Occupancy | 431 | 415"],
        [("Occupancy", 398, 415, 431)],
    ),
    "reworded and restated elsewhere": (
        ["Store rent | 412 | 398", "Wages | 977 | 951"],
        ["Wages | 990 | 977", "Store rent expense | 431 | 415"],
        [("Wages", 951, 977, 990), ("Store rent expense", 398, 415, 431)],
    ),
}


@pytest.mark.parametrize(("earlier", "later", "lines"), CASES.values(), ids=CASES)
def test_one_line_across_the_years(earlier, later, lines):
    assert middle(earlier, later) == lines


@pytest.mark.parametrize(
    ("earlier", "later", "count"),
    [
        ("Loss on sale of plant (Note 4)", "Gain (loss) on sale of plant (Note 6)", 1),
        ("Interest, net of $14 capitalized", "Interest, net of $16 and $14 capitalized", 1),
        ("Store rent", "Store rent expense", 1),
        ("Interest on short-term bank debt", "Interest on long-term bank debt", 2),
        ("Interest on notes due 2025", "Interest on notes due 2031", 2),
    ],
)
def test_labels_decide_where_no_period_is_shared(earlier, later, count):
    lines = middle([f"{earlier} | 41 | 39"], [f"{later} | 47 | 45", "Wages | 990 | 977"], 2021)
    assert len(lines) - 1 == count


def test_one_label_in_two_parts_of_the_statement_is_two_lines():
    top, foot = "    Cash | 10 | 11\n", "    Total liabilities | 30 | 31"
    taxes, total = "    Deferred taxes | 7 | 8\n", "    Total assets | 90 | 91\n"
    lines = history(balance(top + taxes + total + foot, 2021), balance(top + total + taxes + foot))
    assert [label for label, *_ in lines].count("Deferred taxes") == 2


def test_one_label_under_two_sections_keeps_to_its_own():
    rows = (
        "Wages:",
        "  North | {} | 51",
        "  South | 62 | 61",
        "Rent:",
        "  North | 12 | 11",
        "  East | 5 | 4",
    )
    earlier = year(2021, *(row.format(52) for row in rows))
    later = year(2024, *(row.format(54) for row in rows[3:] + rows[:3]))
    norths = [line for line in history(earlier, later) if line[0] == "North"]
    assert norths == [("North", 11, 12, 11, 12), ("North", 51, 52, 51, 54)]


def test_a_field_follows_its_line_through_a_new_name_and_new_figures():
    earlier = income(
        "    Sales | 8,420 | 7,950\n    Rent | 412 | 398\n    Net income | 9 | 8", 2023
    )
    later = income("    Total operating revenues | 6,100 | 5,770\n    Net income | 7 | 9")
    assert history(earlier, later)[0] == ("Total operating revenues", 7950, 5770, 6100)


def test_net_income_stays_the_parents_share_when_others_get_one():
    later = """
    Net sales | 9,150 | 8,420
    Net income | 1,840 | 1,670
    Net income attributable to noncontrolling interests | 40 | -
    Net income attributable to Harbor | 1,800 | 1,670"""
    assert history(year(2023), income(later))[-1][1:] == (1510, 1670, 1800)


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1)])
def test_the_latest_filing_wins_and_the_earlier_figures_are_kept(order):
    texts = [
        filing(year(2023, "Rent | 412 | 398")),
        filing(year(2023, "Rent | 413 | 398"), form="10-K/A"),
        filing(year(2024, "Rent | 431 | 420")),
    ]
    (company,) = companies(*(texts[index] for index in order))
    first, amended, last = (str(order.index(index) + 1) for index in range(3))
    assert [(v.source, v.value, v.restated) for v in company.values() if v.line == 2] == [
        (amended, 398_000, ()),
        (last, 420_000, ((amended, 413_000), (first, 412_000))),
        (last, 431_000, ()),
    ]


def test_a_dropped_line_is_superseded_only_where_a_later_filing_has_the_period():
    (company,) = companies(filing(year(2023, "Rent | 412 | 398")), filing(year(2024)))
    assert [entry.superseded for entry in company.lines[1].facts()] == [False, True]


def test_rounding_to_millions_is_no_restatement():
    earlier = income("    Fees | 412,377 | 398,120\n    Net income | 91,204 | 88,010", 2023)
    later = income("    Fees | 431 | 412\n    Net income | 95 | 91", scale="millions")
    (company,) = companies(filing(earlier), filing(later))
    assert [(v.value, v.restated) for v in company.values() if v.line == 1] == [
        (398_120_000, ()),
        (412_000_000, ()),
        (431_000_000, ()),
    ]


def test_the_same_digits_in_another_scale_are_in_doubt():
    (company,) = companies(filing(year(2023, scale="millions")), filing(year(2024)))
    assert [value.doubts for value in company.values()] == [("scale",)] * 6


def test_quarters_years_to_date_and_years_stay_apart():
    columns = [f"{months} months ended December 31, 2024" for months in ("Three", "Six")]
    quarterly = filing(
        table("Statements of Income", INCOME.replace("9,150", "2,310"), columns), form="10-Q"
    )
    (company,) = companies(quarterly, filing(year(2024)))
    assert [(v.period_start, v.value, v.restated) for v in company.values() if v.line == 1][1:] == [
        ("2024-01-01", 9_150_000, ()),
        ("2024-07-01", 8_420_000, ()),
        ("2024-10-01", 2_310_000, ()),
    ]


def test_a_fiscal_year_that_two_filings_date_a_little_differently_is_one():
    weeks = ["52 weeks ended December 30, 2023", "52 weeks ended December 31, 2022"]
    earlier = table(
        "Statements of Income", "    Sales | 8,420 | 7,950\n    Net income | 9 | 8", weeks
    )
    (company,) = companies(filing(earlier), filing(year(2024)))
    assert [(v.period_end, v.value) for v in company.values() if v.line == 1] == [
        ("2022-12-31", Decimal(7_950_000)),
        ("2023-12-30", Decimal(8_420_000)),
        ("2024-12-31", Decimal(9_150_000)),
    ]


def test_net_income_stays_one_line_when_a_minority_comes_in():
    later = """    Net sales | 9,150 | 8,420
    Net income | 1,840 | 1,670
    Noncontrolling interests | 40 | —
    Net income attributable to Harbor Lantern Corporation | 1,800 | 1,670"""
    (company,) = companies(filing(year(2023)), filing(income(later)))
    found = [value.value for value in company.values() if value.field == "net_income"]
    assert found == [1_510_000, 1_670_000, 1_800_000]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Income before taxes", "Income from continuing operations before taxes"),
        ("Cost of products sold", "Cost of sales"),
        ("Other income, net", "Other (expense) income, net"),
    ],
)
def test_a_line_is_reworded_as_its_figures_are_recast(before, after):
    assert len(middle([f"{before} | 2,140 | 1,900"], [f"{after} | 1,310 | 1,020"])) == 1
