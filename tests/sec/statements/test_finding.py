import pytest

from html2xml.model.errors import DoubtError, InputError
from html2xml.sec.statements.finding import DECOYS, MERITS
from html2xml.sec.statements.matching import RULES
from tests.sec.statements.support import (
    ASSETS,
    CASH_FLOWS,
    CLAIMS,
    INCOME,
    PAGES_OF_PROSE,
    balance,
    cash_flow,
    filing,
    income,
    report,
    submission,
    table,
    years,
)

OTHERS = balance() + cash_flow()
PER_SHARE = "Net income per share: \n      Basic | 1.84 | 1.67\n      Diluted | 1.79 | 1.61"
COMPREHENSIVE = """
    Net income | 1,840 | 1,670
    Translation, net of tax expense | 12 | (9)
    Comprehensive income | 1,852 | 1,661"""


def tables(text, kind="income", **options):
    statements = [each for each in report(text, **options).statements if each.kind == kind]
    lines = [line for statement in statements for line in statement.lines]
    return sorted({figure.table for line in lines for figure in line.figures.values()})


def amounts(text, label):
    lines = [line for each in report(text).statements for line in each.lines]
    return [
        (line.row_path, [figure.amount for figure in line.figures.values()])
        for line in lines
        if line.row_path[-1] == label
    ]


def test_the_manual_names_every_rule(examples):
    manual = (examples.parent / "docs/sec-statements.md").read_text(encoding="utf-8")
    names = [rule.name for rule in DECOYS.rules]
    names += [rule.__name__.replace("_", "-") for rule in (*MERITS, *RULES)]
    assert [name for name in names if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    "title",
    [
        "STATEMENTS OF CONSOLIDATED EARNINGS",
        "Income Statements",
        "Consolidated Statements of Operations and Comprehensive Loss",
        "Consolidated Statements of Comprehensive Income",
        "Statement of Income and Retained Earnings",
        "Consolidated Results of Operations for the Years Ended December 31",
        "See accompanying notes.",
        "",
    ],
)
def test_an_income_statement_under_any_title(title):
    assert tables(filing(income(title=title), OTHERS)) == [1]


def test_three_statements_with_no_titles():
    found = report(filing(cash_flow(title=""), income(title=""), balance(title="")))
    assert [(each.kind, len(each.lines)) for each in found.statements] == [
        ("income", 6),
        ("balance", 8),
        ("cash_flow", 6),
    ]


def test_comprehensive_income_is_no_income_statement_and_no_page_of_one():
    other = income(COMPREHENSIVE, title="Consolidated Statements of Comprehensive Income")
    assert tables(filing(income(), other, OTHERS)) == [1]
    assert tables(filing(other, OTHERS)) == []


@pytest.mark.parametrize("title", ["Consolidated Balance Sheets (Continued)", "", "Liabilities"])
def test_a_balance_sheet_over_two_pages(title):
    assets = ASSETS.replace("Inventories", "Member receivables and retained interests")
    claims = CLAIMS.replace("Total liabilities |", "Asset retirement obligations |")
    assert tables(filing(balance(assets), balance(claims, title=title)), "balance") == [1, 2]


def test_a_whole_table_after_a_statement_is_not_its_second_page():
    assert tables(filing(balance(), balance(title="")), "balance") == [1]


def test_amounts_per_share_in_a_table_of_their_own():
    assert tables(filing(income(), income(PER_SHARE, title=""), OTHERS)) == [1, 2]


def test_a_statement_that_breaks_off_gets_a_warning():
    warnings = report(filing(income(), balance(ASSETS), cash_flow())).filing.warnings
    assert warnings == ["the balance sheet (table 2) breaks off, and its rest was not found"]


def test_the_quarter_and_the_year_to_date_in_a_table_each():
    quarter, half = (
        table(
            "Statements of Income", INCOME, [f"{n} months ended June 30, {y}" for y in (2024, 2023)]
        )
        for n in ("Three", "Six")
    )
    assert tables(filing(quarter, half, form="10-Q")) == [1, 2]


PARENTS = INCOME.replace("Net sales", "Fees and dividends from subsidiaries")
WITH_CHANGES = "\n".join(
    f"{line} | {change}"
    for line, change in zip(INCOME.split("\n")[1:], (730, 470, 40, 220, 50, 170), strict=True)
)
FIVE_YEARS = "\n".join(f"{line} | 7 | 8 | 9" for line in INCOME.strip("\n").splitlines())
DECOY_CASES = {
    "excerpt": (income(title="Consolidated Statement of Income Data"), "an excerpt"),
    "consolidating": (income(title="Condensed Consolidating Statements of Income"), "an excerpt"),
    "segment": (income(title="Segment Income Statements"), "an excerpt"),
    "parent heading": (income(title="(Parent Company Only)|Statements of Income"), "the parent"),
    "parent lines": (income(PARENTS, title="Condensed Statements of Income"), "the parent"),
    "changes": (table("", WITH_CHANGES, [*years(), "Change"]), "no statement's title"),
    "five years": (income(FIVE_YEARS, title=""), "no statement's title"),
    "stray": (income(title="Consolidated Results of Operations") + PAGES_OF_PROSE, "stands apart"),
    "undated": (table("Statements of Income", INCOME, ["North", "South"]), "no column with"),
}


