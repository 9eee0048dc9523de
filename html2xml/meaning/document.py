"""Gives the numbers of a page's tables their scale and unit."""

from collections.abc import Sequence
from dataclasses import replace

from html2xml.meaning import scaling, stated_scale
from html2xml.meaning.signs import bracket_doubts
from html2xml.meaning.units import carry_percent_down
from html2xml.model.grid import Page
from html2xml.model.options import ReadOptions
from html2xml.model.table import Note, Table
from html2xml.values.scale import Scale, is_scale_line


def interpreted(page: Page, tables: dict[int, Table], options: ReadOptions) -> dict[int, Table]:
    standing = dict(stated_scale.standing_scales(page.blocks))
    read = dict(tables)
    before: Table | None = None
    scales_before: Sequence[Scale] = ()
    lead_in_before: Sequence[Scale] = ()
    for number, table in tables.items():
        if not (table.columns or table.rows):
            continue
        setting = table.setting
        own = stated_scale.scales_in([*setting.own, *filter(is_scale_line, setting.foot)])
        lead_in: Sequence[Scale] = stated_scale.scales_above(setting.above)
        if not lead_in and before and _shares_a_lead_in(table, before):
            lead_in = lead_in_before
        scales = [*own, *lead_in] or (scales_before if table.continues else [])
        if all(scale.power is None for scale in scales) and number in standing:
            scales = [*scales, standing[number]]
        outside = [Note("", scale.text) for scale in scales[:1] if scale not in own]
        notes = list(table.notes)
        notes[setting.leading_notes : setting.leading_notes] = outside
        read[number] = replace(_scaled(table, scales, options), notes=tuple(dict.fromkeys(notes)))
        if not table.skipped:
            before, scales_before, lead_in_before = table, scales, lead_in
    return read


def _shares_a_lead_in(table: Table, before: Table) -> bool:
    has_same_columns = [c.path for c in table.columns] == [c.path for c in before.columns]
    is_own = bool(table.grid.caption) and not has_same_columns
    return not is_own and stated_scale.shares_a_lead_in(table.setting.above, has_same_columns)


def _scaled(table: Table, scales: Sequence[Scale], options: ReadOptions) -> Table:
    if not (table.rows and table.columns):
        return table
    printed = [list(column) for column in zip(*(row.values for row in table.rows), strict=True)]
    for column, figures in zip(table.columns, printed, strict=True):
        carry_percent_down(figures, " ".join(column.path))
    values = scaling.with_scale(printed, table.columns, [row.path for row in table.rows], scales)
    warnings = (*table.warnings, *bracket_doubts(values, [c.path for c in table.columns]))
    if options.apply_scale:
        values = scaling.with_scale_applied(values)
    by_row = zip(table.rows, zip(*values, strict=True), strict=True)
    return replace(table, rows=[row._replace(values=new) for row, new in by_row], warnings=warnings)
