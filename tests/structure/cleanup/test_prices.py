import pytest

from html2xml.model.table import Note
from tests.structure.support import read


def prices(first, second="$7", below=""):
    return list(read(f"Paint | Price\nChalk | {first}\nMoss | {second}", below=below).cells())


@pytest.mark.parametrize(
    ("price", "text"),
    [
        ("$18<sup>95</sup>", "$18.95"),
        ("<sup>$</sup>1,018<sup>00</sup>", "$1,018.00"),
        ("£18<small>95</small>", "£18.95"),
        ("18<sup>95</sup> €", "18.95 €"),
        ("18,<sup>95</sup> €", "18,95 €"),
        ("18<sup>.12</sup>", "18.12"),
        ("from $18<sup>95</sup>/mo", "from $18.95/mo"),
    ],
)
def test_raised_cents_are_cents(price, text):
    cell = prices(price)[0]
    assert (cell.text, cell.notes) == (text, ())


def test_cents_that_could_be_a_mark_follow_the_other_prices():
    assert prices("$18<sup>12</sup>", "$7<sup>99</sup>")[0].value == "18.12"
    assert prices("$18<sup>12</sup>")[0].notes == (Note("12"),)


def test_a_mark_with_wording_or_after_no_price_is_no_cents():
    assert prices("$18<sup>25</sup>", below="<p>(25) List.</p>")[0].notes == (Note("25", "List."),)
    assert next(read("Paint | Tins\nChalk | 18<sup>95</sup>\nMoss | 7").cells()).value == "18"


def test_struck_out_text_becomes_a_note():
    cell = prices("<del>$120</del> $95<sup>1</sup>")[0]
    assert (cell.value, cell.notes) == ("95", (Note("", "Struck out: $120"), Note("1")))


@pytest.mark.parametrize(("heading", "text"), [("Price", "4.99"), ("Keys", "4⁹⁹")])
def test_cents_with_no_sign_need_a_heading_of_prices(heading, text):
    table = read(f"Paint | {heading}\nChalk | 4<sup>99</sup>\nMoss | 2<sup>50</sup>")
    assert next(table.cells()).text == text
