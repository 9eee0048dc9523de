"""A document as lines of text, so that a heading reads the same in prose and in a layout table."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from html2xml.api.document import DocumentPart
from html2xml.model.grid import Grid, GridCell, Prose
from html2xml.model.table import Table
from html2xml.sec.records import Location


class FilingLine(NamedTuple):
    """A block of prose, a line of fixed-width text, or a table row with tabs between its cells."""

    text: str
    found: Location
    emphasised: bool = False
    linked: bool = False
    wrapped: bool = False
    """It goes on from the line above, in one fixed-width paragraph."""
    new_page: bool = False
    cells: Sequence[GridCell] = ()
    indent: int = 0
    """The spaces before a line of fixed-width text."""


def lines_of(part: DocumentPart, document: int = 1) -> list[FilingLine]:
    """The lines of the `document`th part of an input, in reading order."""
    lines: list[FilingLine] = []
    for block, found in located(part.blocks, document):
        lines += (
            _prose_lines(block, found) if isinstance(block, Prose) else _table_lines(block, found)
        )
    return lines


def located(
    blocks: Sequence[Prose | Table], document: int
) -> Iterator[tuple[Prose | Grid, Location]]:
    """Each text once: a table around other tables is left out, since it is given as prose too."""
    given_as_prose = {block.within for block in blocks if isinstance(block, Prose)}
    paragraphs = count(1)
    for block in blocks:
        if isinstance(block, Prose):
            yield block, Location(document, paragraph=next(paragraphs))
        elif block.number not in given_as_prose:
            yield block.grid, Location(document, block.number)


def printed_cells(grid: Grid) -> list[list[GridCell]]:
    """The cells with text that start in each row. A photograph's alt text is none."""
    return [
        [
            cell
            for cell in dict.fromkeys(row)
            if cell.text and cell.row == y and not cell.detail.image
        ]
        for y, row in enumerate(grid.rows)
    ]


def _prose_lines(prose: Prose, found: Location) -> Iterator[FilingLine]:
    emphasised = prose.style.bold or prose.style.underline or prose.heading > 0
    for n, text in enumerate(filter(str.strip, prose.lines or (prose.text,))):
        new_page, indent = prose.new_page and n == 0, len(text) - len(text.lstrip())
        yield FilingLine(
            text.strip(), found, emphasised, prose.linked, n > 0, new_page, indent=indent
        )


def _table_lines(grid: Grid, found: Location) -> Iterator[FilingLine]:
    for prose in grid.caption:
        yield from _prose_lines(prose, found)
    for row, cells in enumerate(printed_cells(grid), 1):
        if cells:
            yield from _row_lines(cells, found._replace(row=row))


def _row_lines(cells: list[GridCell], found: Location) -> Iterator[FilingLine]:
    first = cells[0]
    emphasised = first.style.bold or first.style.underline
    linked = any(cell.detail.linked for cell in cells)
    if len(cells) > 2:
        yield FilingLine(
            "\t".join(cell.text for cell in cells), found, emphasised, linked, cells=cells
        )
        return
    # A row of one cell, or of a label and a cell, may hold a heading and whole paragraphs.
    opening, *rest = cells[-1].lines
    text = f"{first.text}\t{opening}" if len(cells) == 2 else opening
    yield FilingLine(text, found, emphasised, linked, cells=cells if len(cells) == 2 else ())
    for text in rest:
        yield FilingLine(text, found)
