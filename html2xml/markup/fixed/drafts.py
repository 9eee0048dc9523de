"""A fixed-width table as it is found, and its making into a `Grid`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from html2xml.languages.wording import pattern
from html2xml.markup.fixed.reasons import Reason
from html2xml.model.evidence import Evidence, Target
from html2xml.model.grid import NO_DETAIL, Detail, Grid, GridCell, Style

POINTS_PER_CHARACTER = 6.0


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
    reasons: list[Reason] = field(default_factory=list)


class Draft(NamedTuple):
    """A table that takes up the lines from `start` up to `stop`."""

    start: int
    stop: int
    width: int
    rows: Sequence[DraftRow]
    head_rows: int
    evidence: Sequence[Evidence]
    """About the table and its columns. Each row has its own reasons."""
    warnings: Sequence[str] = ()


def join_lines(lines: Sequence[str]) -> str:
    """One text from wrapped lines. `Compen-` and `sation` make one word."""
    parts = list(lines[:1])
    for line in lines[1:]:
        last = parts[-1][-20:]
        if last.endswith("-") and last[-2:-1].isalpha():
            is_ending = last.isupper() and pattern("text_word_ending").match(line)
            is_broken_word = line[0].islower() or is_ending
            if is_broken_word and not pattern("text_keeps_hyphen").search(last):
                parts[-1] = parts[-1][:-1]
        elif not (last.endswith(("/", "--")) and last[-3:-2].isalpha() and last[-2] != " "):
            parts.append(" ")
        parts.append(line)
    return "".join(parts)


def to_grid(draft: Draft, number: int) -> Grid:
    """The rectangle of slots, with an empty cell wherever the text has none."""
    slots: list[dict[int, GridCell]] = [{} for _ in draft.rows]
    rows = []
    evidence = list(draft.evidence)
    for index, row in enumerate(draft.rows):
        plain = Style(rule_above=row.rule_above, rule_below=row.rule_below)
        for cell in row.cells.values():
            placed = _grid_cell(cell, index, plain)
            for covered in slots[index : index + cell.rowspan]:
                covered.update(
                    dict.fromkeys(range(cell.column, cell.column + cell.colspan), placed)
                )
        evidence += [reason.about(Target("row", index + 1)) for reason in row.reasons]
        taken = slots[index]
        rows.append([taken.get(c) or GridCell("", index, c) for c in range(draft.width)])
    return Grid(
        number,
        rows,
        head_rows=draft.head_rows,
        fixed_width=True,
        warnings=draft.warnings,
        evidence=evidence,
    )


def _grid_cell(cell: DraftCell, row: int, style: Style) -> GridCell:
    if cell.indent or cell.align:
        style = style._replace(indent=cell.indent * POINTS_PER_CHARACTER, align=cell.align)
    detail = Detail(lines=tuple(cell.lines)) if len(cell.lines) > 1 else NO_DETAIL
    text = join_lines(cell.lines)
    return GridCell(text, row, cell.column, cell.rowspan, cell.colspan, False, style, detail)
