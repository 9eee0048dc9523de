import pytest

from html2xml.markup.page import parse
from tests.markup.support import cell

HIDDEN = """d-none, d-md-none, d-block d-lg-none, d-lg-none d-sm-inline, hidden, md:hidden,
    sm:inline lg:hidden, hidden 2xl:inline, hidden print:inline, visible-xs-inline, hidden-md-up,
    show-for-small-only, hide-for-medium, is-hidden-tablet, uk-hidden@m, mobile-only, dn-ns,
    sr-only, govuk-visually-hidden, show-for-sr, is-sr-only, a-offscreen, tablesaw-cell-label"""
SHOWN = """d-none d-md-inline, d-lg-inline d-md-none, hidden md:inline, max-md:hidden, hidden-xs,
    visible-xs visible-lg, hide-for-small-only, is-hidden-mobile, d-print-none, overflow-hidden,
    sr-only md:not-sr-only, hidden min-[600px]:block, dn di-ns"""


@pytest.mark.parametrize("classes", [*HIDDEN.split(","), *SHOWN.split(",")])
def test_what_a_wide_screen_shows(classes):
    text = cell(f"a <span class='{classes}'>b</span>").text
    assert text == ("a b" if classes in SHOWN.split(",") else "a")


def test_the_pages_own_rule_for_a_class_wins():
    head = "<style>@media (max-width: 600px) { .hide { display: none } }</style>"
    assert cell("a <span class=hide>b</span>", head=head).text == "a b"


def test_a_name_alone_hides_no_whole_table_unless_it_names_a_width():
    table = "<table class={}><tr><td>a<td>1<tr><td>b<td>2</table>"
    page = parse("".join(map(table.format, ("plain", "hidden", "d-md-none"))))
    assert [grid.role for grid in page.grids] == ["", "", "hidden"]
