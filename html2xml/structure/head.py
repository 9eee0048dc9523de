"""From header rows to the path of each column."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from html2xml.languages.wording import says
from html2xml.model.evidence import Evidence, Tier
from html2xml.model.grid import GridCell
from html2xml.model.label import Label
from html2xml.structure.features import COLUMN_LETTER, Frame, is_column_letters
from html2xml.structure.findings import finding
from html2xml.structure.labels import texts
from html2xml.structure.sheet import Cells, filled
from html2xml.values.scale import is_scale_line

LETTER_ASIDE = finding("letter-aside", "heading", "its letter or number is a note, and no label")
SCALE_ASIDE = finding("scale-aside", "heading", "the scale over it is a note, and no label")
LEVEL_NAME = finding("level-name", "heading", "a name in its corner is that of a row of headings")
WRAPPED = finding("wrapped-heading", "heading", "its heading wraps over several rows", Tier.STYLE)
SPREAD = finding(
    "spread-heading", "heading", "its sub-heading repeats, so the heading beside covers it"
)


class Head(NamedTuple):
    """The headings over one block of rows. Each list has an item for every column of the sheet."""

    rows: Sequence[int]
    paths: list[list[Label]]
    asides: list[list[GridCell]]
    """Header cells that are no labels: scale lines and column letters."""
    evidence: list[Evidence]

    @property
    def wording(self) -> tuple[tuple[str, ...], ...]:
        return tuple(map(texts, self.paths))


def read_heads(table: Frame, later: Sequence[int]) -> dict[int, Head]:
    """Each head by the row after which it is in force. `later` are the header rows in the body."""
    rows = {-1: table.head, **later_heads(table, later)}
    return {last: read_head(table, in_force) for last, in_force in rows.items()}


def read_head(table: Frame, rows: Sequence[int]) -> Head:
    lettered = [row for row in rows if is_column_letters(table.rows[row])] if len(rows) > 1 else []
    printed = [table.rows[row] for row in rows if row not in lettered]
    if lettered and not _are_distinct(printed, table.labels):
        lettered, printed = [], [table.rows[row] for row in rows]
    level_names = _level_names(printed, table.labels)
    levels = _spread(printed, table.labels)
    extents: dict[GridCell, list[int]] = {}
    for level in levels:
        for column, cell in enumerate(level):
            extents.setdefault(cell, [column, column])[1] = column
    # Authors who build levels let a heading span down beside them. Typesetters stack lines.
    is_typeset = not any(a is b for pair in pairwise(levels) for a, b in zip(*pair, strict=True))
    head = Head(rows, [], [], [])
    for column, number in enumerate(table.features.sheet.source_columns):
        cells = filled(level[column] for level in levels)
        names = [cell for cell in cells if cell in level_names]
        cells = [cell for cell in cells if cell not in names]
        scales = [cell for cell in cells if is_scale_line(cell.text)]
        if column >= table.labels and len(scales) == len(cells) and _widest(scales, extents) < 2:
            scales = []
        stacks: list[list[GridCell]] = []
        for cell in (cell for cell in cells if cell not in scales):
            above = stacks[-1][-1] if stacks else None
            if above and extents[above] == extents[cell] and _wraps(above, cell, is_typeset):
                stacks[-1].append(cell)
            else:
                stacks.append([cell])
        letters = filled(table.rows[row][column] for row in lettered)
        head.paths.append([Label.of(*stack) for stack in stacks])
        head.asides.append(scales + letters + names)
        found = {
            LETTER_ASIDE: letters,
            SCALE_ASIDE: scales,
            LEVEL_NAME: names,
            WRAPPED: len(stacks) + len(scales) < len(cells),
            SPREAD: len(cells) > len(filled(row[column] for row in printed)),
        }
        head.evidence.extend(e for each in found if found[each] for e in each.on_columns([number]))
    return head


def _are_distinct(levels: Sequence[Cells], labels: int) -> bool:
    """Where they are not, the columns' letters or numbers are their labels."""
    columns = [tuple(c.text for c in column) for column in zip(*levels, strict=True)][labels:]
    return len(set(columns)) > 1 or len(columns) < 2


