"""A row's values inside their column headings, for the `tree` and `records` shapes.

This is the loop that runs once for each cell. All that does not depend on the cell's own text
is worked out beforehand: a column's tags once, and the tags between values once for each pattern
of empty cells.
"""

from collections.abc import Sequence
from itertools import compress
from operator import attrgetter
from typing import NamedTuple

from html2xml.model.table import Note, Value
from html2xml.model.xml_text import escape_text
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
_TRAITS = attrgetter("type", "unit", "scale", "repeated", "notes")
"""All that decides the attributes after `value`."""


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


class _Slot(NamedTuple):
    before: str
    """All from the end of the last value's element up to this value's own attributes."""
    end: str
    field: Field
    known: dict[object, str]
    """The attributes after `value`, for each kind of value met in this column."""


class _Layout(NamedTuple):
    slots: list[_Slot]
    end: str
    names: tuple[str, ...]


def value_attributes(value: Value, notes: tuple[Note, ...], typed: bool) -> Attributes:
    """`notes` are those that the element stands for besides the value's own."""
    return {
        "value": plain_value(value) if typed else None,
        "unit": value.unit if typed else None,
        "scale": value.scale or None,
        "repeated": value.repeated and typed,
        "note": note_text(value.notes + notes),
    }


class Fields:
    """Writes the values of one table."""

    def __init__(
        self, fields: Sequence[Field], vocabulary: Vocabulary, *, typed: bool, keep_empty: bool
    ) -> None:
        self._fields = fields
        self._vocabulary = vocabulary
        self._typed = typed
        self._keep_empty = keep_empty
        self._known: list[dict[object, str]] = [{} for _ in fields]
        self._layouts: dict[tuple[int, tuple[bool, ...] | None], _Layout] = {}

    def content(self, values: Sequence[Value | None], depth: int) -> Content:
        if not (values if self._keep_empty else any(values)):
            return Content()
        layout = self._layout(values, depth)
        typed = self._typed
        pieces = []
        written = values if self._keep_empty else filter(None, values)
        for (before, end, field, known), value in zip(layout.slots, written, strict=True):
            if value is None:
                self._vocabulary.used(field.tag)
                pieces.append(before + "/>\n")
                continue
            traits = _TRAITS(value) if typed or value.scale or value.notes else None
            if (rest := known.get(traits)) is None:
                rest = known[traits] = self._attributes_after_value(field, value)
            if typed and value.type in ("number", "date"):
                rest = f' value="{value.value}"{rest}'
            pieces.append(f"{before}{rest}>{escape_text(value.text)}{end}")
        pieces.append(layout.end)
        return Content("".join(pieces), layout.names)

    def _layout(self, values: Sequence[Value | None], depth: int) -> _Layout:
        present = None if self._keep_empty or all(values) else tuple(map(bool, values))
        return self._layouts.get((depth, present)) or self._new_layout(depth, present)

    def _attributes_after_value(self, field: Field, value: Value) -> str:
        attributes = value_attributes(value, field.notes, self._typed)
        self._vocabulary.used(with_attributes(field.tag, attributes), has_text=True)
        return with_attributes(Tag("", "", ()), {**attributes, "value": None}).start

    def _new_layout(self, depth: int, present: tuple[bool, ...] | None) -> _Layout:
        if len(self._layouts) >= _MOST_LAYOUTS:
            self._layouts.clear()
        columns = zip(self._fields, self._known, strict=True)
        nest = _Nest(self._vocabulary, depth)
        slots = [
            _Slot(nest.enter(field), f"</{field.tag.name}>\n", field, known)
            for field, known in (compress(columns, present) if present else columns)
        ]
        layout = _Layout(slots, nest.close(keep=0), tuple(nest.children[0]))
        self._layouts[depth, present] = layout
        return layout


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
