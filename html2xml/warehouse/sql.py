"""A user's SQL over the views. It can read this file, and do nothing else."""

import re
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from html2xml.model.errors import QueryError
from html2xml.warehouse.reports import Report
from html2xml.warehouse.sql_parameters import QUOTED, with_numerals

_READING = {
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
}
_DESCRIBING = {"table_info", "table_xinfo", "table_list", "index_list", "index_info"}
_REFUSALS = (
    "not authorized",
    "authorization denied",
    "not be modified",
    "cannot VACUUM",
    "because it is a view",
)
_QUOTED = re.compile(QUOTED, re.DOTALL)
_REMEDIES = {
    "no such table": "`warehouse list` and `warehouse list --keys` show the views",
    "no such column": "quote a text as 'a' and a name as \"a b\"; PRAGMA table_info(VIEW) has them",
    "You did not supply": "give it with -p NAME VALUE",
}


def run_sql(db: sqlite3.Connection, statement: str, params: Mapping[str, object]) -> Report:
    """Parameters are bound to `:name`."""
    rows = _results(db, statement, params)
    return Report([str(field) for field in next(rows)], rows)


def _results(
    db: sqlite3.Connection, statement: str, params: Mapping[str, object]
) -> Iterator[Sequence[object]]:
    """The names of the columns, then the rows. A statement can fail at any of them."""
    # `PRAGMA query_only` alone would let ATTACH and VACUUM INTO make other files.
    db.set_authorizer(_authorize)
    # Python acts on Ctrl-C only while it runs Python code.
    db.set_progress_handler(lambda: None, 100_000)
    try:
        _check_quoted_names(db, statement, params)
        runnable, as_written = with_numerals(db, statement, params)
        cursor = db.execute(runnable, dict(params))
        if cursor.description is None:
            raise QueryError("the SQL has no SELECT", "write one")
        yield [as_written(column[0]) for column in cursor.description]
        for row in cursor:
            yield [cell.hex() if isinstance(cell, bytes) else cell for cell in row]
    except (sqlite3.Error, UnicodeError) as error:
        if str(error) == "interrupted":
            raise KeyboardInterrupt from None
        raise _explained(error, statement) from error
    finally:
        with suppress(sqlite3.ProgrammingError):  # The file may be closed by now.
            db.set_authorizer(None)


def _check_quoted_names(
    db: sqlite3.Connection, statement: str, params: Mapping[str, object]
) -> None:
    """SQLite takes an unknown "name" for a text, so that a misspelt column sums to 0.

    It makes no such allowance for backticks, so a copy with those is compiled first.
    """

    def backticked(match: re.Match[str]) -> str:
        if match["name"] is None:
            return match[0]
        return "`" + match["name"].replace('""', '"').replace("`", "``") + "`"

    try:
        db.execute("EXPLAIN " + _QUOTED.sub(backticked, statement), dict(params)).close()
    except sqlite3.Error as error:
        if str(error).startswith("no such column"):
            raise


def _authorize(action: int, name: str | None, *_: str | None) -> int:
    describes = action == sqlite3.SQLITE_PRAGMA and (name or "").lower() in _DESCRIBING
    # SQLite asks this as it loads a function such as json_each. It refuses a real update itself.
    loads = action == sqlite3.SQLITE_UPDATE and name == "sqlite_master"
    return sqlite3.SQLITE_OK if action in _READING or describes or loads else sqlite3.SQLITE_DENY


def _explained(error: Exception, statement: str) -> QueryError:
    text = " ".join(statement.split())
    source = f"SQL {text if len(text) <= 80 else text[:77] + '...'!r}"
    cause = str(error).removesuffix(".")
    if any(words in cause for words in _REFUSALS):
        return QueryError("`warehouse sql` only reads", "use SELECT", source)
    remedy = next((remedy for start, remedy in _REMEDIES.items() if cause.startswith(start)), "")
    return QueryError(cause, remedy, source)
