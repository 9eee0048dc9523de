"""The files that the page offers: of one table as the controls stand, or of all."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from html2xml.api.options import OutputOptions
from html2xml.api.recipes.writing import recipe_text
from html2xml.api.writing import xsd_for
from html2xml.model.errors import UsageError
from html2xml.output.extras import imported
from html2xml.output.formats import FORMATS
from html2xml.viewer.choice import Choice
from html2xml.viewer.session import Session

Maker = Callable[[Session, Sequence[Choice]], bytes]


class Download(NamedTuple):
    name: str
    suffix: str
    is_of_all: bool
    make: Maker


def download(session: Session, kind: str, shown: Choice, *overridden: Choice) -> bytes:
    """All tables are the selected ones, and any skipped one that has been overridden."""
    if kind not in DOWNLOADS:
        raise UsageError(f"no download {kind!r}", f"use {', '.join(DOWNLOADS)}")
    choices = {shown.table: shown}
    if DOWNLOADS[kind].is_of_all and (session.document or overridden):
        choices = {table.number: session.given(table.number) for table in session.document}
        choices |= {choice.table: choice for choice in overridden}
    alike = [choice._replace(typed=shown.typed) for choice in choices.values()]
    return DOWNLOADS[kind].make(session, alike)


def _converted(session: Session, choices: Sequence[Choice], output: OutputOptions) -> bytes:
    tables = list(map(session.table, choices))
    return session.rendered(tables, session.options_for(choices[0]), output)


def _in_format(name: str, to: str, *, wide: bool = False, is_of_all: bool = False) -> Download:
    def make(session: Session, choices: Sequence[Choice]) -> bytes:
        if library := FORMATS[to].library:
            imported(library, name)  # The writer's own error would speak of --to.
        return _converted(session, choices, OutputOptions(to=to, wide=wide))

    return Download(name, f".{FORMATS[to].suffixes[0]}", is_of_all, make)


def _xml(session: Session, choices: Sequence[Choice]) -> bytes:
    return _converted(session, choices, OutputOptions(choices[0].shape))


def _dtd(session: Session, choices: Sequence[Choice]) -> bytes:
    return _xml(session, choices).partition(b" [\n")[2].partition(b"\n]>\n")[0] + b"\n"


def _xsd(session: Session, choices: Sequence[Choice]) -> bytes:
    return xsd_for(_xml(session, choices))[0].encode()


def _recipe(session: Session, choices: Sequence[Choice]) -> bytes:
    """Each entry selects as the command line or the recipe did, else by title if it can."""
    readings = []
    for choice in choices:
        given = session.given_options(choice.table)
        is_skipped = bool(session.listed[choice.table].skipped)
        options = session.options_for(choice)._replace(
            table=(choice.table,) if is_skipped else given.table,
            match=given.match,
            css=given.css,
        )
        readings.append((session.table(choice), options))
    return recipe_text(session.document, readings).encode()


DOWNLOADS = {
    "xml": Download("XML", ".xml", False, _xml),
    "dtd": Download("DTD", ".dtd", False, _dtd),
    "xsd": Download("XSD", ".xsd", False, _xsd),
    "xlsx": _in_format("Excel", "xlsx"),
    "wide-csv": _in_format("CSV, a line a row", "csv", wide=True),
    "csv": _in_format("CSV, a line a value", "csv"),
    "wide-jsonl": _in_format("JSON Lines, a line a row", "jsonl", wide=True),
    "jsonl": _in_format("JSON Lines, a line a value", "jsonl"),
    "parquet": _in_format("Parquet", "parquet"),
    "sqlite": _in_format("SQLite", "sqlite"),
    "recipe": Download("Recipe", ".toml", False, _recipe),
    "all-xlsx": _in_format("Excel", "xlsx", is_of_all=True),
    "all-sqlite": _in_format("SQLite", "sqlite", is_of_all=True),
    "all-recipe": Download("Recipe", ".toml", True, _recipe),
}
