"""The ordinary table as Arrow record batches."""

import json
from collections.abc import Iterator
from typing import Any

import pyarrow

from html2xml.model.table import Table
from html2xml.output.wide_storage import Storage, storage_of
from html2xml.output.wide_table import WideColumn, WideTable, facts_about

POOL = pyarrow.system_memory_pool()
"""Arrow's own takes new memory, where this one uses what reading has freed."""
_TYPES = {
    "integer": pyarrow.int64(),
    "float": pyarrow.float64(),
    "date": pyarrow.date32(),
    "boolean": pyarrow.bool_(),
    "text": pyarrow.string(),
}


def arrow_table(table: Table, wide: WideTable) -> Any:
    schema = schema_of(table, wide)
    return pyarrow.Table.from_batches(record_batches(wide, schema), schema)


def schema_of(table: Table, wide: WideTable) -> Any:
    fields = [
        pyarrow.field(c.name, _type(c, storage), metadata={"unit": c.unit} if c.unit else None)
        for c, storage in zip(wide.columns, storage_of(wide), strict=True)
    ]
    return pyarrow.schema(fields, {"html2xml": json.dumps(facts_about(table, wide))})


def record_batches(wide: WideTable, schema: Any) -> Iterator[Any]:
    """Arrow reads the plain texts itself, far faster than Python could."""
    for batch in wide.batches():
        arrays = [
            pyarrow.array(values, pyarrow.string(), memory_pool=POOL).cast(type, memory_pool=POOL)
            for values, type in zip(batch.values, schema.types, strict=True)
        ]
        yield pyarrow.RecordBatch.from_arrays(arrays, schema=schema)


def _type(column: WideColumn, storage: Storage) -> Any:
    if storage.kind == "decimal":
        return pyarrow.decimal128(38, storage.places)
    if storage.kind == "timestamp":
        return pyarrow.timestamp(storage.time_unit, "UTC" if column.has_zone else None)
    return _TYPES[storage.kind]
