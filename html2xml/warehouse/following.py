"""Find a source's tables again on a page that has changed round them.

A table is known by its title, its headings and its first row labels, never by its number.
Where that leaves doubt it is not found, since the wrong table would give wrong numbers.
"""

import json
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from html2xml.model.table import UNTITLED, Table
from html2xml.warehouse.format import PATH_SEPARATOR, to_json

LABELS_KEPT = 50
ALIKE = 0.5
"""The share of headings, or of labels, that two tables must have in common."""
NEARBY = 100
"""How many changed tables on each side of its old place a changed table is compared with."""


class Sighting(NamedTuple):
    """How a table looked."""

    number: int
    title: str
    headings: frozenset[str]
    labels: frozenset[str]
    collection: str | None
    """Where its values go; None if it is not followed."""

    @property
    def look(self) -> Hashable:
        return self.title, self.headings

    @property
    def words(self) -> frozenset[str]:
        return frozenset(self.title.casefold().split())


def headings_of(table: Table) -> list[str]:
    return [*table.label_headings, *(PATH_SEPARATOR.join(c.path) for c in table.columns)]


def sighting(table: Table, collection: str | None = None) -> Sighting:
    labels = frozenset(PATH_SEPARATOR.join(row.path) for row in table.rows[:LABELS_KEPT]) - {""}
    # A key-value table has no headings but its labels.
    headings = frozenset(headings_of(table)) - {""} or labels
    return Sighting(table.number, table.title, headings, labels, collection)


def sightings_to_json(sightings: Iterable[Sighting]) -> str:
    return to_json(
        [
            s._asdict() | {"headings": sorted(s.headings), "labels": sorted(s.labels)}
            for s in sightings
        ]
    )


def sightings_from_json(text: str) -> list[Sighting]:
    return [
        Sighting(**s | {"headings": frozenset(s["headings"]), "labels": frozenset(s["labels"])})
        for s in json.loads(text)
    ]


def follow(
    before: Sequence[Sighting], tables: Sequence[Table]
) -> tuple[dict[int, Sighting], list[Sighting]]:
    """By its number now, how each followed table looked before; and those that are lost."""
    now = [sighting(table) for table in tables]
    then_by_look, now_by_look = _by("look", before), _by("look", now)
    found: dict[int, Sighting] = {}
    lost, gone = [], []
    for look, twins in then_by_look.items():
        followed = [twin for twin in twins if twin.collection is not None]
        present = now_by_look.get(look)
        if not present:
            gone += twins
        elif len(followed) == len(twins) > 1:  # One table in several pieces.
            same_count = len(present) == len(twins)
            found |= {s.number: twins[n if same_count else 0] for n, s in enumerate(present)}
        else:
            for wanted in followed:
                twin = _among_twins(wanted, twins, present)
                if not twin or found.setdefault(twin.number, wanted) is not wanted:
                    lost.append(wanted)
    strangers = [s for s in now if s.look not in then_by_look]
    alone = len(before) == 1 and sum(not table.skipped for table in tables) == 1
    return found, lost + _follow_changed(gone, strangers, before, alone, found)


def _by(field: str, sightings: Iterable[Sighting]) -> Mapping[Hashable, list[Sighting]]:
    groups: dict[Hashable, list[Sighting]] = {}
    for each in sightings:
        groups.setdefault(getattr(each, field), []).append(each)
    return groups


def _among_twins(wanted: Sighting, then: list[Sighting], now: list[Sighting]) -> Sighting | None:
    """Tables with one title and one set of headings differ by their labels, else their order."""
    if len(then) == len(now) == 1:
        return now[0]
    best = _clear_best({s: (_shared(wanted.labels, s.labels),) for s in now})
    if best and _clear_best({s: (_shared(best.labels, s.labels),) for s in then}) is wanted:
        return best
    return now[then.index(wanted)] if len(then) == len(now) else None


def _follow_changed(
    gone: Sequence[Sighting],
    strangers: Sequence[Sighting],
    before: Sequence[Sighting],
    alone: bool,
    found: dict[int, Sighting],
) -> list[Sighting]:
    """Enter in `found` the followed tables whose title or headings changed, and give the rest."""
    titles = {s.title for s in before} - {UNTITLED}
    by_headings = _by("headings", before)
    lost = []
    for place, wanted in enumerate(gone):
        if wanted.collection is None:
            continue
        nearby = slice(max(0, place - NEARBY), place + NEARBY)
        has_siblings = len(by_headings[wanted.headings]) > 1
        best = _clear_best(
            {
                s: _likeness(wanted, s)
                for s in strangers[nearby]
                if s.number not in found
                and (s.title == wanted.title or s.title not in titles)
                and _may_be(wanted, s, alone, has_siblings)
            }
        )
        if best and _clear_best({s: _likeness(s, best) for s in gone[nearby]}) is wanted:
            found[best.number] = wanted
        else:
            lost.append(wanted)
    return lost


def _likeness(then: Sighting, now: Sighting) -> tuple[float, float, float, float]:
    return (
        then.title == now.title,
        _shared(then.headings, now.headings),
        _shared(then.words, now.words),
        _shared(then.labels, now.labels),
    )


def _may_be(then: Sighting, now: Sighting, alone: bool, has_siblings: bool) -> bool:
    """Two of title, headings and labels agree; or the headings do, on a page of one table."""
    title, headings, words, labels = _likeness(then, now)
    if headings < ALIKE:
        return bool(title) and labels >= ALIKE and then.title != UNTITLED
    if has_siblings and not (title or words):
        return False  # Beside Europe and Asia, Africa is a third table and not a new name.
    return bool(title) or labels >= ALIKE or (alone and headings == 1)


def _shared(one: frozenset[str], other: frozenset[str]) -> float:
    return 2 * len(one & other) / (len(one) + len(other)) if one and other else 0.0


def _clear_best(scores: Mapping[Sighting, tuple[float, ...]]) -> Sighting | None:
    top = max(scores.values(), default=())
    best = [each for each, score in scores.items() if score == top]
    return best[0] if len(best) == 1 and any(top) else None
