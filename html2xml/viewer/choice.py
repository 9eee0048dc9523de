"""What the viewer's controls say, and the command line that says the same."""

import shlex
from collections.abc import Iterator, Mapping
from typing import NamedTuple, cast

from html2xml.api.options import OutputOptions, Shape, checked_output
from html2xml.model.errors import UsageError
from html2xml.model.limits import Limits
from html2xml.model.options import ReadOptions
from html2xml.model.phrases import flag_of

_VALUE_FLAGS = ("match", "css", "header_rows", "row_headers", "encoding", "locale", "mapping")
_SWITCHES = ("all", "transpose", "join", "typed", "apply_scale")


class Choice(NamedTuple):
    """One table, and how to read and write it."""

    table: int
    header_rows: int | None = None
    row_headers: int | None = None
    transpose: bool = False
    typed: bool = False
    shape: Shape = "tree"

    @classmethod
    def given(cls, table: int, options: ReadOptions) -> "Choice":
        """As the command line had it."""
        return cls(
            table, options.header_rows, options.row_headers, options.transpose, options.typed
        )

    @classmethod
    def from_fields(cls, fields: Mapping[str, str]) -> "Choice":
        shape = cast(Shape, fields.get("shape", "tree"))
        checked_output(OutputOptions(shape))
        return cls(
            count_in(fields, "table") or 0,
            count_in(fields, "header_rows"),
            count_in(fields, "row_headers"),
            fields.get("transpose") == "true",
            fields.get("typed") == "true",
            shape,
        )

    def applied_to(self, options: ReadOptions) -> ReadOptions:
        """The options that select this table alone."""
        return options._replace(
            table=(self.table,),
            match=None,
            css=None,
            all=False,
            header_rows=self.header_rows,
            row_headers=self.row_headers,
            transpose=self.transpose,
            typed=self.typed,
        )


def count_in(fields: Mapping[str, str], name: str) -> int | None:
    text = fields.get(name, "")
    if text and not (text.isdecimal() and len(text) < 10):
        raise UsageError(f"{name.replace('_', ' ')} takes a whole number from 0 up, not {text!r}")
    return int(text) if text else None


def command_line(command: str, source: str, options: ReadOptions, shape: Shape, *more: str) -> str:
    """For a POSIX shell. A header's value may be a secret, so `...` stands for it."""
    path = f"./{source}" if source.startswith("-") and source != "-" else source
    shaping = [] if shape == "tree" else ["--shape", shape]
    return " ".join(map(_quoted, ["html2xml", command, path, *_flags(options), *shaping, *more]))


def _quoted(word: str) -> str:
    """Queries are full of single quotes, which read better inside double ones."""
    return f'"{word}"' if "'" in word and not set(word) & set('"$`\\!') else shlex.quote(word)


def _flags(options: ReadOptions) -> Iterator[str]:
    for number in options.table:
        yield from ("--table", str(number))
    for field in _VALUE_FLAGS:
        if (value := getattr(options, field)) is not None:
            yield from (flag_of(field), str(value))
    yield from (flag_of(field) for field in _SWITCHES if getattr(options, field))
    for mark in options.null_values:
        yield from ("--null-value", mark)
    for name, _ in options.headers:
        yield from ("--header", f"{name}: ...")
    for name, variable in options.header_env:
        yield from ("--header-env", f"{name}={variable}")
    for field, limit in options.limits._asdict().items():
        if limit != Limits._field_defaults[field]:
            yield from (flag_of(field), str(limit))
