"""The lines that belong to the printed page and not to its text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from html2xml.sec.filing_lines import FilingLine

_PAGE_NUMBER = re.compile(r"^\W{0,2}(\d{1,3})\b(?![,.]\d)|(?<![\w,.$])(\d{1,3})\W{0,2}$")
_BARE_FOOTER = re.compile(r"(?:Page )?-? ?(?:[A-Z]-)?# ?-?", re.IGNORECASE)
_LONGEST = 100
_FEWEST_PAGES = 3
_FOOTER_INDENT = 24


def page_furniture(lines: Sequence[FilingLine]) -> set[int]:
    """The indexes of page numbers, numbered footers, and links that head every page."""
    return {*_footers(lines), *_navigation(lines)}


def _footers(lines: Sequence[FilingLine]) -> Iterator[int]:
    """A footer is worded like others that end a page, and ends one or has the next number."""
    numbered = [(at, *split) for at, line in enumerate(lines) if (split := _split_number(line))]
    endings = Counter(wording for at, wording, _ in numbered if _ends_page(lines, at))
    last = None
    for at, wording, number in numbered:
        is_bare = _BARE_FOOTER.fullmatch(wording)
        is_footer = endings[wording] >= _FEWEST_PAGES or is_bare
        is_in_place = _ends_page(lines, at) or number - 1 == last
        if (is_footer and is_in_place) or (is_bare and _is_set_apart(lines, at)):
            last = number
            yield at


def _split_number(line: FilingLine) -> tuple[str, int] | None:
    """The wording with `#` for the number that starts or ends it, and that number."""
    if line.found.table or len(line.text) > _LONGEST or line.text.endswith("."):
        return None
    match = _PAGE_NUMBER.search(line.text)
    if match is None:
        return None
    digits = match[1] or match[2]
    wording = line.text[: match.start()] + match[0].replace(digits, "#") + line.text[match.end() :]
    return " ".join(wording.split()), int(digits)


def _ends_page(lines: Sequence[FilingLine], at: int) -> bool:
    return at + 1 == len(lines) or lines[at + 1].new_page


def _is_set_apart(lines: Sequence[FilingLine], at: int) -> bool:
    """Fixed-width text need not mark its pages, but gives the number a paragraph, set far in."""
    is_alone = not any(line.wrapped for line in lines[at : at + 2])
    return is_alone and lines[at].indent >= _FOOTER_INDENT


def _navigation(lines: Sequence[FilingLine]) -> Iterator[int]:
    links = Counter(line.text for line in lines if line.linked and not line.cells)
    for at, line in enumerate(lines):
        if line.linked and (
            links[line.text] >= _FEWEST_PAGES or line.text.lower() == "table of contents"
        ):
            yield at
