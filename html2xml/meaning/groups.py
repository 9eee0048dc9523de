"""A table's numbers in groups that look alike and are labelled alike. Each is decided once."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from html2xml.languages.wording import says
from html2xml.meaning.labels import Said, holds_measures, introduction_of, said_by, said_by_column
from html2xml.meaning.runs import RATE_UNITS, ColumnFigure, Run, entries_of, is_currency, runs_in
from html2xml.meaning.sources import Stated
from html2xml.meaning.statements import units_columns, with_unit
from html2xml.model.evidence import Evidence
from html2xml.model.table import Doubt, Table

Measure = Literal["amount", "shares", "count", "per-unit", "ratio"]
"""A ratio stands for all that is neither money nor a count: rates, multiples, lengths of time."""
Signs = Literal["", "money", "left-out"]
"""Whether a column prints a currency sign, or leaves it out where the others print theirs."""
SMALLEST_LARGE = 1000


class Likeness(NamedTuple):
    """What the figures of a group have in common."""

    row: Said
    sign: str | None
    own_scale: int | None
    places: int
    run: Run
    has_cents_throughout: bool
    """So have all figures of its row, or all of its column."""
    sums_to_money: bool
    is_beside_cents: bool
    """Its row has a figure with cents, and not merely for another period."""
    is_large: bool
    """Too large for a rate or a length of time."""


@dataclass(slots=True, eq=False)
class FigureGroup:
    column: int
    heading: Said
    signs: Signs
    look: Likeness
    entries: list[ColumnFigure]
    measure: Measure = "amount"
    evidence: Evidence | None = None
    unit: str | None = None
    power: int = 0
    stated: Stated | None = None
    """What the power rests on."""
    doubts: tuple[Doubt, ...] = ()

    @property
    def largest(self) -> float:
        """As printed."""
        return max(entry.size for entry in self.entries)


@dataclass(eq=False)
class Figures:
    """The numbers of one table."""

    table: Table
    groups: list[FigureGroup] = field(default_factory=list)
    signed: dict[int, list[ColumnFigure]] = field(default_factory=dict)
    """By column, the figures that have a currency sign."""

    @property
    def currency(self) -> str | None:
        """The one that it prints most."""
        signs = Counter(entry.sign for entries in self.signed.values() for entry in entries)
        return max(signs, key=signs.__getitem__, default=None)

    @cached_property
    def units(self) -> list[int]:
        """The columns that give each row's unit."""
        return units_columns(self.table)

    @cached_property
    def rows_of_equity(self) -> set[int]:
        """In a list of holdings, those whose labels or other cells name shares and no loan."""
        return {
            index
            for index, row in enumerate(self.table.rows)
            for text in (*row.path[:-1], *(v.text for v in row.values if v and v.type == "text"))
            if says("equity_holding", text)
        }

    def of(self, measure: Measure) -> list[FigureGroup]:
        return [group for group in self.groups if group.measure == measure]

    def split(self, group: FigureGroup, rows: Collection[int]) -> FigureGroup:
        """These rows of the group, as a group of their own."""
        if len(rows) == len(group.entries):
            return group
        part = replace(group, entries=[entry for entry in group.entries if entry.row in rows])
        group.entries = [entry for entry in group.entries if entry.row not in rows]
        self.groups.append(part)
        return part


