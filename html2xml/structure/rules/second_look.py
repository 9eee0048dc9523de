"""Rules that need a first reading of the whole table. They come before all but the user's flags."""

from collections.abc import Iterator
from typing import NamedTuple

from html2xml.model.evidence import Tier
from html2xml.model.rulebook import Rulebook, Verdict
from html2xml.structure.features import Frame
from html2xml.structure.head import later_heads, read_head
from html2xml.structure.rules.body_rows import is_band
from html2xml.values.scale import is_scale_line

MOST_HEADS = 16
"""Each adds columns for every row."""


class FirstReading(NamedTuple):
    frame: Frame
    body: Verdict


SECOND_LOOK: Rulebook[FirstReading] = Rulebook("row")


@SECOND_LOOK.rule("data", Tier.MARKUP, "every row looks like a header, and some must be values")
def values_needed(reading: FirstReading) -> range:
    frame = reading.frame
    if frame.body or frame.features.options.header_rows is not None:
        return range(0)
    return frame.head[1:2] or frame.head


@SECOND_LOOK.rule("section", Tier.MARKUP, "it is a band at the end of the head, and more follow")
def first_band(reading: FirstReading) -> Iterator[int]:
    frame, body = reading
    if len(frame.head) < 2 or frame.features.options.header_rows is not None:
        return
    last = frame.head[-1]
    is_unit = is_band(frame, last) and not is_scale_line(frame.rows[last][-1].text)
    if is_unit and any(body.role(row) == "section" and is_band(frame, row) for row in body.winners):
        yield last


@SECOND_LOOK.rule("data", Tier.MARKUP, f"the table has had {MOST_HEADS} different heads already")
def too_many_heads(reading: FirstReading) -> list[int]:
    frame, body = reading
    later = sorted(row for row in body.winners if body.role(row) == "header")
    seen = {read_head(frame, frame.head).wording} if len(later) >= MOST_HEADS else set()
    stop = -1
    for last, rows in later_heads(frame, later).items() if seen else ():
        seen.add(read_head(frame, rows).wording)
        if len(seen) > MOST_HEADS:
            return [row for row in later if row > stop]
        stop = last
    return []
