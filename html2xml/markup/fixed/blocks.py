"""Lines of text to paragraphs and grids, in reading order."""

from collections.abc import Iterator

from html2xml.markup.fixed.aligned import aligned_tables
from html2xml.markup.fixed.boxes import boxed_tables
from html2xml.markup.fixed.drafts import Draft, to_grid
from html2xml.markup.fixed.prose import page_width, paragraphs
from html2xml.markup.fixed.text_lines import TextLine, read_lines
from html2xml.markup.fixed.tight import mark_tight_rows
from html2xml.model.grid import Grid, Prose
from html2xml.model.limits import Limits


def read_blocks(text: str, first_number: int, limits: Limits) -> list[Prose | Grid]:
    lines = read_lines(text)
    mark_tight_rows(lines)
    width = page_width(lines)
    blocks: list[Prose | Grid] = []
    done = cells = 0
    for number, draft in enumerate(_tables(lines, limits), first_number):
        cells += len(draft.rows) * draft.width
        limits.check("max_cells", cells)
        table_width = max(len(line.raw) for line in lines[draft.start : draft.stop])
        blocks += paragraphs(lines[done : draft.start], (width, table_width))
        blocks.append(to_grid(draft, number))
        done = draft.stop
    return blocks + paragraphs(lines[done:], (width,))


def _tables(lines: list[TextLine], limits: Limits) -> Iterator[Draft]:
    done = 0
    for boxed in boxed_tables(lines):
        yield from aligned_tables(lines, done, boxed.start, limits)
        yield boxed
        done = boxed.stop
    yield from aligned_tables(lines, done, len(lines), limits)
