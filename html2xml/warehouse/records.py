"""The rows of a page's tables, re-rooted as records: one for each collection, key and date."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

from html2xml.model.errors import NoTableError
from html2xml.model.phrases import listed
from html2xml.model.table import Row, Table, Value
from html2xml.warehouse.columns import (
    Flat,
    FlatColumn,
    NoColumnError,
    as_one_record,
    find_column,
    flattened,
    text_value,
    typed,
)
from html2xml.warehouse.content import content_of
from html2xml.warehouse.format import PATH_SEPARATOR, to_json
from html2xml.warehouse.request import Settings
from html2xml.warehouse.times import Date, date_of

SECTION = "Section"
"""The column for what stands above a row, where a key column has replaced the row path."""

Key = tuple[str, ...]
RecordIdentity = tuple[str, Key, str]


class Heading(NamedTuple):
    """What identifies a column from one snapshot to the next, wherever it stands."""

    path: tuple[str, ...]
    occurrence: int


class HarvestedTable(NamedTuple):
    """One table, bound for a collection."""

    table: Table
    collection: str
    headings: Sequence[Heading]
    key_heading: str
    date_heading: str


class HarvestedRow(NamedTuple):
    """One row, its values in step with the headings of its table."""

    origin: HarvestedTable
    row: Row
    values: Sequence[Value | None]
    digest: bytes


class Record(NamedTuple):
    """All the rows of a page that share a collection, a key and a date."""

    collection: str
    key: Key
    date: Date | None
    """None without `--date`."""
    lines: list[HarvestedRow]

    @property
    def identity(self) -> RecordIdentity:
        return self.collection, self.key, (self.date.iso or self.date.text) if self.date else ""

    @property
    def digest(self) -> bytes:
        return _digest_of(line.digest for line in self.lines)


class Harvest(NamedTuple):
    """What one page gives."""

    tables: Sequence[HarvestedTable]
    records: Sequence[Record]
    digest: bytes
    """Of keys, dates and values, in whatever order the rows and columns stand."""
    warnings: Sequence[str]


def harvest(tables: Iterable[tuple[Table, str]], settings: Settings, source: str) -> Harvest:
    """Each table comes with the name of its collection. One without the key is passed over."""
    harvested: list[HarvestedTable] = []
    records: dict[RecordIdentity, Record] = {}
    warnings: list[str] = []
    misses: list[tuple[Table, NoColumnError]] = []
    for table, name in tables:
        try:
            rows = list(_keyed_lines(table, name, settings, source, warnings))
        except NoColumnError as error:
            misses.append((table, error))
            continue
        harvested += [line.origin for _, _, line in rows[:1]]
        for key, date, line in rows:
            record = Record(name, key, date, [])
            records.setdefault(record.identity, record).lines.append(line)
    if not records:
        raise misses[0][1] if misses else NoTableError("no rows to store", "check the page", source)
    if misses:
        numbers = listed([str(table.number) for table, _ in misses])
        warnings.append(f"table {numbers} left out: {misses[0][1].cause}")
    warnings += _repeat_warning(records.values())
    digest = _digest_of(to_json(k).encode() + record.digest for k, record in records.items())
    return Harvest(harvested, list(records.values()), digest, list(dict.fromkeys(warnings)))


def _keyed_lines(
    table: Table,
    collection: str,
    settings: Settings,
    source: str,
    warnings: list[str],
) -> Iterator[tuple[Key, Date | None, HarvestedRow]]:
    flat = flattened(table)
    if not flat.rows:
        return
    try:
        key_columns, date_index = _roles(flat, settings, source)
    except NoColumnError:
        if not (record := as_one_record(table)):
            raise
        flat = record
        key_columns, date_index = _roles(flat, settings, source)
    kept = _kept_columns(flat, key_columns, date_index)
    kept = [typed(column, table, warnings) for column in kept]
    dates: Sequence[Date | None] = [None] * len(flat.rows)
    date_heading = ""
    if date_index is not None:
        column = typed(flat.columns[date_index], table, warnings)
        dates, date_heading = _dates(column, warnings), " ".join(column.path)
    labels = [c for n, c in enumerate(flat.columns) if c.is_label and n != date_index]
    naming = key_columns or labels
    key_heading = " ".join(naming[0].path) if len(naming) == 1 else ""
    origin = HarvestedTable(table, collection, _headings(kept), key_heading, date_heading)
    order = sorted((to_json(heading), n) for n, heading in enumerate(origin.headings))
    for n, (row, date) in enumerate(zip(flat.rows, dates, strict=True)):
        key = _texts(key_columns, n) or (*_ancestors(row), *_texts(labels, n))
        values = [column.values[n] for column in kept]
        content = to_json([(name, content_of(values[i])) for name, i in order if values[i]])
        yield key, date, HarvestedRow(origin, row, values, sha256(content.encode()).digest())


def _roles(flat: Flat, settings: Settings, source: str) -> tuple[list[FlatColumn], int | None]:
    """The key columns, and the index of the date column."""
    paths = [column.path for column in flat.columns]
    keys = []
    for wanted in settings.keys:
        if (constant := settings.filled(wanted)) != wanted:
            keys.append(FlatColumn((wanted.strip("{}"),), [text_value(constant)] * len(flat.rows)))
        else:
            keys.append(flat.columns[find_column(paths, wanted, "--key", source)])
    if settings.date is None:
        return keys, None
    return keys, find_column(paths, settings.date, "--date", source)


def _kept_columns(flat: Flat, keys: Sequence[FlatColumn], date: int | None) -> list[FlatColumn]:
    """Those that the key and the date do not already tell. Parts of a key stay columns too."""
    columns = [column for n, column in enumerate(flat.columns) if n != date]
    if not keys:
        return [column for column in columns if not column.is_label]
    columns = [column for column in columns if len(keys) > 1 or column is not keys[0]]
    sections = [text_value(PATH_SEPARATOR.join(_ancestors(row))) for row in flat.rows]
    return [*columns, FlatColumn((SECTION,), sections)] if any(sections) else columns


def _ancestors(row: Row) -> Key:
    return row.path[: len(row.path) - sum(map(bool, row.labels))]


def _texts(columns: Sequence[FlatColumn], index: int) -> Key:
    return tuple(value.text for column in columns if (value := column.values[index]))


def _headings(columns: Sequence[FlatColumn]) -> list[Heading]:
    seen = Counter[tuple[str, ...]]()
    headings = []
    for column in columns:
        seen[column.path] += 1
        headings.append(Heading(column.path, seen[column.path]))
    return headings


def _dates(column: FlatColumn, warnings: list[str]) -> list[Date]:
    dates = list(map(date_of, column.values))
    if unread := [date.text for date in dates if date.iso is None]:
        warnings.append(
            f"{len(unread):,} of {len(dates):,} dates cannot be read, such as {unread[0]!r};"
            " their rows are stored under that text, with no ISO date"
        )
    return dates


def _repeat_warning(records: Iterable[Record]) -> list[str]:
    repeated = [record for record in records if len(record.lines) > 1 and record.key]
    if not repeated:
        return []
    others = f" (and so for {len(repeated) - 1:,} more)" if repeated[1:] else ""
    return [
        f"{len(repeated[0].lines):,} rows share the key {PATH_SEPARATOR.join(repeated[0].key)!r}"
        f" and a date{others}; all are kept, and another --key would tell them apart"
    ]


def _digest_of(pieces: Iterable[bytes]) -> bytes:
    """Digests are stored, so the way that they are made is part of the format."""
    return sha256(b"".join(sorted(pieces))).digest()[:16]
