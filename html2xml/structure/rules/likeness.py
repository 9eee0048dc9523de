"""Ways in which the first row of a table of words is like the rows below, as no header is."""

import re
from collections.abc import Sequence

from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.structure.features import share
from html2xml.structure.sheet import Cells

CODE = regex(r"[^\w\s(\[]*\d+[.)]?$|[-/.$%]{1,2}[A-Za-z]")
FEWEST_WORDS_IN_A_SENTENCE = 6


def shares_a_label_form(first: Cells, below: Sequence[Cells]) -> bool:
    if len(first) < 2 or not CODE.match(first[0].text):
        return False
    form = _form(first[0].text)
    return share([_form(row[0].text) == form for row in below]) > 0.7


def _form(label: str) -> str:
    """`501` and `2` start alike, and so do `-l` and `-rf`."""
    return re.sub(r"\d+", "0", re.sub(r"[^\W\d]+", "a", label))[:2]


def shares_sentences_or_links(first: Cells, below: Sequence[Cells]) -> bool:
    is_shared = any(
        is_telling(cell) and share([is_telling(row[column]) for row in below]) >= 0.5
        for is_telling in (_is_sentence, _has_link)
        for column, cell in enumerate(first)
    )
    return is_shared and not _are_sort_links(first)


def _is_sentence(cell: GridCell) -> bool:
    words = cell.text.count(" ") + 1
    is_phrase = cell.text.endswith(".") or cell.text[:1].islower()
    return words >= FEWEST_WORDS_IN_A_SENTENCE or (words > 2 and is_phrase)


def _has_link(cell: GridCell) -> bool:
    return bool(cell.detail.links)


def _are_sort_links(cells: Cells) -> bool:
    """Headings are links too where a click sorts by them: one page, with different queries."""
    links = (link for cell in dict.fromkeys(cells) for link in cell.detail.links)
    pages = [link.partition("?")[0] for link in links if not link.startswith("#")]
    return len(pages) > 1 and len(set(pages)) == 1


def shares_a_text(first: Cells, below: Sequence[Cells]) -> bool:
    for column, cell in enumerate(first):
        repeats = [row[column].text == cell.text for row in below if row[column] is not cell]
        if cell.text and len(repeats) > 1 and share(repeats) > 0.5:
            return True
    return False
