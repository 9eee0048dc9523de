"""Reads a page's tables together: first what is stated, then the checks, then the doubts."""

from dataclasses import replace

from html2xml.languages.wording import lacks_words, may_say
from html2xml.meaning.doubts import doubt_unknown_exceptions, warning_about
from html2xml.meaning.earnings import fit_earnings_per_share
from html2xml.meaning.groups import SAMPLE_ROWS, figures_of
from html2xml.meaning.habits import habits_of
from html2xml.meaning.overrides import overrule, power_of
from html2xml.meaning.periods.page import with_periods
from html2xml.meaning.repeats import check_repeats
from html2xml.meaning.results import with_results, with_scale_applied
from html2xml.meaning.scaling import read_scales
from html2xml.meaning.signs import with_sign_doubts
from html2xml.meaning.sizes import check_sizes
from html2xml.meaning.statements import Statements, statements_for
from html2xml.meaning.unstated import settle_unstated_scales
from html2xml.model.grid import Page
from html2xml.model.options import ReadOptions
from html2xml.model.table import Table
from html2xml.values.scale import may_state


def interpreted(page: Page, tables: dict[int, Table], options: ReadOptions) -> dict[int, Table]:
    """The tables, by number, with the scale, unit, period and doubts of every value."""
    tables = with_periods(page, tables, options)
    statements = statements_for(page, tables)
    telling = {n for n, stated in statements.items() if _may_mean_more(tables[n], stated, options)}
    # A short table that says nothing may yet learn from the others.
    read = [
        figures_of(tables[number])
        for number in (statements if telling else ())
        if number in telling or len(tables[number].rows) <= SAMPLE_ROWS
    ]
    habits = habits_of(read)
    for figures in read:
        read_scales(figures, statements[figures.table.number], habits)
    check_sizes(read)
    check_repeats(read)
    for figures in read:
        fit_earnings_per_share(figures)
    settle_unstated_scales(read)
    for figures in read if lacks_words() else ():
        doubt_unknown_exceptions(figures)
    if options.scale is not None:
        overrule(read, power_of(options.scale))
    tables = tables | {figures.table.number: with_results(figures) for figures in read}
    return {number: _finished(table, options) for number, table in tables.items()}


def _may_mean_more(table: Table, statements: Statements, options: ReadOptions) -> bool:
    """Plain figures, with nothing stated anywhere, are spared the whole reading."""
    if statements.own or statements.outside or options.scale is not None:
        return True
    for column in zip(*(row.values for row in table.rows[:SAMPLE_ROWS]), strict=True):
        numbers = [value for value in column if value and value.type == "number"]
        looks = {(value.unit, value.scale) for value in numbers}
        if len(looks) > 1 or any(value.tag for value in numbers):
            return True
    labels = [label for column in table.columns for label in (*column.path, *column.asides)]
    text = " ".join([*labels, *(label for row in table.rows for label in row.path)])
    return may_state(text) or may_say("percent_unit", text)


def _finished(table: Table, options: ReadOptions) -> Table:
    if not table.columns:
        return table
    table = with_sign_doubts(table)
    if options.apply_scale:
        table = with_scale_applied(table)
    warnings = () if table.skipped else warning_about(table)
    return replace(table, warnings=(*table.warnings, *warnings)) if warnings else table
