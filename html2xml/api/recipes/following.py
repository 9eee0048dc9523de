"""An input read as a recipe says: each entry's tables, under its flags, held to its columns."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from html2xml.api.document import Document, DocumentPart
from html2xml.api.drift import Found, changes
from html2xml.api.mapping import standard_names
from html2xml.api.selection import (
    absent_number,
    no_values_left,
    nothing_selected,
    select,
    selecting_flags,
    with_selection,
)
from html2xml.api.table import Table
from html2xml.model import table as model
from html2xml.model.errors import NoTableError, RecipeError
from html2xml.model.options import ReadOptions
from html2xml.model.phrases import listed
from html2xml.model.recipe import ANY_TYPE, Entry, Recipe
from html2xml.output.wide_table import wide_table
from html2xml.output.wide_types import MISFITS

_MOST_FAULTS = 5
_MOST_TABLES_NAMED = 5


def followed(
    recipe: Recipe, options: ReadOptions, read: Callable[[ReadOptions], Document]
) -> Document:
    """Raises `RecipeError` if the input does not fit. `read` gives it with nothing selected."""
    numbers, read_once = options.numbers, cache(read)

    def reading(flags: ReadOptions) -> Document:
        """Entries that differ only in what they select share one."""
        return read_once(flags._replace(table=numbers, match=None, mapping=None, strict=False))

    tables: list[Table] = []
    as_read: dict[int, model.Table] = {}
    faults: list[str] = []
    for entry in recipe.entries:
        flags = options.under(entry)
        names = standard_names(flags.mapping) if flags.mapping else {}
        document = with_selection(reading(flags), flags, names)
        if lack := _lack(document, flags):
            faults.append(f"{entry}: {lack}")
            continue
        as_read |= {table.number: table for table in select(document.all_tables, flags)}
        tables += [_checked(table, entry, faults) for table in document]
    if faults:
        cause = f"it does not fit {recipe.source}: {listed(faults, _MOST_FAULTS, '; ')}"
        raise RecipeError(cause, "if the page is right, change the recipe", document.source)
    if any(table.number not in as_read for table in document.all_tables):
        document = reading(options.under(None))
    parts = [_with_tables(part, as_read) for part in document.parts]
    chosen = _narrowed(tables, options, document.source)
    return Document(chosen, document.source, parts, document.header, document.warnings)


def _lack(document: Document, flags: ReadOptions) -> str | None:
    """Why an entry gives nothing, and what the input has instead."""
    error = absent_number(document, flags) or (document and no_values_left(document, flags))
    if document and not error:
        return None
    cause = (error or nothing_selected(document, flags)).cause
    others = [_described(table) for table in document.all_tables if not table.skipped]
    return f"{cause} (found {listed(others, _MOST_TABLES_NAMED)})" if others else cause


def _described(table: model.Table) -> str:
    if table.title != model.UNTITLED:
        return f"table {table.number} {table.title!r}"
    headings = [*table.label_headings, *(" / ".join(column.path) for column in table.columns)]
    return f"table {table.number} headed {' | '.join(filter(None, headings[:3]))!r}"


def _checked(table: Table, entry: Entry, faults: list[str]) -> Table:
    expected = dict(entry.expect)
    found = _columns(table) if expected else {}
    if unmet := list(changes(expected, found)):
        faults.append(f"{entry}, table {table.number}: {listed(unmet, _MOST_FAULTS, '; ')}")
    warnings = *table.warnings, *_gaps(expected, found)
    return replace(table, name=entry.name, entry=entry, warnings=warnings)


def _columns(table: Table) -> dict[str, Found]:
    wide = wide_table(table)
    (batch,) = wide.batches()
    return {
        column.name: Found(column.type, next(filter(None, values), ""))
        for column, values in zip(wide.columns, batch.values, strict=True)
    }


def _gaps(expected: Mapping[str, str], found: Mapping[str, Found]) -> Iterator[str]:
    """Nulls in a column that is there and has not changed its type."""
    for name, kind in expected.items():
        if kind == ANY_TYPE:
            continue
        if name in found and found[name].type == "missing":
            yield f"{name!r} has no values, though the recipe expects {kind}"
        elif (misfits := found.get(name + MISFITS)) and name + MISFITS not in expected:
            yield f"some of {name!r} is not {kind}, such as {misfits.sample!r}"


def _with_tables(part: DocumentPart, tables: Mapping[int, model.Table]) -> DocumentPart:
    blocks = [tables.get(b.number, b) if isinstance(b, model.Table) else b for b in part.blocks]
    return part._replace(blocks=blocks)


def _narrowed(tables: Sequence[Table], options: ReadOptions, source: str) -> list[Table]:
    """Beside a recipe, `--table` and `--match` choose among its tables."""
    chosen = select(tables, options._replace(all=True))
    if not chosen or not {table.number for table in tables}.issuperset(options.table):
        choices = listed([_described(table) for table in tables], _MOST_TABLES_NAMED)
        cause = f"the recipe's tables do not fit {selecting_flags(options)}"
        raise NoTableError(cause, f"it has {choices}", source)
    return chosen
