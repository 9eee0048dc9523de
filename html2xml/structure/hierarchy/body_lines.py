"""The body as lines: rows with their labels, a label that wraps over several rows made whole."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from html2xml.languages.wording import plain_words, says
from html2xml.model.grid import PLAIN, Style
from html2xml.model.label import Label, tidy
from html2xml.structure.features import SMALLEST_INDENT, Frame, share
from html2xml.structure.sheet import filled

MOST_WRAPPED_ROWS = 8
HANGING_MARKS = ("* ", "† ", "‡ ", "^ ", "# ", "** ")
BULLET = "• "
LONGEST_MARKED_LIST = 5000
WIDEST_MARK = 15.0
"""Points."""


@dataclass(slots=True, eq=False, repr=False)
class BodyLine:
    """One row of the body."""

    row: int
    labels: Sequence[Label]
    """Those that are not empty."""
    style: Style
    text: str
    """The first label as the page has it."""
    is_section: bool = False
    is_band: bool = False
    """A section that stands over the values, not among the labels."""
    has_gap_above: bool = False
    is_ruled: bool = False
    """A rule is drawn above its values, and not above those of the row before."""


def read_lines(table: Frame, roles: Mapping[int, str], first_label: int) -> list[BodyLine]:
    """`first_label` is the first row-header column, past any line numbers."""
    lines = []
    has_one_label = table.labels - first_label == 1
    for row in table.body:
        role = roles.get(row, "data")
        cell = table.rows[row][first_label]
        if role == "data" and has_one_label and cell.text:
            lines.append(BodyLine(row, (Label(tidy(cell.text), (cell,)),), cell.style, cell.text))
        elif role in ("data", "section"):
            lines.append(_line(table, row, first_label, role == "section"))
    if any(len(cell.lines) > 1 for _, cell in table.features.sheet.detailed):
        lines = [part for pair in pairwise(lines) for part in _parted(*pair)] + lines[-1:]
    _mark_gaps_and_rules(table, lines)
    _align_marked_labels(lines if len(lines) <= LONGEST_MARKED_LIST else ())
    _fill_down(table, lines, first_label)
    _resolve_dittos(table, lines)
    # A browser wraps the labels of a table that has `th`, so its author does not.
    is_typeset = table.features.grid.fixed_width or not table.features.has_th_row
    return _unwrapped(table, lines) if table.valueless and is_typeset else lines


def _line(table: Frame, row: int, first_label: int, is_section: bool) -> BodyLine:
    cells = filled(table.rows[row][first_label : table.labels])
    is_band = is_section and bool(table.value_cells(row))
    if is_section and (is_band or not cells):
        cells = filled(table.rows[row])[-1:]
    style, text = (cells[0].style, cells[0].text) if cells else (PLAIN, "")
    return BodyLine(row, [Label.of(cell) for cell in cells], style, text, is_section, is_band)


def _parted(line: BodyLine, below: BodyLine) -> list[BodyLine]:
    """A section's heading and its first label may share a cell: `Per share:<br>Basic`."""
    if line.is_section or len(line.labels) != 1 or below.style.indent <= line.style.indent:
        return [line]
    cells = line.labels[0].cells
    heading, _, label = line.text.partition(": ")
    if not label or len(cells[0].lines) < 2 or not cells[0].lines[0].endswith(":"):
        return [line]
    return [
        BodyLine(line.row, [Label(heading, cells)], line.style, f"{heading}:", is_section=True),
        BodyLine(line.row, [Label(tidy(label), cells)], below.style, label),
    ]


def _mark_gaps_and_rules(table: Frame, lines: Sequence[BodyLine]) -> None:
    sheet = table.features.sheet
    styles = [cell.style for cell in sheet.columns[-1]]
    pairs = enumerate(pairwise(styles), 1)
    ruled = {row for row, (above, style) in pairs if above.rule_below or style.rule_above}
    for line in lines if ruled or len(sheet.rows) != len(sheet.grid.rows) else ():
        line.has_gap_above = sheet.has_gap_above(line.row)
        line.is_ruled = line.row in ruled and line.row - 1 not in ruled


