"""Which tables the options select, and what to say when that is none."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from html2xml.api import table as public
from html2xml.api.document import Document, DocumentPart
from html2xml.api.mapping import with_standard_names
from html2xml.model.errors import NoTableError
from html2xml.model.grid import Unread
from html2xml.model.options import ReadOptions
from html2xml.model.phrases import flag_of
from html2xml.model.table import UNTITLED, Table

AnyTable = TypeVar("AnyTable", bound=Table)

_SEE_TABLES = "`html2xml tables --all` lists them"


def with_selection(document: Document, options: ReadOptions, names: Mapping[str, str]) -> Document:
    """The same pages with the tables that the options select, under their standard `names`."""
    tables = (
        public.Table.of(with_standard_names(table, names) if names else table, options)
        for table in select(document.all_tables, options)
    )
    return Document(tables, document.source, document.parts, document.header, document.warnings)


def select(tables: Sequence[AnyTable], options: ReadOptions) -> list[AnyTable]:
    """The tables that pass every selecting flag. One named by number is never skipped."""
    numbers = set(options.table)
    return [
        table
        for table in tables
        if (table.number in numbers if numbers else options.all or not table.skipped)
        and (options.css is None or table.grid.matches_css)
        and (options.match is None or _mentions(table, options.match))
    ]


def absent_number(document: Document, options: ReadOptions) -> NoTableError | None:
    """The error for a `--table` that the input does not have."""
    absent = set(options.table) - {table.number for table in document.all_tables}
    last = max((grid.number for part in document.parts for grid in part.page.grids), default=0)
    if not absent or not last:
        return None
    cause = f"no table {min(absent)}: the last is table {last}"
    if min(absent) <= last:
        cause = f"table {min(absent)} was joined to an earlier one"
    return NoTableError(cause, _SEE_TABLES, document.source)


def no_values_left(document: Document, options: ReadOptions) -> NoTableError | None:
    """The error for a count of headers that takes in the whole of every table."""
    fields = ("skip_rows", "header_rows", "row_headers")
    given = [f"{flag_of(field)} {count}" for field in fields if (count := getattr(options, field))]
    if not given or any(any(row.values) for table in document for row in table.rows):
        return None
    remedy = "give a smaller number; `html2xml tables --show` shows the rows"
    return NoTableError(f"no values are left by {' and '.join(given)}", remedy, document.source)


def comments_warnings(parts: Sequence[DocumentPart]) -> list[str]:
    count = _unread(parts).commented_tables
    return [f"{_in_comments(count)}; --comments reads such tables"] if count else []


def nothing_selected(document: Document, options: ReadOptions) -> NoTableError:
    tables, source = document.all_tables, document.source
    unread = _unread(document.parts)
    if not tables:
        signs = dict(_signs_of_unread_tables(unread, options))
        cause = f"no table found, but {' and '.join(signs)}" if signs else "no table found"
        remedy = "; ".join(signs.values())
        return NoTableError(cause, remedy or "check that it is the page with the table", source)
    wanted = selecting_flags(options)
    skipped = select(tables, options._replace(all=True))
    count = unread.commented_tables
    also = f"; {_in_comments(count)}, which --comments reads" if count else ""
    if not skipped:
        return NoTableError(f"no table fits {wanted}", _SEE_TABLES + also, source)
    reason = Counter(table.skipped for table in skipped).most_common(1)[0][0]
    found = f"table {skipped[0].number} is" if len(skipped) == 1 else f"{len(skipped)} are"
    cause = f"no data table{f' fits {wanted}' if wanted else ''}: {found} skipped ({reason})"
    if not (also or wanted or options.render) and (unread.frames or unread.scripts):
        also = ", and --render reads what scripts or frames add"
    return NoTableError(cause, "--all includes skipped tables" + also, source)


def selecting_flags(options: ReadOptions) -> str:
    flags: list[tuple[str, object]] = [("--table", number) for number in options.table]
    flags += ("--match", options.match), ("--css", options.css)
    return " and ".join(f"{flag} {text!r}" for flag, text in flags if text is not None)


def _unread(parts: Sequence[DocumentPart]) -> Unread:
    return Unread(*map(sum, zip(*(part.page.unread for part in parts), strict=True)))


def _in_comments(count: int) -> str:
    return "1 table is in a comment" if count == 1 else f"{count} tables are in comments"


def _signs_of_unread_tables(unread: Unread, options: ReadOptions) -> Iterator[tuple[str, str]]:
    """Each with its remedy. A table in a comment is sure, so nothing else is guessed then."""
    if unread.commented_tables:
        yield _in_comments(unread.commented_tables), "--comments reads such tables"
    elif options.render or options.wait_for:
        yield "its scripts were run", "if the table comes late, name it with --wait-for"
    else:
        if unread.frames:
            yield (
                "it has frames that were not read",
                "give a frame's URL, or the page's with --render",
            )
        if unread.scripts:
            yield "it has scripts", "if one builds the table, use --render"
        if unread.pictures and not (unread.frames or unread.scripts):
            yield "it has pictures", "a picture of a table cannot be read"


def _mentions(table: Table, text: str) -> bool:
    wanted = _folded(text)
    return any(wanted in _folded(found) for found in set(_texts(table)))


def _texts(table: Table) -> Iterator[str]:
    """Cells as the page has them, and as they read once their pieces are joined."""
    if table.title != UNTITLED:
        yield table.title
    yield from (cell.text for row in table.grid.rows for cell in row)
    yield from (label for column in table.columns for label in column.path)
    for row in table.rows:
        yield from row.labels
        yield from (value.text for value in row.values if value)


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())
