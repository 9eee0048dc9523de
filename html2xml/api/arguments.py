"""What the arguments of a call stand for: its inputs, its output's format, its query."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from html2xml.api.files import FilePath
from html2xml.model.bundled import bundled
from html2xml.model.errors import QueryError, UsageError
from html2xml.source.load import Loaded, Source

Sources = Source | Iterable[Source]

BUNDLED_SCHEMAS = ("cells", "sec")


def sources_in(given: Sources) -> list[Source]:
    """One input, or any collection of them, as a list that is not empty."""
    is_one = isinstance(given, str | bytes | bytearray | memoryview) or hasattr(given, "read")
    sources = [given] if is_one or not isinstance(given, Iterable) else list(given)
    if not sources:
        raise UsageError("no input is given", "give at least one")
    return sources  # type: ignore[return-value]


def paths_among(sources: Iterable[Source]) -> list[FilePath]:
    return [source for source in sources if isinstance(source, str | PathLike)]


def suffix_of(path: FilePath | None) -> str:
    """In lower case and without its dot. Another name for a format gives the usual one."""
    suffix = Path(path or "").suffix[1:].lower()
    return "jsonl" if suffix == "ndjson" else suffix


def schema_file(name: FilePath) -> Path:
    """A bundled name wins over a file of that name, which `./name` reaches."""
    return bundled("schemas") / f"{name}.xsd" if name in BUNDLED_SCHEMAS else Path(name)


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
    return Loaded(name, data).text().replace("\r\n", "\n").replace("\r", "\n")
