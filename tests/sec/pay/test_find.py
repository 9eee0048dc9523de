import pytest

from html2xml.model.options import ReadOptions
from html2xml.sec.extract import extract
from html2xml.sec.pay.find import UNREAD
from tests.sec.people.support import blocks, officers, table

TITLE = "<p><b>Summary Compensation Table</b></p>"
HEAD = (
    "Name and Principal Position | Year | Salary ($) | Bonus ($) | "
    "All Other Compensation ($) | Total ($)"
)
LEE_24, LEE_23 = "2024 | 500,000 | 90,000 | 1,500 | 591,500", "2023 | 450,000 | — | 1,400 | 451,400"
KAY_24, KAY_23 = (
    "2024 | 300,000 | 20,000 | 1,200 | 321,200",
    "2023 | 280,000 | 10,000 | 900 | 290,900",
)
KINDS = HEAD.split(" | ")[2:]
BLANK = " | | | |"
CEO, CFO = "Chief Executive Officer", "President, Acme Widgets"
LEE = [f"2^Jane Lee / {CEO} | {LEE_24}", LEE_23]
KAY = [f"2^Omar Kay / {CFO} | {KAY_24}", KAY_23]
WANTED = [
    ("Jane Lee", CEO, 2024, 500_000, 90_000, 1_500, 591_500, True),
    ("Jane Lee", CEO, 2023, 450_000, None, 1_400, 451_400, True),
    ("Omar Kay", CFO, 2024, 300_000, 20_000, 1_200, 321_200, True),
    ("Omar Kay", CFO, 2023, 280_000, 10_000, 900, 290_900, True),
]
PLAIN = table(HEAD, *LEE, *KAY)
BREAK = '<p align="center">41</p><hr style="page-break-after:always"><p>Table of Contents</p>'


def rows(markup):
    return [
        (r.name, r.position, r.year, r.salary, r.bonus, r.other, r.total, r.adds_up)
        for r in officers(markup).compensation
    ]


def no_year(row):
    return row.partition(" | ")[2]


def side_by_side(*years):
    return [" | ".join(x) for x in zip(*(no_year(y).split(" | ") for y in years), strict=True)]


def interleaved(*years):
    return " | ".join(side_by_side(*years))


def by_kind(*years):
    return [f"{kind} | {x} | —" for kind, x in zip(KINDS, side_by_side(*years), strict=True)]


