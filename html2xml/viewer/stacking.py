"""A table that `--join` made of several, with their source grids one below the other."""

from collections.abc import Sequence
from dataclasses import replace

from html2xml.model.evidence import Evidence
from html2xml.model.grid import GridCell
from html2xml.model.table import Position, Row, Table
from html2xml.structure.transpose import transposed
from html2xml.values.conventions import Conventions


def on_stacked_grids(joined: Table, parts: Sequence[Table], is_transposed: bool) -> Table:
    """`parts` are read without `--transpose`. Row numbers run on from one to the next."""
    places = _stacked(parts)
    if is_transposed:
        places = transposed(places, Conventions())
    rows = [
        row._replace(source_row=at.source_row, positions=at.positions, label_cells=at.label_cells)
        for row, at in zip(joined.rows, places.rows, strict=True)
    ]
    columns = [
        column._replace(label_cells=at.label_cells)
        for column, at in zip(joined.columns, places.columns, strict=True)
    ]
    return replace(joined, grid=places.grid, evidence=places.evidence, rows=rows, columns=columns)


def _stacked(parts: Sequence[Table]) -> Table:
    first = parts[0]
    width = max(part.grid.width for part in parts)
    slots: list[Sequence[GridCell]] = []
    rows: list[Row] = []
    evidence = [claim for claim in first.evidence if claim.target.part != "row"]
    for part in parts:
        above = len(slots)
        padding = [GridCell("", 0, 0)] * (width - part.grid.width)
        slots += [[*cells, *padding] for cells in part.grid.rows]
        rows += [_lowered_row(row, part, above) for row in part.rows]
        evidence += [_lowered_claim(c, above) for c in part.evidence if c.target.part == "row"]
    return replace(first, grid=replace(first.grid, rows=slots), rows=rows, evidence=evidence)


def _lowered_row(row: Row, part: Table, above: int) -> Row:
    places = row.positions or [(row.source_row, column.source_column) for column in part.columns]
    return row._replace(
        source_row=row.source_row + above,
        positions=_lowered(places, above),
        label_cells=_lowered(row.label_cells, above),
    )


def _lowered_claim(claim: Evidence, above: int) -> Evidence:
    return claim._replace(target=claim.target._replace(number=claim.target.number + above))


def _lowered(positions: Sequence[Position], above: int) -> tuple[Position, ...]:
    return tuple((row + above, column) for row, column in positions)
