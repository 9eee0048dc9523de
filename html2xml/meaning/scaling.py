"""Gives each group of numbers the measure, and then the scale, that is stated for it."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from html2xml.languages.wording import pattern, says
from html2xml.meaning.groups import FigureGroup, Figures, Measure
from html2xml.meaning.habits import DocumentHabits
from html2xml.meaning.labels import introduction_of, is_excepted
from html2xml.meaning.measures import Case, Habits, measure_of
from html2xml.meaning.runs import RATE_UNITS, is_currency
from html2xml.meaning.sources import ScaleSource, Stated
from html2xml.meaning.statements import Statements, scales_in, with_unit
from html2xml.meaning.units import unit_of
from html2xml.values.scale import Scale

FEWEST_ROUNDED = 3
MOST_BANDS = 4
OWN_SOURCES = (ScaleSource.OWN_TEXT, ScaleSource.ROW_LABEL, ScaleSource.COLUMN_HEADING)


def read_scales(figures: Figures, statements: Statements, document: DocumentHabits) -> None:
    by_column = _statements_by_column(figures, statements)
    habits = _habits(figures, [s for near in by_column.values() for s in near], document)
    for group in list(figures.groups):
        group.evidence = measure_of(Case(group.look, group.heading, group.signs, habits))
        group.measure = cast("Measure", group.evidence.role)
        in_force = [*_in_labels(group, figures), *by_column[group.column]]
        group.unit = unit_of(group, figures, in_force, document)
        _give_scale(group, in_force, habits, document)
        is_contradicted = statements.contradict and group.stated in statements.own and group.power
        if is_contradicted or _may_count_or_be_money(group, figures, in_force):
            group.doubts = ("scale",)
        _give_excepted_scale(figures, group, in_force)
    _doubt_what_may_be_apart(figures)
    _share_among_counts(figures)


def _may_count_or_be_money(
    group: FigureGroup, figures: Figures, in_force: Sequence[Stated]
) -> bool:
    """A last row "Stores" below amounts, or a column with no sign under a bare "(in thousands)"."""
    if group.stated or group.look.sign:
        return False
    if group.measure == "count" and group.look.run == "things":
        is_below = group.entries[-1].row > figures.signed[group.column][0].row
        is_named = "count" in (group.look.row.hint, group.heading.hint)
        return is_below and not is_named and any(stated.scale.power for stated in in_force)
    near = (stated.scale for stated in in_force if not stated.source.is_standing)
    could_cover = any(scale.power and not (scale.money_only or scale.exceptions) for scale in near)
    return could_cover and (group.measure, group.signs) == ("amount", "left-out")


def _doubt_what_may_be_apart(figures: Figures) -> None:
    """The statement for a table may not be meant for "Sales per store", nor a title "Population
    (thousands)" for the columns beside "Population"."""
    subjects = {text.strip().casefold() for text in introduction_of(figures.table)} - {""}
    headings = ("".join(column.path).casefold() for column in figures.table.columns)
    named = {index for index, heading in enumerate(headings) if heading in subjects}
    for group in figures.of("amount") + figures.of("count"):
        source = group.stated.source if group.stated and group.power else None
        if source is None or source in OWN_SOURCES or group.look.sums_to_money:
            continue
        is_beside = named and group.column not in named and not is_currency(group.unit)
        is_average = group.look.row.is_average or group.heading.is_average
        if is_average or (is_beside and not source.is_standing):
            group.doubts = ("scale",)


def _share_among_counts(figures: Figures) -> None:
    """A count of shares under a section "Shares (in millions)" is in millions too."""
    shares = figures.of("shares")
    known = {group.column: group for group in shares if group.stated}
    for group in shares:
        if not group.stated and (other := known.get(group.column)):
            group.power, group.stated = other.power, other.stated


