import csv
import io
from decimal import Decimal

import pytest

from html2xml.output.csv import csv_lines, formula_safe


@pytest.mark.parametrize(
    "text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t1", "\r1", "+1/2", "-1-1", "＝1", "--1"]
)
def test_a_formula_stays_text(text):
    assert formula_safe(text) == "'" + text


@pytest.mark.parametrize(
    "text", ["-1234", "-1,234.5", "-1 234,5", "+3", "-.5", "-5%", "-$12", "-1e-3", "-", "a=b", ""]
)
def test_a_number_stays_a_number(text):
    assert formula_safe(text) == text


def test_fields_come_back_from_a_reader():
    row = ["a\rb", 'c,"d"\n', None, True, -3, Decimal("-0.10"), ("é", "f"), (), "=x"]
    [line] = csv_lines([row])
    [back] = csv.reader(io.StringIO(line, newline=""))
    assert back == ["a\rb", 'c,"d"\n', "", "true", "-3", "-0.10", '["é", "f"]', "[]", "'=x"]
