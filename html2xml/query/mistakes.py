"""One line for a wrong query: the query, the position, the cause."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from html2xml.model.errors import QueryError

_QUOTED_WIDTH = 100


class Query(NamedTuple):
    """A query as the user wrote it."""

    language: str
    text: str

    def error(self, cause: str, remedy: str = "", line: int = 0, column: int = 0) -> QueryError:
        """Lines and columns count from 1; 0 where the engine gives none."""
        lines = self.text.split("\n")
        if not 0 < line <= len(lines):
            return QueryError(cause, remedy, str(self))
        column = min(column, len(lines[line - 1]) + 1)
        where = f"line {line}, column {column}" if len(lines) > 1 else f"column {column}"
        quoted = _excerpt(lines[line - 1], column)
        return QueryError(cause, remedy, f'{self.language} "{quoted}", {where}')

    def error_at(self, offset: int, cause: str, remedy: str = "") -> QueryError:
        before = self.text[:offset]
        return self.error(cause, remedy, before.count("\n") + 1, offset - before.rfind("\n"))

    def __str__(self) -> str:
        return f'{self.language} "{_excerpt(" ".join(self.text.split()), 0)}"'


def _excerpt(line: str, column: int) -> str:
    start = max(0, min(column - _QUOTED_WIDTH // 2, len(line) - _QUOTED_WIDTH))
    end = start + _QUOTED_WIDTH
    return "…" * (start > 0) + line[start:end].strip() + "…" * (end < len(line))


NOT_A_NUMBER_REMEDY = "for the number in a cell use its @value, which text cells do not have"
NETWORK_REMEDY = "the network is never read, so use a local copy"
READ_REMEDY = "pass --allow-files to let it read local files"
WRITE_REMEDY = "pass --allow-files to let it write local files"
BIND_REMEDY = "bind it with -p NAME VALUE"

_REMOTE = re.compile(r"\b(?!file:)[a-z][a-z0-9+.\-]+://|\bfile://(?!localhost/)[^/]", re.IGNORECASE)


@contextmanager
def without_flags(place: str, *, takes_parameters: bool) -> Iterator[None]:
    """For a caller that has no --allow-files, and perhaps no -p: no error may advise those."""
    try:
        yield
    except QueryError as error:
        if error.remedy in (READ_REMEDY, WRITE_REMEDY):
            error.remedy = f"{place} opens no files; `html2xml query` can"
        elif error.remedy == BIND_REMEDY and not takes_parameters:
            error.remedy = "write its value in its place"
        raise


def remedy_for(code: str, message: str) -> str:
    """What usually mends the error that has this W3C code."""
    if code == "XPST0008" and "variable" in message:
        return BIND_REMEDY
    if code in ("FORG0001", "FORG0006") and any(
        word in message for word in ("float", "double", "ecimal", "fn:sum", "fn:avg")
    ):
        is_date = re.search(r"\d{4}-\d\d-\d\d", message)
        return (
            "dates have a @value too, so write number(@value)" if is_date else NOT_A_NUMBER_REMEDY
        )
    if re.search("URI .* (?:has been prohibited|is not allowed)", message):
        return NETWORK_REMEDY if _REMOTE.search(message) else READ_REMEDY
    if "result-document is disabled" in message:
        return WRITE_REMEDY
    if code == "FODC0002":
        return "name the document as an input, and spell it the same in doc()"
    return ""
