"""What a whole page shows of how its values are written."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from html2xml.languages.choice import choose_languages
from html2xml.model.grid import Grid, Page, Prose
from html2xml.model.options import ReadOptions
from html2xml.model.patterns import regex
from html2xml.values.conventions import Conventions, language_tag, user_customs

Block = TypeVar("Block")

# A sample, spread over the page, so that a long page costs no more than a short one.
SAMPLE_TABLES, SAMPLE_ROWS, SAMPLE_COLUMNS = 24, 24, 24
SAMPLE_LINES, SAMPLE_LENGTH = 48, 200

FEWEST_WITNESSES = 2
CLEAR_LEAD = 4

# Figures with one reading, that are no date, section number or list of notes either.
_WITNESS = regex(
    r"(?<![\d.,])(?:[1-9]\d{0,2}(?P<groups>[.,])\d{3}(?:(?P=groups)\d{3})*[.,]\d+"
    r"|0[.,]\d+|\d{3,}[.,]\d\d?|\d+[.,]\d\d?(?= ?%))(?![.,]?\d)"
)


def conventions_of(page: Page, options: ReadOptions) -> Conventions:
    """The page's languages and its decimal mark. An unknown `--locale` is refused."""
    stated = Conventions(options.locale, page.lang, options.null_values)
    user_customs(stated)
    sample = "\n".join(_sample(page))
    languages, tag = choose_languages(sample, language_tag(stated), is_forced=bool(options.locale))
    decimal = _decimal_mark(sample) if len(page.blocks) > 1 else None
    return stated._replace(lang=tag, languages=languages, decimal=decimal)


def _sample(page: Page) -> Iterator[str]:
    yield page.title[:SAMPLE_LENGTH]
    for line in _spread([block for block in page.blocks if isinstance(block, Prose)], SAMPLE_LINES):
        yield _shortened(line.text)
    for grid in _spread(page.grids, SAMPLE_TABLES):
        yield from map(_shortened, _texts(grid))


def _spread(blocks: Sequence[Block], count: int) -> Sequence[Block]:
    return blocks[:: len(blocks) // count + 1]


def _texts(grid: Grid) -> set[str]:
    cells = (cell for row in _spread(grid.rows, SAMPLE_ROWS) for cell in row[:SAMPLE_COLUMNS])
    return {line.text for line in grid.caption} | {cell.text for cell in cells}


def _shortened(text: str) -> str:
    """Not in the middle of a figure."""
    return text if len(text) <= SAMPLE_LENGTH else text[:SAMPLE_LENGTH].rstrip("0123456789.,")


def _decimal_mark(sample: str) -> str | None:
    votes = {".": 0, ",": 0}
    for figure, groups in {(found[0], found["groups"]) for found in _WITNESS.finditer(sample)}:
        votes["." if groups == "," or (not groups and "." in figure) else ","] += 1
    mark = max(votes, key=votes.__getitem__)
    return mark if votes[mark] >= max(FEWEST_WITNESSES, CLEAR_LEAD * min(votes.values())) else None