def _level_names(levels: Sequence[Cells], labels: int) -> list[GridCell]:
    """A data frame names its row labels in a last header row, and each level above beside it.

    |        | measure | sales | cost |
    | region | year    |       |      |
    """
    if len(levels) < 2 or not labels or filled(levels[-1][labels:]):
        return []
    names = [level[labels - 1] for level in levels[:-1]]
    is_frame = all(cell.header and cell.rowspan == 1 for cell in (*names, *levels[-1]))
    return names if is_frame and all(cell.text for cell in levels[-1][:labels]) else []


def _widest(cells: Cells, extents: dict[GridCell, list[int]]) -> int:
    return max((extents[cell][1] - extents[cell][0] + 1 for cell in cells), default=0)


def _wraps(above: GridCell, cell: GridCell, is_typeset: bool) -> bool:
    """Whether two cells, one above the other, are lines of one heading."""
    if above.style.rule_below or cell.style.rule_above or says("unit_word", cell.text):
        return False
    if cell.detail.scope or COLUMN_LETTER.fullmatch(cell.text):
        return False
    if says("unfinished", above.text) and above.text[0].isalpha():
        return True
    is_level = cell.header or above.text.isdigit() or above.style.bold != cell.style.bold
    return is_typeset and not is_level


def _spread(levels: Sequence[Cells], labels: int) -> list[Cells]:
    """A heading with no colspan still covers its share of the sub-headings, where those repeat.

    | 2024 |    | 2023 |    |
    | Q1   | Q2 | Q1   | Q2 |
    """
    spread = list(levels)
    for index in reversed(range(len(levels) - 1)):
        upper, lower = levels[index][labels:], [c.text for c in spread[index + 1][labels:]]
        headings = filled(upper)
        if len(headings) < 2 or len(lower) % len(headings) or all(cell.text for cell in upper):
            continue
        size = len(lower) // len(headings)
        groups = [upper[start : start + size] for start in range(0, len(upper), size)]
        if all(lower) and lower == lower[:size] * len(groups) and all(map(filled, groups)):
            covering = [heading for heading in headings for _ in range(size)]
            spread[index] = [*levels[index][:labels], *covering]
    return spread


def later_heads(table: Frame, rows: Sequence[int]) -> dict[int, list[int]]:
    """For each run of header `rows` in the body, by its last row: the header rows then in force."""
    heads = {}
    first = table.head
    current = list(first)
    for _, numbered in groupby(enumerate(rows), key=lambda item: item[1] - item[0]):
        run = [row for _, row in numbered]
        current = run if len(run) >= len(first) else _replaced(table, current[: len(first)], run)
        heads[run[-1]] = current
    return heads


def _replaced(table: Frame, head: Sequence[int], run: Sequence[int]) -> list[int]:
    """Each new row takes the place of the header row that it is most like. One that is like
    none, and would leave columns without a heading, goes below them all."""

    def likeness(old: int, new: int) -> tuple[int, int]:
        before, after = table.rows[old][table.labels :], table.rows[new][table.labels :]
        wordings = [[re.sub(r"\d+", "0", cell.text) for cell in row] for row in (before, after)]
        edges = [[a is b for a, b in pairwise(row)] for row in (before, after)]
        return sum(map(str.__eq__, *wordings)), sum(map(bool.__eq__, *edges))

    rows = list(head)
    free = list(reversed(range(len(head))))
    for new in run:
        place = max(free, key=lambda index: likeness(head[index], new))
        is_sparser = _headed(table, new) < _headed(table, head[place])
        if is_sparser and not likeness(head[place], new)[0]:
            rows.append(new)
        else:
            rows[place] = new
            free.remove(place)
    return rows


def _headed(table: Frame, row: int) -> int:
    return sum(bool(cell.text) for cell in table.rows[row][table.labels :])
