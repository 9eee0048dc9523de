"""The lines outside tables, as paragraphs."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from html2xml.languages.wording import pattern
from html2xml.markup.fixed.drafts import POINTS_PER_CHARACTER
from html2xml.markup.fixed.pieces import WIDE_FILLER
from html2xml.markup.fixed.text_lines import Kind, TextLine
from html2xml.model.grid import Prose, Style

USUAL_WIDTH = 80

_OPENS_ITEM = re.compile(r"(?:\(?\w{1,2}\)|\d{1,2}\.|[-*•o]|\*{2,3}|[a-z]/) +\S|\*+[A-Z]").match


def page_width(lines: Sequence[TextLine]) -> int:
    """The right margin of the running text."""
    ends = sorted(
        line.end for line in lines if line.kind is Kind.TEXT and line.end - line.start > 45
    )
    return ends[len(ends) * 9 // 10] if len(ends) > 4 else USUAL_WIDTH


def paragraphs(lines: Sequence[TextLine], widths: Sequence[int]) -> list[Prose]:
    """The paragraphs. A line counts as centred if it is so on any of `widths`; the page's first."""
    found: list[Prose] = []
    new_page = follows_words = False
    for has_words, group in groupby(lines, lambda line: line.has_words):
        run = list(group)
        if has_words:
            for paragraph in _split(run, widths):
                found.append(_prose(paragraph, len(run) == 1, widths, new_page))
                new_page = False
        else:
            if follows_words and _underlines(run[0], found[-1]):
                found[-1] = found[-1]._replace(style=found[-1].style._replace(underline=True))
                run = run[1:]
            new_page = any(
                n.new_page or (n.kind is Kind.RULE and len(n.raw.strip()) > 60) for n in run
            )
        follows_words = has_words
    return found


def _underlines(line: TextLine, prose: Prose) -> bool:
    is_short = len(prose.lines) <= 2
    return line.kind is Kind.RULE and is_short and abs(line.end - max(map(len, prose.lines))) <= 6


def _prose(lines: list[TextLine], is_alone: bool, widths: Sequence[int], new_page: bool) -> Prose:
    raws = tuple(line.raw.replace(WIDE_FILLER, "") for line in lines)
    if len(lines) == 1 and _is_centred(lines[0], widths, is_alone):
        style = Style(align="center")
    else:
        # Plain text has no bold type. A line set apart as a heading is its nearest thing.
        is_set_apart = len(lines) == 1 and _is_title(lines[0], widths[0])
        style = Style(bold=is_set_apart, indent=lines[0].start * POINTS_PER_CHARACTER)
    return Prose(" ".join(" ".join(raws).split()), style, lines=raws, new_page=new_page)


def _split(run: list[TextLine], widths: Sequence[int]) -> Iterator[list[TextLine]]:
    """Lines with no blank between them may still be a heading, list items or paragraphs."""
    paragraph: list[TextLine] = []
    is_closed = False
    for index, line in enumerate(run):
        below = run[index + 1] if index + 1 < len(run) else None
        may_be_heading = not paragraph or is_closed or _ends_sentence(paragraph[-1])
        stands_alone = (
            line.kind is Kind.ROW
            or (not _is_in_block(run, index) and _is_centred(line, widths, is_alone=False))
            or (may_be_heading and _is_heading(line, below, widths[0]))
        )
        if paragraph and (stands_alone or is_closed or _opens_paragraph(paragraph, line)):
            yield paragraph
            paragraph = []
        paragraph.append(line)
        is_closed = stands_alone
    yield paragraph


def _is_in_block(run: list[TextLine], index: int) -> bool:
    """Whether the line is flush with a neighbour, or is the indented start of a sentence."""
    line, above, below = run[index], run[max(0, index - 1) : index], run[index + 1 : index + 2]
    flush = [other for other in (*above, *below) if other.start == line.start]
    return any(abs(n.end - line.end) > 2 or n.end - n.start > 50 for n in flush) or any(
        n.start < line.start - 4 and n.end - n.start > 50 and n.raw.lstrip()[0].islower()
        for n in below
    )


def _is_centred(line: TextLine, widths: Sequence[int], is_alone: bool) -> bool:
    if line.kind is Kind.ROW or line.start < (3 if is_alone else 8):
        return False
    tolerance = min(line.start, 16) / 2
    return any(
        abs(line.start - (width - line.end)) <= tolerance for width in (*widths, USUAL_WIDTH)
    ) or (
        line.start > 24
        and len(widths) > 1
        and line.start < widths[1] * 3 // 4
        and line.end <= widths[1]
    )


def _opens_section(text: str) -> bool:
    return bool(pattern("text_section").match(text))


def _ends_sentence(line: TextLine) -> bool:
    return line.raw.rstrip('")').endswith((".", ":", ";"))


def _is_heading(line: TextLine, below: TextLine | None, width: int) -> bool:
    """A line in capitals or title case that stops well short of the margin."""
    text = line.raw.strip()
    next_word = below.raw.split()[0] if below else ""
    if next_word[:1].islower() or line.end + len(next_word) + 8 > width or text.endswith(","):
        return False
    if below and line.kind is Kind.ITEM and below.start == line.pieces[1].start:
        return False  # A numbered heading that wraps under its own text.
    words = text.split()
    is_minor = pattern("text_minor_word").fullmatch
    is_titled = all(not word[0].islower() or is_minor(word) for word in words)
    return not is_minor(words[-1]) and (is_titled or _opens_section(text))


def _is_title(line: TextLine, width: int) -> bool:
    text = line.raw.strip()
    if _opens_section(text):
        return line.kind is not Kind.ROW
    is_plain = line.kind is Kind.TEXT and text[0].isalpha() and text[-1] not in ".:;"
    return is_plain and _is_heading(line, None, width + 10)


def _opens_paragraph(paragraph: list[TextLine], line: TextLine) -> bool:
    above = paragraph[-1]
    text = line.raw.lstrip()
    if not _ends_sentence(above):
        is_listed = _OPENS_ITEM(text) and _OPENS_ITEM(paragraph[0].raw.lstrip())
        return line.kind is Kind.ITEM and bool(is_listed) and line.start == paragraph[0].start
    if _OPENS_ITEM(text) or _opens_section(text):
        return True
    return len(paragraph) > 1 and line.start > above.start + 1
