"""Signs that may be wrong."""

from dataclasses import replace

from html2xml.languages.wording import says
from html2xml.meaning import SAMPLE_ROWS
from html2xml.model.table import Table, Value
from html2xml.values.brackets import FEWEST_FOR_A_HABIT, is_bracketed


def with_sign_doubts(table: Table) -> Table:
    """A column with nothing but bracketed numbers, in a table with no sign of being accounts."""
    columns = zip(*(row.values for row in table.rows[:SAMPLE_ROWS]), strict=True)
    samples = [[v for v in column if v and v.type == "number"] for column in columns]
    doubted = {
        index
        for index, sample in enumerate(samples)
        if len(sample) >= FEWEST_FOR_A_HABIT
        and all(map(is_bracketed, sample))
        and not says("may_be_negative", " ".join(table.columns[index].path))
    }
    if not doubted or any(row.addends for row in table.rows):
        return table
    if any(v.scale or v.unit not in (None, "%") for x in samples for v in x):
        return table
    rows = [
        row._replace(values=[_doubted(v) if x in doubted else v for x, v in enumerate(row.values)])
        for row in table.rows
    ]
    return replace(table, rows=rows)


def _doubted(value: Value | None) -> Value | None:
    is_new = value and is_bracketed(value) and "sign" not in value.doubts
    return value._replace(doubts=(*value.doubts, "sign")) if value and is_new else value
