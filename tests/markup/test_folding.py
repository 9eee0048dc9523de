"""The short cuts for repeated markup give what a plain walk of the DOM gives."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from html2xml.markup.folding import SHORTEST_RUN, Folded
from html2xml.markup.page import parse

# A rule that depends on an element's place turns both short cuts off, and changes nothing else.
NO_SHORT_CUTS = "<style>html:first-child { font-style: normal }</style>"
TEXTS = st.sampled_from(
    [
        "7",
        "1,200",
        "Oak",
        "",
        " a  b ",
        "R&amp;D",
        "&nbsp;&nbsp;in",
        "&lt;td&gt;",
        "a\nb",
        "x\x01",
        "ü",
        "a|b",
    ]
)
PLAIN_CELLS = [
    *("<td>{}</td>", "<td>{}", "<TH align=right>{}</TH>\n ", "<td colspan='2'>{}</td>"),
    *("<td rowspan=2>{}</td>", '<td style="white-space:pre">{}</td>', "<td hidden>{}</td>"),
    '<td style="font-family:Wingdings">{}</td>',
]
RICH_CELLS = [
    *("<td><b>{}</b></td>", "<td><sup>{}</sup></td>", "<td><i hidden>{}</i>7</td>"),
    *("<td><p>{}<p>7</td>", "<td><a href=a>{}</a></td>", "<td><font face=Wingdings>{}</font></td>"),
    *("<td><i class=sr-only>{}</i></td>", "<!-- </td> --><td>{}</td>", "<td>{}<br></td>"),
    *("<td><b>(</b>{}<i>)&nbsp;</i></td>", "<td>$<span class=badge>{}</span>&nbsp;</td>"),
    *(
        "<td><img alt=down><b>{}</b></td>",
        "<td>$<del>{}</del></td>",
        "<td><input type=radio><b>{}</b></td>",
    ),
    *("<td><i class=material-icons>{}</i></td>", "<td><math><mn>{}</mn></math></td>"),
    "<td><select><option>{}</select></td>",
    *(f'<td><ix:nonFraction name="{name}">{{}}</ix:nonFraction></td>' for name in "ab"),
    '<td><ix:nonFraction name="a" style="font-weight:bold">{}</ix:nonFraction></td>',
]


def cells_of(markup):
    grids = parse(markup).grids
    return [[[cell.fields for cell in row] for row in grid.rows] for grid in grids]


def rows(patterns, texts, count):
    lines = ["<tr>" + "".join(pattern) for pattern in patterns]
    return "".join(
        lines[row % len(lines)].format(*(texts[(row + x) % len(texts)] for x in range(4)))
        for row in range(count)
    )


def patterns_of(cells):
    return st.lists(
        st.lists(st.sampled_from(cells), min_size=1, max_size=3), min_size=1, max_size=3
    )


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=60)
@given(patterns_of(PLAIN_CELLS), st.lists(TEXTS, min_size=1, max_size=5))
def test_folded_rows(patterns, texts):
    table = f"<table>{rows(patterns, texts, SHORTEST_RUN + 3)}</table>"
    assert Folded(table).has_runs
    assert cells_of(table) == cells_of(NO_SHORT_CUTS + table)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=400)
@given(patterns_of(PLAIN_CELLS + RICH_CELLS), st.lists(TEXTS, min_size=1, max_size=5))
def test_remembered_cells(patterns, texts):
    table = f"<table>{rows(patterns, texts, 12)}</table>"
    assert cells_of(table) == cells_of(NO_SHORT_CUTS + table)


@pytest.mark.parametrize(
    "page",
    [
        "<table><td><textarea>{}</table></textarea></table>",
        "<!-- {}</table> --><table><td>x</table>",
        "<table>{}<tr><td><table><td>x</table></table>",
        "<style>tr:nth-child(2n) {{ display: none }}</style><table>{}</table>",
    ],
)
def test_rows_that_are_not_plain_where_they_stand(page):
    markup = page.format(rows([["<td>{}</td>"]], ["a", "b", "c"], SHORTEST_RUN + 3))
    assert cells_of(markup) == cells_of(NO_SHORT_CUTS + markup)
