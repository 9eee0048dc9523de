"""`--mapping`: a TOML file whose `[columns]` gives each standard name its wordings."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from html2xml.model.errors import UsageError
from html2xml.model.table import Column, Table

_FORM = 'write [columns] and under it lines like Salary = ["Base pay", "Base salary"]'


def wording_key(text: str) -> str:
    """What is compared: the text without regard to case and spacing."""
    return "".join(text.casefold().split())


def read_mapping(path: str | Path) -> dict[str, tuple[str, ...]]:
    """Each standard name with its wordings, as the file has them."""
    from html2xml.api.toml_file import parsed, text_of

    name = str(path)
    columns = parsed(text_of(path, "mapping"), name, "mapping", _FORM).get("columns")
    if not isinstance(columns, dict):
        raise UsageError("the mapping has no [columns]", _FORM, name)
    mapping = {}
    for standard, wordings in columns.items():
        wordings = [wordings] if isinstance(wordings, str) else wordings
        if not isinstance(wordings, list) or not all(isinstance(w, str) for w in wordings):
            raise UsageError(f"{standard} is not a list of wordings", _FORM, name)
        if not standard.strip():
            raise UsageError("a standard name is empty", _FORM, name)
        mapping[standard] = tuple(wordings)
    return mapping


def standard_names(path: str | Path) -> dict[str, str]:
    """The standard name for each `wording_key`. A name is a wording of itself."""
    mapping = read_mapping(path)
    names: dict[str, str] = {}
    for standard, wordings in mapping.items():
        for wording in filter(str.strip, wordings):
            if (other := names.setdefault(wording_key(wording), standard)) != standard:
                cause = f"{wording!r} is listed under both {other} and {standard}"
                raise UsageError(cause, "keep one", str(path))
    return {wording_key(standard): standard for standard in mapping} | names


def with_standard_names(table: Table, names: Mapping[str, str]) -> Table:
    """The headings of row-header columns are renamed too. Other wordings stay as they are."""
    return replace(
        table,
        corner=_renamed(table.corner, names),
        label_headings=_renamed(table.label_headings, names),
        columns=[_renamed_column(column, names) for column in table.columns],
    )


def _renamed(labels: tuple[str, ...], names: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(names.get(wording_key(label), label) for label in labels)


def _renamed_column(column: Column, names: Mapping[str, str]) -> Column:
    """A wording is the whole path, or any one label in it."""
    if len(column.path) > 1 and (whole := names.get(wording_key("".join(column.path)))):
        return column._replace(path=(whole,), period=(), label_cells=column.label_cells[-1:])
    path = _renamed(column.path, names)
    labels = zip(column.period, column.path, path, strict=False)
    return column._replace(path=path, period=tuple(p if a == b else None for p, a, b in labels))
