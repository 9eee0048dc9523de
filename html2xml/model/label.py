"""A label: the text of one or more cells, as it goes into a path."""

from typing import NamedTuple

from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex

LEADERS = regex(r"(?: ?[.…·_]){2}$")


class Label(NamedTuple):
    text: str
    cells: tuple[GridCell, ...]
    is_inherited: bool = False
    """The row leaves its place blank, which means "as above". The cells are those above."""

    @classmethod
    def of(cls, *cells: GridCell) -> "Label":
        """The cells are the lines of one wrapped text."""
        text = cells[0].text
        for cell in cells[1:]:
            is_broken_word = text[-1:] == "-" and text[-2:-1].isalpha()
            text += cell.text if is_broken_word else f" {cell.text}"
        return cls(tidy(text), cells)


def tidy(text: str) -> str:
    """Without a trailing colon or dot leaders."""
    if text[-1:] not in ":.…·_":
        return text
    bare = text.rstrip(": ")
    if bare.endswith("…") or LEADERS.search(bare[-4:]):
        bare = bare.rstrip(".…·_: ")
    return bare or text
