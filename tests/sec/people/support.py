"""Small filings, written as briefly as a layout allows. All the people are invented."""

from html2xml.api.reading import read_document
from html2xml.model.options import ReadOptions
from html2xml.sec.mapping import PayMapping
from html2xml.sec.people.find import find_officers


def officers(markup, mapping=None):
    document = read_document(markup.encode(), ReadOptions())
    return find_officers(document, "Harbor Lantern Corporation", PayMapping(mapping))


def people(markup):
    return [person[:4] for person in officers(markup).people]


def table(*rows, head=1):
    """`a | b` is a row; `2>a` spans two columns and `2^a` two rows; ` / ` breaks a line."""
    return "<table>" + "".join(_row(row, n < head) for n, row in enumerate(rows)) + "</table>"


def _row(row, is_bold):
    cells = []
    for text in map(str.strip, row.split("|")):
        span = {">": "colspan", "^": "rowspan"}.get(text[1:2]) if text[:1].isdigit() else None
        attribute, text = (f' {span}="{text[0]}"', text[2:]) if span else ("", text)
        text = text.replace(" / ", "<br>")
        cells.append(f"<td{attribute}>{f'<b>{text}</b>' if is_bold else text}</td>")
    return f"<tr>{''.join(cells)}</tr>"


def blocks(*texts):
    return "".join(f"<p>{text}</p>" for text in texts)
