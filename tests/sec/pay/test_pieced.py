"""Tables that are cut into halves, or whose cells hold several rows."""

import pytest

from tests.sec.people.support import officers, table

TITLE = "<h3>Summary Compensation Table</h3>"
HEAD = "Name and Principal Position | Year | Salary | Bonus"
LEFT = table(HEAD, "Jane Lee | 1996 | 5,000 | 900", "Omar Kay | 1996 | 3,000 | 800")


def rows(markup):
    found = officers(TITLE + markup).compensation
    return [(row.name, row.year, row.salary, row.bonus, row.other) for row in found]


def right(*names):
    body = (f"{name} | 2,000 | {n},100" for n, name in enumerate(names, 1))
    return table("Name | Options (#) | All Other Compensation", *body)


def test_the_right_half_of_a_wide_table():
    assert [row[-1] for row in rows(LEFT + right("Jane Lee", "Omar Kay"))] == [1_100, 2_100]


@pytest.mark.parametrize("names", [("Omar Kay", "Jane Lee"), ("Jane Lee",)])
def test_a_table_with_other_rows_is_no_half(names):
    assert [row[-1] for row in rows(LEFT + right(*names))] == [None, None]


def test_several_people_in_one_row():
    row = "Jane Lee / President / Omar Kay | 1996 / 1995 / 1996 | 5,000 / 4,000 / 3,000 | 900"
    assert rows(table(HEAD, row)) == [
        ("Jane Lee", 1996, 5_000, None, None),
        ("Jane Lee", 1995, 4_000, None, None),
        ("Omar Kay", 1996, 3_000, None, None),
    ]


def test_plain_headings_end_above_the_first_stacked_years():
    markup = table(
        "Name and Principal Position | Year | 2>Salary | 3>Bonus",
        "Jane Lee / CEO | 1996 / 1995 | $ / $ | 5,000 / 4,000 | $ / $ | 900 / 800 | (1) / (2)",
        "Omar Kay / Clerk | 1996 / 1995 | $ / $ | 3,000 / 2,000 | $ / $ | 700 / 600 |",
        head=0,
    )
    assert [row[2] for row in rows(markup)] == [5_000, 4_000, 3_000, 2_000]


def test_plain_headings_of_two_rows_over_stacked_years():
    markup = table(
        " | | 2>Annual Compensation",
        HEAD,
        "Jane Lee / President | 1996 / 1995 | 5,000 / 4,000 | 900 / 800",
        head=0,
    )
    assert [row[2:4] for row in rows(markup)] == [(5_000, 900), (4_000, 800)]


def test_blank_lines_place_stacked_amounts():
    row = "Jane Lee / CEO | 1996 / 1995 / 1994 | 5,000 / 4,000 / 3,000 | &nbsp; / 900 / 800"
    assert [row[3] for row in rows(table(HEAD, row))] == [None, 900, 800]


def test_a_year_that_is_written_once_holds_for_the_names_below():
    head = "Year | Name and Principal Position | Salary | Bonus"
    body = ["1996 | Jane Lee, CEO | 5,000 | 900", " | Omar Kay, Clerk | 3,000 | 700"]
    body += ["1995 | Jane Lee, CEO | 4,000 | 800", " | Omar Kay, Clerk | 2,000 | 600"]
    assert [row[1] for row in rows(table(head, *body)) if row[0] == "Omar Kay"] == [1996, 1995]


def test_one_amount_beside_stacked_years_is_given_to_none_of_them():
    row = "Jane Lee / CEO | 1996 / 1995 | 5,000 / 4,000 | 9,000(1)(2)"
    assert [row[2:4] for row in rows(table(HEAD, row))] == [(5_000, None), (4_000, None)]


@pytest.mark.parametrize(
    "head",
    [
        [" | | 2>Annual Compensation", "Name and | | | Cash", HEAD.removeprefix("Name and ")],
        [HEAD, "(a) | (b) | (c) | (d)"],
    ],
)
def test_deeper_plain_headings_over_stacked_years(head):
    markup = table(*head, "Jane Lee / President | 1996 / 1995 | 5,000 / 4,000 | 900", head=0)
    assert [row[1:3] for row in rows(markup)] == [(1996, 5_000), (1995, 4_000)]
