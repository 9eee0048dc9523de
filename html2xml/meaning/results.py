"""Writes what was decided for each group into the table, with its evidence."""

from collections.abc import Iterator
from dataclasses import replace

from html2xml.meaning.groups import FigureGroup, Figures
from html2xml.meaning.multiplying import times_ten
from html2xml.meaning.sources import ScaleSource, Stated
from html2xml.meaning.tags import as_tagged
from html2xml.model.evidence import Evidence, Target
from html2xml.model.table import Note, Table, Value
from html2xml.values.scale import Scale

IN_LABELS = frozenset({ScaleSource.ROW_LABEL, ScaleSource.COLUMN_HEADING})
OUTSIDE = frozenset(
    {
        ScaleSource.LINES_ABOVE,
        ScaleSource.LINE_BELOW,
        ScaleSource.TABLE_BEFORE,
        ScaleSource.STANDING_IN_PART,
        ScaleSource.STANDING_IN_DOCUMENT,
    }
)


def with_results(figures: Figures) -> Table:
    table = figures.table
    values = [list(row.values) for row in table.rows]
    for group in figures.groups:
        reason = group.stated.reason if group.stated else ""
        is_as_printed = (group.unit, reason, group.doubts) == (group.look.sign, "", ())
        is_overruled = group.stated is not None and group.stated.source is ScaleSource.SCALE_FLAG
        for row, _, _, value in group.entries:
            if value.parts:
                value = _with_parts_scaled(value, group)
            elif not is_as_printed:
                doubts = (*group.doubts, *value.doubts)
                value = value._replace(
                    unit=group.unit, scale=group.power, doubts=doubts, scale_reason=reason
                )
            if value.tag and not is_overruled:
                value = as_tagged(value)
            values[row][group.column] = value
    rows = [row._replace(values=new) for row, new in zip(table.rows, values, strict=True)]
    return replace(
        table, rows=rows, notes=_notes(figures), evidence=[*table.evidence, *_evidence(figures)]
    )


def _with_parts_scaled(value: Value, group: FigureGroup) -> Value:
    """Parts have no field for a scale, so it is multiplied in. A bare range may be one of years
    or of rates, so that takes a currency sign, or a statement in its own labels."""
    is_labelled = group.stated is not None and group.stated.source in IN_LABELS
    if not group.power or not (group.look.sign or is_labelled):
        return value
    parts = (
        part if part.unit == "%" else part._replace(value=times_ten(part.value, group.power))
        for part in value.parts
    )
    return value._replace(parts=tuple(parts))


def _notes(figures: Figures) -> tuple[Note, ...]:
    """A statement from outside the table becomes one of its notes."""
    stated = (group.stated for group in figures.groups)
    outside = [Note("", each.scale.text) for each in stated if each and each.source in OUTSIDE]
    notes, place = figures.table.notes, figures.table.setting.leading_notes
    return tuple(dict.fromkeys([*notes[:place], *outside[:1], *notes[place:]]))


def _evidence(figures: Figures) -> list[Evidence]:
    """Each source of a scale once, and each row or column that a scale leaves out."""
    groups = figures.groups
    sources = dict.fromkeys((group.stated, group.power) for group in groups)
    found = [_claim(stated, f"scale {power}") for stated, power in sources if stated]
    if any(entry.value.tag for group in groups for entry in group.entries):
        found.append(_claim(Stated(Scale(None), ScaleSource.XBRL_TAG), "scale"))
    for group in groups if any(group.power for group in groups) else ():
        if group.evidence and group.measure != "amount" and group.look.sign != "%":
            found += [group.evidence._replace(target=x) for x in _targets(figures, group)]
    return list(dict.fromkeys(found))


def _claim(stated: Stated, role: str) -> Evidence:
    return Evidence(Target("table"), role, stated.source.tier, stated.reason, stated.source.rule)


def _targets(figures: Figures, group: FigureGroup) -> Iterator[Target]:
    table = figures.table
    if all(g.measure == group.measure for g in figures.groups if g.column == group.column):
        yield Target("column", table.columns[group.column].source_column)
    else:
        yield from (Target("row", table.rows[entry.row].source_row) for entry in group.entries)
