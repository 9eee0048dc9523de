"""What a table is called as a sheet, an SQLite table or a file. A recipe's name comes first."""

from collections.abc import Iterator
from pathlib import PurePath

from html2xml.model.patterns import regex
from html2xml.model.table import UNTITLED, Table
from html2xml.output.request import EACH_TABLE, Contents
from html2xml.output.unique_names import UniqueNames

_LONGEST_FILE_NAME = 72
"""A system allows 255 bytes, and a character may take three."""
_SUFFIXES = regex(r"(?:\.\w{1,5})?(?:\.gz)?(?:[?#].*)?$")
_NOT_IN_FILE_NAMES = regex(
    r'[\x00-\x1f\x7f/\\:*?"<>|]|^[.-]|[. ]$|^(?=(?i:con|prn|aux|nul|com\d|lpt\d)$)'
)
"""What some system refuses, or takes for a folder, a device or a flag."""


def sheet_name(table: Table, several_inputs: bool) -> str:
    name = table.name or (f"Table {table.number}" if table.title == UNTITLED else table.title)
    return f"{_stem(table)} {name}".lstrip() if several_inputs else name


def sql_name(table: Table, several_inputs: bool) -> str:
    """An untitled table is named after its input, so that another page's does not replace it."""
    if not table.name and table.title == UNTITLED:
        return f"{_stem(table) or 'table'}_{table.number}"
    return sheet_name(table, several_inputs)


def table_paths(contents: Contents, pattern: str) -> Iterator[tuple[Table, str]]:
    """A file has the table's number, which unlike its title is the same in every release."""
    names = UniqueNames(_LONGEST_FILE_NAME)
    for table in (item for item in contents.items if isinstance(item, Table)):
        name = table.name or str(table.number)
        if contents.several_inputs:
            name = f"{_stem(table)[: _LONGEST_FILE_NAME * 2 // 3] or 'input'}-{name}"
        yield table, pattern.replace(EACH_TABLE, names.take(_NOT_IN_FILE_NAMES.sub("_", name)))


def _stem(table: Table) -> str:
    return _SUFFIXES.sub("", PurePath(table.source).name, 1).strip("<>-")
