"""What stands above and below each table. A layout table counts as the lines of text in it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import TypeGuard

from html2xml.model.grid import Grid, GridCell, Prose
from html2xml.structure.sheet import filled

LINES_ABOVE = 40
LINES_BELOW = 80
FEWEST_REPEATS = 10
LONGEST_RUNNING_HEAD = 100


class Surroundings:
    """The page as lines of text between its data tables."""

    def __init__(self, blocks: Sequence[Prose | Grid], data_tables: Collection[int]) -> None:
        self._blocks = blocks
        self._data_tables = data_tables
        self._places = {b.number: i for i, b in enumerate(blocks) if isinstance(b, Grid)}
        self._lines: dict[int, list[Prose]] = {}

    def lines_at(self, place: int) -> Sequence[Prose | Grid]:
        block = self._blocks[place]
        if isinstance(block, Prose):
            return () if block.within in self._data_tables else (block,)
        if block.number in self._data_tables:
            return (block,)
        if block.holds_tables:  # Its own text is among the blocks, as prose.
            return ()
        if block.number not in self._lines:
            self._lines[block.number] = list(lines_of(block))
        return self._lines[block.number]

    def _walk(self, grid: Grid, step: int, most: int) -> Iterator[Prose | Grid]:
        start = self._places[grid.number] + step
        stop = min(start + most, len(self._blocks)) if step > 0 else max(start - most, -1)
        for place in range(start, stop, step):
            yield from self.lines_at(place)[::step]

    def above(self, grid: Grid) -> list[Prose | Grid]:
        """The lines and data tables above, nearest first."""
        lines = islice(self._walk(grid, -1, LINES_ABOVE), LINES_ABOVE)
        if not self._running_heads:
            return list(lines)
        return [_unemphasised(line) if self._is_running_head(line) else line for line in lines]

    def _is_running_head(self, line: Prose | Grid) -> TypeGuard[Prose]:
        return isinstance(line, Prose) and _pageless(line) in self._running_heads

    @cached_property
    def _running_heads(self) -> set[str]:
        """The short lines that stand at the head or foot of page after page."""
        breaks = [place for place, block in enumerate(self._blocks) if block.new_page]
        if len(breaks) < FEWEST_REPEATS:
            return set()
        near = {place + step for place in breaks for step in range(-2, 4)}
        places = near.intersection(range(len(self._blocks)))
        lines = (line for place in places for line in self.lines_at(place)[:4])
        counts = Counter(_pageless(line) for line in lines if isinstance(line, Prose))
        return {text for text, count in counts.items() if text and count >= FEWEST_REPEATS}

    def below(self, grid: Grid) -> Iterator[Prose]:
        """The lines below. Footnotes may follow a second table, so the first is passed."""
        tables = 0
        for line in islice(self._walk(grid, 1, LINES_BELOW), LINES_BELOW):
            tables += isinstance(line, Grid)
            if tables > 2:
                return
            if isinstance(line, Prose):
                yield line

    @cached_property
    def anchors(self) -> dict[str, str]:
        """The text at each anchor that a link may point to."""
        return {b.id: b.text for b in reversed(self._blocks) if isinstance(b, Prose) and b.id}


def _pageless(line: Prose) -> str:
    return line.text.strip("0123456789 |") if len(line.text) < LONGEST_RUNNING_HEAD else ""


def _unemphasised(line: Prose) -> Prose:
    """Like a link, it can no longer be taken for a title or a subheading."""
    return line._replace(heading=0, linked=True)


def lines_of(grid: Grid) -> Iterator[Prose]:
    yield from grid.caption
    new_page = grid.new_page
    for number, row in enumerate(grid.rows):
        cells = [cell for cell in filled(row) if cell.row == number and not cell.detail.image]
        if len(cells) == 1 and not cells[0].detail.runs:
            style, linked = cells[0].style, cells[0].detail.linked
            yield from (Prose(t, style, linked=linked, new_page=new_page) for t in cells[0].lines)
        elif cells:
            yield line_of(cells)
        new_page = False


def line_of(cells: Sequence[GridCell]) -> Prose:
    """Cells side by side as one line, keeping a raised mark at its start."""
    rest = "".join(f" {cell.text}" for cell in cells[1:])
    runs = cells[0].detail.runs
    if runs:
        runs = (*runs[:-1], runs[-1] + rest) if len(runs) % 2 else (*runs, rest)
    style = cells[0].style._replace(bold=all(cell.style.bold for cell in cells))
    return Prose(cells[0].text + rest, style, runs=runs)