def _statements_by_column(figures: Figures, statements: Statements) -> dict[int, list[Stated]]:
    """A band such as "(in millions)" is often set over the last columns, and meant for all."""
    columns = figures.table.columns
    bands = {group.column: scales_in(columns[group.column].asides) for group in figures.groups}
    spare = [
        (index, scale)
        for index, column in enumerate(columns)
        for scale in scales_in(column.asides)
        if scale.power
    ][-MOST_BANDS:]
    by_column = {}
    for index, own in bands.items():
        near = [*(Stated(scale, ScaleSource.COLUMN_HEADING) for scale in own), *statements.own]
        alike = [(x, scale) for x, scale in spare if _are_of_a_kind(figures, index, x, scale)][:1]
        beside = [Stated(scale, ScaleSource.BAND_BESIDE) for _, scale in alike]
        # A band under a heading of its own yields to whatever else is stated.
        is_first = any(columns[x].path[:-1] == columns[index].path[:-1] for x, _ in alike)
        outer = [*beside, *statements.outside] if is_first else [*statements.outside, *beside]
        by_column[index] = near + outer
    return by_column


def _are_of_a_kind(figures: Figures, index: int, other: int, band: Scale) -> bool:
    columns = figures.table.columns
    are_periods = all(any(columns[x].period) for x in (index, other))
    is_money = band.currency or {index, other} <= figures.signed.keys()
    return bool(is_money or are_periods or band.exceptions)


def _in_labels(group: FigureGroup, figures: Figures) -> list[Stated]:
    found = [
        Stated(scale, source)
        for scale, source in (
            (group.look.row.scale, ScaleSource.ROW_LABEL),
            (group.heading.scale, ScaleSource.COLUMN_HEADING),
        )
        if scale
    ]
    signed = figures.signed.get(group.column, [])
    powers = {entry.value.scale for entry in signed if entry.places >= 0}
    if len(powers) == 1 and group.look.sign is None and signed[0].row < group.entries[0].row:
        above = Scale(powers.pop(), money_only=True, text=signed[0].value.text)
        found += [Stated(above, ScaleSource.FIGURE_ABOVE)] if above.power else []
    return found


def _habits(figures: Figures, in_force: Sequence[Stated], document: DocumentHabits) -> Habits:
    places = Counter[int]()
    has_amount_column = any(group.heading.hint == "money?" for group in figures.groups)
    for group in figures.groups:
        hints = (group.look.row.hint, group.heading.hint)
        is_beside_amounts = group.heading.hint == "shares" and has_amount_column
        if group.look.sign not in RATE_UNITS and "per-unit" not in hints and not is_beside_amounts:
            places[group.look.places] += len(group.entries)
    rounded = {count: figures for count, figures in places.items() if count < 2}
    excepts = any(says("excepts_per_unit", stated.scale.exceptions) for stated in in_force)
    is_far = all(stated.source.is_standing for stated in in_force)
    is_regular = len(rounded) == 1 and sum(rounded.values()) >= FEWEST_ROUNDED
    has_money = any(
        is_currency(g.look.sign) and "per-unit" not in (g.look.row.hint, g.heading.hint)
        for g in figures.groups
    )
    usual = max(places, key=places.__getitem__, default=0)
    is_rounded = bool(rounded) or (document.rounds and (is_far or excepts))
    return Habits(
        has_money,
        is_rounded
        and (excepts or document.rounds or (is_regular and usual < 2 and bool(in_force))),
        is_rounded,
        usual,
        any(group.heading.hint == "per-unit" for group in figures.groups),
        excepts and not is_far and _lists_awards_without_cents(figures),
        _is_about_shares(figures, in_force),
        not figures.signed and any(s.scale.currency and not s.source.is_standing for s in in_force),
    )


def _lists_awards_without_cents(figures: Figures) -> bool:
    has_counts = any(group.heading.hint in ("shares", "shares?") for group in figures.groups)
    return has_counts and not any(group.look.places > 1 for group in figures.groups)


def _is_about_shares(figures: Figures, in_force: Sequence[Stated]) -> bool:
    """Its statement speaks of shares alone or, where some column has no money, its title does."""
    near = [stated.scale for stated in in_force if not stated.source.is_standing]
    if near and all(scale.power is None for scale in near):
        return True
    if all(group.signs == "money" for group in figures.groups):
        return False
    return any(map(pattern("about_shares").search, introduction_of(figures.table)))


