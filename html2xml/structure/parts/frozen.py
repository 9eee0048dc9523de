"""Row labels that stay in view while the figures scroll, in a table of their own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from html2xml.model.grid import Grid, Prose
from html2xml.structure.cell_shape import FIGURES, cell_shape
from html2xml.structure.features import SAMPLE_ROWS, share
from html2xml.structure.findings import finding
from html2xml.structure.parts.whole import Whole, grid_of
from html2xml.structure.sheet import Cells, Sheet, filled

FROZEN_LABELS = finding("frozen-labels", "joined", "its row labels are a table beside it")
MOST_FROZEN_COLUMNS = 3


def beside_their_labels(blocks: Sequence[Sheet | Prose | None]) -> Iterator[Whole]:
    """The headings may be frozen too. Then there are four parts, row by row or column by column."""
    place = 0
    while place < len(blocks) - 1:
        whole = _quarters(blocks[place : place + 4], place) or _halves(
            blocks[place : place + 2], place
        )
        if whole:
            yield whole
        place = whole.places.stop if whole else place + 1


def _halves(blocks: Sequence[Sheet | Prose | None], place: int) -> Whole | None:
    labels, body = blocks
    if not (isinstance(labels, Sheet) and isinstance(body, Sheet)):
        return None
    if body.width == 1 and not body.grid.new_page:
        labels, body = body, labels  # They are laid over its left edge, so they come later.
    labels = _with_a_tall_corner(labels, body)
    if not _names(labels, body):
        return None
    grid = grid_of(_abreast(labels.grid, body.grid), [labels.grid, body.grid], body.grid)
    return Whole(
        replace(grid, head_rows=body.grid.head_rows), range(place, place + 2), FROZEN_LABELS
    )


def _with_a_tall_corner(labels: Sheet, body: Sheet) -> Sheet:
    """One heading over the labels may be as tall as several over the figures."""
    rows = labels.grid.rows
    lacking = len(body.grid.rows) - len(rows)
    if not 0 < lacking < len(rows) or not rows[0][0].header or rows[1][0].header:
        return labels
    if [row[-1].header for row in body.grid.rows[: lacking + 2]] != [
        *[True] * (lacking + 1),
        False,
    ]:
        return labels
    return replace(labels, grid=replace(labels.grid, rows=[*[rows[0]] * lacking, *rows]))


def _quarters(blocks: Sequence[Sheet | Prose | None], place: int) -> Whole | None:
    sheets = [block for block in blocks if isinstance(block, Sheet)]
    if len(sheets) < 4:
        return None
    corner, body = sheets[0].grid, sheets[3]
    for labels, head in ((sheets[1], sheets[2].grid), (sheets[2], sheets[1].grid)):
        fits = (corner.width, head.width) == (labels.grid.width, body.grid.width)
        if fits and len(corner.rows) == len(head.rows) < len(body.rows) and _names(labels, body):
            slots = [*_abreast(corner, head), *_abreast(labels.grid, body.grid)]
            grid = grid_of(slots, [sheet.grid for sheet in sheets], body.grid)
            return Whole(
                replace(grid, head_rows=len(head.rows)), range(place, place + 4), FROZEN_LABELS
            )
    return None


def _abreast(left: Grid, right: Grid) -> list[Cells]:
    return [[*a, *b] for a, b in zip(left.rows, right.rows, strict=True)]


def _names(labels: Sheet, body: Sheet) -> bool:
    """Row for row, one has names and no values, and the other values and no names."""
    if (
        len(labels.grid.rows) != len(body.grid.rows)
        or min(len(labels.rows) + 1, len(body.rows)) < 3
    ):
        return False
    if labels.width > MOST_FROZEN_COLUMNS or body.grid.new_page or body.grid.caption:
        return False
    names, first = (
        filled(sheet.columns[x][1:SAMPLE_ROWS]) for sheet, x in ((labels, -1), (body, 0))
    )
    is_copy = not {cell.text for cell in names}.isdisjoint(cell.text for cell in first)
    if is_copy or _share_of_figures(names) > 0.5 or any(len(cell.text) > 80 for cell in names):
        return False
    # Beside figures, anything narrow will do. Beside words, both must have the same head.
    if _share_of_figures(first) > 0.7:
        return labels.width < 3 or body.width > labels.width
    has_heads = all(cell.header for sheet in (labels, body) for cell in filled(sheet.rows[0]))
    has_ranks = labels.width == 2 and _share_of_figures(labels.columns[0][1:SAMPLE_ROWS]) > 0.7
    return has_heads and body.width > 1 and (labels.width == 1 or has_ranks)


def _share_of_figures(cells: Cells) -> float:
    return share([cell_shape(cell) in FIGURES for cell in cells])
