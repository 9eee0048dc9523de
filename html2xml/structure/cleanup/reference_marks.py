"""Clean-up: marks that may stand before their text: `※1`, `(注2)`, or `*` in a first column."""

import re
from dataclasses import replace

from html2xml.languages.widths import NARROW
from html2xml.languages.wording import alternatives, remembered
from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.structure.context.footnotes import Footnotes, split_marks
from html2xml.structure.features import SAMPLE_ROWS
from html2xml.structure.sheet import Sheet, blank, filled

# Full-width digits end where the figure's begin. Plain ones need a space or a bracket after them.
NUMBER = r"(?:[０-９]{1,2}|[0-9]{1,2}(?![0-9]|[.,][0-9]))"
NUMBERS = rf"{NUMBER}(?:[,，、･・] ?{NUMBER}){{0,5}}"
DIGITS = regex(r"\d+")
SIGNS = "※注註＊"
SIGN = regex(rf"\n[^\n{SIGNS}]*+[{SIGNS}]")
SYMBOL = regex("[*†‡§#^]")
MARKS = regex(r"(?:[*†‡§#^]{1,3}|\w|\(\w\))(?:, ?\w|,? ?[*†‡§#^]){0,3}")
LONGEST_MARKED = 120


@remembered
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """One mark, and the marks at either end of a text."""
    word = alternatives("note_mark")
    one = rf"\^?(?:[※＊](?:{NUMBERS})?|[(（]{word} ?(?:{NUMBERS})?[)）](?:{NUMBERS})?)"
    marks = rf"(?:{one}[,，、]? ?){{1,8}}"
    return re.compile(one), re.compile(rf"^{marks}|{marks}$")


def take_reference_marks(sheet: Sheet, footnotes: Footnotes) -> Sheet:
    """A line of prose that starts with a mark is its wording, and keeps it."""
    notes = dict(sheet.notes)
    bare: dict[GridCell, GridCell] = {}
    for index in sheet.rows_where(SIGN, SIGNS):
        one, at_an_end = _patterns()
        cells = filled(sheet.rows[index])
        for place, cell in enumerate(cells if len(cells) > 1 or index == 0 else ()):
            ends = at_an_end.findall(cell.text) if len(cell.text) <= LONGEST_MARKED else []
            text = at_an_end.sub("", cell.text).strip() if ends else ""
            if not ends or cell in bare or not (text or place):
                continue
            bare[cell] = _with_text(cell, text, at_an_end) if text else blank(cell)
            host = cell if text else cells[place - 1]
            host = bare.get(host, host)
            marks = [mark for found in one.findall(" ".join(ends)) for mark in _each(found)]
            notes[host] = (*notes.pop(host, notes.get(cell, ())), *map(footnotes.note, marks))
    return sheet.with_cells(bare, notes)


def _with_text(cell: GridCell, text: str, at_an_end: re.Pattern[str]) -> GridCell:
    lines = tuple(filter(None, (at_an_end.sub("", line).strip() for line in cell.detail.lines)))
    detail = cell.detail._replace(runs=(), lines=lines if len(lines) > 1 else (), is_fused=False)
    return replace(cell, text=text, detail=detail)


def _each(found: str) -> list[str]:
    """`（注１、２）` is `注1` and `注2`."""
    text = found.translate(NARROW)
    sign = re.sub(r"[\d,、･・ ()^]", "", text)
    return [sign + number for number in DIGITS.findall(text)] or [sign]


def take_leading_marks(sheet: Sheet, footnotes: Footnotes) -> Sheet:
    """A first column with no heading, and nothing but marks here and there, marks the labels.
    Digits and letters are marks only among symbols, or where a footnote explains them."""
    if sheet.width < 3 or sheet.rows[0][0].header:
        return sheet
    labels: dict[GridCell, GridCell] = {}
    for mark, label in zip(*sheet.columns[:2], strict=True):
        if mark.text and mark is not label:
            if not label.text or not MARKS.fullmatch(mark.text):
                return sheet
            labels[mark] = label
    marks = {cell: split_marks(cell.text) or [cell.text] for cell in labels}
    is_explained = all(footnotes.has(mark) for found in marks.values() for mark in found)
    is_explained = is_explained and any(
        not a.text and b.text for a, b, *_ in sheet.rows[1:SAMPLE_ROWS]
    )
    if not (is_explained or any(SYMBOL.search(cell.text) for cell in labels)):
        return sheet
    notes = dict(sheet.notes)
    for cell, label in labels.items():
        notes[label] = (*map(footnotes.note, marks[cell]), *notes.get(label, ()))
    return sheet.with_cells({cell: blank(cell) for cell in labels}, notes)
