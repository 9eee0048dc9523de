"""A row's values inside their column headings, for the `tree` and `records` shapes.

This is the loop that runs once for each cell. All that does not depend on the cell's own text
is worked out beforehand: a column's tags once, and the tags between values once for each pattern
of empty cells.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, repeat
from operator import attrgetter
from typing import NamedTuple

from html2xml.model.table import Note, Value
from html2xml.model.xml_text import escape_text, escape_texts
from html2xml.output.facts import FACT_FIELDS, fact_attributes
from html2xml.output.tags import (
    INDENT,
    Attributes,
    Tag,
    Vocabulary,
    note_text,
    plain_value,
    with_attributes,
)
from html2xml.tree.outline import Group, shared_length

_MOST_LAYOUTS = 256
_PLAIN_TRAITS = ("scale", "notes")
_TYPED_TRAITS = (*_PLAIN_TRAITS, "type", "unit", "repeated")
_NOTES = attrgetter("notes")


class Field(NamedTuple):
    """One column: the tags that wrap its value, outermost first, and the value's own tag."""

    groups: tuple[Group, ...]
    wrappers: tuple[Tag, ...]
    tag: Tag
    notes: tuple[Note, ...]


class Content(NamedTuple):
    """Lines of XML, and the names of their outermost elements."""

    xml: str = ""
    names: tuple[str, ...] = ()


class _Layout(NamedTuple):
    """The tags around the values of a row."""

    pieces: list[str]
    """The XML between the values, and after each piece but the last, a place for one value."""
    names: tuple[str, ...]


def value_attributes(
    value: Value, notes: tuple[Note, ...], typed: bool, facts: bool = False
) -> Attributes:
    """`notes` are those that the element stands for besides the value's own."""
    return {
        "value": plain_value(value) if typed else None,
        "unit": value.unit if typed else None,
        "scale": value.scale or None,
        "repeated": value.repeated and typed,
        "note": note_text(value.notes + notes),
        **(fact_attributes(value) if facts else {}),
    }


class Fields:
    """Writes the values of one table."""

    def __init__(
        self,
        fields: Sequence[Field],
        vocabulary: Vocabulary,
        *,
        typed: bool,
        facts: bool,
        keep_empty: bool,
    ) -> None:
        self._fields = fields
        self._vocabulary = vocabulary
        self._keep_empty = keep_empty
        self._writers = [
            _ValueWriter(field, vocabulary, typed, facts, keep_empty) for field in fields
        ]
        self._layouts: dict[tuple[int, tuple[bool, ...] | None], _Layout] = {}

    def content(self, values: Sequence[Value | None], depth: int) -> Content:
        if not (values if self._keep_empty else any(values)):
            return Content()
        ends = map(_ValueWriter.one, self._writers, values)
        return Content(*self._joined(values, ends, depth))

    def contents(
        self, rows: Sequence[Sequence[Value | None]], depth: int
    ) -> Iterator[tuple[str, tuple[str, ...]]]:
        """The `content` of many rows, sooner."""
        columns = map(_ValueWriter.many, self._writers, zip(*rows, strict=True))
        return map(self._joined, rows, zip(*columns, strict=True), repeat(depth))

    def _joined(
        self, values: Sequence[Value | None], ends: Iterable[str], depth: int
    ) -> tuple[str, tuple[str, ...]]:
        pieces, names = self._layout(values, depth)
        pieces[1::2] = filter(None, ends)
        return "".join(pieces), names

    def _layout(self, values: Sequence[Value | None], depth: int) -> _Layout:
        present = None if self._keep_empty or all(values) else tuple(map(bool, values))
        return self._layouts.get((depth, present)) or self._new_layout(depth, present)

    def _new_layout(self, depth: int, present: tuple[bool, ...] | None) -> _Layout:
        if len(self._layouts) >= _MOST_LAYOUTS:
            self._layouts.clear()
        nest = _Nest(self._vocabulary, depth)
        fields = compress(self._fields, present) if present else self._fields
        pieces = [piece for field in fields for piece in (nest.enter(field), "")]
        layout = _Layout([*pieces, nest.close(keep=0)], tuple(nest.children[0]))
        self._layouts[depth, present] = layout
        return layout


class _ValueWriter:
    """Writes what follows the name and label in each element of one column."""

    def __init__(
        self, field: Field, vocabulary: Vocabulary, typed: bool, facts: bool, keep_empty: bool
    ) -> None:
        self._field = field
        self._vocabulary = vocabulary
        self._typed = typed
        self._keep_empty = keep_empty
        self._end_tag = f"</{field.tag.name}>\n"
        self._facts = facts
        traits = _TYPED_TRAITS if typed else _PLAIN_TRAITS
        self._traits = attrgetter(*traits, *(FACT_FIELDS if facts else ()))
        """All that decides the attributes after `value`."""
        self._attributes: dict[object, str] = {}

    def one(self, value: Value | None) -> str:
        """Nothing for an empty cell that is left out."""
        if value is None:
            if not self._keep_empty:
                return ""
            self._vocabulary.used(self._field.tag)
            return "/>\n"
        rest = self._attributes_after_value(value)
        if self._typed and value.type in ("number", "date"):
            rest = f' value="{value.value}"{rest}'
        return f"{rest}>{escape_text(value.text)}{self._end_tag}"

    def many(self, values: Sequence[Value | None]) -> Iterable[str]:
        """The columns of most long tables differ in nothing but their texts."""
        if self._typed or self._keep_empty or not _differ_only_in_text(values):
            return map(self.one, values)
        rest, end = self._attributes_after_value(next(filter(None, values))), self._end_tag
        texts = escape_texts([value.text if value else "" for value in values])
        return [
            f"{rest}>{text}{end}" if value else ""
            for value, text in zip(values, texts, strict=True)
        ]

    def _attributes_after_value(self, value: Value) -> str:
        if (known := self._attributes.get(traits := self._traits(value))) is not None:
            return known
        attributes = value_attributes(value, self._field.notes, self._typed, self._facts)
        self._vocabulary.used(with_attributes(self._field.tag, attributes), has_text=True)
        rest = with_attributes(Tag("", "", ()), {**attributes, "value": None}).start
        self._attributes[traits] = rest
        return rest


def _differ_only_in_text(values: Sequence[Value | None]) -> bool:
    """As far as the untyped `tree` shape shows."""
    filled = list(filter(None, values))
    return len({value.scale for value in filled}) == 1 and not any(map(_NOTES, filled))


class _Nest:
    """The headings that are open while a layout is made."""

    def __init__(self, vocabulary: Vocabulary, depth: int) -> None:
        self._vocabulary = vocabulary
        self._depth = depth
        self._groups: tuple[Group, ...] = ()
        self._open: list[Tag] = []
        self.children: list[list[str]] = [[]]

    def enter(self, field: Field) -> str:
        """Close the headings that the field is not under, open its own, and start its tag."""
        xml = ""
        if field.groups != self._groups:
            xml = self.close(keep=shared_length(self._groups, field.groups))
            for tag in field.wrappers[len(self._open) :]:
                xml += f"{self._indent()}{tag.start}>\n"
                self.children[-1].append(tag.name)
                self.children.append([])
                self._open.append(tag)
            self._groups = field.groups
        self.children[-1].append(field.tag.name)
        return xml + self._indent() + field.tag.start

    def close(self, keep: int) -> str:
        xml = ""
        while len(self._open) > keep:
            tag = self._open.pop()
            self._vocabulary.used(tag, self.children.pop())
            xml += f"{self._indent()}</{tag.name}>\n"
        return xml

    def _indent(self) -> str:
        return INDENT * (self._depth + len(self._open))
