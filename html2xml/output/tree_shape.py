"""The `tree` shape: the paper's HtmlTable2Xml, an element for each node of the content tree."""

from collections.abc import Iterator, Sequence

from html2xml.model.options import ReadOptions
from html2xml.model.table import Table
from html2xml.model.xml_text import escape_attribute
from html2xml.output.element_names import UNNAMED, element_name, element_names, says_it_all
from html2xml.output.facts import label_attributes, typed_label
from html2xml.output.fields import Content, Field, Fields, value_attributes
from html2xml.output.nesting import RowElement, loose_notes, nested_rows
from html2xml.output.tags import INDENT, Attributes, Tag, Vocabulary, note_text, with_attributes
from html2xml.tree.outline import UNLABELLED, Branch, column_groups


class TreeShape:
    """One table. `identity` is what tells it from its siblings under a wrapper."""

    def __init__(
        self, table: Table, identity: Attributes, vocabulary: Vocabulary, options: ReadOptions
    ) -> None:
        self._table = table
        self._vocabulary = vocabulary
        self._typed = options.typed or options.facts
        self._facts = options.facts
        notes = note_text(loose_notes(table))
        self.tag = with_attributes(self._tag(table.title), {**identity, "note": notes})
        self._corner = [self._tag(heading) for heading in table.corner if heading]
        self._fields = Fields(
            self._columns(), vocabulary, typed=self._typed, facts=self._facts, keep_empty=False
        )
        self._is_key_value = [column.path for column in table.columns] == [()]

    def lines(self, depth: int) -> Iterator[str]:
        wrappers = [self.tag, *self._corner]
        runs = None if self._is_key_value or self._facts else self._plain_rows
        return nested_rows(self._table, wrappers, self._row, runs, self._vocabulary, depth)

    def _columns(self) -> list[Field]:
        """A value with no heading is an `Item`, so that it never runs into its neighbour."""
        fields = []
        columns = self._table.columns
        for column, groups in zip(columns, column_groups(columns), strict=True):
            *wrappers, tag = map(self._tag, column.path or (UNNAMED,))
            fields.append(Field(groups, tuple(wrappers), tag, column.notes))
        return fields

    def _row(self, branch: Branch, depth: int) -> RowElement:
        tag, row = self._tag(branch.label or UNLABELLED), branch.row
        if row is None:
            return RowElement(self._with_label_value(tag, branch))
        if row.total and self._typed:
            tag = with_attributes(tag, {"total": True})
        if self._is_key_value and not branch.children and row.values and (value := row.values[0]):
            notes = row.notes + self._table.columns[0].notes
            tag = with_attributes(tag, value_attributes(value, notes, self._typed, self._facts))
            return RowElement(tag, text=value.text)
        tag = self._with_label_value(tag, branch)
        if row.notes:
            tag = with_attributes(tag, {"note": note_text(row.notes)})
        content = self._fields.content(row.values, depth)
        return RowElement(tag, last=content) if branch.row_is_last else RowElement(tag, content)

    def _plain_rows(self, run: Sequence[Branch], depth: int) -> Content:
        indent, used = INDENT * (depth - 1), self._vocabulary.used_around
        contents = self._fields.contents([branch.row.values for branch in run if branch.row], depth)
        labels = [branch.label or UNLABELLED for branch in run]
        names, pieces = element_names(labels), []
        for label, name, (xml, children) in zip(labels, names, contents, strict=True):
            if says_it_all(name, label):
                used(name, (), children)
                pieces.append(f"{indent}<{name}>\n{xml}{indent}</{name}>\n")
            else:
                used(name, ("label",), children)
                start = f'{indent}<{name} label="{escape_attribute(label)}">'
                pieces.append(f"{start}\n{xml}{indent}</{name}>\n")
        return Content("".join(pieces), tuple(names))

    def _with_label_value(self, tag: Tag, branch: Branch) -> Tag:
        if not self._facts:
            return tag
        return with_attributes(tag, label_attributes(typed_label(self._table, branch)))

    def _tag(self, label: str) -> Tag:
        name = element_name(label)
        return self._vocabulary.tag(name, None if says_it_all(name, label) else {"label": label})
