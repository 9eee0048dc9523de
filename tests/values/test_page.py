import pytest

import html2xml
from html2xml.model.errors import UsageError


def table(*figures, heading="Q"):
    rows = "".join(f"<tr><td>Lot {n}<td>{figure}" for n, figure in enumerate(figures))
    return f"<table><tr><th>Lot<th>{heading}{rows}</table>"


def first(html, **options):
    cell = next(iter(html2xml.read_string(html, **options)[0].cells()))
    return cell.value, cell.doubts


OPEN = table("169.511", "204.870")


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (OPEN + table("1.234,50", "0,25"), ("169511", ())),
        (OPEN + "<p>4,5% 1.200.000", ("169511", ())),
        (f"<html lang=de>{OPEN}{table('1,234.50', '0.25')}", ("169.511", ())),
        (f"<p>Geração em milhares, por ano{OPEN}", ("169511", ())),
        (f"<p>The average price of the year{OPEN}", ("169.511", ())),
        # Section numbers and dates show nothing.
        (f"<html lang=de>{OPEN}<p>4.1, 4.2, 31.12.2023", ("169511", ())),
        (OPEN, ("169.511", ("digits",))),
        (OPEN + table("0,25", "0,5") + table("0.25", "0.5"), ("169.511", ("digits",))),
    ],
)
def test_the_whole_page_shows_the_decimal_mark(html, expected):
    assert first(html) == expected


def test_the_page_outweighs_a_column_of_notes():
    rows = "<tr><td>売上高<td>1,007<td>4,5<tr><td>費用<td>2,310<td>6,7"
    html = f"<table><tr><th>科目<th>当期<th>参照{rows}</table><p>1,234,567円、12.5%"
    assert first(html) == ("1007", ())


def test_a_figure_with_one_reading_has_no_doubt():
    (read,) = html2xml.read_string(table("169.511", "87"))
    assert [cell.doubts for cell in read.cells()] == [("digits",), ()]


def test_the_locale_settles_it():
    assert first(OPEN, locale="pt-BR") == ("169511", ())


@pytest.mark.parametrize(
    ("locale", "near"), [("german", "de"), ("deutsch", "de"), ("jp", "ja"), ("dee-DE", "de-DE")]
)
def test_an_unknown_locale_is_refused_with_near_names(locale, near):
    with pytest.raises(UsageError, match=f"did you mean {near}\\?"):
        first(table("a", "b"), locale=locale)
