"""Statements of scale that hold for many tables: under a heading, in a policy, in a footer."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise

from html2xml.languages.wording import pattern, says
from html2xml.meaning.sources import Source, Stated
from html2xml.model.grid import Grid, Prose
from html2xml.model.patterns import regex
from html2xml.values.scale import Scale, is_scale_line, scale_of, scales_in_sentences

LINES_UNDER_A_HEADING = 3
FEWEST_PAGES = 3
LONGEST_HEADING = 160
# A sentence with an amount of its own speaks of that amount.
AMOUNT = regex(r"[$€£¥] ?\d|\d[.,]\d")

Block = Prose | Grid
"""A layout table is given as its lines, so a grid here is a table of data."""


class Standing:
    """A statement holds from its place to the next one, within its part of the document. Tables
    before a part's first statement take that one, since a footer comes after its page."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self.by_table: dict[int, list[Stated]] = {}
        starts = [place for place, block in enumerate(blocks) if _opens_a_part(block)]
        scale_lines = {
            place: scale
            for place, block in enumerate(blocks)
            if isinstance(block, Prose) and is_scale_line(block.text)
            if (scale := scale_of(block.text))
        }
        self.running_lines = _running_lines(blocks, scale_lines)
        everywhere = None
        for start, stop in pairwise([0, *starts, len(blocks)]):
            found = dict(self._statements(blocks, range(start, stop), scale_lines))
            in_part = next(iter(found.values()), None)
            for place in range(start, stop):
                in_part = found.get(place, in_part)
                if place in found and _speaks_of_the_document(found[place], blocks[start]):
                    everywhere = found[place]
                if isinstance(block := blocks[place], Grid):
                    pairs = (
                        (in_part, Source.STANDING_IN_PART),
                        (everywhere, Source.STANDING_IN_DOCUMENT),
                    )
                    self.by_table[block.number] = [Stated(s, source) for s, source in pairs if s]

    def _statements(
        self, blocks: Sequence[Block], part: range, scale_lines: Mapping[int, Scale]
    ) -> Iterator[tuple[int, Scale]]:
        for place in part:
            line = blocks[place]
            if not isinstance(line, Prose):
                continue
            if scale := scale_lines.get(place):
                is_running = line.text in self.running_lines
                if is_running or _heads_the_notes(blocks, place) or _is_general(line.text):
                    yield place, scale
                    continue
            if line.text.endswith((".", "。")) or not scale:
                sentences = scales_in_sentences(line.text)
                yield from [(place, scale) for scale in sentences if _is_policy(scale.text)][:1]


def _is_heading(block: Block, entry: str) -> bool:
    return (
        isinstance(block, Prose)
        and len(block.text) < LONGEST_HEADING
        and bool(block.style.bold or block.heading or block.text.isupper())
        and says(entry, block.text)
    )


def _opens_a_part(block: Block) -> bool:
    return _is_heading(block, "new_part")


def _heads_the_notes(blocks: Sequence[Block], place: int) -> bool:
    above = blocks[max(place - LINES_UNDER_A_HEADING, 0) : place]
    return any(_is_heading(block, "notes_heading") for block in above)


def _is_general(text: str) -> bool:
    return says("all_tables", text) and not says("one_table", text)


def _is_policy(sentence: str) -> bool:
    is_about_all = any(pattern(entry).search(sentence) for entry in ("all_tables", "all_amounts"))
    return is_about_all and not (pattern("one_table").search(sentence) or AMOUNT.search(sentence))


def _speaks_of_the_document(scale: Scale, opening: Block) -> bool:
    is_under_notes = _is_heading(opening, "notes_heading")
    return _is_policy(scale.text) and not (is_under_notes or says("one_part", scale.text))


def _running_lines(blocks: Sequence[Block], scale_lines: Collection[int]) -> set[str]:
    """The lines of scale that stand on page after page, mostly with no table next to them."""
    apart = Counter[str]()
    for place in scale_lines:
        line = blocks[place]
        if isinstance(line, Prose):
            near = blocks[max(place - 1, 0) : place + LINES_UNDER_A_HEADING + 1]
            apart[line.text] += -1 if any(isinstance(block, Grid) for block in near) else 2
    return {text for text, score in apart.items() if score >= 2 * FEWEST_PAGES}
