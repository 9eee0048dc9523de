"""The ordinary table as lines of text, spelled a column at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from html2xml.output.request import WriteRequest
from html2xml.output.size import Meter
from html2xml.output.wide_results import only_wide_result
from html2xml.output.wide_table import WideTable
from html2xml.output.wide_types import Plain

_ROWS_AT_ONCE = 10_000


class WideNotation(NamedTuple):
    heading: Callable[[Sequence[str]], str]
    lines: Callable[[Sequence[str], Iterable[Sequence[str]]], Iterable[str]]
    """Of the names, and the spelled fields of each record."""
    text: Callable[[str], str]
    null: str


def write_wide_lines(request: WriteRequest, notation: WideNotation) -> list[str]:
    warnings: list[str] = []
    _, wide = only_wide_result(request, warnings)
    Meter(request.options.limits).copy(_lines(wide, notation), request.file)
    return warnings


def _lines(wide: WideTable, notation: WideNotation) -> Iterator[str]:
    names = [column.name for column in wide.columns]
    yield notation.heading(names)
    for batch in wide.batches():
        for start in range(0, len(batch.values[0]), _ROWS_AT_ONCE):
            fields = [
                _spelled(values[start : start + _ROWS_AT_ONCE], column.type, notation)
                for column, values in zip(wide.columns, batch.values, strict=True)
            ]
            yield from notation.lines(names, zip(*fields, strict=True))


def _spelled(values: Plain, type: str, notation: WideNotation) -> list[str]:
    null = notation.null
    if type in ("number", "boolean"):
        return [plain or null for plain in values]
    spellings = {text: null if text is None else notation.text(text) for text in set(values)}
    return list(map(spellings.__getitem__, values))
