"""Tables, and the flags that they were read with, to the text of a recipe."""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from html2xml.api.document import Document
from html2xml.api.selection import select
from html2xml.model.options import ReadOptions
from html2xml.model.recipe import ANY_TYPE
from html2xml.model.table import UNTITLED, Table
from html2xml.output.wide_table import wide_table
from html2xml.output.wide_types import MISFITS

_LONGEST_NAME = 27
"""With a number after it, it still fits a sheet's tab."""
_LONGEST_LINE = 100
_MOST_TABLES_SEARCHED = 300
"""To prove that a title tells a table apart, every cell of the others is searched."""
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def recipe_text(
    document: Document, readings: Sequence[tuple[Table, ReadOptions]], folder: Path | None = None
) -> str:
    """One entry for each table, which comes with the options that it was read with.

    A mapping is named from `folder`, else by its whole path. `headers` are left out: they may
    hold a secret.
    """
    everything = document.all_tables
    taken = {table.name.casefold() for table, _ in readings if table.name}
    entries = []
    for table, options in readings:
        flags = options._replace(table=(), match=None, css=None, headers=(), recipe=None).given()
        if options.mapping:
            flags["mapping"] = _path_from(folder, options.mapping)
        if options.header_env:
            flags["header_env"] = dict(options.header_env)
        keys = {"name": table.name or _new_name(table, taken)}
        keys |= _selection(table, options, everything) | flags
        lines = ["[[table]]", *_pairs(keys), *_expectation(table)]
        entries.append("".join(f"{line}\n" for line in lines))
    return "\n".join(entries)


def _new_name(table: Table, taken: set[str]) -> str:
    words = re.findall(r"\w+", table.title.lower()) if table.title != UNTITLED else []
    name = "_".join(words)[:_LONGEST_NAME].rstrip("_") or f"table_{table.number}"
    while name.casefold() in taken:
        name += f"_{table.number}"
    taken.add(name.casefold())
    return name


def _selection(table: Table, options: ReadOptions, everything: Sequence[Table]) -> dict[str, Any]:
    """What was asked for if that means this table alone, else its title, else its number.

    A title outlasts a new table above, unless it holds a date or a count.
    """
    asked = {key: text for key in ("match", "css") if (text := getattr(options, key))}
    choices = [asked] if asked else []
    if table.title != UNTITLED and not any(map(str.isdigit, table.title)):
        choices.append(asked | {"match": table.title})
    if not options.table and len(everything) <= _MOST_TABLES_SEARCHED:
        for choice in choices:
            selected = select(everything, options._replace(**choice))
            if [each.number for each in selected] == [table.number]:
                return choice
    return {"table": table.number, **asked}


def _path_from(folder: Path | None, path: str) -> str:
    whole = Path(path).absolute()
    if folder is None or whole.anchor != folder.absolute().anchor:
        return str(whole)
    return Path(os.path.relpath(whole.resolve(), folder.resolve())).as_posix()


def _expectation(table: Table) -> list[str]:
    """A column of misfits is not expected, since tomorrow there may be none."""
    types = {
        column.name: ANY_TYPE if column.type == "missing" else column.type
        for column in wide_table(table).columns
        if column.name != column.origin + MISFITS
    }
    line = f"expect = {_toml(types)}"
    return [line] if len(line) <= _LONGEST_LINE else ["[table.expect]", *_pairs(types)]


def _pairs(values: Mapping[str, Any]) -> Iterator[str]:
    for key, value in values.items():
        yield f"{key if _BARE_KEY.fullmatch(key) else _toml(key)} = {_toml(value)}"


def _toml(value: Any) -> str:
    """TOML writes numbers, truth values and texts as JSON does, but has no surrogate pairs."""
    if isinstance(value, dict):
        return f"{{ {', '.join(_pairs(value))} }}"
    text = json.dumps(value, ensure_ascii=False)
    return "".join(each if each.isprintable() else _escape(ord(each)) for each in text)


def _escape(code: int) -> str:
    if 0xD800 <= code <= 0xDFFF:  # A byte of a path that is not text.
        return "?"
    return f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}"
