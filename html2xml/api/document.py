"""One input after reading: its selected tables, and all else that it holds."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from html2xml.api.table import Table
from html2xml.model import table as model
from html2xml.model.grid import Page, Prose


class DocumentPart(NamedTuple):
    """One document of an EDGAR submission. Any other input has a single part."""

    page: Page
    blocks: Sequence[Prose | model.Table]
    """Its prose and all its tables, skipped ones too, in reading order."""
    type: str = ""
    """The submission's `<TYPE>`, such as `10-K` or `EX-21`."""
    filename: str = ""


class Document(list[Table]):
    """The selected tables of one input, as a list."""

    def __init__(
        self,
        tables: Iterable[Table],
        source: str,
        parts: Sequence[DocumentPart],
        header: Mapping[str, str],
        warnings: Sequence[str],
    ) -> None:
        super().__init__(tables)
        self.source = source
        self.parts = parts
        self.header = header
        """An EDGAR submission's header fields; empty for any other input."""
        self.warnings = warnings
        """About the input as a whole. Each table has its own too."""

    @property
    def prose(self) -> list[str]:
        """The text between the tables, block by block."""
        return [b.text for part in self.parts for b in part.blocks if isinstance(b, Prose)]

    @property
    def all_tables(self) -> list[model.Table]:
        """Every table by number, whether selected or not."""
        tables = [b for part in self.parts for b in part.blocks if isinstance(b, model.Table)]
        return sorted(tables, key=lambda table: table.number)

    @property
    def skipped(self) -> list[model.Table]:
        """The tables that hold no data, each with its reason in `skipped`."""
        return [table for table in self.all_tables if table.skipped]
