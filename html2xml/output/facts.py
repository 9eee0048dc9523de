"""What `--facts` adds to every shape: periods, doubts, and the values of row labels."""

from html2xml.model.table import Table, Value
from html2xml.output.tags import Attributes, plain_value
from html2xml.tree.outline import Branch

FACT_FIELDS = ("period", "doubts")
"""The fields of a value that `fact_attributes` reads."""


def fact_attributes(value: Value) -> Attributes:
    return {
        "period-start": value.period and value.period.start,
        "period-end": value.period and value.period.end,
        "doubt": " ".join(value.doubts) or None,
    }


def label_attributes(label: Value | None) -> Attributes:
    return {"value": label and plain_value(label)}


def typed_label(table: Table, branch: Branch) -> Value | None:
    """A branch that only heads others is found in the path of the first row under it."""
    levels_down = 0
    while branch.row is None:
        branch, levels_down = branch.children[0], levels_down + 1
    labels = table.typed_labels.of_path(branch.row)
    if not branch.label:
        labels.append(None)
    return labels[-1 - levels_down]
