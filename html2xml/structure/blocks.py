"""A table may change its headings part of the way down. Each head has its own columns."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import compress, count, islice, takewhile
from operator import is_
from typing import NamedTuple, TypeVar

from html2xml.languages.wording import says
from html2xml.languages.years import names_a_year
from html2xml.model.evidence import Evidence
from html2xml.model.grid import GridCell
from html2xml.model.label import Label
from html2xml.model.patterns import regex
from html2xml.structure.declared import DeclaredHeaders
from html2xml.structure.features import Frame
from html2xml.structure.findings import finding
from html2xml.structure.head import Head
from html2xml.structure.hierarchy.body_lines import BodyLine
from html2xml.structure.labels import texts
from html2xml.structure.repeated_headings import told_apart
from html2xml.structure.sheet import blank

Item = TypeVar("Item")

DIGITS = regex(r"\d+")
CHANGING_CORNER = finding("changing-corner", "section", "its corner names the block below it")
DATED_CORNER = finding("dated-corner", "section", "its corner has a period, and no column has one")


class DataColumn(NamedTuple):
    place: int
    """Its index in the sheet."""
    path: Sequence[Label]
    asides: Sequence[GridCell]
    cells: Sequence[GridCell]
    """One for each line; empty where other headings are in force."""
    texts: Sequence[str]
    evidence: Sequence[Evidence] = ()


def corner_sections(
    table: Frame, heads: dict[int, Head], roles: dict[int, str]
) -> tuple[dict[int, list[Label]], Sequence[Evidence]]:
    """A corner that changes with each head names the block below it. So does a period in the corner
    or just above it, where no column has one."""
    if not table.labels:
        return {}, ()
    corners = {row: head.paths[0] for row, head in heads.items() if head.paths[0]}
    found = CHANGING_CORNER
    if len(heads) > 1 and _are_other_tables(table, heads):
        corners = {}
    if len(set(map(texts, corners.values()))) < 2:
        titles = sorted(row for row in roles if roles[row] == "title")
        above = [Label.of(table.rows[row][0]) for row in titles[-1:]]
        dated = [x for x in (*above, *heads[-1].paths[0]) if names_a_year(x.text)]
        periods = [label for label in dated if says("period", label.text)]
        has_year = any(names_a_year(x.text) for path in heads[-1].paths[1:] for x in path)
        corners, found = {-1: periods[-1:]} if periods and not has_year else {}, DATED_CORNER
    sections = {max(row, table.head.stop - 1, 0): labels for row, labels in corners.items()}
    return sections, found.on_rows(labels[0].cells[0].row for labels in corners.values())


def _are_other_tables(table: Frame, heads: dict[int, Head]) -> bool:
    """Heads that have no wording in common each name their own labels in their corner."""
    wordings = [
        {DIGITS.sub("0", label.text) for path in head.paths[table.labels :] for label in path}
        for head in heads.values()
    ]
    corners = (label.text for head in heads.values() for label in head.paths[0])
    return sum(map(len, wordings)) == len(set().union(*wordings)) and not any(
        map(names_a_year, corners)
    )


def data_columns(
    table: Frame,
    heads: dict[int, Head],
    lines: Sequence[BodyLine],
    declared: DeclaredHeaders | None,
) -> list[DataColumn]:
    starts = sorted(heads)
    in_force = [heads[starts[bisect_left(starts, x.row) - 1]] for x in lines if len(heads) > 1]
    empty = blank(table.rows[0][0])
    slots = _value_slots(table, lines, empty)
    columns: dict[tuple[int, tuple[str, ...]], DataColumn] = {}
    for head in heads.values():
        for place, (cells, shown) in enumerate(slots, table.labels):
            path = head.paths[place]
            if len(heads) == 1:
                path = (declared.column_path(place) if declared else None) or path
            elif (place, wording := texts(path)) in columns:
                continue
            else:
                applies = [texts(other.paths[place]) == wording for other in in_force]
                cells = [cell if ok else empty for cell, ok in zip(cells, applies, strict=True)]
                shown = [cell.text for cell in cells]
            columns[place, texts(path)] = DataColumn(place, path, head.asides[place], cells, shown)
    found = list(columns.values())
    if len(heads) > 1:
        # A later corner may span into the data columns, and heads nothing there.
        corners = {label for head in heads.values() for label in head.paths[0]}
        found = [c for c in found if any(c.texts) or not corners.issuperset(c.path)]
    added = told_apart(table, [(c.place, c.path, c.texts) for c in found])
    for index, (longer, evidence) in added.items():
        found[index] = found[index]._replace(path=longer, evidence=evidence)
    return found


def _value_slots(
    table: Frame, lines: Sequence[BodyLine], empty: GridCell
) -> list[tuple[list[GridCell], list[str]]]:
    """The cells and texts of each data column, line by line. A section's text, and a label or a
    heading that spans into the data columns, is no value."""
    sheet = table.features.sheet
    rows = [line.row for line in lines]
    is_whole = rows == list(table.body)

    def pick(column: Sequence[Item]) -> list[Item]:
        return list(
            islice(column, table.body.start, None) if is_whole else map(column.__getitem__, rows)
        )

    labels = pick(sheet.columns[table.labels - 1]) if table.labels and sheet.grid.has_spans else []
    sections = [index for index, line in enumerate(lines) if line.is_section]
    slots = []
    for place in range(table.labels, sheet.width):
        cells, shown = pick(sheet.columns[place]), pick(sheet.texts[place])
        spanned = compress(count(), map(is_, cells, labels))
        tall = [index for index, _ in enumerate(takewhile(table.head_cells.__contains__, cells))]
        for index in [*sections, *spanned, *tall]:
            cells[index], shown[index] = empty, ""
        slots.append((cells, shown))
    return slots
