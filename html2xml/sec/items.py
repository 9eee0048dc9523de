"""The items of an 8-K, 10-K or 10-Q: one heading is chosen for each, and the text follows it."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from html2xml.sec.filing_lines import FilingLine
from html2xml.sec.forms import Family
from html2xml.sec.furniture import page_furniture
from html2xml.sec.item_headings import PART_HEADING, ItemHeading, find_headings, is_title_like
from html2xml.sec.records import Item

_SIGNATURES = re.compile(
    r"S ?I ?G ?N ?A ?T ?U ?R ?E ?(?:S|\(S\))?\W*$"
    r"|(?:SIGNATURES?\W+)?Pursuant\s+to\s+the\s+requirements\s+of\s+(?:Section\s+13|the\s+Securities)",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-_=*\s]+")
_CONTENTS_GAP = 300
"""The most text between two entries of a table of contents, in characters."""

Key = tuple[str | None, str]


def find_items(lines: Sequence[FilingLine], family: Family) -> list[Item]:
    """The items of the main document, in its order."""
    candidates = list(find_headings(lines, family))
    if any("." in number for heading in candidates for number in heading.numbers):
        # In a current 8-K, "Item 1" is a proposal that was put to a vote.
        candidates = [h for h in candidates if all("." in number for number in h.numbers)]
    candidates = _without_contents(candidates, lines, family)
    chosen = _best_headings(candidates, lines, family)
    headings = sorted(set(chosen.values()), key=lambda h: (h.start, h.numbers))
    unwanted = page_furniture(lines)
    for candidate in candidates:
        if _is_running_head(candidate, chosen, family):
            unwanted.update(range(candidate.start, candidate.end))
    items = []
    for heading, stop in zip(headings, _stops(headings, len(lines)), strict=True):
        body = [lines[at] for at in _body(lines, heading.end, stop) if at not in unwanted]
        text = _text(heading.run_in, body)
        found = (lines[heading.start].found,)
        items += [
            Item(key[1], heading.title, text, heading.part, found)
            for key in _keys(heading, family)
            if chosen[key] == heading
        ]
    return items


def _keys(heading: ItemHeading, family: Family) -> list[Key]:
    part = heading.part if family == "10-Q" else None
    return [(part, number) for number in dict.fromkeys(heading.numbers)]


def _stops(headings: Sequence[ItemHeading], length: int) -> list[int]:
    """Where the text of each heading ends. Headings on one line share it."""
    starts = sorted({heading.start for heading in headings})
    following = dict(pairwise([*starts, length]))
    return [following[heading.start] for heading in headings]


def _without_contents(
    headings: Sequence[ItemHeading], lines: Sequence[FilingLine], family: Family
) -> list[ItemHeading]:
    """Drop tables of contents and indexes."""
    later = Counter(key for h in headings if not h.paged for key in _keys(h, family))
    kept: list[ItemHeading] = []
    for run in _runs(headings, lines):
        later.subtract(key for h in run if not h.paged for key in _keys(h, family))
        repeated = sum(
            not h.run_in and any(later[key] > 0 for key in _keys(h, family)) for h in run
        )
        if not _is_contents(run, repeated, lines, family):
            kept += run
    return kept


def _is_contents(
    run: Sequence[ItemHeading], repeated: int, lines: Sequence[FilingLine], family: Family
) -> bool:
    """Most of the headings have page numbers, or they are a bare list and most come again."""
    if 2 * sum(heading.paged for heading in run) <= len(run):
        is_list = len(run) > 2 and all(_gap(a, b, lines) < 80 for a, b in pairwise(run[:3]))
        return is_list and 4 * repeated > 3 * len(run)
    # Some filers link each real heading back to the contents, and an 8-K's may end "Exhibit 99".
    links_back = all(lines[heading.start].linked and _has_text(heading, lines) for heading in run)
    return repeated > 0 or not (links_back or (family == "8-K" and len(run) == 1))


def _runs(
    headings: Sequence[ItemHeading], lines: Sequence[FilingLine]
) -> Iterator[list[ItemHeading]]:
    """Headings in rising order with next to no text between them."""
    run: list[ItemHeading] = []
    for heading in headings:
        if run and (
            _order(heading) <= _order(run[-1]) or _gap(run[-1], heading, lines) > _CONTENTS_GAP
        ):
            yield run
            run = []
        run.append(heading)
    if run:
        yield run


def _order(heading: ItemHeading) -> tuple[str, ...]:
    return tuple(n.zfill(2) for n in re.findall(r"\d+|[A-Z]", "".join(heading.numbers[:1])))


def _gap(first: ItemHeading, second: ItemHeading, lines: Sequence[FilingLine]) -> int:
    return sum(len(line.text) for line in lines[first.end : second.start])


def _has_text(heading: ItemHeading, lines: Sequence[FilingLine]) -> bool:
    """A sentence follows, if only "None.", and not the next entry of a list."""
    following = [line.text for line in lines[heading.end : heading.end + 1]]
    return any(not text.lower().startswith(("item", "part ", "signature")) for text in following)


def _best_headings(
    headings: Sequence[ItemHeading], lines: Sequence[FilingLine], family: Family
) -> dict[Key, ItemHeading]:
    """For each item the candidate most like a heading, and of equals the first."""
    headings = [heading for heading in headings if not _is_cross_reference(heading, lines)]
    in_order = _in_order(headings, family)

    def likeness(heading: ItemHeading) -> tuple[bool, ...]:
        line = lines[heading.start]
        return (
            not heading.continued,
            heading.usual,
            not line.wrapped,
            line.emphasised or heading.title.isupper(),
            not any(after.text[0].islower() for after in lines[heading.end : heading.end + 1]),
            heading in in_order,
            is_title_like(heading.title),
            bool(heading.run_in) or _has_text(heading, lines),
            not heading.run_in,
        )

    best: dict[Key, ItemHeading] = {}
    for heading in sorted(headings, key=likeness, reverse=True):
        for key in _keys(heading, family):
            best.setdefault(key, heading)
    return best


def _in_order(headings: Sequence[ItemHeading], family: Family) -> set[ItemHeading]:
    """The headings that are in some longest sequence whose numbers never fall."""
    orders = [((h.part or "") if family == "10-Q" else "", _order(h)) for h in headings]
    rank = {order: n for n, order in enumerate(sorted(set(orders)))}
    before = _rising_lengths([rank[order] for order in orders])
    after = _rising_lengths([-rank[order] for order in reversed(orders)])[::-1]
    longest = max(before, default=0)
    return {h for h, b, a in zip(headings, before, after, strict=True) if b + a - 1 == longest}


def _rising_lengths(ranks: Sequence[int]) -> list[int]:
    """For each rank, the length of the longest non-falling subsequence that ends with it."""
    lowest_ends: list[int] = []
    lengths = []
    for rank in ranks:
        at = bisect_right(lowest_ends, rank)
        lowest_ends[at : at + 1] = [rank]
        lengths.append(at + 1)
    return lengths


def _is_cross_reference(heading: ItemHeading, lines: Sequence[FilingLine]) -> bool:
    """The line break fell inside a sentence, just before the item that it mentions."""
    if not lines[heading.start].wrapped:
        return False
    above = lines[heading.start - 1].text
    return above[-1] in ',"“' or (above.split()[-1].isalpha() and not is_title_like(above))


def _is_running_head(heading: ItemHeading, chosen: dict[Key, ItemHeading], family: Family) -> bool:
    """It repeats an item's heading at the top of a page."""
    first = next((chosen[key] for key in _keys(heading, family) if key in chosen), heading)
    return first != heading and (
        heading.continued or (heading.title == first.title and not heading.run_in)
    )


def _body(lines: Sequence[FilingLine], start: int, stop: int) -> Iterator[int]:
    """The lines of an item, up to the signatures, without rules and part headings."""
    for at in range(start, stop):
        line = lines[at]
        if not line.wrapped and not line.linked and _SIGNATURES.match(line.text):
            return
        if not PART_HEADING.fullmatch(line.text[:80]) and not _RULE.fullmatch(line.text):
            yield at


def _text(run_in: str, body: Sequence[FilingLine]) -> str:
    paragraphs = [[run_in]] if run_in else []
    for line in body:
        if line.wrapped and paragraphs:
            paragraphs[-1].append(line.text)
        else:
            paragraphs.append([line.text])
    return "\n".join(re.sub(" {2,}", " ", " ".join(paragraph)) for paragraph in paragraphs)
