"""The format `parquet`: the ordinary table."""

import pyarrow
import pyarrow.parquet

from html2xml.output.arrow import POOL, record_batches, schema_of
from html2xml.output.request import WriteRequest
from html2xml.output.size import binary_result
from html2xml.output.wide_results import only_wide_result

_ROWS_IN_A_GROUP = 50_000
"""A stack's small tables are gathered, since a file of many small groups is slow to read."""


def write(request: WriteRequest) -> list[str]:
    warnings: list[str] = []
    table, wide = only_wide_result(request, warnings)
    schema = schema_of(table, wide)
    with (
        binary_result(request) as file,
        pyarrow.parquet.ParquetWriter(file, schema, memory_pool=POOL) as writer,
    ):
        waiting, rows = [], 0
        for batch in record_batches(wide, schema):
            waiting.append(batch)
            if (rows := rows + len(batch)) >= _ROWS_IN_A_GROUP:
                writer.write_table(pyarrow.Table.from_batches(waiting))
                waiting, rows = [], 0
        if waiting:
            writer.write_table(pyarrow.Table.from_batches(waiting))
    return warnings
