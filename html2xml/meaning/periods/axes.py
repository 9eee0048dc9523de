"""The rules about whole rows and columns: dates that are no periods, and roll-forwards."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from html2xml.languages.wording import says
from html2xml.model.evidence import Evidence, Tier
from html2xml.model.rulebook import Rulebook
from html2xml.values.periods.when import NOTHING, When

Balances = tuple[int, int]
"""The places of an opening and a closing balance on their axis."""

AT_THE_END = When(edge="closing")


class Band(NamedTuple):
    """One row or column."""

    path: tuple[str, ...] = ()
    own: When = NOTHING
    """What its own labels say."""
    outer: When = NOTHING
    """What its sections say."""
    heading: str = ""
    """What stands over its label."""
    ends_in_its_year: bool = False
    """Its last label gives the year."""
    has_values: bool = True
    is_total: bool = False
    may_be_named: bool = True
    """Words beside a year may make a name of it. They do not over a column of numbers."""

    @property
    def label(self) -> str:
        return self.path[-1] if self.path else ""

    @property
    def is_balance(self) -> bool:
        when = self.own
        is_dated = (when.day or when.is_instant) and not (when.start or when.length or when.part)
        return self.has_values and bool(when.edge or is_dated)


class BandKind(NamedTuple):
    """All that a row or column adds to its values' periods."""

    when: When
    balances: Balances | None
    is_year_before: bool


BANDS: Rulebook[Sequence[Band]] = Rulebook("row")


@BANDS.rule("no period", Tier.CONTENT, "the heading says that these years or dates name things")
def naming_dates(bands: Sequence[Band]) -> Iterator[int]:
    for index, band in enumerate(bands):
        is_alone = band.own.is_bare and not (band.own.length or band.own.naming)
        if band.ends_in_its_year and is_alone and says("no_period_heading", band.heading):
            yield index


@BANDS.rule("no period", Tier.CONTENT, "these years are a schedule at one date")
def schedule(bands: Sequence[Band]) -> Iterator[int]:
    run: list[int] = []
    for index, band in enumerate(bands):
        if band.ends_in_its_year:
            run.append(index)
        else:
            is_from_now = run and band.is_total and says("schedule_start", bands[run[0]].label)
            if len(run) > 1 and (is_from_now or says("schedule_end", band.label)):
                yield from run
            run = []


@BANDS.rule("earlier", Tier.CONTENT, "it gives the figures of the year before")
def year_before(bands: Sequence[Band]) -> Iterator[int]:
    named = {text for text in {band.label for band in bands} if says("year_before", text)}
    return (i for i, band in enumerate(bands) if band.label in named and not band.own.year)


@BANDS.rule("movement", Tier.CONTENT, "it stands between an opening and a closing balance")
def roll_forward(bands: Sequence[Band]) -> Iterator[int]:
    for opening, closing in _balance_pairs(bands):
        inner = range(opening + 1, closing)
        yield from (i for i in inner if not _is_a_span(bands[i].own))


@BANDS.rule("closing", Tier.CONTENT, "it follows a roll-forward, and details its last balance")
def after_a_roll_forward(bands: Sequence[Band]) -> Iterator[int]:
    for _, closing in _balance_pairs(bands):
        following = takewhile(lambda i: bands[i].own is NOTHING, range(closing + 1, len(bands)))
        details = list(takewhile(lambda i: bands[i].has_values, following))
        if bands[closing].own.year and not any(
            says("about_flows", bands[i].label) for i in details
        ):
            yield from details


@BANDS.rule("no period", Tier.CONTENT, "a year among other words is part of a name")
def year_in_a_name(bands: Sequence[Band]) -> Iterator[int]:
    return (i for i, band in enumerate(bands) if band.may_be_named and band.own.is_a_name)


@BANDS.rule("balance", Tier.CONTENT, "its label names a balance, whatever the period's length")
def balance_label(bands: Sequence[Band]) -> Iterator[int]:
    held = {t for t in {text for band in bands for text in band.path} if says("balance_label", t)}
    for index, band in enumerate(bands) if held else ():
        is_held = not (band.own.edge or held.isdisjoint(band.path))
        others = (text for text in band.path if text not in held)
        if is_held and not any(says("about_flows", x) or says("an_average", x) for x in others):
            yield index


def _is_a_span(when: When) -> bool:
    return bool(when.start or (when.length and when.month) or (when.year and when.is_bare))


def _balance_pairs(bands: Sequence[Band]) -> Iterator[Balances]:
    """Neighbouring balances with movements between them. A subtotal alone is no movement."""
    for opening, closing in pairwise(i for i, band in enumerate(bands) if band.is_balance):
        first, last = bands[opening].own, bands[closing].own
        is_new_block = last.edge == "opening" or (first.edge == "closing" and not first.year)
        is_backwards = first.year and last.year and first.year > last.year
        inner = bands[opening + 1 : closing]
        if not (is_new_block or is_backwards) and any(
            b.has_values and not b.is_total for b in inner
        ):
            yield opening, closing


class Axis:
    """The rows or the columns, once the rules have spoken."""

    def __init__(self, bands: Sequence[Band]) -> None:
        verdict = BANDS.resolve(bands)
        self.bands = bands
        self.claims: dict[int, Evidence] = verdict.winners
        self.whens: list[When] = []
        for index, band in enumerate(bands):
            role = verdict.role(index)
            self.whens.append(self.whens[-1] if role == "closing" else _when(band, role))
        self.years = {when.year for when in self.whens if when.year}
        self.balances: dict[int, Balances] = {
            index: pair
            for pair in (_balance_pairs(bands) if self.claims else ())
            for index in range(pair[0] + 1, pair[1])
            if verdict.role(index) == "movement"
        }
        """For each movement, the balances that it lies between."""

    def kind(self, index: int, when: When) -> BandKind:
        is_year_before = index in self.claims and self.claims[index].role == "earlier"
        return BandKind(when, self.balances.get(index), is_year_before)


def _when(band: Band, role: str | None) -> When:
    is_an_event = band.outer.year and band.own.month and not (band.own.is_bare or band.is_balance)
    if role == "no period" or (is_an_event and not (band.own.length or band.own.start)):
        return band.outer
    when = band.own.over(band.outer)
    return AT_THE_END.over(when) if role == "balance" else when
