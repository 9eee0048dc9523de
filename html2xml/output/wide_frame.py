"""The ordinary table as a pandas DataFrame."""

from decimal import Decimal
from typing import Any

import pandas

from html2xml.model.table import Table
from html2xml.output.wide_storage import Storage, storage_of
from html2xml.output.wide_table import WideColumn, WideTable, facts_about
from html2xml.output.wide_types import Plain


def wide_frame(table: Table, wide: WideTable) -> Any:
    [batch] = wide.batches()
    columns = zip(wide.columns, storage_of(wide), batch.values, strict=True)
    data = {column.name: _series(column, storage, values) for column, storage, values in columns}
    frame = pandas.DataFrame(data, index=range(wide.size))
    frame.attrs = facts_about(table, wide)
    return frame


def _series(column: WideColumn, storage: Storage, values: Plain) -> Any:
    match storage.kind:
        case "integer":
            # With a gap, pandas would make floats of them, and round the long ones.
            dtype = "Int64" if None in values else "int64"
            return pandas.Series([plain and int(plain) for plain in values], dtype=dtype)
        case "float":
            return pandas.Series([plain and float(plain) for plain in values], dtype=float)
        case "decimal":
            return pandas.Series([plain and Decimal(plain) for plain in values], dtype=object)
        case "boolean":
            return pandas.Series([plain == "true" for plain in values], dtype=bool)
        case "date" | "timestamp":
            zone = ", UTC" if column.has_zone else ""
            return pandas.Series(values, dtype=f"datetime64[{storage.time_unit}{zone}]")
    return pandas.Series(values, dtype=None if any(values) else object)
