"""The wide tables that one result holds: one for each table, or their stack."""

from collections.abc import Iterator
from itertools import islice

from html2xml.model.errors import OutputError
from html2xml.model.table import Table
from html2xml.output.request import WriteRequest
from html2xml.output.size import Meter, least_wide_size
from html2xml.output.wide_table import WideTable, label_warnings, wide_table


def tables_of(request: WriteRequest) -> Iterator[Table]:
    items = Meter(request.options.limits).foreseen(request.contents.items, least_wide_size)
    return (item for item in items if isinstance(item, Table))


def wide_results(request: WriteRequest, warnings: list[str]) -> Iterator[tuple[Table, WideTable]]:
    """Each with the table that names it. `warnings` is added to on the way."""
    tables = _checked(tables_of(request), warnings)
    if request.output.stack:
        from html2xml.output.wide_stack import stacked

        yield stacked(tables, request.drafts.scratch_file(), warnings)
    else:
        yield from ((table, wide_table(table)) for table in tables)


def only_wide_result(request: WriteRequest, warnings: list[str]) -> tuple[Table, WideTable]:
    """For a format that holds one table."""
    results = list(islice(wide_results(request, warnings), 2))
    if not results:
        raise OutputError("no table has a column to write", "select another with --table N")
    if len(results) > 1:
        to, (table, _) = request.output.to, results[1]
        raise OutputError(
            f"several tables are selected, and a wide {to} file holds one",
            f"choose one with --table N, pass --stack, or write each with -o 'out/{{table}}.{to}'",
            table.source if table.source == results[0][0].source else "",
        )
    return results[0]


def _checked(tables: Iterator[Table], warnings: list[str]) -> Iterator[Table]:
    for table in tables:
        where = f"{table.source}: table {table.number}"
        if table.columns or any(row.labels for row in table.rows):
            warnings += [f"{where}: {text}" for text in label_warnings(table)]
            yield table
        else:
            warnings.append(f"{where}: it has no column, and is left out")
