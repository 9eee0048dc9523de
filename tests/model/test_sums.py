from decimal import Decimal

import pytest

from html2xml.model.sums import adds_up, amount_of, checked_columns
from html2xml.model.table import Value
from tests.structure.support import read


@pytest.mark.parametrize(
    ("total", "addends", "verdict"),
    [
        ("4", "1 2", True),
        ("5", "1 2", False),
        ("3.2", "1.0 2.0", False),
        ("0.3", "0.1 0.2", True),
        ("1", "3 -2", True),
        ("1.2E9", "1234E6", True),
        ("1.20E9", "1234E6", False),
    ],
)
def test_each_figure_is_the_interval_that_rounds_to_it(total, addends, verdict):
    assert adds_up(Decimal(total), map(Decimal, addends.split())) is verdict


def test_an_amount_has_its_scale_and_a_rate_is_none():
    assert amount_of(Value("1.5", "number", "1.5", "USD", 6)) == 1_500_000
    assert amount_of(Value("5%", "number", "5", "%")) is None


def test_a_total_shows_in_which_columns_it_fails():
    table = read("#Item | #A | #B | #C\nx | 10 | 5% | 1\ny | 20 | 7% | 2\nTotal | 30 | 6% | 3")
    total = table.rows[2]
    assert checked_columns(table, total) == {0: True, 2: True}
    wrong = total._replace(values=[*total.values[:2], Value("9", "number", "9")])
    assert checked_columns(table, wrong) == {0: True, 2: False}