def figures_of(table: Table) -> Figures:
    columns = zip(*(row.values for row in table.rows), strict=True)
    entries = {
        index: found
        for index, (column, values) in enumerate(zip(table.columns, columns, strict=False))
        if holds_measures("".join(column.path[-1:]), values, is_first=not index)
        if (found := entries_of(values))
    }
    signed = {x: [e for e in column if is_currency(e.sign)] for x, column in entries.items()}
    figures = Figures(table, signed={x: found for x, found in signed.items() if found})
    signed_rows = {entry.row for column in signed.values() for entry in column}
    rows = _said_by_rows(table, figures.units, signed_rows)
    rows_without_cents = {e.row for column in entries.values() for e in column if _lacks_cents(e)}
    rows_with_cents = {e.row for column in entries.values() for e in column if _has_cents(e)}
    signed_columns = (table.columns[index] for index in figures.signed)
    over_signed_periods = {c.path[:-1] for c in signed_columns if any(c.period[-1:])}
    headings = {x: said_by_column(table.columns[x]) for x in entries}
    after_one_sign = _after_one_sign(figures, entries, headings)
    totals = {y for y, row in enumerate(table.rows) if row.total}
    about = ["%"] * any(says("about_percentages", text) for text in introduction_of(table))
    heading = Said()
    for index, column_entries in entries.items():
        column, own = table.columns[index], headings[index]
        is_error = not own.scale and says("error_heading", "".join(column.path[-1:]))
        heading = heading._replace(unit=own.unit) if is_error else own
        is_period = any(column.period[-1:])
        is_sibling = is_period and column.path[:-1] in over_signed_periods
        starts_with_signs = column_entries[0].row in signed_rows
        is_like_money = is_sibling or index in after_one_sign or _are_losses(column_entries, own)
        is_left_out = starts_with_signs and not is_like_money
        has_money = any(rows[entry.row].hint != "per-unit" for entry in signed[index])
        signs: Signs = "money" if has_money else "left-out" if is_left_out else ""
        runs = runs_in(
            column_entries, rows, totals, " ".join((*about, *column.path)), starts_with_signs
        )
        summed = _summed_to_money(table, {entry.row for entry in signed[index]})
        has_cents = not any(map(_lacks_cents, column_entries))
        # A column with a scale of its own may well print all its amounts to two places.
        is_finely_scaled = has_cents and heading.is_own_scale
        held = figures.rows_of_equity if says("par_or_shares", " ".join(column.path)) else ()
        by_look: dict[Likeness, list[ColumnFigure]] = {}
        for entry in column_entries:
            row, sign, places, _ = entry
            if places >= 0:
                cents = places > 1 and (has_cents or row not in rows_without_cents)
                cents = cents and not is_finely_scaled
                run = runs.get(row, "")
                is_large = len(entry.figure) > 3 and entry.size >= SMALLEST_LARGE
                beside = row in summed, row in rows_with_cents and not is_period, is_large
                said = Said(hint="shares") if row in held else rows[row]
                look = Likeness(said, sign, entry.own_scale, places, run, cents, *beside)
                by_look.setdefault(look, []).append(entry)
        figures.groups += [
            FigureGroup(index, heading, signs, look, e) for look, e in by_look.items()
        ]
    return figures


def _after_one_sign(
    figures: Figures, entries: Mapping[int, Sequence[ColumnFigure]], headings: Mapping[int, Said]
) -> list[int]:
    """Some accounts print one sign for a whole row. Then several columns like the first follow."""
    first, *others = entries or [0]
    if list(figures.signed) != [first]:
        return []
    places = max(0, *(entry.places for entry in entries[first]))
    alike = [
        index
        for index in others
        if headings[index].hint in ("", "money", "money?") and not headings[index].noun
        if all(entry.sign is None and entry.places == places for entry in entries[index])
    ]
    return alike if len(alike) > 1 else []


def _are_losses(entries: Sequence[ColumnFigure], heading: Said) -> bool:
    """Negative whole figures are no counts or rates, unless their heading says so."""
    is_unnamed = not (heading.hint or heading.noun or heading.unit)
    is_bare = not any(entry.places > 0 or entry.sign for entry in entries)
    return is_unnamed and is_bare and any(entry.figure[0] == "-" for entry in entries)


def _said_by_rows(table: Table, units: Sequence[int], signed_rows: Collection[int]) -> list[Said]:
    paths = (table.rows[row].path for row in signed_rows)
    over_money = {path[:depth] for path in paths for depth in range(1, len(path))}
    found = []
    for row in table.rows:
        path = with_unit(row, units)
        said = said_by(path, row.notes, sum(path[:n] in over_money for n in range(1, len(path))))
        # Where the figures have signs, a row "Yen" says what they are about, not what they are in.
        is_subject = (
            signed_rows and is_currency(said.unit) and path[-1].isalpha() and not said.scale
        )
        found.append(said._replace(unit=None) if is_subject else said)
    return found


def _has_cents(entry: ColumnFigure) -> bool:
    return entry.places > 1 and entry.sign not in RATE_UNITS


def _lacks_cents(entry: ColumnFigure) -> bool:
    return 0 <= entry.places < 2 and entry.sign not in RATE_UNITS


def _summed_to_money(table: Table, signed_rows: Collection[int]) -> set[int]:
    """The rows of every sum in which some figure has a currency sign."""
    rows: set[int] = set()
    for index, row in enumerate(table.rows if signed_rows else ()):
        members = [index, *(addend.row for addend in row.addends)] if row.addends else ()
        if any(member in signed_rows for member in members):
            rows.update(members)
    return rows
