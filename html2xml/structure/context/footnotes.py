"""Finds the wording of a footnote mark: by its link, in the table's last rows, or below it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from html2xml.model import superscript
from html2xml.model.grid import Prose
from html2xml.model.patterns import regex
from html2xml.model.table import Note

SYMBOLS = r"[*†‡§¶#]{1,4}"
MARK = regex(
    r"\[([^\[\]]{1,30})\]|\(?([※注註*]\d{1,2}|※|\d{1,3}|[a-zA-Z]|[ivx]{2,4})(?!\w)\)?"
    rf"|({SYMBOLS})"
)
LEADING_MARK = regex(
    rf"(?:\((\w{{1,4}})\)|\[(\w{{1,3}})\]|({SYMBOLS})|([⁰¹²³⁴-⁹⁽⁾]+)"
    r"|(\d{1,2}|[a-z])(?:[.)/](?=\s|$)|(?= [A-Z])|$))\s*"
)
MOST_LINKS = 24
"""In one cell. Each mark is compared with each link."""
BACK_LINKS = regex(r"^(?:[\^↑] ?(?:Jump up to: )?(?:\^?[a-z] )*)")
TO_BASELINE = str.maketrans(superscript.RAISED, superscript.PLAIN)


def split_marks(text: str) -> list[str]:
    """`(1)(2)` and `1, 2` are two marks each. Nothing, if the text is not marks alone."""
    if len(text) > 80 or MARK.sub("", text).strip(" ,;"):
        return []
    return [match[match.lastindex or 0] for match in MARK.finditer(text)]


def leading_mark(line: Prose) -> tuple[str, str] | None:
    """The mark that starts a line, and the rest of the line."""
    if line.runs and not line.runs[0].strip() and (marks := split_marks(line.runs[1].strip(". "))):
        return marks[0], superscript.joined(line.runs[2:])
    if match := LEADING_MARK.match(line.text):
        mark = match[match.lastindex or 0].translate(TO_BASELINE).strip("()")
        return mark, line.text[match.end() :]
    return None


class Footnotes:
    """The footnotes in reach of one table. The lines are read only if a mark is looked up."""

    def __init__(self, lines: Iterable[Prose], anchors: Mapping[str, str]) -> None:
        self._lines = lines
        self._anchors = anchors

    @cached_property
    def lines(self) -> list[Prose]:
        """Nearest first."""
        return list(self._lines)

    @cached_property
    def _wordings(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for mark, wording in _marked_lines(self.lines):
            found.setdefault(mark, wording)
        return found

    def has(self, mark: str) -> bool:
        return mark in self._wordings

    def at_link(self, link: str) -> str:
        """The text that a link within the page points to, if it looks like a footnote's."""
        anchor = link.partition("#")[2]
        is_note = re.search(r"note|fn|ftn|^f\d", anchor, re.IGNORECASE)
        return self._anchors.get(anchor, "") if is_note else ""

    def note(self, mark: str, links: Sequence[str] = ()) -> Note:
        targets = [(link, text) for link in links[:MOST_LINKS] if (text := self.at_link(link))]
        named = [text for link, text in targets if re.search(rf"(?<!\d){re.escape(mark)}$", link)]
        if texts := named or [text for _, text in targets if len(targets) == 1]:
            marked = leading_mark(Prose(texts[0]))
            wording = marked[1] if marked and marked[0] == mark else BACK_LINKS.sub("", texts[0])
            if wording:
                return Note(mark, wording)
        return Note(mark, self._wordings.get(mark, ""))


def _marked_lines(lines: Iterable[Prose]) -> Iterator[tuple[str, str]]:
    """A mark alone on its line takes the next line as its wording."""
    waiting = ""
    for line in lines:
        marked = None if line.heading else leading_mark(line)
        if marked and marked[1]:
            yield marked
        elif waiting and not marked:
            yield waiting, line.text
        waiting = marked[0] if marked and not marked[1] and not line.text.isdigit() else ""
