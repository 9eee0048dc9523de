"""The table that the library hands out: the model's, with ways to get it into other forms."""

import io
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any

from html2xml.api.notices import issue
from html2xml.api.options import Doctype, OutputOptions, Shape, checked_output
from html2xml.api.writing import write_contents
from html2xml.model import table as model
from html2xml.model.options import ReadOptions
from html2xml.output.request import Contents
from html2xml.tree.content import Node, content_tree

if TYPE_CHECKING:
    from lxml.etree import _Element

    from html2xml.output.wide_table import WideTable

_FOR_WRITING = ("typed", "facts", "inline", "limits")
"""The other options are not kept: a header may hold a secret."""


@dataclass(frozen=True, eq=False, repr=False)
class Table(model.Table):
    """One table: its `title`, `columns`, `rows`, `notes` and `warnings`."""

    _options: ReadOptions = field(default_factory=ReadOptions)

    @classmethod
    def of(cls, table: model.Table, options: ReadOptions) -> "Table":
        parts = {each.name: getattr(table, each.name) for each in fields(model.Table)}
        kept = {name: getattr(options, name) for name in _FOR_WRITING}
        return cls(**parts, _options=ReadOptions(**kept))

    def tree(self) -> Node:
        """The content tree: title, corner heading, row path, column path, value."""
        return content_tree(self)

    def to_xml(
        self,
        shape: Shape = "tree",
        *,
        typed: bool | None = None,
        facts: bool | None = None,
        doctype: Doctype = "internal",
        root: str | None = None,
    ) -> str:
        """What `html2xml convert --table N` prints. `typed` and `facts` are as it was read."""
        return self._xml(OutputOptions(shape, doctype=doctype, root=root), typed, facts).decode()

    def to_element(
        self, shape: Shape = "tree", *, typed: bool | None = None, facts: bool | None = None
    ) -> "_Element":
        """The root of `to_xml()` as an lxml element."""
        from html2xml.xmlio.parser import parse

        xml = self._xml(OutputOptions(shape, doctype="none"), typed, facts)
        return parse(xml, self.source).getroot()

    def to_frame(self) -> Any:
        """The ordinary table as a pandas DataFrame: plain names, and one type for each column."""
        from html2xml.output.extras import imported

        imported("pandas", "to_frame()")
        from html2xml.output.wide_frame import wide_frame

        return wide_frame(self, self._wide())

    def to_arrow(self) -> Any:
        """The same as a `pyarrow.Table`."""
        from html2xml.output.extras import imported

        imported("pyarrow", "to_arrow()")
        from html2xml.output.arrow import arrow_table

        return arrow_table(self, self._wide())

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """By this polars and DuckDB take a table as it is."""
        return self.to_arrow().__arrow_c_stream__(requested_schema)

    def to_pandas(self) -> Any:
        """A DataFrame of typed values, with a MultiIndex of the paths on both axes."""
        from html2xml.output.frame import data_frame

        return data_frame(self)

    def _repr_html_(self) -> str:
        from html2xml.output.notebook import html_table

        return html_table(self)

    def _wide(self) -> "WideTable":
        """A frame has no place for a doubt, so the table's warnings are issued."""
        from html2xml.output.wide_table import label_warnings, wide_table

        texts = (*self.warnings, *label_warnings(self))
        issue((f"{self.source}: table {self.number}: {text}" for text in texts), stacklevel=3)
        return wide_table(self)

    def _xml(self, output: OutputOptions, typed: bool | None, facts: bool | None) -> bytes:
        if facts is None:
            facts = self._options.facts and typed is not False
        typed = self._options.typed if typed is None else typed
        options = self._options._replace(typed=typed, facts=facts)
        file = io.BytesIO()
        write_contents(Contents([self], alone=True), options, checked_output(output), file)
        return file.getvalue()