LAYOUTS = {
    "spanning cell": PLAIN,
    "unstyled headings": table(HEAD, *LEE, *KAY, head=0),
    "title in next year's row": table(
        HEAD,
        f"Jane Lee | {LEE_24}",
        f"{CEO} | {LEE_23}",
        f"Omar Kay, | {KAY_24}",
        f"{CFO} | {KAY_23}",
    ),
    "title wraps below the years": table(
        HEAD,
        f"Jane Lee | {LEE_24}",
        f"Chief Executive | {LEE_23}",
        f"Officer | {BLANK}",
        f"Omar Kay | {KAY_24}",
        f"President, | {KAY_23}",
        f"Acme Widgets | {BLANK}",
    ),
    "name above the years": table(
        HEAD,
        f"Jane Lee | {BLANK}",
        f"{CEO} | {LEE_24}",
        f" | {LEE_23}",
        f"Omar Kay | {BLANK}",
        f"President, | {KAY_24}",
        f"Acme Widgets | {KAY_23}",
    ),
    "name and title as a band": table(
        HEAD,
        f"6>Jane Lee, {CEO}",
        f" | {LEE_24}",
        f" | {LEE_23}",
        f"6>Omar Kay — {CFO}",
        f" | {KAY_24}",
        f" | {KAY_23}",
    ),
    "band over a year column": table(
        no_year(HEAD), f"5>Jane Lee, {CEO}", LEE_24, LEE_23, f"5>Omar Kay, {CFO}", KAY_24, KAY_23
    ),
    "name below the first year": table(
        HEAD,
        f" | {LEE_24}",
        f"Jane Lee / {CEO} | {LEE_23}",
        f" | {KAY_24}",
        f"Omar Kay / {CFO} | {KAY_23}",
    ),
    "name below the years": table(
        HEAD,
        f" | {LEE_24}",
        f" | {LEE_23}",
        f"Jane Lee, {CEO} | {BLANK}",
        f" | {KAY_24}",
        f" | {KAY_23}",
        f"Omar Kay, {CFO} | {BLANK}",
    ),
    "name in every row": table(
        HEAD,
        *(f"Jane Lee {CEO} | {y}" for y in (LEE_24, LEE_23)),
        *(f"Omar Kay ({CFO}) | {y}" for y in (KAY_24, KAY_23)),
    ),
    "column of titles": table(
        HEAD.replace(" and Principal", " |"),
        f"Jane Lee | {CEO} | {LEE_24}",
        f" | | {LEE_23}",
        f"Omar Kay | {CFO} | {KAY_24}",
        f" | | {KAY_23}",
    ),
    "stacked years": table(
        HEAD,
        f"Jane Lee / {CEO} | 2024 / 2023 | $500,000 / $450,000 | 90,000 / &nbsp; | "
        "1,500(2) / 1,400 | 591,500 / 451,400",
        f"Omar Kay / {CFO} | 2024 / 2023 | 300,000 / 280,000 | 20,000 / 10,000 | "
        "1,200<sup>3</sup> / 900 | 321,200 / 290,900",
    ),
    "stacked years and signs": table(
        "Name and Principal Position | Year | 2>Salary | Bonus | All Other Compensation | 2>Total",
        f"Jane Lee / {CEO} | 2024 / 2023 | $ / $ | 500,000 / 450,000 | 90,000 / — | "
        "1,500 / 1,400 | $ / $ | 591,500 / 451,400",
        f"Omar Kay / {CFO} | 2024 / 2023 | $ / $ | 300,000 / 280,000 | 20,000 / 10,000 | "
        "1,200 / 900 | $ / $ | 321,200 / 290,900",
    ),
    "marks": PLAIN.replace("2024", "2024(5)")
    .replace("2023", "2023<sup>6</sup>")
    .replace("90,000", "90,000 (1)(2)")
    .replace("—", "(3)")
    .replace("Lee", "Lee (4)"),
    "marks on the baseline": PLAIN.replace("500,000", "500,000 4").replace("Lee", "Lee 1, 2"),
    "title before name": PLAIN.replace(f"Jane Lee<br>{CEO}", f"{CEO}, Jane Lee"),
    "a row of totals": table(HEAD, *LEE, *KAY, f"Total | {LEE_24}"),
    "fiscal years": PLAIN.replace("2024", "FY24").replace("2023", "Fiscal 2023"),
    "split years": PLAIN.replace("2023", "2022-23").replace("2024", "2023-2024"),
    "year ends": PLAIN.replace("2024", "6/30/2024").replace("2023", "6/30/2023"),
    "headings over many rows": table(
        " | | | | All |",
        "Name and | | | | Other |",
        "Principal | | Salary | Bonus | Compen- | Total",
        "Position | Year | ($) | ($) | sation ($) | ($)",
        "(a) | (b) | (c) | (d) | (i) | (j)",
        *LEE,
        *KAY,
        head=5,
    ),
    "headings again": table(HEAD, *LEE, HEAD, *KAY),
    "page break": table(HEAD, *LEE) + BREAK + table(HEAD, *KAY),
    "page break after notes": table(HEAD, *LEE)
    + blocks("(1) " + "A long note. " * 30)
    + BREAK
    + table(HEAD, *KAY),
    "page break, no headings": table(HEAD, *LEE) + BREAK + table(*KAY, head=0),
    "page break inside a person": table(HEAD, *LEE, f"Omar Kay / {CFO} | {KAY_24}")
    + BREAK
    + table(HEAD, f" | {KAY_23}"),
    "last row alone": table(HEAD, *LEE, f"Omar Kay | {KAY_24}")
    + BREAK
    + table(f"{CFO} | {KAY_23}", head=0),
    "headings apart": table(HEAD) + table(*LEE, *KAY, head=0),
    "section of former officers": table(HEAD, *LEE, "6>Former Executive Officers", *KAY),
    "year first": table(
        "Year | Name | Salary | Bonus | All Other Compensation | Total",
        *(
            row.replace(" | ", f" | {who} | ", 1)
            for who, row in (
                (f"Jane Lee, {CEO}", LEE_24),
                (f"Jane Lee, {CEO}", LEE_23),
                (f"Omar Kay, {CFO}", KAY_24),
                (f"Omar Kay, {CFO}", KAY_23),
            )
        ),
    ),
    "years in the name's column": table(
        HEAD.replace(" | Year", ""),
        f"Jane Lee, {CEO} | | | |",
        LEE_24,
        LEE_23,
        f"Omar Kay, {CFO} | | | |",
        KAY_24,
        KAY_23,
    ),
    "a table for each person": blocks(f"<b>Jane Lee, {CEO}</b>")
    + table(no_year(HEAD), LEE_24, LEE_23)
    + blocks(f"<b>Omar Kay, {CFO}</b>")
    + table(no_year(HEAD), KAY_24, KAY_23),
    "people across the top": table(
        f" | 2>Jane Lee, {CEO} | 2>Omar Kay, {CFO}",
        *map(
            " | ".join,
            zip(
                *(
                    row.split(" | ")
                    for row in (no_year(HEAD).replace("Year", ""), LEE_24, LEE_23, KAY_24, KAY_23)
                ),
                strict=True,
            ),
        ),
        head=2,
    ),
    "years under each kind of pay": table(
        "2^Name and Principal Position | 2>Salary | 2>Bonus | 2>All Other Compensation | 2>Total",
        " | ".join(["2024 | 2023"] * 4),
        f"Jane Lee / {CEO} | {interleaved(LEE_24, LEE_23)}",
        f"Omar Kay / {CFO} | {interleaved(KAY_24, KAY_23)}",
        head=2,
    ),
    "kinds of pay under each year": table(
        "2^Name | 4>Fiscal 2024 | 4>Fiscal 2023",
        " | ".join([no_year(no_year(HEAD))] * 2),
        f"Jane Lee | {no_year(LEE_24)} | {no_year(LEE_23)}",
        f"{CEO} | {BLANK} | | |",
        f"Omar Kay, {CFO} | {no_year(KAY_24)} | {no_year(KAY_23)}",
        head=2,
    ),
    "a year in each heading": table(
        "Name | Title | " + " | ".join(f"{y} {kind}" for kind in KINDS for y in (2024, 2023)),
        f"Jane Lee | {CEO} | {interleaved(LEE_24, LEE_23)}",
        f"Omar Kay | {CFO} | {interleaved(KAY_24, KAY_23)}",
    ),
    "kinds of pay under each person": table(
        " | 2024 | 2023 | 2022",
        f"4>Jane Lee, {CEO}",
        *by_kind(LEE_24, LEE_23),
        f"4>Omar Kay, {CFO}",
        *by_kind(KAY_24, KAY_23),
    ),
    "surnames alone": blocks("Jane Lee and Omar Kay lead us.")
    + PLAIN.replace("Jane", "Ms.").replace("Omar", "Mr."),
    "a column of footnote numbers": table(
        HEAD + " | ", f"{LEE[0]} | 4", f"{LEE[1]} | 5,6", f"{KAY[0]} |", f"{KAY[1]} |"
    ),
    "fixed width": """
<TABLE>
<CAPTION>
                                                         All Other
Name and Principal Position   Year    Salary    Bonus   Compensation    Total
---------------------------   ----   --------  -------  ------------  --------
<S>                           <C>    <C>       <C>      <C>           <C>
Jane Lee ...................  2024   $500,000  $90,000     $1,500(1)  $591,500
  Chief Executive             2023    450,000       --      1,400      451,400
  Officer
Omar Kay
  President, Acme Widgets...  2024    300,000   20,000      1,200      321,200
                              2023    280,000   10,000        900      290,900
</TABLE>
""",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout):
    markup = LAYOUTS[layout] if layout == "fixed width" else TITLE + LAYOUTS[layout]
    assert rows(markup) == WANTED
    assert officers(markup).warnings == []


