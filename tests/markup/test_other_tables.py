"""Tables that are not one `table` element of the page."""

import pytest

from html2xml.markup.page import parse
from html2xml.model.grid import Prose
from tests.markup.support import cell, texts

ROWS = [["Mill", "Sacks"], ["North", "12"]]
TABLE = "<table><tr><th>Mill<th>Sacks<tr><td>North<td>12</table>"


def divs(table, row, cell, rows=ROWS):
    lines = ("".join(f"<span {cell}>{text}</span>" for text in each) for each in rows)
    return f"<div {table}>{''.join(f'<div {row}>{line}</div>' for line in lines)}</div>"


ARIA = divs("role=table", "role=row", "role=cell")
CSS = ("style=display:table", "style=display:table-row", "style=display:table-cell")


@pytest.mark.parametrize(
    "markup",
    [
        ARIA,
        divs("role=grid", "role=row style=display:flex", "role=gridcell"),
        divs(*CSS),
        divs("class=d-table", "class=d-table-row", "class=d-table-cell"),
        "<style>.t > div { display: table-row } .t span { display: table-cell }</style>"
        + divs("class=t", "", ""),
        f"<x-y><template shadowrootmode=open>{TABLE}</template></x-y>",
        "<x-y><template shadowrootmode=open><x-z><template shadowrootmode=closed>"
        f"{ARIA}</template></x-z></template></x-y>",
    ],
)
def test_each_kind_gives_a_grid(markup):
    assert [texts(grid) for grid in parse(f"<body>{markup}").grids] == [ROWS]


@pytest.mark.parametrize(
    "markup",
    [divs(*CSS, rows=ROWS[:1]), "<div role=grid>Loading</div>", f"<template>{TABLE}</template>"],
)
def test_what_is_no_table(markup):
    assert parse(f"<body>{markup}").grids == []


def test_a_grid_that_wraps_a_table_is_only_that_table():
    assert len(parse(f"<div role=grid>{TABLE.replace('<tr', '<tr role=row')}</div>").grids) == 1


def test_an_aria_grid_with_spans_levels_frozen_columns_and_text_around_its_rows():
    page = parse("""<div role=treegrid aria-label=Mills><p>Above</p>
      <div role=rowgroup>
        <div role=row aria-rowindex=1><b role=columnheader aria-colspan=2>All</b></div>
        <div role=row aria-rowindex=10 aria-level=2><div><b role=rowheader>South</b></div></div>
        <div role=row aria-rowindex=2><b role=rowheader>North</b></div>
        <div role=row aria-rowindex=11 hidden><b role=rowheader>East</b></div></div>
      <div><div role=row aria-rowindex=2><b role=gridcell>12</b></div>
        <div role=row aria-rowindex=10><b role=gridcell>7</b></div></div><p>Below</p></div>""")
    above, grid, below = page.blocks
    assert texts(grid) == [["All", "All"], ["North", "12"], ["South", "7"]]
    assert [(row[0].header, row[0].style.indent) for row in grid.rows][1:] == [(1, 0), (1, 10)]
    assert (above.text, grid.label, below.text) == ("Above", "Mills", "Below")


def test_numbers_do_not_change_when_comments_are_read():
    shadow = f"<x-y><template shadowrootmode=open>{TABLE}</template></x-y>"
    markup = f"<body><!-- <h2>Late</h2>{TABLE} -->{shadow}{ARIA}{TABLE}"
    assert [grid.number for grid in parse(markup).grids] == [2, 3, 1]
    page = parse(markup, comments=True)
    assert [b.text if isinstance(b, Prose) else b.number for b in page.blocks] == [
        "Late",
        4,
        2,
        3,
        1,
    ]


@pytest.mark.parametrize(
    "place", ["{}<html><body>", "<table>{}<tr><td>x</table>", "<html></html>{}"]
)
def test_a_comment_where_no_block_can_stand(place):
    assert ROWS in map(texts, parse(place.format(f"<!--{TABLE}-->"), comments=True).grids)


def test_a_shadow_root_shows_its_slots_and_keeps_its_styles():
    shadow = "<style>b { display: none }</style><b>9</b><slot>none</slot>%<slot name=n> p.a.</slot>"
    host = f"<x-y><template shadowrootmode=open>{shadow}</template>12<i slot=z>3</i></x-y>"
    assert cell(f"<b>Up</b> {host}").text == "Up 12% p.a."


def test_the_cells_of_a_grid_stand_where_their_indexes_say():
    def row(*cells):
        inner = "".join(f"<div role=gridcell aria-colindex={n}>{text}</div>" for n, text in cells)
        return f"<div role=row>{inner}</div>"

    rows = row((1, "Tree"), (2, "Age"), (10, "Girth")) + row((1, "Oak"), (10, "6"), (2, "19"))
    (grid,) = parse(f"<div role=grid>{rows}</div>").grids
    assert [cell.text for cell in grid.rows[1]] == ["Oak", "19", "6"]
