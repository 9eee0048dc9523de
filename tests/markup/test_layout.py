import html5lib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from html2xml.markup.page import parse


def slots(markup):
    return ["".join(cell.text or "." for cell in row) for row in parse(markup).grids[0].rows]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("<tr><td rowspan=2>a<td colspan=2>b<tr><td>c", ["abb", "ac."]),
        ("<tr><td colspan=0>a<td colspan=' 2px'>b<td colspan=-3>c<td rowspan=x>d", ["abbcd"]),
        ("<tbody><tr><td rowspan=0>a<td>b<tr><td>c<tbody><tr><td>d", ["ab", "ac", "d."]),
        ("<thead><tr><td rowspan=9>a<tbody><tr><td>b", ["a", "b"]),
        ("<tfoot><tr><td>f<tbody><tr><td>b<thead><tr><td>h", ["h", "b", "f"]),
        ("<tr><td>a<td>b<td rowspan=2>c<tr>", ["abc", "..c"]),
        ("<tr><td>a<td hidden>b<td>c<tr style='display:none'><td>d", ["ac"]),
    ],
)
def test_slots(rows, expected):
    assert slots(f"<table>{rows}</table>") == expected


def test_an_overlap_is_reported_and_the_first_cell_keeps_the_slot():
    markup = "<table><tr><td>a<td rowspan=2>b<tr><td colspan=3>c</table>"
    assert slots(markup) == ["ab.", "cbc"]
    assert "row 2, column 1" in parse(markup).grids[0].warnings[0]


def test_colspan_stops_at_a_thousand():
    assert parse(f"<table><td colspan={'9' * 5000}>a").grids[0].width == 1000


SOUP = st.lists(
    st.sampled_from(
        [
            *("<tr>", "</tr>", "<td>", "<td>", "</td>", "<th>", "<td colspan=2>", "<td rowspan=2>"),
            *("<td rowspan=0>", "<tbody>", "</tbody>", "<thead>", "<tfoot>", "<table>", "</table>"),
            *("<b>", "</b>", "<p>", "<div>", "</div>", "<font>", "<caption>", "a", "b", "c", "d"),
        ]
    ),
    max_size=40,
)


def reference_slots(table):
    """The standard's algorithm over html5lib's tree, slot by slot."""
    groups = [group for group in table if group.tag in ("thead", "tbody", "tfoot")]
    head, foot = table.find("thead"), table.find("tfoot")
    groups.sort(key=lambda group: (group is foot) - (group is head))
    found, top = {}, 0
    for group in groups:
        for y, row in enumerate(group, top):
            x = 0
            for cell in row:
                while (y, x) in found:
                    x += 1
                bottom = min(y + (int(cell.get("rowspan", 1)) or 99), top + len(group))
                right = x + int(cell.get("colspan", 1))
                for slot in ((j, i) for j in range(y, bottom) for i in range(x, right)):
                    found.setdefault(slot, cell)
                x = right
        top += len(group)
    return found


@settings(derandomize=True, deadline=None, max_examples=400)
@given(SOUP)
def test_tag_soup_gives_the_grid_that_html5lib_parses(pieces):
    markup = "<html><body><table>" + "".join(pieces)
    tables = list(html5lib.parse(markup, namespaceHTMLElements=False).iter("table"))
    grids = sorted(parse(markup).grids, key=lambda grid: grid.number)
    for table, grid in zip(tables, grids, strict=True):
        expected = reference_slots(table)
        for y, row in enumerate(grid.rows):
            for x, cell in enumerate(row):
                element = expected.pop((y, x), None)
                if element is None or element.find(".//table") is None:
                    text = "" if element is None else "".join(element.itertext())
                    assert cell.text.replace(" ", "") == text
        assert not expected
