import pytest

from html2xml.markup.page import parse
from html2xml.model.grid import Tag

HEADER = """<div style="display:none"><ix:header><ix:resources>
<x:context id="year"><x:period><x:startDate>2023-10-01</x:startDate>
  <x:endDate> 2024-09-28 </x:endDate></x:period></x:context>
<context xmlns="x" id='day'><period><instant>2024-09-28</instant></period></context>
<x:context id="midnight"><x:instant>2025-01-01T00:00:00</x:instant></x:context>
<x:context id="never"><x:instant>2023-02-30</x:instant></x:context>
<x:unit id="usd"><x:measure>iso4217:USD</x:measure></x:unit>
<x:unit id="shares"><x:measure>xbrli:shares</x:measure></x:unit>
<x:unit id="each"><x:divide><x:unitNumerator><x:measure>iso4217:EUR</x:measure></x:unitNumerator>
  <x:unitDenominator><x:measure>iso4217:USD</x:measure></x:unitDenominator></x:divide></x:unit>
</ix:resources></ix:header></div>"""


def figure(text, attributes="", prefix="ix"):
    return f'<{prefix}:nonFraction name="a:B" {attributes}>{text}</{prefix}:nonFraction>'


def tags(*cells):
    row = "".join(f"<td>{cell}</td>" for cell in cells)
    return [cell.detail.tag for cell in parse(f"{HEADER}<table><tr>{row}</table>").grids[0].rows[0]]


@pytest.mark.parametrize("prefix", ["ix", "inline"])
def test_each_figure_has_its_own_scale_unit_and_period(prefix):
    assert tags(
        figure("1,200", 'contextRef="year" unitRef="usd" scale="6"', prefix),
        figure("7", 'contextRef="day" unitRef="shares" scale="-2"', prefix),
        "$(" + figure("0.5", 'contextRef="midnight" unitRef="each"', prefix) + ")",
    ) == [
        Tag("1,200", "1200", 6, "USD", "2023-10-01", "2024-09-28"),
        Tag("7", "7", -2, None, None, "2024-09-28"),
        Tag("0.5", "0.5", 0, "EUR", None, "2024-12-31"),
    ]


@pytest.mark.parametrize(
    ("text", "name", "number"),
    [
        ("1,234.50", "ixt:num-dot-decimal", "1234.50"),
        ("1.234,5", "ixt:num-comma-decimal", "1234.5"),
        ("1&nbsp;234,5", "ixt2:numcommadecimal", "1234.5"),
        ("—", "ixt:fixed-zero", "0"),
        ("None", "ixt-sec:numwordsen", "0"),
        ("two thousand one hundred and twenty-one", "ixt-sec:numwordsen", "2121"),
        ("5 dollars 7 cents", "ixt:num-unit-decimal", "5.07"),
        ("several", "ixt-sec:numwordsen", None),
        ("1.2.3", "ixt:num-dot-decimal", None),
    ],
)
def test_formats(text, name, number):
    assert tags(figure(text, f'format="{name}"'))[0].number == number


@pytest.mark.parametrize("context", ["never", "missing"])
def test_a_bad_context_gives_no_period(context):
    assert tags(figure("7", f'contextRef="{context}"')) == [Tag("7", "7")]


def test_several_figures_have_no_tag_but_one_tagged_twice_has():
    found = tags(f"{figure(1)} to {figure(2)}", figure(figure(3), 'scale="3"'), "4")
    assert found == [None, Tag("3", "3", 3), None]
