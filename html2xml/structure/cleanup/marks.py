"""Clean-up: footnote marks leave the text and become notes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from html2xml.model import superscript
from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.model.table import Note
from html2xml.structure.cleanup.prices import join_cents, take_struck_text
from html2xml.structure.context.footnotes import Footnotes, split_marks
from html2xml.structure.sheet import Cells, Sheet, blank, filled
from html2xml.values.shape import Shape, shape_of

UNIT_BEFORE_POWER = regex(
    r"(?:(?<![^\W\d])(?:[kcdmµμn]?m|ft|in|yd|mi|s|r|R|x|χ|σ)|[×x·(\[,] ?10)$|^[-−]?(?:10|\d|e)$"
)
POWER = regex(r"[-−+]?\d+")
VARIABLE = regex(r"(?<![^\W\d])(?<!['’.])[a-z]$")
OPERATOR = regex(r" ?[+=×]")
BRACKETED = r"\((?:\d{1,2}|[a-zA-Z]|[ivx]{2,4})(?:, ?\w{1,2}){0,5}\)|\[\w{1,3}\]"
# Only the tail of a text is searched, which keeps the search linear.
TAIL = 40
TRAILING_MARKS = regex(rf"(?: ?,?(?:{BRACKETED}|[*†‡§]{{1,3}}|[⁰¹²³⁴-⁹⁽⁾]{{1,4}}))+:?$")
MARK_ENDINGS = frozenset(")]*†‡§:⁰¹²³⁴⁵⁶⁷⁸⁹⁾")
# A line that ends like a mark, and is not just a negative amount.
MARK_ENDING = regex(
    rf"\n(?!\$?\([0-9,.]++\)\n)[^\n]*+(?<=[{re.escape(''.join(sorted(MARK_ENDINGS)))}])"
)
HEADING_ROWS = 5
FIGURE_STARTS = frozenset("0123456789$€£¥(.+-−–—")
MARKS_ALONE = regex(rf"(?: ?,?(?:{BRACKETED}|[*†‡]{{1,3}})){{1,6}}")
TO_BASELINE = str.maketrans(superscript.RAISED, superscript.PLAIN)


def take_marks(sheet: Sheet, footnotes: Footnotes) -> Sheet:
    """A mark alone in its cell goes to the text on its left."""
    sheet = join_cents(take_struck_text(sheet), footnotes)
    rows = set(sheet.rows_where(MARK_ENDING, MARK_ENDINGS))
    rows.update(index for index, cell in sheet.detailed if cell.detail.runs)
    marked = [(index, sheet.rows[index]) for index in sorted(rows)]
    has_th = any(cell.header for row in sheet.rows[:2] for cell in row)
    runs = (run for _, cell in sheet.detailed for run in cell.detail.runs[1::2])
    raised = {mark for run in runs for mark in split_marks(run)}
    notes = dict(sheet.notes)
    bare: dict[GridCell, GridCell] = {}
    for index, row in marked:
        before = None
        for cell in filled(row):
            is_label = before is None or cell.header or (index < HEADING_ROWS and not has_th)
            if cell not in bare and (cell.detail.runs or _may_be_typed(cell, is_label, raised)):
                bare[cell] = _unmarked(cell, before, footnotes, notes)
            before = bare.get(cell, cell) if bare.get(cell, cell).text else before
    return sheet.with_cells({old: new for old, new in bare.items() if old is not new}, notes)


def _may_be_typed(cell: GridCell, is_label: bool, raised: set[str]) -> bool:
    """A value that is words keeps its ending, which may be part of the words. And where the table
    raises its `4`, a `(4)` on the baseline is something else."""
    if cell.text[-1] not in MARK_ENDINGS:
        return False
    last_word = cell.text.rpartition(" ")[2]
    is_raised_elsewhere = last_word[0] == "(" and last_word.strip("()") in raised
    return (is_label or cell.text[0] in FIGURE_STARTS) and not is_raised_elsewhere


def _unmarked(
    cell: GridCell,
    before: GridCell | None,
    footnotes: Footnotes,
    notes: dict[GridCell, tuple[Note, ...]],
) -> GridCell:
    text, found = without_marks(cell.text, cell.detail.runs, cell.detail.links, footnotes)
    if not found or not (text or before):
        return cell
    if before and not text:
        notes[before] = notes.get(before, ()) + found
        return blank(cell)
    links = tuple(link for link in cell.detail.links if not footnotes.at_link(link))
    bare = replace(cell, text=text, detail=cell.detail._replace(runs=(), links=links))
    notes[bare] = notes.pop(cell, ()) + found
    return bare


def without_marks(
    text: str, runs: Sequence[str], links: Sequence[str], footnotes: Footnotes
) -> tuple[str, tuple[Note, ...]]:
    """The text with no footnote marks, and their notes."""
    marks: list[str] = []
    if runs:
        text, marks = _raised_marks(runs, footnotes)
    if text[-1:] in MARK_ENDINGS and (
        tail := TRAILING_MARKS.search(text, max(len(text) - TAIL, 0))
    ):
        rest = text[: tail.start()]
        typed = split_marks(tail[0].rstrip(":").translate(TO_BASELINE))
        if typed and _are_typed_marks(rest, tail[0], typed, footnotes):
            text, marks = rest + ":" * text.endswith(":"), typed + marks
    return text, tuple(footnotes.note(mark, links) for mark in dict.fromkeys(marks))


def _raised_marks(runs: Sequence[str], footnotes: Footnotes) -> tuple[str, list[str]]:
    kept = list(runs)
    marks = []
    is_alone = not "".join(runs[::2]).strip()
    for index in range(1, len(runs), 2):
        before = runs[index - 1]
        found = split_marks(runs[index])
        leads = index == 1 and not before.strip() and not is_alone
        raised, after = runs[index].strip(), "".join(runs[index + 1 : index + 2])
        is_power = _is_power(before, raised, footnotes) or (
            _is_in_a_formula(before, raised, after) and not footnotes.has(raised)
        )
        if found and not leads and not is_power:
            marks += found
            kept[index] = " " if after[:1].isalnum() else ""
            if after[:1] in (",", ":", ")", ".", ";"):
                kept[index - 1] = before.rstrip()
    return superscript.joined(kept), marks


def _is_power(before: str, raised: str, footnotes: Footnotes) -> bool:
    """`m²` and `10³`; but a small number may carry a mark whose wording the page has."""
    if raised == "n":
        return not footnotes.has(raised)
    before = before.lstrip()[-TAIL:]
    if not POWER.fullmatch(raised) or not UNIT_BEFORE_POWER.search(before):
        return False
    if before[-1].isalpha():
        return raised.lstrip("-−") in ("2", "3") or not footnotes.has(raised)
    return len(before) > 2 or not footnotes.has(raised)


def _is_in_a_formula(before: str, raised: str, after: str) -> bool:
    """`y³z`, `(a + b)² = c` and `2^k slots`."""
    if not raised.isalnum() or not before[-1:].strip():
        return False
    is_exponent = before[-1].isdigit() and raised in "ijkmxy"
    return is_exponent or bool(VARIABLE.search(before[-3:]) or OPERATOR.match(after))


def _are_typed_marks(rest: str, tail: str, marks: Sequence[str], footnotes: Footnotes) -> bool:
    """On the baseline, `12 (3)` may be two figures and `401(k)` a name, unless a note says not."""
    if not any(character.isalnum() for character in rest) and rest not in ("—", "–", "-"):
        return False
    if tail[0] in superscript.RAISED and _is_power(rest, marks[0], footnotes):
        return False
    if all(map(footnotes.has, marks)):
        return True
    is_figure = shape_of(rest) is Shape.NUMBER
    is_amount = is_figure and (tail[0] != " " and len(rest) > 4 and not rest.isdigit())
    is_lettered = is_figure and all(mark in "abcdef" for mark in marks)
    return is_amount or is_lettered or (is_figure and tail.strip()[0] in "*†‡")


def take_mark_columns(sheet: Sheet, footnotes: Footnotes) -> Sheet:
    """A column of nothing but `(1)` and the like, with no heading of its own, holds marks."""
    notes = dict(sheet.notes)
    taken: dict[GridCell, GridCell] = {}
    for left, column in pairwise(sheet.columns):
        for value, mark in _marks_beside(left, column, footnotes):
            found = (footnotes.note(text, mark.detail.links) for text in split_marks(mark.text))
            notes[value] = (*notes.get(value, ()), *found)
            taken[mark] = blank(mark)
    return sheet.with_cells(taken, notes)


def _marks_beside(left: Cells, column: Cells, footnotes: Footnotes) -> list[tuple[GridCell, ...]]:
    pairs: list[tuple[GridCell, ...]] = []
    for value, cell in zip(left, column, strict=True):
        if cell.text and cell is not value:
            is_mark = cell.text[-1] in MARK_ENDINGS and MARKS_ALONE.fullmatch(cell.text)
            if not (value.text and is_mark):
                return []
            pairs.append((value, cell))
    # A short column of `(2)`, `(5)` with no wording anywhere may be negative amounts.
    is_sparse = 2 * len(pairs) < sum(shape_of(cell.text) is Shape.NUMBER for cell in left[:200])
    marks = [mark for _, cell in pairs for mark in split_marks(cell.text)]
    explained = all(footnotes.has(mark) or not mark.isdigit() for mark in marks)
    return pairs if explained or (is_sparse and pairs[0][1].style.align != "right") else []
