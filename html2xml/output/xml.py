"""Tables as one XML document in any shape, written as strings with no tree in between."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Protocol

from html2xml.model.element import ElementForm
from html2xml.model.options import ReadOptions
from html2xml.model.table import Table
from html2xml.output.request import InputWarning, Shape
from html2xml.output.tags import INDENT, Attributes, Tag, Vocabulary, text_element

DECLARATION = '<?xml version="1.0"?>\n'
"""The paper's. With no encoding named it means UTF-8, and lxml takes the text as a `str` too."""


class _TableElement(Protocol):
    tag: Tag

    def lines(self, depth: int) -> Iterator[str]: ...


class XmlWriter:
    """Writes the root element of one document. `root` and `forms()` are known afterwards."""

    def __init__(self, shape: Shape, options: ReadOptions, *, with_source: bool = False) -> None:
        self._shape = shape
        self._options = options
        self._with_source = with_source
        self._vocabulary = Vocabulary()
        self.root = ""

    def bare(self, table: Table) -> Iterator[str]:
        """The table itself as the root, which only the `tree` shape allows."""
        element = self._element(table, {})
        self.root = element.tag.name
        return element.lines(depth=0)

    def wrapped(self, items: Iterable[Table | InputWarning], root: str | None) -> Iterator[str]:
        if self._shape == "cells":
            wrapper = self._vocabulary.tag("tables", {"version": 1})
        else:
            wrapper = self._vocabulary.tag(root or "Tables")
        self.root = wrapper.name
        yield f"{wrapper.start}>\n"
        names = []
        for item in items:
            if isinstance(item, Table):
                source = item.source if self._with_source else None
                element = self._element(item, {"number": item.number, "source": source})
                names.append(element.tag.name)
                yield from element.lines(depth=1)
            elif self._shape == "cells":
                names.append("warning")
                xml = text_element(self._vocabulary, "warning", item.text, {"source": item.source})
                yield f"{INDENT}{xml}\n"
        self._vocabulary.used(wrapper, names, has_text=not names)
        yield f"</{wrapper.name}>\n"

    def forms(self) -> Mapping[str, Collection[ElementForm]]:
        return self._vocabulary.forms()

    def _element(self, table: Table, identity: Attributes) -> _TableElement:
        """Only the shape in use is imported."""
        if self._shape == "cells":
            from html2xml.output.cells_shape import CellsShape

            return CellsShape(table, self._vocabulary, self._options)
        if self._shape == "records":
            from html2xml.output.records_shape import RecordsShape

            return RecordsShape(table, identity, self._vocabulary, self._options)
        from html2xml.output.tree_shape import TreeShape

        return TreeShape(table, identity, self._vocabulary, self._options)