def _give_excepted_scale(figures: Figures, group: FigureGroup, in_force: Sequence[Stated]) -> None:
    """What the statement for the money leaves out may have a clause: "vehicles in thousands"."""
    stated = group.stated or next((s for s in in_force if s.scale.excepted_power), None)
    if stated and (rows := _excepted_rows(group, stated, figures)):
        part = figures.split(group, rows)
        part.power, part.stated, part.doubts = stated.scale.excepted_power, stated, ()


def _excepted_rows(group: FigureGroup, stated: Stated, figures: Figures) -> set[int]:
    """Those that "except ..." names. It names no part of a sum of money, and from afar no money
    at all: "except Bitcoin quantities". Nor does "except number of claims"."""
    if not stated.scale.exceptions or group.measure not in ("amount", "count"):
        return set()
    if group.look.sums_to_money or (stated.source.is_standing and is_currency(group.unit)):
        return set()
    if is_currency(group.look.sign) and says("count", stated.scale.exceptions):
        return set()
    table, units = figures.table, figures.units
    heading = table.columns[group.column].path[-1:]
    labels = {e.row: with_unit(table.rows[e.row], units)[-1 - len(units) :] for e in group.entries}
    return {row for row in labels if is_excepted(stated.scale, *heading, *labels[row])}


def _give_scale(
    group: FigureGroup, in_force: Sequence[Stated], habits: Habits, document: DocumentHabits
) -> None:
    if group.look.own_scale is not None:
        group.power = group.look.own_scale
        group.stated = Stated(Scale(group.power), ScaleSource.OWN_TEXT)
        return
    for stated in in_force:
        if (power := _power(stated, group, habits, document)) is not None:
            group.power, group.stated = power, stated
            return


def _power(
    stated: Stated, group: FigureGroup, habits: Habits, document: DocumentHabits
) -> int | None:
    """What the statement says of this measure. None if it does not name it."""
    scale, measure = stated.scale, group.measure
    label = {ScaleSource.ROW_LABEL: group.look.row, ScaleSource.COLUMN_HEADING: group.heading}
    said = label.get(stated.source)
    is_label = said is not None and said.scale is scale and not scale.exceptions
    if measure in ("per-unit", "ratio"):
        is_meant = said and is_label and said.is_own_scale and said.hint.rstrip("?") == measure
        return scale.power if is_meant and group.unit != "%" else None
    if measure == "shares" and scale.share_power is not None:
        return scale.share_power
    is_volume = "volume" in (group.look.run, group.heading.noun)
    is_for_all = is_volume or says("all_numbers", scale.text) or not habits.has_money
    is_for_money = scale.money_only or not is_for_all
    if measure == "amount":
        is_own = is_label or (stated.source is ScaleSource.COLUMN_HEADING and not scale.money_only)
        if group.signs == "left-out" and is_for_money and not (group.unit or is_own):
            return None
        is_far = stated.source.is_standing or stated.source is ScaleSource.BAND_BESIDE
        return scale.power if not is_far or _is_named_from_afar(group, document) else None
    if is_label and (not scale.money_only or (said and said.is_own_scale and not scale.currency)):
        return scale.power if scale.power is not None else scale.share_power
    if (measure == "shares" or is_volume) and group.look.places == 1:
        return scale.power  # Nobody counts tenths of a share, or of a customer.
    if measure == "shares":
        return None if scale.money_only else scale.power
    return None if is_for_money or stated.source.is_standing else scale.power


def _is_named_from_afar(group: FigureGroup, document: DocumentHabits) -> bool:
    """Where money has its sign, a column without any counts something else. And `($)` in a
    heading means whole dollars."""
    is_whole = is_currency(group.heading.unit) and not group.heading.scale
    return not is_whole and (is_currency(group.unit) or not document.prints_signs)
