"""A table as HTML for a notebook: what was understood, not what the page had."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from html2xml.model.table import Column, Row, Table, Value
from html2xml.model.xml_text import escape_attribute, escape_text

MOST_ROWS, MOST_COLUMNS = 60, 40


def html_table(table: Table) -> str:
    columns = table.columns[:MOST_COLUMNS]
    lines = [
        # The classes keep a notebook from reading two dollar amounts as a formula.
        '<table class="tex2jax_ignore mathjax_ignore">',
        f"<caption>{escape_text(table.title)}</caption>",
        "<thead>",
        *_heading_rows(table.corner, columns),
        "</thead>",
        "<tbody>",
        *map(_row, table.rows[:MOST_ROWS]),
        "</tbody>",
        "</table>",
    ]
    if len(table.rows) > MOST_ROWS or len(table.columns) > MOST_COLUMNS:
        lines.append(f"<p>The start of {len(table.rows):,} × {len(table.columns):,}</p>")
    remarks = [f"({mark}) {text}" if mark else text for mark, text in table.notes if text]
    remarks += [f"Warning: {warning}" for warning in table.warnings]
    return "\n".join(lines + [f"<p><small>{escape_text(text)}</small></p>" for text in remarks])


def _heading_rows(corner: Sequence[str], columns: Sequence[Column]) -> Iterator[str]:
    depth = max((len(column.path) for column in columns), default=0) or int(bool(corner))
    paths = [("",) * (depth - len(column.path)) + column.path for column in columns]
    for level in range(1, depth + 1):
        if level == depth:
            cells = [(" › ".join(corner), 1), *((path[-1], 1) for path in paths)]
        else:
            runs = groupby([path[:level] for path in paths])
            cells = [("", 1), *((start[-1], len(list(run))) for start, run in runs)]
        headings = (
            f'<th colspan="{span}" style="text-align:center">{escape_text(text)}</th>'
            for text, span in cells
        )
        yield f"<tr>{''.join(headings)}</tr>"


def _row(row: Row) -> str:
    values = "".join(map(_value, row.values[:MOST_COLUMNS]))
    label = escape_text(" › ".join(row.path))
    return f'<tr><th scope="row" style="text-align:left">{label}</th>{values}</tr>'


def _value(value: Value | None) -> str:
    if value is None:
        return "<td></td>"
    scale = f"× 10^{value.scale}" if value.scale else None
    reading = " ".join(filter(None, (value.type, value.value, scale, value.unit)))
    title = f' title="{escape_attribute(reading)}"' if value.type != "text" else ""
    return f"<td{title}>{escape_text(value.text)}</td>"
