"""The one type of each wide column, and the columns beside it for what that type cannot hold.

Price        Price  Price (text)        Age           Age   Age (error)
$2.50    →   2.50                       54.2 ± 8.1 →  54.2  8.1
sold out            sold out            55.0 ± 7.9    55.0  7.9
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import attrgetter
from typing import Literal, NamedTuple

from html2xml.model.patterns import regex
from html2xml.model.table import Value

WideType = Literal["number", "date", "timestamp", "text", "boolean", "missing"]
"""A `missing` column has no value at all."""
Cells = Sequence[Value | None]
Plain = Sequence[str | None]
"""Plain decimals, ISO dates and times, texts, `true` and `false`; None where missing."""
_Reader = Callable[[Value], str | None]

MISFITS = " (text)"
"""Ends the name of the column for what does not fit."""

_TRAITS = attrgetter("type", "unit", "scale", "parts")
_ZONE = regex(r"T.*[-+Z]")
_LAST_WORD = regex(r"[^\W\d]\W*$")
_CURRENCY = regex(r"[A-Z]{3}")


class Form(NamedTuple):
    """What cells must share to go in the same typed columns."""

    type: WideType
    roles: tuple[str, ...] = ()
    """Of the parts of a text."""
    has_zone: bool = False


_NUMBER, _TEXT = Form("number"), Form("text")


class Facet(NamedTuple):
    """One wide column that a column of the page gives."""

    suffix: str
    type: WideType
    unit: str | None
    read: Callable[[Cells], Plain]
    has_zone: bool = False


class ColumnCensus:
    """What one column of the page holds, over all the tables that are stacked."""

    def __init__(self, is_label: bool) -> None:
        self.is_label = is_label
        self._forms: Counter[Form] = Counter()
        self._units: dict[Form, set[str | None]] = {}
        self._is_scaled = False

    def add(self, cells: Cells) -> None:
        for traits, count in Counter(map(_TRAITS, filter(None, cells))).items():
            kind, unit, scale, parts = traits
            if kind != "missing":
                form = self._form_of(Value("", kind, None, parts=parts))
                self._forms[form] += count
                self._units.setdefault(form, set()).add(parts[0].unit if parts else unit)
                self._is_scaled |= bool(scale)

    def facets(self) -> Iterator[Facet]:
        form = self._chosen_form()
        if form is None or form == _TEXT:
            read = _label_texts if self.is_label else _texts
            yield Facet("", "text" if form or self.is_label else "missing", None, read)
            return
        fitting = self._fitting(form)
        has_misfits = not fitting.issuperset(self._forms)
        units = {unit for each in fitting for unit in self._units.get(each, ())}
        unit = next(iter(units)) if len(units) == 1 else None

        def facet(suffix: str, type: WideType, unit: str | None, read: _Reader) -> Facet:
            return Facet(suffix, type, unit, partial(self._each, read, fitting), form.has_zone)

        if form.roles:
            for role in form.roles:
                suffix = "" if role == "value" else f" ({role})"
                own_unit = "%" if role == "share" else unit
                yield facet(suffix, form.type, own_unit, partial(_part, role))
        elif has_misfits or self._is_scaled:
            yield facet("", form.type, unit, amount)
        else:
            yield Facet("", form.type, unit, _values)
        # `12 kg` beside `500 g`, or `$5` beside `€5`, cannot be compared without their units.
        if len(units if form.roles else {u for u in units if u and _CURRENCY.fullmatch(u)}) > 1:
            yield facet(" (unit)", "text", None, _unit)
        if has_misfits:
            misfits = frozenset(self._forms) - fitting
            yield Facet(MISFITS, "text", None, partial(self._each, _as_text, misfits))

    def _form_of(self, value: Value) -> Form:
        if not value.parts:
            return Form(value.type)
        if timestamp := timestamp_of(value):
            return Form("timestamp", ("value",), _ZONE.search(timestamp) is not None)
        # The label `18–24` names a group, and is no pair of figures.
        return _TEXT if self.is_label else Form("number", tuple(p.role for p in value.parts))

    def _chosen_form(self) -> Form | None:
        """The commonest form, if most cells fit it. For plain data, half of them will do."""
        forms = self._forms
        typed = [form for form in forms if form != _TEXT]
        if not typed:
            return _TEXT if forms else None
        best = max(typed, key=lambda form: (forms[form], not form.roles))
        lead = 2 * sum(forms[form] for form in self._fitting(best)) - forms.total()
        return best if lead > 0 or (lead == 0 and not best.roles and not self.is_label) else _TEXT

    @staticmethod
    def _fitting(form: Form) -> frozenset[Form]:
        """A plain `54` fits among `54.2 ± 8.1`."""
        takes_numbers = form.type == "number" and "value" in form.roles
        return frozenset([form, _NUMBER] if takes_numbers else [form])

    def _each(self, read: _Reader, forms: frozenset[Form], cells: Cells) -> Plain:
        return [read(v) if v and self._form_of(v) in forms else None for v in cells]


def amount(value: Value) -> str | None:
    """The plain value, with its scale multiplied in."""
    if not value.scale or value.value is None:
        return value.value
    from decimal import Decimal

    scaled = Decimal(f"{value.value}E{value.scale}")
    return f"{scaled:f}" if scaled else "0"


def timestamp_of(value: Value) -> str | None:
    return value.parts[0].value if value.parts and "T" in value.parts[0].value else None


def prints_its_scale(value: Value) -> bool:
    """As `1.2B` and `$3 million` do, and `US$1,200` under "in millions" does not."""
    return _LAST_WORD.search(value.text.removesuffix(value.unit or "")) is not None


def _values(cells: Cells) -> Plain:
    return [value and value.value for value in cells]


def _texts(cells: Cells) -> Plain:
    return [_as_text(v) if v and v.type != "missing" else None for v in cells]


def _label_texts(cells: Cells) -> Plain:
    """`None` or `N/A` may be a row's name."""
    return [value and value.text for value in cells]


def _as_text(value: Value) -> str | None:
    """As it is printed, unless that would lose the scale which the page states elsewhere."""
    is_scaled = (value.scale or value.scale_reason) and value.unit != "%"
    return amount(value) if is_scaled and not prints_its_scale(value) else value.text


def _part(role: str, value: Value) -> str | None:
    if not value.parts:
        return amount(value) if role == "value" else None
    return next(part.value for part in value.parts if part.role == role)


def _unit(value: Value) -> str | None:
    return value.parts[0].unit if value.parts else value.unit
