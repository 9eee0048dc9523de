"""A table as a pandas DataFrame, with its paths as a MultiIndex on both axes."""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any

from html2xml.model.table import Table, Value
from html2xml.output.extras import imported

_EXACT_DIGITS = 15
"""A float keeps any decimal of this many significant digits."""


def data_frame(table: Table) -> Any:
    """Sections are levels of the index, not rows. Shorter paths end in empty labels."""
    pandas = imported("pandas", "to_pandas()")
    rows = [row for row in table.rows if not row.section]
    columns = range(len(table.columns))
    data = {at: _series(pandas, [row.values[at] for row in rows]) for at in columns}
    frame = pandas.DataFrame(data, index=range(len(rows)))
    frame.index = _index(pandas, [row.path for row in rows], table.label_headings)
    frame.columns = _index(pandas, [column.path for column in table.columns], ())
    frame.attrs = {"title": table.title, "source": table.source, "number": table.number}
    for field in ("unit", "scale"):
        frame.attrs[f"{field}s"] = [
            _shared([row.values[at] for row in rows], field) for at in columns
        ]
    return frame


def _index(pandas: Any, paths: Sequence[tuple[str, ...]], names: tuple[str, ...]) -> Any:
    depth = max(map(len, paths), default=0) or 1
    levels = [[path[n] if n < len(path) else "" for path in paths] for n in range(depth)]
    if len(names) == 1:
        names += ("",) * (depth - 1)
    known = [name or None for name in names] if len(names) == depth else None
    return pandas.MultiIndex.from_arrays(levels, names=known)


def _series(pandas: Any, values: Sequence[Value | None]) -> Any:
    items = [_item(value) for value in values]
    exact = any(isinstance(item, Decimal) for item in items)
    if not exact and all(item is None for item in items):
        return pandas.Series(items, dtype=float)
    return pandas.Series(items, dtype=object if exact else None)


def _item(value: Value | None) -> object:
    if value is None or value.value is None:
        return None
    if value.type == "date":
        return datetime.fromisoformat(value.value)
    if value.type != "number":
        return value.text
    if len(value.value.lstrip("-0.").replace(".", "")) > _EXACT_DIGITS:
        return Decimal(value.value)
    return float(value.value) if "." in value.value else int(value.value)


def _shared(values: Sequence[Value | None], field: str) -> object:
    """What a column's numbers all have; or, if they differ, a list with an entry for each row."""
    numbers = [value if value and value.type == "number" else None for value in values]
    found = {getattr(number, field) for number in numbers if number}
    if len(found) > 1:
        return [number and getattr(number, field) for number in numbers]
    return found.pop() if found else None
