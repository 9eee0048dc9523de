from tests.structure.support import html, read_all


def last_table(*parts, **options):
    """Of a page of markup and drawn tables."""
    markup = "".join(part if part.startswith("<") else html(part) for part in parts)
    return read_all(markup, **options)[-1]


def periods(*parts, **options):
    """By each value's text: `start end`, the end alone, or None."""
    values = (v for row in last_table(*parts, **options).rows for v in row.values if v)
    return {v.text: v.period and " ".join(filter(None, v.period)) for v in values}


def sales(*headings):
    """A table whose first row has 11, 12 and so on."""
    rows = [["", *(f"#{heading}" for heading in headings)]]
    for tens, label in enumerate(("Sales", "Wages"), 1):
        rows.append([label, *(f"{tens}{n + 1}" for n in range(len(headings)))])
    return "\n".join(" | ".join(row) for row in rows)