def test_years_that_rise():
    markup = table(
        HEAD,
        f"Jane Lee | {LEE_23}",
        f"{CEO} | {LEE_24}",
        f"Omar Kay | {KAY_23}",
        f"{CFO} | {KAY_24}",
    )
    assert sorted(rows(markup), key=str) == sorted(WANTED, key=str)


@pytest.mark.parametrize("second", [f"Omar Kay / {CFO}", f"Omar Kay, {CFO}"])
def test_one_persons_years_may_end_where_anothers_begin(second):
    markup = table(HEAD, f"Jane Lee / {CEO} | {LEE_24}", f"{second} | {KAY_23}")
    assert rows(markup) == [WANTED[0], WANTED[3]]


@pytest.mark.parametrize("company", ["J. P. Birch Stores", "Acme Widgets"])
def test_a_company_in_a_title_starts_no_person(company):
    markup = table(HEAD, f"Jane Lee / President, | {LEE_24}", f"{company} | {LEE_23}")
    assert {row[:2] for row in rows(markup)} == {("Jane Lee", f"President, {company}")}


def test_one_year_in_two_rows():
    markup = table(HEAD, f"Jane Lee / {CEO} | {LEE_24}", f" | {KAY_24}", f" | {LEE_23}")
    assert [(row[0], *row[2:4]) for row in rows(markup)] == [
        ("Jane Lee", 2024, 500_000),
        ("Jane Lee", 2024, 300_000),
        ("Jane Lee", 2023, 450_000),
    ]


