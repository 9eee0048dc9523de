"""Finds a table's title."""

from collections.abc import Sequence
from typing import NamedTuple

from html2xml.languages.wording import says
from html2xml.model.grid import Grid, Prose, up_to_a_table
from html2xml.structure.context.footnotes import leading_mark
from html2xml.values.scale import is_scale_line

LONGEST_TITLE = 200
FURTHEST_EMPHASISED_LINE = 12


class Title(NamedTuple):
    lines: Sequence[Prose]
    remarks: Sequence[Prose] = ()
    """Other text of the caption and title rows."""


def find_title(grid: Grid, title_rows: Sequence[Prose], above: Sequence[Prose | Grid]) -> Title:
    """The caption, else the title rows, else the label, else the nearest heading above."""
    own = [*grid.caption, *title_rows]
    for lines in (grid.caption, title_rows):
        if named := [line for line in lines if not _is_remark(line, lines is title_rows)]:
            return Title(named, [line for line in own if line not in named])
    return Title([Prose(grid.label)] if grid.label else _heading_above(above), own)


def _is_remark(line: Prose, is_row: bool) -> bool:
    is_period = is_row and (says("period", line.text) or says("period_without_a_year", line.text))
    return is_period or is_scale_line(line.text)


def _heading_above(above: Sequence[Prose | Grid]) -> Sequence[Prose]:
    near = up_to_a_table(above)[:FURTHEST_EMPHASISED_LINE]
    for index, line in enumerate(near):
        if _is_title(line) and not _is_subtitle(near, index):
            return _whole(near, index)
    # A heading still stands over a second table in its section.
    return [x for x in above if isinstance(x, Prose) and x.heading and _is_title(x)][:1]


def _is_title(line: Prose) -> bool:
    style, text = line.style, line.text
    if line.heading:
        return not is_scale_line(text) and not (line.linked and says("not_a_title", text))
    is_emphasised = style.bold or style.italic or style.underline or style.align == "center"
    if not (is_emphasised or text.isupper()) or line.linked or len(text) > LONGEST_TITLE:
        return False
    is_sentence = text.endswith(".") and len(text.split()) > 8 and not style.bold
    is_footnote = not text[0].isalnum() and leading_mark(line) is not None
    return not (is_sentence or is_footnote or is_scale_line(text) or says("not_a_title", text))


def _is_subtitle(near: Sequence[Prose], index: int) -> bool:
    """The name of the company, set just under the title."""
    has_title_above = any(map(_is_title, near[index + 1 : index + 4]))
    return has_title_above and says("organisation", near[index].text)


def _whole(near: Sequence[Prose], index: int) -> Sequence[Prose]:
    """A title may wrap over several lines."""
    lines = [near[index]]
    for line in near[index + 1 : index + 3]:
        is_cut = says("unfinished", line.text) or says("continuation", lines[0].text)
        if not (is_cut and _is_title(line) and line.style.bold == lines[0].style.bold):
            break
        lines.insert(0, line)
    return lines
