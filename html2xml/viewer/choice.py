"""What the viewer's controls say, and the command line that says the same."""

import shlex
from collections.abc import Iterator, Mapping
from typing import NamedTuple, cast

from html2xml.api.options import OutputOptions, Shape, checked_output
from html2xml.model.errors import UsageError
from html2xml.model.options import ReadOptions
from html2xml.model.phrases import flag_of

_CONTROLS = ("header_rows", "row_headers", "transpose", "typed", "skip_rows", "scale")
"""The fields that a choice shares with the reading options."""


class Choice(NamedTuple):
    """One table, and how to read and write it."""

    table: int
    header_rows: int | None = None
    row_headers: int | None = None
    transpose: bool = False
    typed: bool = False
    shape: Shape = "tree"
    skip_rows: int = 0
    scale: int | None = None

    @classmethod
    def given(cls, table: int, options: ReadOptions) -> "Choice":
        """As the command line had it."""
        return cls(table, **{name: getattr(options, name) for name in _CONTROLS})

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
            count_in(fields, "skip_rows") or 0,
            count_in(fields, "scale"),
        )

    def applied_to(self, options: ReadOptions) -> ReadOptions:
        """The options that select this table alone. `--facts` would turn `--typed` on again."""
        return options._replace(
            table=(self.table,),
            match=None,
            css=None,
            all=False,
            facts=options.facts and self.typed,
            **{name: getattr(self, name) for name in _CONTROLS},
        )


def count_in(fields: Mapping[str, str], name: str) -> int | None:
    text = fields.get(name, "")
    if text and not (text.isdecimal() and len(text) < 20):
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
    """Every field that is not at its default, so that a new flag cannot be forgotten."""
    written = {
        "headers": tuple(f"{name}: ..." for name, _ in options.headers),
        "header_env": tuple(map("=".join, options.header_env)),
        "recipe": options.recipe and options.recipe.source,
    }
    for field, given in options.given().items():
        value = written.get(field, given)
        if isinstance(value, tuple):
            # The field of a repeatable flag may be its plural.
            for each in value:
                yield from (flag_of(field).removesuffix("s"), str(each))
        else:
            yield from [flag_of(field)] if value is True else [flag_of(field), str(value)]