def test_a_remark_across_a_year_is_no_pay():
    assert rows(table(HEAD, *LEE, " | 2022 | 4>Not a named executive officer")) == WANTED[:2]


def test_names_alone_with_years_that_run_on():
    markup = table(HEAD, f"Jane Lee | {LEE_24}", f"Omar Kay | {KAY_23}")
    assert [(row[0], row[2]) for row in rows(markup)] == [("Jane Lee", 2024), ("Omar Kay", 2023)]


def test_one_year_named_in_the_title():
    markup = table(HEAD.replace(" | Year", ""), f"Jane Lee / {CEO} | {no_year(LEE_24)}")
    assert rows("<h3>2024 Summary Compensation Table</h3>" + markup) == WANTED[:1]


def test_a_row_that_does_not_add_up_is_kept_and_flagged():
    assert rows(PLAIN.replace("591,500", "591,600"))[0][-2:] == (591_600, False)
    assert rows(PLAIN.replace("591,500", "591,501"))[0][-1] is True


def test_thousands():
    markup = table(HEAD.replace(" ($)", ""), f"Jane Lee / {CEO} | 2024 | 500.5 | 90 | 1 | 592")
    assert rows(TITLE + blocks("(in thousands)") + markup) == [
        ("Jane Lee", CEO, 2024, 500_500, 90_000, 1_000, 592_000, True)
    ]


@pytest.mark.parametrize("apply_scale", [False, True])
def test_extract_gives_dollars_with_or_without_apply_scale(apply_scale):
    cover = blocks("SECURITIES AND EXCHANGE COMMISSION", "SCHEDULE 14A", "(in thousands)")
    markup = table(HEAD.replace(" ($)", ""), "Jane Lee | 2024 | 500 | 90 | 1 | 591")
    filing = extract((cover + markup).encode(), ReadOptions(apply_scale=apply_scale))
    assert [row.salary for row in filing.compensation] == [500_000]


def test_a_scale_that_speaks_of_other_tables_is_ignored():
    assert rows(TITLE + blocks("(Dollars in thousands)") + PLAIN) == WANTED


def test_stacked_amounts_that_no_total_places_are_not_guessed():
    markup = table(
        "Name and Principal Position | Year | Salary | Bonus",
        "Jane Lee | 2004 / 2003 | 500,000 / 450,000 | 90,000",
    )
    found = officers(markup)
    assert [(r.salary, r.bonus, r.extra) for r in found.compensation] == [
        (500_000, None, {"Bonus": "90,000"}),
        (450_000, None, {"Bonus": "90,000"}),
    ]
    assert "'90,000' under 'Bonus' is not one amount a year" in found.warnings[0]


def test_pay_with_no_year_is_reported():
    found = officers(table(HEAD, *LEE, " | | 7,000 | 1 | 2 | 7,003"))
    assert len(found.compensation) == 2
    assert found.warnings == ["table 1, row 4: pay with no year is left out"]


@pytest.mark.parametrize("label", ["All executive officers as a group", "Total for all officers"])
def test_a_groups_pay_is_nobodys(label):
    found = officers(table(HEAD, *LEE, f"{label} | {KAY_23}", f" | {KAY_24}"))
    assert (len(found.compensation), found.warnings) == (2, [])


def test_a_firms_row_is_not_that_of_the_person_above():
    found = officers(table(HEAD, *LEE, f"Birch Consulting LLC | {KAY_23}"))
    assert len(found.compensation) == 2
    assert found.warnings == ["table 1, row 4: pay with no name is left out"]


@pytest.mark.parametrize("year", [2024, 2023, 2022])
@pytest.mark.parametrize(
    "label",
    ["(vacant)", "Vacant", "[Vacancy]", "Treasurer (vacant)", "Open Seat / Treasurer", "TBD"],
)
def test_a_vacancys_pay_is_nobodys(label, year):
    markup = table(HEAD, *LEE, f"{label} | {year} | 7,000 | 1 | 2 | 7,003", *KAY)
    assert rows(markup) == WANTED
    assert officers(markup).warnings == ["table 1, row 4: pay with no name is left out"]


