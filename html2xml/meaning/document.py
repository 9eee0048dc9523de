"""Reads a page's tables together, for the period, scale, unit and doubts of every value."""

from dataclasses import replace

from html2xml.languages.wording import may_say
from html2xml.meaning import SAMPLE_ROWS
from html2xml.meaning.doubts import warning_about, with_sum_doubts
from html2xml.meaning.multiplying import with_scale_applied
from html2xml.meaning.signs import with_sign_doubts
from html2xml.meaning.statements import Statements, statements_for, units_columns
from html2xml.model.grid import Page
from html2xml.model.options import ReadOptions
from html2xml.model.table import Table
from html2xml.values.scale import may_state


def interpreted(page: Page, tables: dict[int, Table], options: ReadOptions) -> dict[int, Table]:
    """The tables, by number."""
    if options.periods:
        from html2xml.meaning.periods.page import with_periods

        tables = with_periods(page, tables, options)
    statements = statements_for(page, tables)
    telling = {n for n, stated in statements.items() if _may_mean_more(tables[n], stated, options)}
    if telling:
        from html2xml.meaning.amounts import with_amounts  # Most small pages need none.

        # A short table that says nothing may yet learn from the others.
        numbers = (n for n in statements if n in telling or len(tables[n].rows) <= SAMPLE_ROWS)
        tables |= with_amounts([tables[n] for n in numbers], statements, options.scale)
    return {number: _finished(table, options) for number, table in tables.items()}


def _may_mean_more(table: Table, statements: Statements, options: ReadOptions) -> bool:
    """Plain figures, with nothing stated anywhere, are spared the whole reading."""
    if statements.own or statements.outside or options.scale is not None:
        return True
    if any(may_state(note.text) for note in table.notes) or units_columns(table):
        return True
    for column in zip(*(row.values for row in table.rows[:SAMPLE_ROWS]), strict=True):
        numbers = [value for value in column if value and value.type == "number"]
        looks = {(value.unit, value.scale) for value in numbers}
        if len(looks) > 1 or any(value.tag for value in numbers):
            return True
    labels = [label for column in table.columns for label in (*column.path, *column.asides)]
    labels += [label for row in table.rows for label in row.path]
    if not (may_state(text := " ".join(labels)) or may_say("percent_unit", text)):
        return False
    from html2xml.meaning.labels import said_by

    return any(said.scale or said.unit for said in (said_by([label]) for label in labels))


def _finished(table: Table, options: ReadOptions) -> Table:
    if not table.columns:
        return table
    table = with_sum_doubts(with_sign_doubts(table))
    if options.apply_scale:
        table = with_scale_applied(table)
    warnings = () if table.skipped else warning_about(table)
    return replace(table, warnings=(*table.warnings, *warnings)) if warnings else table
