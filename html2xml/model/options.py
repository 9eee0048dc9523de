"""How to read an input: one field for each reading flag."""

from pathlib import Path
from typing import Any, NamedTuple

from html2xml.model.limits import Limits
from html2xml.model.recipe import Entry, Flags, Recipe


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
    recipe: Recipe | None = None
    periods: bool = True
    """No flag. It is off where the result has no place for them, since they cost much."""

    @property
    def numbers(self) -> tuple[int, ...]:
        """The tables that are asked for by number, here or in the recipe."""
        entries = self.recipe.entries if self.recipe else ()
        numbers = (n for entry in entries for n in dict(entry.flags).get("table", ()))
        return tuple(sorted({*self.table, *numbers}))

    def anchored(self) -> "ReadOptions":
        """With paths that mean the same from any folder."""
        mapping = self.mapping and str(Path(self.mapping).absolute())
        recipe = self.recipe and self.recipe._replace(
            source=str(Path(self.recipe.source).absolute())
        )
        return self._replace(mapping=mapping, recipe=recipe)

    def given(self) -> dict[str, Any]:
        """What differs from the defaults, by field. Each limit is a field too."""
        defaults = self._field_defaults | Limits._field_defaults
        values = self._asdict() | self.limits._asdict()
        return {k: v for k, v in values.items() if k != "limits" and v != defaults[k]}

    def adding(self, flags: Flags) -> "ReadOptions":
        """With a recipe's flags. What is given here wins, and lists add up."""
        values, given = dict(flags), self.given()
        for field in values.keys() & given.keys():
            if isinstance(values[field], tuple):
                given[field] = tuple(dict.fromkeys(values[field] + given[field]))
        values |= given
        limits = Limits(**{field: values.pop(field) for field in Limits._fields if field in values})
        return ReadOptions(**values, limits=limits)

    def under(self, entry: Entry | None) -> "ReadOptions":
        """The options for the tables of one entry of the recipe, or for those of none."""
        plain = self._replace(recipe=None)
        return plain._replace(table=(), match=None).adding(entry.flags) if entry else plain
