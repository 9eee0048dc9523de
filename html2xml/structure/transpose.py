"""`--transpose`: rows become columns and columns rows, each with its whole path."""

from dataclasses import replace

from html2xml.model.table import Column, Row, Table
from html2xml.values.conventions import Conventions
from html2xml.values.dates import period_of


def transposed(table: Table, conventions: Conventions) -> Table:
    # A section lives on in the paths under it. One with nothing under it stays, as an empty column.
    parents = {row.path[:depth] for row in table.rows for depth in range(len(row.path))}
    old_rows = [row for row in table.rows if not (row.section and row.path in parents)]
    columns = []
    for row in old_rows:
        periods = tuple(period_of(label, conventions) for label in row.path)
        period = periods if any(periods) else ()
        column = Column(row.path, row.source_row, row.label_cells, row.notes, period)
        columns.append(column._replace(source_table=row.source_table, ordinal=row.ordinal))
    rows = [
        Row(
            column.path,
            column.source_column,
            [row.values[index] for row in old_rows],
            column.path[-1:] or ("",),
            label_cells=column.label_cells,
            notes=column.notes,
            positions=[
                row.positions[index] if row.positions else (row.source_row, column.source_column)
                for row in old_rows
            ],
            source_table=column.source_table,
            ordinal=column.ordinal,
        )
        for index, column in enumerate(table.columns)
    ]
    headings = (" ".join(table.corner),)
    return replace(
        table,
        kind="row-wise",
        columns=columns,
        rows=rows,
        label_headings=headings,
        is_transposed=True,
    )
