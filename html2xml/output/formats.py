"""The output formats. Each is one file here, with a function `write`, and one entry below."""

from importlib import import_module
from typing import NamedTuple

from html2xml.output.files import FilePath, suffix_of
from html2xml.output.request import WriteRequest


class Format(NamedTuple):
    module: str
    """Imported when first used. Its `write` takes a `WriteRequest` and gives the warnings."""
    suffixes: tuple[str, ...]
    media_type: str
    is_binary: bool = False
    is_always_wide: bool = False
    holds_several: bool = False
    """Several ordinary tables fit in one file."""
    updates_in_place: bool = False
    """Its writer opens the path itself, and keeps what else the file holds."""
    library: str | None = None
    """The extra that it needs."""


_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

FORMATS = {
    "xml": Format("xml_document", ("xml",), "application/xml"),
    "jsonl": Format("json_lines", ("jsonl",), "application/jsonl"),
    "csv": Format("csv", ("csv",), "text/csv"),
    "xlsx": Format("xlsx", ("xlsx",), _XLSX, is_binary=True, holds_several=True),
    "parquet": Format(
        "parquet",
        ("parquet",),
        "application/vnd.apache.parquet",
        is_binary=True,
        is_always_wide=True,
        library="pyarrow",
    ),
    "sqlite": Format(
        "sqlite",
        ("sqlite", "sqlite3", "db"),
        "application/vnd.sqlite3",
        is_binary=True,
        is_always_wide=True,
        holds_several=True,
        updates_in_place=True,
    ),
}


def format_for(path: FilePath) -> str | None:
    """The format that a file's suffix stands for."""
    suffix = suffix_of(path)
    return next((name for name, each in FORMATS.items() if suffix in each.suffixes), None)


def write_result(request: WriteRequest) -> list[str]:
    """Write in the format that the request names, and give the warnings."""
    writer = import_module(f"html2xml.output.{FORMATS[request.output.to or 'xml'].module}")
    warnings: list[str] = writer.write(request)
    return warnings
