"""What the arguments of a call stand for: one input or many, files or content, a query."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from html2xml.model.errors import QueryError, UsageError
from html2xml.model.files_read import note_read
from html2xml.source.load import Loaded, Source

Sources = Source | Iterable[Source]


def sources_in(given: Sources) -> list[Source]:
    """One input, or any collection of them, as a list that is not empty."""
    is_one = isinstance(given, str | bytes | bytearray | memoryview) or hasattr(given, "read")
    sources = [given] if is_one or not isinstance(given, Iterable) else list(given)
    if not sources:
        raise UsageError("no input is given", "give at least one")
    return sources  # type: ignore[return-value]


def paths_among(sources: Iterable[Source]) -> list[str | PathLike[str]]:
    return [source for source in sources if isinstance(source, str | PathLike)]


def query_text(argument: str) -> str:
    """The query itself or, after `@`, what that file holds."""
    if not argument.startswith("@"):
        return argument
    name = argument[1:]
    try:
        data = Path(name).read_bytes()
    except OSError as error:
        remedy = "@ names a file with a query; for an attribute write //@name"
        raise QueryError(f"cannot read the query: {error.strerror}", remedy, name) from error
    note_read(name)
    return Loaded(name, data).text().replace("\r\n", "\n").replace("\r", "\n")
