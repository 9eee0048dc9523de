from html2xml.values.columns import read_columns
from html2xml.values.conventions import Conventions


def read(*columns, heading="", **conventions):
    """Each column is its texts joined by `|`. The heading is the first column's."""
    texts = [column.split("|") for column in columns]
    return read_columns(texts, [heading], Conventions(**conventions))


def values(*columns, **options):
    """The first column's values, with `text` for each cell that is text."""
    first = read(*columns, **options).values[0]
    return [value and ("text" if value.type == "text" else value.value) for value in first]
