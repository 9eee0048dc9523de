from textwrap import dedent

from html2xml.markup.text import parse_text
from html2xml.model.grid import Grid, Prose
from html2xml.model.limits import Limits


def blocks(text):
    return parse_text(dedent(text), 1, Limits())


def grids(text):
    return [block for block in blocks(text) if isinstance(block, Grid)]


def prose(text):
    return [block for block in blocks(text) if isinstance(block, Prose)]


def drawn(grid):
    """Rows as `a|b`. `<` and `^` mark the slots of a span, and `=` ends the headings."""
    rows = [
        "|".join(
            "<" if cell.column < column else "^" if cell.row < number else cell.text
            for column, cell in enumerate(row)
        )
        for number, row in enumerate(grid.rows)
    ]
    return [*rows[: grid.head_rows], "=", *rows[grid.head_rows :]]


def table(text):
    (grid,) = grids(text)
    return drawn(grid)
