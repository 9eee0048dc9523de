"""A fixed-width table as it is found, and its making into a `Grid`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from html2xml.model.grid import NO_DETAIL, Detail, Grid, GridCell, Style

POINTS_PER_CHARACTER = 6.0

_KEEPS_HYPHEN = re.compile(
    r"(?i)(?:^|[ (-])(?:long|short|non|year|the|of|out|full|part|self|one|two|three|five|ten"
    r"|tax|paid|vice|co|first|third|wholly|interest|stock|share|\d+)-$"
).search
_WORD_ENDING = re.compile(r"[A-Z]{0,3}(?:TION|SION|MENT|ABLE|ITIES|ING|ANCE|CISED|AGE)S?\b").match


@dataclass(slots=True)
class DraftCell:
    """A cell that starts in its row."""

    column: int
    lines: list[str]
    colspan: int = 1
    rowspan: int = 1
    indent: int = 0
    align: Literal["", "center"] = ""


@dataclass(slots=True)
class DraftRow:
    """The cells that start in one row, by column."""

    cells: dict[int, DraftCell] = field(default_factory=dict)
    rule_above: bool = False
    rule_below: bool = False


class Draft(NamedTuple):
    """A table that takes up the lines from `start` up to `stop`."""

    start: int
    stop: int
    width: int
    rows: Sequence[DraftRow]
    head_rows: int
    warnings: Sequence[str] = ()


def join_lines(lines: Sequence[str]) -> str:
    """One text from wrapped lines. `Compen-` and `sation` make one word."""
    parts = list(lines[:1])
    for line in lines[1:]:
        last = parts[-1][-20:]
        if last.endswith("-") and last[-2:-1].isalpha():
            is_broken_word = line[0].islower() or (last.isupper() and _WORD_ENDING(line))
            if is_broken_word and not _KEEPS_HYPHEN(last):
                parts[-1] = parts[-1][:-1]
        elif not (last.endswith(("/", "--")) and last[-3:-2].isalpha() and last[-2] != " "):
            parts.append(" ")
        parts.append(line)
    return "".join(parts)


def to_grid(draft: Draft, number: int) -> Grid:
    """The rectangle of slots, with an empty cell wherever the text has none."""
    slots: list[dict[int, GridCell]] = [{} for _ in draft.rows]
    rows = []
    for index, row in enumerate(draft.rows):
        plain = Style(rule_above=row.rule_above, rule_below=row.rule_below)
        for cell in row.cells.values():
            placed = _grid_cell(cell, index, plain)
            for covered in slots[index : index + cell.rowspan]:
                covered.update(
                    dict.fromkeys(range(cell.column, cell.column + cell.colspan), placed)
                )
        taken = slots[index]
        rows.append([taken.get(c) or GridCell("", index, c) for c in range(draft.width)])
    return Grid(number, rows, head_rows=draft.head_rows, fixed_width=True, warnings=draft.warnings)


def _grid_cell(cell: DraftCell, row: int, style: Style) -> GridCell:
    if cell.indent or cell.align:
        style = style._replace(indent=cell.indent * POINTS_PER_CHARACTER, align=cell.align)
    detail = Detail(lines=tuple(cell.lines)) if len(cell.lines) > 1 else NO_DETAIL
    text = join_lines(cell.lines)
    return GridCell(text, row, cell.column, cell.rowspan, cell.colspan, False, style, detail)