def _align_marked_labels(lines: Sequence[BodyLine]) -> None:
    """A footnote mark before a label hangs in the indent, which the next plain label shows.
    A bullet is an indent."""
    indent = 0.0
    for line in reversed(lines):
        if line.text.startswith(BULLET):
            line.style = line.style._replace(indent=line.style.indent + WIDEST_MARK)
        elif not line.text.startswith(HANGING_MARKS):
            indent = line.style.indent
        elif 0 < indent - line.style.indent <= WIDEST_MARK and not line.is_section:
            line.style = line.style._replace(indent=indent)


def _fill_down(table: Frame, lines: Sequence[BodyLine], first_label: int) -> None:
    """With several label columns, a blank outer label means "as above"."""
    above: dict[int, Label] = {}
    for line in lines if table.labels - first_label > 1 else ():
        cells = table.rows[line.row][first_label : table.labels]
        if line.is_section or not line.labels:
            above = {}
            continue
        columns = [cells.index(cell) for cell in filled(cells)]
        own = dict(zip(columns, line.labels, strict=False))
        inherited = {x: above[x]._replace(is_inherited=True) for x in above if x < min(own)}
        above = inherited | own
        line.labels = list(above.values())
        if inherited:
            line.style = line.labels[0].cells[0].style


def _resolve_dittos(table: Frame, lines: Sequence[BodyLine]) -> None:
    dittos = plain_words("ditto")
    if all(map(dittos.isdisjoint, table.features.sheet.texts[: table.labels])):
        return
    for above, line in pairwise(lines):
        if len(above.labels) == len(line.labels) and not above.is_section:
            line.labels = [
                old._replace(is_inherited=True) if new.text in dittos else new
                for old, new in zip(above.labels, line.labels, strict=True)
            ]
            if line.text in dittos:
                line.text, line.style = above.text, above.style


def _unwrapped(table: Frame, lines: Sequence[BodyLine]) -> list[BodyLine]:
    valueless = set(table.valueless)
    initials = [line.text[0] for line in lines[:200] if line.text[:1].isalpha()]
    has_capitals = share([initial.isupper() for initial in initials]) >= 0.6
    joined: list[BodyLine] = []
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        before = joined[-1] if joined else None
        is_heading = line.row in valueless and before and _heads(line, before, below, valueless)
        if before is None or is_heading or not _goes_on(before, line, valueless, has_capitals):
            joined.append(line)
            continue
        whole = Label.of(*before.labels[-1].cells, *line.labels[0].cells)
        kept = line if before.row in valueless else before
        labels = [*before.labels[:-1], whole, *line.labels[1:]]
        text = f"{before.text} {line.text}"
        joined[-1] = replace(
            kept, labels=labels, has_gap_above=before.has_gap_above, style=before.style, text=text
        )
    return joined


def _heads(line: BodyLine, before: BodyLine, below: BodyLine | None, valueless: set[int]) -> bool:
    """A line with rows indented under it is no end of a finished label above."""
    edge = line.style.indent + SMALLEST_INDENT
    is_over_rows = below is not None and below.style.indent > edge
    return before.row not in valueless and is_over_rows and not says("unfinished", before.text)


def _goes_on(before: BodyLine, line: BodyLine, valueless: set[int], has_capitals: bool) -> bool:
    """Whether `line` holds the rest of the label that `before` starts."""
    if not (before.labels and line.labels) or line.has_gap_above or before.text.endswith(":"):
        return False
    if len(before.labels[-1].cells) >= MOST_WRAPPED_ROWS or before.style.bold != line.style.bold:
        return False
    first, second = before.labels[-1].cells[-1], line.labels[0].cells[0]
    if first is second or first.header or before.is_band or line.is_band:
        return False
    is_lower = has_capitals and line.text[0].islower() and line.text[1:2].islower()
    is_rest = has_capitals and (says("unfinished", before.text) or says("continuation", line.text))
    if before.row in valueless:
        return is_lower or (is_rest and not before.text.endswith(("-", "–", "—")))
    return line.row in valueless and is_lower and second.colspan <= first.colspan
