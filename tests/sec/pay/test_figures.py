import pytest

from tests.sec.people.support import officers, table


def pay(year="2024", bonus="7,000"):
    markup = table("Name | Year | Salary | Bonus", f"Jane Lee | {year} | 500,000 | {bonus}")
    return officers("<h3>Summary Compensation Table</h3>" + markup)


@pytest.mark.parametrize("printed", ["7,0001", "7,00012", "7,000 a", "7,000 1/"])
def test_a_mark_in_plain_type_is_no_digit(printed):
    assert pay(bonus=printed).compensation[0].bonus == 7_000


@pytest.mark.parametrize("printed", ["$7.000", "7,00", "70,0000"])
def test_a_misprinted_amount_is_not_guessed(printed):
    found = pay(bonus=printed)
    assert (found.compensation[0].bonus, found.compensation[0].extra) == (None, {"Bonus": printed})
    assert found.warnings


def test_another_currency_is_reported():
    found = pay(bonus="€7,000")
    assert found.compensation[0].bonus == 7_000
    assert found.warnings == ["table 1, row 2: Jane Lee: amounts in € are kept as printed"]


@pytest.mark.parametrize(
    "printed", ["96", "6/1/1996", "7/1/95 - 6/30/96", "July 1, 1995 to June 30, 1996"]
)
def test_years(printed):
    assert [(row.year, row.salary) for row in pay(year=printed).compensation] == [(1996, 500_000)]
