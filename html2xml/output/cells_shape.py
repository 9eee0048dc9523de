"""The `cells` shape: a fixed vocabulary, `schemas/cells.xsd`, for all that is known of a table."""

import re
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from urllib.parse import quote

from html2xml.model.inline import InlineContent
from html2xml.model.options import ReadOptions
from html2xml.model.table import Column, Note, Row, Table, Value
from html2xml.model.xml_text import escape_text
from html2xml.output.facts import FACT_FIELDS, fact_attributes, label_attributes
from html2xml.output.inline_markup import TableMarkup, marked_element, plain_text
from html2xml.output.tags import (
    INDENT,
    Attributes,
    Tag,
    Vocabulary,
    plain_value,
    text_element,
    with_attributes,
)

_TABLE, _PART, _CELL = INDENT, INDENT * 2, INDENT * 3
_TRAITS = ("type", "unit", "scale", "repeated", "notes", "links", "concept")
# No attribute, so that a schema inferred from earlier results still fits.
_SCALE_APPLIED = "<?scale-applied?>"


class CellsShape:
    """One table."""

    def __init__(self, table: Table, vocabulary: Vocabulary, options: ReadOptions) -> None:
        self._facts = options.facts
        self._is_multiplied = options.apply_scale and any(
            value and value.scale_reason for row in table.rows for value in row.values
        )
        self._markup = TableMarkup(table) if options.inline else None
        self._traits = attrgetter(*_TRAITS, *(FACT_FIELDS if options.facts else ()))
        self._table = table
        self._vocabulary = vocabulary
        self._notes = {note: n for n, note in enumerate(dict.fromkeys(table.notes), 1)}
        self._stubs = table.label_headings if len(table.label_headings) > 1 else ()
        self._known: dict[object, str] = {}
        """The attributes after `value`, for each kind of value met."""
        attributes = {
            "number": table.number,
            "source": table.source,
            "title": table.title,
            "kind": table.kind,
            "skipped": table.skipped,
            "continues": table.continues,
        }
        self.tag = vocabulary.tag("table", attributes)

    def lines(self, depth: int) -> Iterator[str]:
        """The depth is always 1: this shape has a wrapper."""
        yield f"{_TABLE}{self.tag.start}>\n"
        if self._is_multiplied:
            yield f"{_PART}{_SCALE_APPLIED}\n"
        names = []
        for name, xml in self._parts():
            names.append(name)
            yield f"{_PART}{xml}\n"
        self._vocabulary.used(self.tag, names)
        yield f"{_TABLE}</table>\n"

    def _parts(self) -> Iterator[tuple[str, str]]:
        table = self._table
        corner = self._markup.of_corner if self._markup else lambda _: ()
        yield "corner", self._headed("corner", {}, table.corner, (), map(corner, table.corner))
        for n, heading in enumerate(self._stubs, 1):
            yield "stub", self._text("stub", heading, {"n": n}, corner(heading))
        for n, column in enumerate(table.columns, 1):
            yield "column", self._column(n, column)
        for row in table.rows:
            yield "row", self._row(row)
        for note, n in self._notes.items():
            yield "note", self._text("note", note.text, {"n": n, "mark": note.mark or None})
        if self._markup and (links := self._markup.other_links()):
            yield "note", self._text("note", plain_text(links), {"n": len(self._notes) + 1}, links)
        for warning in table.warnings:
            yield "warning", self._text("warning", warning, {})

    def _column(self, n: int, column: Column) -> str:
        notes = self._numbers(column.notes)
        attributes = {"n": n, "source-column": column.source_column, "notes": notes}
        return self._headed("column", attributes, column.path, column.period, self._marked(column))

    def _headed(
        self,
        name: str,
        attributes: Attributes,
        path: Sequence[str],
        periods: Sequence[str | None],
        markup: Iterable[InlineContent],
    ) -> str:
        tag = self._vocabulary.tag(name, attributes)
        self._vocabulary.used(tag, ["heading"] * len(path))
        period = dict(enumerate(periods))
        inner = [
            self._text("heading", text, {"period": period.get(n)}, content)
            for n, (text, content) in enumerate(zip(path, markup, strict=True))
        ]
        return f"{tag.start}>{''.join(inner)}</{name}>" if inner else f"{tag.start}/>"

    def _row(self, row: Row) -> str:
        attributes = {
            "source-row": row.source_row,
            "section": row.section,
            "total": row.total,
            "notes": self._numbers(row.notes) if row.notes else None,
            "links": _links(row.links) if row.links else None,
        }
        tag = self._vocabulary.tag("row", attributes)
        headings = self._row_headings(row)
        cells = [] if row.section else self._cells(row)
        self._vocabulary.used(tag, ["heading"] * len(headings) + ["cell"] * min(len(cells), 2))
        if not headings and not cells:
            return tag.start + "/>"
        return f"\n{_CELL}".join([tag.start + ">", *headings, *cells]) + f"\n{_PART}</row>"

    def _row_headings(self, row: Row) -> list[str]:
        own = [n for n, label in enumerate(row.labels, 1) if label] or [1] * row.section
        stubs = [*[None] * len(row.path), *own][len(own) :]
        labels = self._table.typed_labels.of_path(row) if self._facts else [None] * len(row.path)
        headings = []
        for text, stub, label, content in zip(
            row.path, stubs, labels, self._marked(row), strict=True
        ):
            place = {"parent": not stub, "stub": stub if self._stubs else None}
            headings.append(
                self._text("heading", text, {**place, **label_attributes(label)}, content)
            )
        return headings

    def _marked(self, part: Row | Column) -> Sequence[InlineContent]:
        return self._markup.of_path(part) if self._markup else [()] * len(part.path)

    def _cells(self, row: Row) -> list[str]:
        cells = []
        known, markup = self._known, self._markup
        for n, value in enumerate(row.values, 1):
            if value is None:
                content = markup.of_empty_cell(row, n - 1) if markup else ()
                cells.append(self._text("cell", "", {"column": n}, content))
                continue
            position = self._position(row, n) if row.positions else ()
            if markup and (content := markup.of_value(row, n - 1, value)):
                attributes = self._first(n, value) | self._after_value(value, position)
                cells.append(self._text("cell", value.text, attributes, content))
                continue
            key = self._traits(value), position
            if (rest := known.get(key)) is None:
                rest = known[key] = self._attributes_after_value(value, position)
            if (kind := value.type) == "number" or kind == "date":
                rest = f' value="{value.value}"{rest}'
            cells.append(f'<cell column="{n}" type="{kind}"{rest}>{escape_text(value.text)}</cell>')
        return cells

    def _position(self, row: Row, n: int) -> tuple[int, ...]:
        """Where the cell stands, unless its row and its column already say so."""
        usual = row.source_row, self._table.columns[n - 1].source_column
        return () if row.positions[n - 1] == usual else row.positions[n - 1]

    def _attributes_after_value(self, value: Value, position: tuple[int, ...]) -> str:
        rest = self._after_value(value, position)
        tag = self._vocabulary.tag("cell", self._first(1, value) | rest)
        self._vocabulary.used(tag, has_text=True)
        return with_attributes(Tag("", "", ()), rest).start

    def _first(self, n: int, value: Value) -> dict[str, object]:
        return {"column": n, "type": value.type, "value": plain_value(value)}

    def _after_value(self, value: Value, position: tuple[int, ...]) -> dict[str, object]:
        return {
            "unit": value.unit,
            "scale": value.scale or None,
            "repeated": value.repeated,
            "notes": self._numbers(value.notes),
            "links": _links(value.links),
            "concept": value.concept,
            **dict(zip(("source-row", "source-column"), position, strict=False)),
            **(fact_attributes(value) if self._facts else {}),
        }

    def _numbers(self, notes: Iterable[Note]) -> str | None:
        numbers = (self._notes.setdefault(note, len(self._notes) + 1) for note in notes)
        return " ".join(map(str, dict.fromkeys(numbers))) or None

    def _text(
        self, name: str, text: str, attributes: Attributes, markup: InlineContent = ()
    ) -> str:
        if markup:
            return marked_element(self._vocabulary, name, markup, {**attributes, "text": text})
        return text_element(self._vocabulary, name, text, attributes)


def _links(links: Sequence[str]) -> str | None:
    return " ".join(re.sub(r"\s", lambda space: quote(space[0]), link) for link in links) or None
