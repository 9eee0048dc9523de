"""The semistructured repository: collection > key > `Date` > date > column path > value."""

import json
from collections.abc import Iterable, Iterator, Sequence
from sqlite3 import Connection

from html2xml.model.errors import QueryError
from html2xml.model.phrases import listed
from html2xml.model.table import Value
from html2xml.tree.content import Node
from html2xml.tree.notation import long_name
from html2xml.tree.outline import shared_length
from html2xml.warehouse.format import folded
from html2xml.warehouse.rows import Scope, StoredRow, rows_in

DATE = "Date"


class DateNode(Node):
    """A date, with one row below it. Its value lets WHERE compare it however it was printed."""

    __slots__ = ()


class _Trail:
    """Grows trees from paths, sharing the labels that one path has in common with the last."""

    def __init__(self) -> None:
        self.roots: list[Node] = []
        self._path: Sequence[str] = ()
        self._levels = [self.roots]

    def under(self, path: Sequence[str]) -> list[Node]:
        """The children of the node at the end of the path."""
        if path != self._path:
            shared = shared_length(self._path, path)
            del self._levels[shared + 1 :]
            for label in path[shared:]:
                children: list[Node] = []
                self._levels[-1].append(Node(label, children))
                self._levels.append(children)
            self._path = path
        return self._levels[-1]


def trees_of(rows: Iterable[StoredRow]) -> list[Node]:
    """One for each collection. Rows that share a key and a date are sibling date nodes."""
    trail = _Trail()
    for row in rows:
        text, iso = row.date
        node = DateNode(text, _value_nodes(row), Value(text, "date", iso) if iso else None)
        trail.under((row.collection, *row.key, DATE)).append(node)
    return trail.roots


def _value_nodes(row: StoredRow) -> list[Node]:
    trail = _Trail()
    for column, value in row.values.items():
        leaf = Node(value.text, (), value)
        trail.under(column.path[:-1]).append(Node(column.path[-1], [leaf]) if column.path else leaf)
    return trail.roots


def rows_under(db: Connection, labels: Sequence[str], within: Scope) -> list[StoredRow]:
    """The rows of the subtree at a path, and at most a few more. The rest is never read."""
    if not labels:
        return list(rows_in(db, within))
    query = f"SELECT id, name FROM html2xml_collection c WHERE {within.condition} ORDER BY id"
    names = dict(db.execute(query, within.parameters))
    wanted = [folded(label) for label in labels]
    collections = [number for number, name in names.items() if folded(name) == wanted[0]]
    if not collections:
        choices = listed(list(map(repr, names.values())))
        raise QueryError(f"there is no collection {labels[0]!r}", f"FROM starts at {choices}")
    rows = [
        row
        for number in collections
        for scope in _scopes(db, number, wanted[1:])
        for row in rows_in(db, scope)
    ]
    if not rows:
        raise QueryError(
            f"nothing is stored under {long_name(labels)}",
            f"a path is collection.key.{DATE}.date, and `warehouse list --keys` shows the keys",
        )
    return rows


def _scopes(db: Connection, collection: int, wanted: Sequence[str]) -> Iterator[Scope]:
    """`wanted` is the folded path below the collection."""
    if not wanted:
        yield Scope("c.id = ?", (collection,))
        return
    keys = db.execute(
        "SELECT id, path FROM html2xml_key WHERE collection_id = ? AND folded IN (?, '')"
        " ORDER BY +path",
        (collection, wanted[0]),
    )
    for number, path in keys.fetchall():
        steps = [*map(folded, json.loads(path)), folded(DATE)]
        if shared_length(steps, wanted) < min(len(steps), len(wanted)):
            continue
        if len(wanted) > len(steps):
            condition = "c.id = ? AND k.id = ? AND d.date_folded = ?"
            yield Scope(condition, (collection, number, wanted[len(steps)]))
        else:
            yield Scope("c.id = ? AND k.id = ?", (collection, number))
