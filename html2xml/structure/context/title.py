"""Finds a table's title."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from html2xml.languages.wording import says
from html2xml.model.evidence import Evidence, Tier
from html2xml.model.grid import Grid, Prose, up_to_a_table
from html2xml.model.label import Label
from html2xml.structure.context.footnotes import leading_mark
from html2xml.structure.findings import Finding
from html2xml.values.scale import is_scale_line

LONGEST_TITLE = 200
LONGEST_CAPTION = 400
FURTHEST_EMPHASISED_LINE = 12

CAPTION = Finding("caption", "title", Tier.MARKUP, "it has a caption")
TITLE_ROWS = Finding("title-in-rows", "title", Tier.SPANS, "its first rows are a title")
LABELLED = Finding("labelled", "title", Tier.MARKUP, "a figcaption or aria-label names it")
IN_THE_CORNER = Finding("title-in-corner", "title", Tier.CONTENT, "its corner names a statement")
NUMBERED = Finding("numbered-caption", "title", Tier.CONTENT, 'a line above starts like "Table 1"')
LINE_ABOVE = Finding(
    "line-above",
    "title",
    Tier.STYLE,
    "the nearest line above that is set as a title, or reads as one",
)
HEADING_ABOVE = Finding("heading-above", "title", Tier.DEFAULT, "it stands under this heading")


class Title(NamedTuple):
    lines: Sequence[Prose] = ()
    remarks: Sequence[Prose] = ()
    """Other text of the caption and title rows."""
    finding: Finding | None = None

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return self.finding.on_table() if self.finding else ()


def find_title(
    grid: Grid, title_rows: Sequence[Prose], corner: Sequence[Label], above: Sequence[Prose | Grid]
) -> Title:
    """The first of the candidates that the table has."""
    own = [*grid.caption, *title_rows]
    for finding, lines in _candidates(grid, title_rows, corner, above):
        if lines:
            return Title(lines, [line for line in own if line not in lines], finding)
    return Title((), own)


def _candidates(
    grid: Grid, title_rows: Sequence[Prose], corner: Sequence[Label], above: Sequence[Prose | Grid]
) -> Iterator[tuple[Finding, Sequence[Prose]]]:
    yield CAPTION, [line for line in grid.caption if not _is_remark(line, is_row=False)]
    yield TITLE_ROWS, [line for line in title_rows if not _is_remark(line, is_row=True)]
    yield LABELLED, [Prose(grid.label)] if grid.label else []
    names = (text for x in corner for text in (x.text, *(cell.text for cell in x.cells)))
    yield IN_THE_CORNER, [Prose(name) for name in names if says("statement_title", name)][:1]
    near = up_to_a_table(above)[:FURTHEST_EMPHASISED_LINE]
    yield NUMBERED, _numbered_caption(near)
    titles = (i for i, line in enumerate(near) if _is_title(line) and not _is_subtitle(near, i))
    yield LINE_ABOVE, next((_whole(near, index) for index in titles), [])
    # A heading still stands over a second table in its section.
    headings = [x for x in above if isinstance(x, Prose) and x.heading and _is_title(x)]
    yield HEADING_ABOVE, headings[:1]


def _is_remark(line: Prose, is_row: bool) -> bool:
    is_period = is_row and (says("period", line.text) or says("period_without_a_year", line.text))
    return is_period or is_scale_line(line.text)


def _numbered_caption(near: Sequence[Prose]) -> Sequence[Prose]:
    """ "Table 1." and its wording, on one line or two."""
    lines = [line for line in near[:3] if not is_scale_line(line.text)][:2]
    if not lines or len(lines[0].text) > LONGEST_CAPTION:
        return []
    if len(lines) > 1 and says("table_number", lines[1].text):
        return [] if says("not_a_title", lines[0].text) else lines[::-1]
    return lines[:1] if says("numbered_caption", lines[0].text) else []


def _is_title(line: Prose) -> bool:
    style, text = line.style, line.text
    if line.heading:
        return not is_scale_line(text) and not (line.linked and says("not_a_title", text))
    is_emphasised = style.bold or style.italic or style.underline or style.align == "center"
    if line.linked or len(text) > LONGEST_TITLE:
        return False
    if not (is_emphasised or text.isupper()):
        return text[0].isupper() and text[-1] not in ".:" and says("statement_title", text)
    is_sentence = text.endswith(".") and len(text.split()) > 8 and not style.bold
    is_footnote = not text[0].isalnum() and leading_mark(line) is not None
    return not (is_sentence or is_footnote or is_scale_line(text) or says("not_a_title", text))


def _is_subtitle(near: Sequence[Prose], index: int) -> bool:
    """The name of the company, or of a statement's first part, set just under the title."""
    text = near[index].text
    if says("statement_part", text):
        return any(says("statement_title", line.text) for line in near[index + 1 : index + 7])
    return says("organisation", text) and any(map(_is_title, near[index + 1 : index + 4]))


def _whole(near: Sequence[Prose], index: int) -> Sequence[Prose]:
    """A title may wrap over several lines."""
    lines = [near[index]]
    for line in near[index + 1 : index + 3]:
        is_cut = says("unfinished", line.text) or says("continuation", lines[0].text)
        if not (is_cut and _is_title(line) and line.style.bold == lines[0].style.bold):
            break
        lines.insert(0, line)
    return lines
