"""How to read an input: one field for each reading flag."""

from typing import NamedTuple

from html2xml.model.limits import Limits


class ReadOptions(NamedTuple):
    """The reading flags. Every field is plain data, so it can be stored or sent to a worker."""

    table: tuple[int, ...] = ()
    match: str | None = None
    css: str | None = None
    all: bool = False
    header_rows: int | None = None
    row_headers: int | None = None
    transpose: bool = False
    join: bool = False
    encoding: str | None = None
    locale: str | None = None
    null_values: tuple[str, ...] = ()
    mapping: str | None = None
    """The path of a TOML file that renames columns."""
    typed: bool = False
    apply_scale: bool = False
    headers: tuple[tuple[str, str], ...] = ()
    """HTTP headers as (name, value)."""
    header_env: tuple[tuple[str, str], ...] = ()
    """HTTP headers as (name, environment variable), so that the secret is never held here."""
    limits: Limits = Limits()
    skip_rows: int = 0
    scale: int | None = None
    fiscal_year_end: str | None = None
    """As `MM-DD`."""
    strict: bool = False
    facts: bool = False
    inline: bool = False
    ignore: tuple[str, ...] = ()
    comments: bool = False
    render: bool = False
    wait_for: str | None = None
