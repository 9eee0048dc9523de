"""A table that `--join` made of several, with their source grids one below the other."""

from collections.abc import Sequence
from dataclasses import replace

from html2xml.model.evidence import Evidence
from html2xml.model.grid import GridCell
from html2xml.model.table import Position, Row, Table


def stacked(joined: Table, parts: Sequence[Table]) -> Table:
    """Row numbers run on from one part to the next."""
    if len(parts) == 1:
        return joined
    width = max(part.grid.width for part in parts)
    slots: list[Sequence[GridCell]] = []
    rows: list[Row] = []
    evidence: list[Evidence] = []
    for part in parts:
        above = len(slots)
        padding = [GridCell("", 0, 0)] * (width - part.grid.width)
        slots += [[*cells, *padding] for cells in part.grid.rows]
        rows += [_lowered_row(row, part, above) for row in part.rows]
        evidence += [
            claim._replace(target=claim.target._replace(number=claim.target.number + above))
            if above
            else claim
            for claim in part.evidence
            if not above or claim.target.part == "row"
        ]
    return replace(joined, grid=replace(joined.grid, rows=slots), rows=rows, evidence=evidence)


def _lowered_row(row: Row, part: Table, above: int) -> Row:
    places = row.positions or [(row.source_row, column.source_column) for column in part.columns]
    return row._replace(
        source_row=row.source_row + above,
        positions=_lowered(places, above),
        label_cells=_lowered(row.label_cells, above),
    )


def _lowered(positions: Sequence[Position], above: int) -> tuple[Position, ...]:
    return tuple((row + above, column) for row, column in positions)
