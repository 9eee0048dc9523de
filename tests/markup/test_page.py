import pytest

from html2xml.markup.page import parse
from html2xml.model.errors import LimitError, UsageError
from html2xml.model.grid import Prose
from html2xml.model.limits import Limits

TEXT_TABLE = """
Mill      Sacks   Staff
------    -----   -----
Upper       310       9
Lower       275       6
"""


def order(page):
    return [block.text if isinstance(block, Prose) else block.number for block in page.blocks]


def test_prose_and_tables_come_in_order():
    page = parse("<h2>One</h2>two<br>three<table><td>x</table><p>four", first_number=5)
    assert order(page) == ["One", "two", "three", 5, "four"]
    assert (page.blocks[0].heading, page.blocks[0].style.bold) == (2, True)


def test_a_frame_gives_its_text_as_prose_around_the_tables_inside():
    page = parse("<table><tr><td>Top<tr><td>Above<table><td>x</table>Below</table>")
    assert order(page) == [1, "Top", "Above", 2, "Below"]
    assert page.grids[0].rows[1][0].detail.tables == (2,)


def test_fixed_width_tables_are_numbered_after_the_others():
    page = parse(f"<html><body><pre>{TEXT_TABLE}</pre><table><td>x</table>")
    assert [(grid.number, grid.fixed_width) for grid in page.grids] == [(2, True), (1, False)]


def test_a_hidden_table_keeps_its_number_and_a_closed_tab_is_read():
    table = "<table><td>x</table>"
    page = parse(f"<div hidden>{table}</div><div id=tab-2 style='display:none'>{table}</div>")
    assert {grid.number: len(grid.rows) for grid in page.grids} == {1: 0, 2: 1}


def test_xhtml_empty_tags_swallow_nothing():
    page = parse("<html><head><title/><script src='a.js'/></head><table><td>x</table>")
    assert page.grids[0].rows[0][0].text == "x"
    page = parse("<?xml version='1.0'?><html><body><div style='display:none'/><p>seen</p>")
    assert order(page) == ["seen"]


def test_language_title_and_cover_facts():
    page = parse("""<html lang=de><title> A  page </title><div hidden>
        <ix:nonNumeric name="dei:DocumentType">10-K</ix:nonNumeric></div>""")
    assert (page.lang, page.title, page.facts) == ("de", "A page", {"dei:DocumentType": "10-K"})


def test_css_selects_a_table_or_an_ancestor():
    markup = "<div id=a><table><td>x</table></div><table class=b><td>x</table><table><td>x</table>"
    assert [grid.matches_css for grid in parse(markup, css="#a, .b").grids] == [True, True, False]
    with pytest.raises(UsageError, match="not a CSS selector"):
        parse(markup, css="##")


@pytest.mark.parametrize("opening", ["<font>", "<b><i>", "<table><tr><td>"])
def test_thousands_of_unclosed_tags_are_ordinary(opening):
    assert (
        parse("<body>" + opening * 5000 + "<table><td>x</table>").grids[-1].rows[0][0].text == "x"
    )


def test_deep_nesting_is_refused_before_parsing():
    with pytest.raises(LimitError, match="--max-depth"):
        parse("<body>" + "<div>" * 100_000)


def test_blocks_left_open_in_cells_do_not_add_up_to_depth():
    page = parse("<table>" + "<tr><td><div><div>x" * 50, limits=Limits(max_depth=10))
    assert len(page.grids[0].rows) == 50


def test_huge_spans_are_refused_before_they_are_laid_out():
    with pytest.raises(LimitError, match="--max-cells"):
        parse("<table><tr>" + "<td colspan=1000 rowspan=65534>x" * 300 + "<tr>" * 2000)


@pytest.mark.parametrize(
    ("markup", "widths"),
    [
        ("<tr><td colspan=2>a<tr><td width=40>b<td style='width:60pt'>c", [30, 60]),
        ("<col width=25%><col width=75%><tr><td>b<td>c", [75, 225]),
        ("<tr><td width=40>b<td width=60%>c", []),
        ("<tr><td width=40>b<td>c", []),
    ],
)
def test_declared_widths(markup, widths):
    assert parse(f"<table>{markup}</table>").grids[0].widths == widths