def test_someone_who_filled_a_vacancy_is_somebody():
    markup = table(HEAD, f"Jane Lee / President, elected to a vacancy | {LEE_24}")
    assert [row[0] for row in rows(markup)] == ["Jane Lee"]


def test_a_table_with_no_salary_needs_the_very_title():
    markup = table(
        "Name | Year | Management Fee | Stock Awards | Total",
        "Jane Lee | 2024 | 700 | 5,000 | 5,700",
    )
    (row,) = officers(TITLE + markup).compensation
    assert (row.salary, row.stock_awards, row.adds_up) == (None, 5_000, True)
    assert rows("<h3>Director Summary Compensation Table</h3>" + markup) == []
    assert rows(TITLE + markup + TITLE + PLAIN) == WANTED


@pytest.mark.parametrize(
    "announcement",
    [
        TITLE,
        blocks("FISCAL 2024 SUMMARY COMPENSATION TABLE (1)"),
        blocks("I. Summary Compensation Table for Fiscal Years 2024 and 2023"),
        blocks("Summary Compensation Table. The following table shows what they earned."),
        blocks("The following Summary Compensation Table sets forth what they earned."),
        table("Summary Compensation Table | <img src='pay.gif'>"),
        TITLE + table("Who | When | Fixed | Variable", "Jane Lee | 2024 | 5,000 | 900"),
    ],
)
def test_a_table_that_is_announced_and_not_read_is_reported(announcement):
    assert officers(announcement + '<img src="pay.gif" alt="">').warnings == [UNREAD]
    assert officers(announcement + PLAIN).warnings == []


@pytest.mark.parametrize(
    "texts",
    [
        ["The officers named in the Summary Compensation Table got a bonus."],
        ["These are incorporated herein by reference:", "Pensions", "Summary Compensation Table"],
        ["Summary Compensation Table Total for PEO"],
    ],
)
def test_a_mention_of_the_table_announces_none(texts):
    assert officers(blocks(*texts)).warnings == []


def test_a_father_and_a_son_keep_their_own_pay():
    markup = table(HEAD, f"Omar Kay / {CEO} | {LEE_24}", f"Omar Kay, Jr. / {CFO} | {KAY_24}")
    assert [row[0] for row in rows(markup)] == ["Omar Kay", "Omar Kay, Jr."]


def test_a_table_with_no_headings_under_a_later_title_is_no_next_page():
    later = "<h3>Outstanding Equity Awards</h3>" + table(*KAY, head=0)
    assert rows(table(HEAD, *LEE) + later) == WANTED[:2]


def test_the_items_heading_may_stand_for_the_title():
    markup = table("Name | Year | Salary | Bonus | Total", "Jane Lee | 2024 | 5,000 | 0 | 5,000")
    assert rows(markup) == []
    assert len(rows(blocks("Item 11. Executive Compensation") + markup)) == 1


DECOYS = {
    "targets": blocks("Salaries are as in the Summary Compensation Table.")
    + table("Name | Year | Salary | Target Bonus | Total", "Jane Lee | 2024 | 5,000 | 1 | 5,001"),
    "directors": "<h3>Director Compensation</h3>"
    + table(
        "Name | Fees Earned ($) | All Other Compensation ($) | Total ($)",
        "Ann Roe | 80,000 | 1,000 | 81,000",
    ),
    "performance": "<h3>Pay Versus Performance</h3>"
    + table(
        "Year | Summary Compensation Table Total for PEO | Compensation Actually Paid",
        "2024 | 591,500 | 700,000",
    ),
    "realized": "<h3>Realized Pay</h3>"
    + table(
        "Name | Year | Salary | Bonus | All Other Compensation | Total",
        "Jane Lee | 2024 | 500,000 | 1 | 2 | 500,003",
    ),
    "salaries": blocks("These differ from the Summary Compensation Table.")
    + table("Name | 2023 Salary | 2024 Salary | Total", "Jane Lee | 450,000 | 500,000 | 950,000"),
    "expenses": table(
        " | 2024 | 2023", "3>Harbor Mills", "Salaries | 9,000 | 8,000", "Other | 700 | 600"
    ),
    "severance": "<h3>Payments on Termination</h3>"
    + table(
        "Name and Principal Position | Salary | Bonus | Other | Total",
        "Jane Lee | 900,000 | 1 | 2 | 900,003",
    ),
}


@pytest.mark.parametrize("decoy", DECOYS)
def test_decoys(decoy):
    assert rows(DECOYS[decoy]) == []
    assert rows(DECOYS[decoy] + TITLE + PLAIN + DECOYS[decoy]) == WANTED
