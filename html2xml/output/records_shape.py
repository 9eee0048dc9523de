"""The `records` shape: elements are named after columns only, so one schema fits the next file."""

from collections.abc import Iterator, Sequence

from html2xml.model.options import ReadOptions
from html2xml.model.table import Column, Row, Table, Value
from html2xml.model.xml_text import escape_attribute, escape_text
from html2xml.output.element_names import element_name
from html2xml.output.facts import label_attributes, typed_label
from html2xml.output.fields import Content, Field, Fields
from html2xml.output.nesting import RowElement, loose_notes, nested_rows
from html2xml.output.tags import INDENT, Attributes, Tag, Vocabulary, note_text, with_attributes
from html2xml.tree.outline import Branch, Group, column_groups

_OWN_NAMES = ("Row", "Table", "Period")


class RecordsShape:
    """One table. Every row but a section has every field, empty where its cell is."""

    def __init__(
        self, table: Table, identity: Attributes, vocabulary: Vocabulary, options: ReadOptions
    ) -> None:
        self._facts = options.facts
        self._table = table
        self._vocabulary = vocabulary
        attributes = {
            **identity,
            "title": table.title,
            "corner": " ".join(_unplaced_corner(table)) or None,
            "note": note_text(loose_notes(table)),
        }
        self.tag = vocabulary.tag("Table", attributes)
        vocabulary.tag("Row")  # Declared before its fields.
        self._stubs = [
            (at, self._tag(text)) for at, text in enumerate(table.label_headings) if text
        ]
        self._stub_names = tuple(tag.name for _, tag in self._stubs)
        groups = column_groups(table.columns)
        fields = [self._field(at, column, groups[at]) for at, column in enumerate(table.columns)]
        self._fields = Fields(fields, vocabulary, typed=True, facts=self._facts, keep_empty=True)

    def lines(self, depth: int) -> Iterator[str]:
        runs = None if self._facts else self._plain_rows
        return nested_rows(self._table, [self.tag], self._row, runs, self._vocabulary, depth)

    def _field(self, at: int, column: Column, groups: tuple[Group, ...]) -> Field:
        periods = dict(enumerate(column.period))
        tags = [self._tag(text, periods.get(n)) for n, text in enumerate(column.path or ("",))]
        if tags[-1].name == "Period":
            # A Period's `value` is its date, so the cell needs an element of its own.
            groups = (*groups, Group(at, len(groups)))
            tags.append(self._vocabulary.tag("Value"))
        return Field(groups, tuple(tags[:-1]), tags[-1], column.notes)

    def _row(self, branch: Branch, depth: int) -> RowElement:
        tag, row = self._vocabulary.tag("Row", {"label": branch.label}), branch.row
        if self._facts:
            tag = with_attributes(tag, label_attributes(typed_label(self._table, branch)))
        if row is None:
            return RowElement(tag)
        notes = note_text(row.notes) if row.notes else None
        tag = with_attributes(tag, {"total": row.total, "note": notes})
        labels = self._labels(row, depth)
        values = Content() if row.section else self._fields.content(row.values, depth)
        return RowElement(tag, Content(labels.xml + values.xml, labels.names + values.names))

    def _plain_rows(self, run: Sequence[Branch], depth: int) -> Content:
        indent, used = INDENT * (depth - 1), self._vocabulary.used_around
        rows = [branch.row for branch in run if branch.row]
        contents = self._fields.contents([row.values for row in rows], depth)
        pieces = []
        for branch, row in zip(run, rows, strict=True):
            stubs, stub_names = self._labels(row, depth)
            xml, names = next(contents)
            used("Row", ("label",), stub_names + names)
            start = f'{indent}<Row label="{escape_attribute(branch.label)}">'
            pieces.append(f"{start}\n{stubs}{xml}{indent}</Row>\n")
        return Content("".join(pieces), ("Row",) * len(run))

    def _labels(self, row: Row, depth: int) -> Content:
        xml = ""
        for at, tag in self._stubs:
            text = row.labels[at] if at < len(row.labels) else ""
            if self._facts and not row.section and text:
                tag = with_attributes(tag, label_attributes(self._typed_label(at, text)))
            self._vocabulary.used(tag, has_text=bool(text))
            end = f">{escape_text(text)}</{tag.name}>" if text else "/>"
            xml += f"{INDENT * depth}{tag.start}{end}\n"
        return Content(xml, self._stub_names)

    def _typed_label(self, column: int, text: str) -> Value | None:
        columns = self._table.typed_labels.columns
        return columns[column].get(text) if columns else None

    def _tag(self, label: str, period: str | None = None) -> Tag:
        if period:
            return self._vocabulary.tag("Period", {"label": label, "value": period})
        name = element_name(label)
        return self._vocabulary.tag("_" + name if name in _OWN_NAMES else name, {"label": label})


def _unplaced_corner(table: Table) -> list[str]:
    """The corner's texts that head no field, such as the upper of two stacked ones."""
    return [text for text in table.corner if not any(text in h for h in table.label_headings)]
