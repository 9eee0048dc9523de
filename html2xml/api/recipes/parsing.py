"""The text of a recipe to its entries. Each key and the type of its value are checked."""

from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple, get_args, get_type_hints

from html2xml.api.toml_file import parsed, text_of
from html2xml.model.errors import UsageError
from html2xml.model.limits import Limits
from html2xml.model.options import ReadOptions
from html2xml.model.recipe import ANY_TYPE, Entry, Recipe
from html2xml.output.wide_types import WideType

FOR_THE_WHOLE = (
    *("encoding", "comments", "render", "wait_for", "headers", "header_env"),
    *("typed", "facts", "inline", *Limits._fields),
)
"""An input is fetched and decoded once, and a result is written in one way."""

_FORM = "`html2xml recipe IN` writes one to start from"
_TYPES = (*(each for each in get_args(WideType) if each != "missing"), ANY_TYPE)


class _Kind(NamedTuple):
    """What a key takes."""

    words: str
    read: Callable[[Any], Any]
    """The value as `ReadOptions` holds it, or None if it is of another kind."""


def _one(kind: type, words: str) -> _Kind:
    return _Kind(words, lambda value: value if type(value) is kind else None)


def _several(kind: type, words: str) -> _Kind:
    def read(value: Any) -> tuple[Any, ...] | None:
        values = value if isinstance(value, list) else [value]
        return tuple(values) if all(type(each) is kind for each in values) else None

    return _Kind(f"{words} or a list of them", read)


def _pairs(value: Any) -> tuple[tuple[str, str], ...] | None:
    fits = isinstance(value, dict) and all(isinstance(each, str) for each in value.values())
    return tuple(value.items()) if fits else None


_TEXT, _NUMBER = _one(str, "a text in quotes"), _one(int, "a whole number")
_KIND_BY_HINT: dict[object, _Kind] = {
    bool: _one(bool, "true or false"),
    int: _NUMBER,
    int | None: _NUMBER,
    str | None: _TEXT,
    tuple[int, ...]: _several(int, _NUMBER.words),
    tuple[str, ...]: _several(str, _TEXT.words),
    tuple[tuple[str, str], ...]: _Kind('names with texts, as in { "A name" = "text" }', _pairs),
}
_FLAGS = {
    field: _KIND_BY_HINT[hint]
    for field, hint in (get_type_hints(ReadOptions) | get_type_hints(Limits)).items()
    if field not in ("limits", "recipe", "periods")
}
_ENTRY_KEYS = {"name": _TEXT, **_FLAGS, "expect": _FLAGS["headers"]}


def read_recipe(path: str) -> Recipe:
    return parse_recipe(text_of(path, "recipe"), path)


def parse_recipe(text: str, source: str) -> Recipe:
    """Flags above the first entry hold for every entry that does not set them."""
    top = parsed(text, source, "recipe", _FORM)
    try:
        tables = _tables(top.pop("table", None), top)
        shared = _values(top, _FLAGS, "above the first [[table]]")
        entries: list[Entry] = []
        whole: dict[str, Any] = {}
        for number, table in enumerate(tables, 1):
            values = shared | _values(table, _ENTRY_KEYS, f"in entry {number}")
            _take_whole(values, whole)
            entries.append(_entry(number, values, Path(source).parent))
        _check_names(entries)
    except UsageError as error:
        error.source = source
        raise
    return Recipe(source, text, tuple(entries), tuple(whole.items()))


def _tables(tables: object, others: Iterable[str]) -> list[dict[str, Any]]:
    tables = [tables] if isinstance(tables, dict) else tables
    if isinstance(tables, list) and tables and all(isinstance(each, dict) for each in tables):
        return tables
    if near := [key for key in others if _nearest(key, ["table"])]:
        raise UsageError(f"unknown key {near[0]!r}", "did you mean [[table]]?")
    raise UsageError("the recipe has no [[table]]", _FORM)


def _values(table: Mapping[str, Any], kinds: Mapping[str, _Kind], place: str) -> dict[str, Any]:
    values = {}
    for key, value in table.items():
        if key not in kinds:
            raise UsageError(f"unknown key {key!r} {place}", _instead_of_key(key, kinds))
        values[key] = kinds[key].read(value)
        if values[key] is None:
            # The value is not quoted: it may hold a secret.
            raise UsageError(
                f"{key} {place} has the wrong kind of value", f"give {kinds[key].words}"
            )
    return values


def _instead_of_key(key: str, known: Iterable[str]) -> str:
    if key in _ENTRY_KEYS:
        return "put it under a [[table]]"
    if near := _nearest(key, known):
        return f"did you mean {' or '.join(map(repr, near))}?"
    return "an entry takes name, expect and the reading flags, such as match and header_rows"


def _nearest(word: str, known: Iterable[str]) -> list[str]:
    spelling, known = word.casefold().strip("-").replace("-", "_"), list(known)
    return [spelling] if spelling in known else get_close_matches(spelling, known, 2, 0.7)


def _take_whole(values: dict[str, Any], whole: dict[str, Any]) -> None:
    for key in FOR_THE_WHOLE:
        if key in values and whole.setdefault(key, values[key]) != values.pop(key):
            cause = f"two entries differ in {key}, which holds for all the tables"
            raise UsageError(cause, "give it once, above the first [[table]]")


def _entry(number: int, values: dict[str, Any], folder: Path) -> Entry:
    name, expect = values.pop("name", None), values.pop("expect", ())
    for column, kind in expect:
        if kind not in _TYPES and column in _FLAGS:
            raise UsageError(f"{column} in entry {number} is under expect", "move it above")
        if kind not in _TYPES:
            cause = f"unknown type {kind!r} for {column!r} in entry {number}"
            raise UsageError(cause, f"use {', '.join(_TYPES)}")
    if values.get("mapping"):
        values["mapping"] = str((folder / values["mapping"]).absolute())
    return Entry(number, name, tuple(values.items()), expect)


def _check_names(entries: Iterable[Entry]) -> None:
    """Sheets, SQLite and some file systems do not tell names apart by case."""
    taken: dict[str, int] = {}
    for number, name, *_ in entries:
        if name is None:
            continue
        if not name.strip():
            raise UsageError(f"the name of entry {number} is empty", "give one, or leave it out")
        if (first := taken.setdefault(name.casefold(), number)) != number:
            raise UsageError(f"entries {first} and {number} are both named {name!r}", "rename one")
