"""The `records` shape promises that one schema fits next year's file.

A sample cannot show what next year brings, but the shape says what it may: more tables, rows and
periods, sections and sub-rows, and in any cell a blank, a mark, a unit, a scale or a note. That is
added to the evidence here. The columns, and the type of each one's `value`, stay as they were seen.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, islice, takewhile

from html2xml.schema.content import Names
from html2xml.schema.context import Context, descendants
from html2xml.schema.datatypes import FIGURE, STRING, UNSEEN, Datatype, joined, of_kinds
from html2xml.schema.declaration import Outline

_NUMBER_OR_DATE = of_kinds("decimal", "date")
_FLAG = of_kinds("boolean")
_OF_TABLE = {"source": STRING, "corner": STRING, "note": STRING}
_OF_ROW = {"total": _FLAG, "note": STRING}
_OF_CELL = {
    "value": UNSEEN,
    "unit": STRING,
    "scale": of_kinds("integer"),
    "repeated": _FLAG,
    "note": STRING,
}
_FACTS = {"period-start": of_kinds("date"), "period-end": of_kinds("date"), "doubt": STRING}
RECORD = "Row"
"""A record's fields keep a context each, however many they are, since they are widened here."""
_ROWS = (RECORD, RECORD)

# A section row has its label columns and no others. Which they are, only a section would show.
_MOST_LABEL_COLUMNS = 2


def allow_next_year(contexts: Iterable[Context]) -> None:
    """Widen each list of tables in the `records` shape, and all within it."""
    for root in [context for context in contexts if _lists_records(context)]:
        table = root.child("Table")
        row = table.child("Row")
        fields = list(descendants(row.child(name) for name in row.children if name != "Row"))
        has_facts = "value" in _attributes(row) or any(
            _attributes(f) & _FACTS.keys() for f in fields
        )
        root.outlines.update({o._replace(children=("Table", "Table")): None for o in root.outlines})
        _widen(table, [o._replace(children=_ROWS) for o in table.outlines], _OF_TABLE)
        of_row = _OF_ROW | ({"value": _NUMBER_OR_DATE} if has_facts else {})
        _widen(row, list(_rows(row, has_facts)), of_row)
        row.children.setdefault("Row", row)
        for field in fields:
            _widen_field(field, _OF_CELL | (_FACTS if has_facts else {}))


def widened_by_name(outlines: Mapping[str, Iterable[Outline]]) -> dict[str, Iterable[Outline]]:
    """`allow_next_year` for a DTD, in which a name is a context."""
    contexts = {name: Context(name) for name in outlines}
    for name, context in contexts.items():
        context.outlines = dict.fromkeys(outlines[name])
        context.children = {c: contexts[c] for o in context.outlines for c in o.children}
    allow_next_year(contexts.values())
    return {name: context.outlines for name, context in contexts.items()}


def _lists_records(context: Context) -> bool:
    if list(context.children) != ["Table"]:
        return False
    table = context.child("Table")
    return (
        list(table.children) == ["Row"]
        and all({"number", "title"} <= set(outline.attributes) for outline in table.outlines)
        and all("label" in outline.attributes for outline in table.child("Row").outlines)
    )


def _rows(row: Context, has_facts: bool) -> Iterator[Outline]:
    """Each row as it is, with sub-rows, and as a section."""
    for outline in row.outlines:
        fields = _more_periods(tuple(name for name in outline.children if name != "Row"))
        labels = list(takewhile(lambda name: _may_be_label(row.child(name), has_facts), fields))
        sections = [fields[:n] for n in range(min(len(labels), _MOST_LABEL_COLUMNS) + 1)]
        own = _more_periods(outline.children)
        for children in own, fields + _ROWS, *(section + _ROWS for section in sections):
            yield outline._replace(children=children, listed=True)


def _may_be_label(field: Context, has_facts: bool) -> bool:
    """Only with facts does a label have a value."""
    return not field.children and (has_facts or "value" not in _attributes(field))


def _attributes(context: Context) -> set[str]:
    return {name for outline in context.outlines for name in outline.attributes}


def _more_periods(names: Names) -> Names:
    runs = (("Period",) * 2 if name == "Period" else islice(run, 2) for name, run in groupby(names))
    return tuple(name for run in runs for name in run)


def _widen_field(field: Context, of_cell: Mapping[str, Datatype]) -> None:
    headings = [o for o in field.outlines if o.children]
    cells = [o._replace(has_text=True) for o in field.outlines if not o.children]
    _widen(field, [o._replace(children=_more_periods(o.children), listed=True) for o in headings])
    if cells:
        # A column of figures may show them in any way, but may not turn to words.
        is_figures = "value" in field.attributes
        figure = of_kinds(FIGURE)._replace(forms=field.forms)
        field.text = joined(field.text, figure) if is_figures else STRING
        _widen(field, cells, of_cell)
    known = field.attributes.get("value")
    if known is not None and (field.name == "Period" or not known.kinds):
        field.attributes["value"] = joined(known, _NUMBER_OR_DATE)


def _widen(
    context: Context, outlines: list[Outline], optional: Mapping[str, Datatype] | None = None
) -> None:
    """Add each outline twice: without the `optional` attributes, and with them all."""
    optional = optional or {}
    for outline in outlines:
        bare = tuple(name for name in outline.attributes if name not in optional)
        context.outlines[outline._replace(attributes=bare)] = None
        context.outlines[outline._replace(attributes=(*bare, *optional))] = None
    for name, datatype in optional.items():
        context.attributes[name] = joined(context.attributes.get(name, UNSEEN), datatype)
