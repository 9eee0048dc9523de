"""Statements of scale that hold for many tables: under a heading, in a policy, in a footer."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from html2xml.languages.wording import pattern, says
from html2xml.meaning.sources import ScaleSource, Stated
from html2xml.model.grid import Grid, Prose
from html2xml.model.patterns import regex
from html2xml.values.scale import Scale, is_scale_line, scale_of, scales_in_sentences

NEXT_TO = 3
"""Lines between a heading and its line of scale, or between that line and its table."""
FURTHEST_UNDER_A_HEADING = 8
FEWEST_PAGES = 3
LONGEST_HEADING = 200
# A sentence with an amount of its own speaks of that amount.
AMOUNT = regex(r"[$€£¥] ?[1-9]|\d[.,]\d")

Block = Prose | Grid
"""A layout table is given as its lines, so a grid here is a table of data."""


class Standing:
    """A statement holds from its place to the next one, within its part of the document. Tables
    before a part's first statement take that one, since a footer comes after its page."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self._blocks = blocks
        lines = [(p, block.text) for p, block in enumerate(blocks) if isinstance(block, Prose)]
        self._scale_lines = {place: text for place, text in lines if is_scale_line(text)}
        self.running_lines = self._running_lines(lines)
        self._found = {p: scale for p, text in lines if (scale := self._statement(p, text))}
        self.by_table = dict(self._in_force())

    def has(self, scale: Scale) -> bool:
        return any(scale.text in found.text for found in self._found.values())

    def _in_force(self) -> Iterator[tuple[int, list[Stated]]]:
        everywhere = None
        for start, stop in pairwise([0, *_starts_of_parts(self._blocks), len(self._blocks)]):
            in_part = next((self._found[p] for p in range(start, stop) if p in self._found), None)
            for place in range(start, stop):
                if found := self._found.get(place):
                    in_part = found
                    is_local = _names_the_notes(self._blocks[start]) or says("one_part", found.text)
                    everywhere = found if _is_policy(found.text) and not is_local else everywhere
                if isinstance(block := self._blocks[place], Grid):
                    scales = (
                        (in_part, ScaleSource.STANDING_IN_PART),
                        (everywhere, ScaleSource.STANDING_IN_DOCUMENT),
                    )
                    yield block.number, [Stated(s, source) for s, source in scales if s]

    def _statement(self, place: int, text: str) -> Scale | None:
        if text in self.running_lines:
            return scale_of(text)
        if says("sweeping", text) and self._opens_a_section(place) and not says("all_tables", text):
            return None
        if place in self._scale_lines:
            return scale_of(text) if self._stands_for_many(place, text) else None
        is_heading = _names_the_notes(self._blocks[place])
        sentences = scales_in_sentences(text)
        return next((scale for scale in sentences if is_heading or _is_policy(scale.text)), None)

    def _stands_for_many(self, place: int, line: str) -> bool:
        is_apart = self._is_apart(place)
        is_sweeping = says("sweeping", line) or line.endswith(".")
        reach = FURTHEST_UNDER_A_HEADING if is_apart else NEXT_TO
        return (
            any(map(_names_the_notes, self._blocks[max(place - reach, 0) : place]))
            or (_is_policy(line) and (says("all_tables", line) or is_sweeping))
            or (is_apart and says("all_amounts", line))
        )

    def _opens_a_section(self, place: int) -> bool:
        """It stands between a subheading and a table."""
        above = self._blocks[max(place - 1, 0)]
        is_headed = isinstance(above, Prose) and above.heading > 1 and not _names_the_notes(above)
        return is_headed and any(isinstance(x, Grid) for x in self._blocks[place + 1 : place + 2])

    def _is_apart(self, place: int) -> bool:
        near = self._blocks[max(place - 1, 0) : place + NEXT_TO + 1]
        return not any(isinstance(block, Grid) for block in near)

    def _ends_a_page(self, place: int) -> bool:
        """At most its number comes before the next page, or the end."""
        after = self._blocks[place + 1 : place + NEXT_TO]
        rest = takewhile(lambda block: not block.new_page, after)
        return all(isinstance(line, Prose) and line.text.strip("- ").isdigit() for line in rest)

    def _running_lines(self, lines: Sequence[tuple[int, str]]) -> set[str]:
        """The lines that state a scale on page after page, whatever their page number: at its
        foot, or mostly with no table next to them."""
        alike: dict[str, list[tuple[int, str]]] = {}
        for place, text in lines:
            if len(text) <= LONGEST_HEADING:
                alike.setdefault(text.strip("0123456789"), []).append((place, text))
        repeated = (found for found in alike.values() if found[1:] and scale_of(found[0][1]))
        return {text for found in repeated if self._runs(found) for _, text in found}

    def _runs(self, lines: Sequence[tuple[int, str]]) -> bool:
        places = [place for place, _ in lines]
        apart = sum(2 if self._is_apart(place) else -1 for place in places)
        if apart >= 2 * FEWEST_PAGES and places[0] in self._scale_lines:
            return True
        return all(map(self._ends_a_page, places))


def _names_the_notes(block: Block) -> bool:
    if not isinstance(block, Prose) or len(block.text) > LONGEST_HEADING:
        return False
    return not block.text.endswith(".") and says("notes_heading", block.text)


def _starts_of_parts(blocks: Sequence[Block]) -> Iterator[int]:
    """Some reports print "Part II" and "Item 8" again at the head of each page."""
    latest: list[str] = []
    for place, line in enumerate(blocks):
        if not isinstance(line, Prose) or line.text in latest[-3:]:
            continue
        if (line.style.bold or line.heading or line.text.isupper()) and says("new_part", line.text):
            latest.append(line.text)
            yield place


def _is_policy(sentence: str) -> bool:
    entries = ("all_tables", "sweeping", "all_amounts", "policy_on_amounts")
    is_about_all = any(pattern(entry).search(sentence) for entry in entries)
    return is_about_all and not (pattern("one_table").search(sentence) or AMOUNT.search(sentence))