@pytest.mark.parametrize(("decoy", "reason"), DECOY_CASES.values(), ids=DECOY_CASES)
def test_a_decoy_is_passed_over_even_where_the_statement_is_missing(decoy, reason):
    assert tables(filing(decoy, OTHERS, income())) == [4]
    (warning,) = report(filing(decoy, OTHERS)).filing.warnings
    assert warning.startswith("no income statement was found: table 1 ")
    assert reason in warning


@pytest.mark.parametrize(
    "blocks",
    [
        [income(title="Item 8. Financial Statements and Supplementary Data|Statements of Income")],
        [income(title="Schedule I: Parent Company Only|1|Harbor|Index|Statements of Income")],
        [income(PARENTS)],
        [income(), PAGES_OF_PROSE],
        [income(FIVE_YEARS)],
    ],
)
def test_what_only_looks_like_a_decoy(blocks):
    assert tables(filing(*blocks, OTHERS)) == [1]


def test_the_statement_beside_the_others_beats_an_earlier_copy():
    assert tables(filing(income(), PAGES_OF_PROSE, income(), OTHERS)) == [2]


def test_a_co_registrants_statement_is_taken_only_by_number():
    own = balance(title="Harbor Lantern Corp. and Subsidiaries|Consolidated Balance Sheets")
    text = filing(own, income(title="Harbor Gas Company|Consolidated Statements of Income"))
    assert (tables(text), tables(text, table=(2,))) == ([], [2])


def test_of_exhibits_only_the_annual_report_is_the_companys_own():
    named = income(title="Harbor Lantern Corporation|Statements of Income")
    assert tables(submission(filing(), EX_13=income())) == [1]
    assert tables(submission(filing(), EX_99=income())) == []
    assert tables(submission(filing(), EX_99=named)) == [1]


def test_an_annual_report_alone_is_known_by_its_heading():
    page = income(title="Quill Mills, Inc. and Subsidiaries|Consolidated Statements of Income")
    assert report(page).filing.company == "Quill Mills, Inc."
    with pytest.raises(InputError, match="not an SEC filing"):
        report("<p>Boil an egg.</p>")


def test_another_form_is_passed_over():
    found = report(filing(income(), form="8-K"))
    assert not found.statements
    assert found.filing.warnings == ["passed over: its form is 8-K, not 10-K or 10-Q"]


@pytest.mark.parametrize(
    ("headings", "taken"),
    [
        (("Consolidated", "Industrial"), 9_150_000),
        (("As previously reported", "As restated"), 8_420_000),
        (("Pro forma", "Actual"), 8_420_000),
    ],
)
def test_of_one_periods_columns_the_whole_is_taken(headings, taken):
    columns = [f"Year ended December 31, 2024 {heading}" for heading in headings]
    text = filing(table("Statements of Income", INCOME, columns))
    assert amounts(text, "Net sales") == [(("Net sales",), [taken])]


def test_businesses_side_by_side_keep_their_own_lines_and_get_no_fields():
    columns = ["2024</th><th>2024</th></tr><tr><th></th><th>Cars", "Loans"]
    text = filing(table("Statements of Cash Flows", CASH_FLOWS, ["", ""]))
    text = text.replace("<th></th>" * 3, "<th></th><th>{}</th><th>{}</th>".format(*columns))
    assert amounts(text, "Depreciation") == [
        (("Cars", "Depreciation"), [439_000]),
        (("Loans", "Depreciation"), [412_000]),
    ]
    found = report(text)
    assert not any(line.field for line in found.statements[0].lines)
    assert "no column for the whole company" in found.filing.warnings[0]


def test_a_column_with_no_period_is_named():
    text = filing(table("Statements of Income", WITH_CHANGES, [*years(), "Change"]), OTHERS)
    assert report(text).filing.warnings == [
        "the income statement (table 1) has a column with no period, which is left out: 'Change'"
    ]


def test_doubts_stay_with_their_values_and_only_those_count_for_strict():
    wrong = """
    Cash | 1,190 | 915 | 801
    Inventories | 2,510 | 2,425 | 2,302
    Plant | 4,360 | 4,137 | 4,005
    Total assets | 8,860 | 7,477 | 7,108
    Total liabilities and equity | 8,860 | 7,477 | 7,108"""
    dates = [f"December 31, {year}" for year in (2024, 2023, 2022)]
    text = filing(table("Balance Sheets", wrong, dates))
    total = report(text).statements[0].lines[3]
    assert [figure.doubts for figure in total.figures.values()] == [("sum",), (), ()]
    with pytest.raises(DoubtError):
        report(text, strict=True)
    assert tables(filing(table("Segment assets", wrong, dates), income()), strict=True) == [2]
