"""A collection during one `add`: its keys, its columns and their names in SQL."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import NamedTuple

from html2xml.model.table import Value
from html2xml.warehouse.format import PATH_SEPARATOR, folded, to_json
from html2xml.warehouse.records import HarvestedTable, Heading, Key
from html2xml.warehouse.sql_names import Namespace

_TYPES = "number", "date", "text"


class SqlNames(NamedTuple):
    """The columns that the views have besides the page's."""

    key: str
    date: str
    date_iso: str
    date_text: str
    total: str
    snapshot: str
    source: str


@dataclass(slots=True)
class Column:
    id: int
    sql_name: str
    counts: Counter[str] = field(default_factory=Counter)
    scales: set[int] = field(default_factory=set)

    @property
    def type(self) -> str:
        """What most of its values have been."""
        return max(_TYPES, key=lambda name: self.counts[name])

    @property
    def has_misfits(self) -> bool:
        """Some of its values are NULL in the typed view for being of another type."""
        return self.type != "text" and sum(bool(self.counts[name]) for name in _TYPES) > 1


class Collection:
    """Creates the collection if it is new, with the names of its first table."""

    def __init__(self, db: Connection, origin: HarvestedTable, identity: str) -> None:
        self._db = db
        self.name = origin.collection
        query = "SELECT id, identity, view, sql_names FROM html2xml_collection WHERE name = ?"
        stored = db.execute(query, (self.name,)).fetchone()
        self.is_new = stored is None
        if self.is_new:
            db.execute(
                "INSERT INTO html2xml_collection (name, identity, sql_names) VALUES (?, ?, ?)",
                (self.name, identity, to_json(_sql_names(origin)._asdict())),
            )
            stored = db.execute(query, (self.name,)).fetchone()
        self.id: int = stored[0]
        self.identity: str = stored[1]
        self.view: str | None = stored[2]
        self.sql_names = SqlNames(**json.loads(stored[3]))
        self.columns = self._stored_columns()
        self.new_columns = 0
        self.new_keys: list[tuple[int, str]] = []
        self.views_are_stale = False
        self._names = Namespace([*self.sql_names, *(c.sql_name for c in self.columns.values())])
        self._keys: dict[Key, tuple[int, int]] = {}

    def _stored_columns(self) -> dict[Heading, Column]:
        rows = self._db.execute(
            "SELECT id, path, occurrence, sql_name, numbers, dates, texts, scales"
            " FROM html2xml_column WHERE collection_id = ? ORDER BY id",
            (self.id,),
        )
        return {
            Heading(tuple(json.loads(path)), occurrence): Column(
                number, name, Counter(number=numbers, date=dates, text=texts), {*json.loads(scales)}
            )
            for number, path, occurrence, name, numbers, dates, texts, scales in rows
        }

    def key(self, path: Key, source_id: int) -> tuple[int, int]:
        """Its id, and that of the source where it was first seen."""
        if path not in self._keys:
            query = "SELECT id, source_id FROM html2xml_key WHERE collection_id = ? AND path = ?"
            stored = self._db.execute(query, (self.id, to_json(path))).fetchone()
            self._keys[path] = stored or (self._add_key(path, source_id), source_id)
        return self._keys[path]

    def _add_key(self, path: Key, source_id: int) -> int:
        text = PATH_SEPARATOR.join(path)
        number = insert(
            self._db,
            "html2xml_key (collection_id, path, text, folded, source_id)",
            (self.id, to_json(path), text, folded("".join(path[:1])), source_id),
        )
        if path:
            self.new_keys.append((number, text))
        return number

    def column(self, heading: Heading) -> Column:
        if heading not in self.columns:
            name = self._names.claim(_sql_name(heading))
            number = insert(
                self._db,
                "html2xml_column"
                " (collection_id, path, occurrence, sql_name, numbers, dates, texts, scales)",
                (self.id, to_json(heading.path), heading.occurrence, name, 0, 0, 0, "[]"),
            )
            self.columns[heading] = Column(number, name)
            self.new_columns += 1
            self.views_are_stale = True
        return self.columns[heading]

    def count(self, column: Column, values: Sequence[Value]) -> dict[str, str]:
        """Take note of new values. Gives, by topic, what readers of SQL should now know."""
        type_before, had_misfits, scale_count = column.type, column.has_misfits, len(column.scales)
        column.counts.update(value.type for value in values)
        column.scales.update(value.scale for value in values if value.type == "number")
        self.views_are_stale |= column.type != type_before
        counts = (column.counts[name] for name in _TYPES)
        self._db.execute(
            "UPDATE html2xml_column SET numbers = ?, dates = ?, texts = ?, scales = ? WHERE id = ?",
            (*counts, to_json(sorted(column.scales)), column.id),
        )
        warnings = {}
        if len(column.scales) > scale_count and any(column.scales):
            scales = " and ".join(f"10^{scale}" for scale in sorted(column.scales))
            warnings["scale"] = (
                f"{column.sql_name!r} has numbers in units of {scales}, and the views hold them"
                " as printed; --apply-scale multiplies the scale in"
            )
        if column.has_misfits and not had_misfits:
            warnings["type"] = (
                f"{column.sql_name!r} holds mostly {column.type}s, so its other values are NULL"
                " in the collection's view; the per-key views have their text"
            )
        return warnings


def insert(db: Connection, target: str, values: Iterable[object]) -> int:
    """Insert one row into `table (columns)`, and give its id."""
    values = tuple(values)
    statement = f"INSERT INTO {target} VALUES ({', '.join('?' * len(values))})"
    return db.execute(statement, values).lastrowid or 0


def _sql_name(heading: Heading) -> str:
    return " ".join(heading.path) or "value"


def _sql_names(origin: HarvestedTable) -> SqlNames:
    """A heading of the page keeps its name, and a name that we make up gives way."""
    names = Namespace()
    key = origin.key_heading and names.claim(origin.key_heading)
    date = origin.date_heading and names.claim(origin.date_heading)
    for heading in origin.headings:
        names.claim(_sql_name(heading))
    key = key or names.claim("key")
    date = date or names.claim("Date", "snapshot_date")
    others = f"{date}_iso", f"{date}_text", "_total", "_snapshot", "_source"
    return SqlNames(key, date, *map(names.claim, others))
