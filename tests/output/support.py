"""Tables built by hand or at random, and their XML."""

import re

from hypothesis import strategies as st
from lxml import etree

from html2xml.api.table import Table
from html2xml.model.grid import Grid
from html2xml.model.table import Column, Figure, Note, Period, Row, Value


def value(text, **fields):
    if text is None or isinstance(text, Value):
        return text
    kind = "number" if text.lstrip("-").replace(".", "", 1).isdigit() else "text"
    return Value(**{"text": text, "type": kind, "value": text, **fields})


def path_of(text):
    return tuple(text.split(" > ")) if text else ()


def row(path, *texts, **fields):
    """`row("Assets > Cash", "5", None)`. The last label is the row's own unless `labels` says."""
    labels = path_of(path)[-1:] or ("",)
    values = [value(text) for text in texts]
    return Row(path_of(path), 1, values, **{"labels": labels, **fields})


def table(columns, *rows, **fields):
    columns = [
        column if isinstance(column, Column) else Column(path_of(column), n)
        for n, column in enumerate(columns, 2)
    ]
    rows = [
        each._replace(source_row=n, values=each.values or [None] * len(columns))
        for n, each in enumerate(rows, 2)
    ]
    fields = {"title": "T", "source": "t.html", "label_headings": ("",), **fields}
    return Table(1, kind="column-wise", grid=Grid(1, []), columns=columns, rows=rows, **fields)


def page(*lines, title=""):
    """`page("Item|Price", "Hinge|$2.50")` is the markup of a table with one row of headings."""
    head, *body = (line.split("|") for line in lines)
    rows = ["<tr><th>" + "<th>".join(head)] + ["<tr><td>" + "<td>".join(cells) for cells in body]
    caption = f"<caption>{title}</caption>" if title else ""
    return f"<html lang=en-US><table>{caption}{''.join(rows)}</table>"


def valid_root(xml):
    """The root of a document that passes its own internal DTD."""
    parser = etree.XMLParser(dtd_validation=True, huge_tree=True)
    root = etree.fromstring(xml, parser)
    assert not parser.error_log
    return root


def compact(table, shape="tree", **options):
    """The table's own element on one line, once the document is found valid."""
    root = valid_root(table.to_xml(shape, **options))
    xml = etree.tostring(root if shape == "tree" else root[0], encoding="unicode")
    return re.sub(r"\n *", "", xml)


AWKWARD = ["a", "A", "b", "a b", "aB", "Row", "Item", "Value", "Period", "Tables", "2024", "€"]
texts = st.one_of(
    st.sampled_from([*AWKWARD, "]]>", "<&\"'>", "a:b", "xml", "\x00", "\ufffe", "😀"]),
    st.text(min_size=1, max_size=6).map(lambda text: " ".join(text.split()) or "x"),
)
notes = st.lists(st.builds(Note, st.sampled_from(["1", "*", "n 2"]), texts), max_size=1).map(tuple)
paths = st.lists(texts, max_size=3).map(tuple)
parts = st.sampled_from([(), (Figure("value", "12", "kg"),)])
extras = {"repeated": st.booleans(), "notes": notes, "links": paths}
# Hypothesis would fill these at random, though only a number has a scale, and only a text parts.
no_scale, no_parts = {"scale": st.just(0)}, {"parts": st.just(())}
values = st.one_of(
    st.none(),
    st.builds(Value, texts, st.just("text"), texts, parts=parts, **no_scale, **extras),
    st.builds(Value, texts, st.just("missing"), st.none(), **no_scale, **no_parts, **extras),
    st.builds(
        Value, texts, st.just("date"), st.just("2024-03-25"), **no_scale, **no_parts, **extras
    ),
    st.builds(
        Value,
        texts,
        st.just("number"),
        st.sampled_from(["-1.5", "1" * 40]),
        st.none() | texts,
        st.sampled_from([0, 6]),
        concept=st.none() | texts,
        period=st.sampled_from([None, Period("2024-01-01", "2024-12-31")]),
        doubts=st.sampled_from([(), ("scale", "sum")]),
        **no_parts,
        **extras,
    ),
)


@st.composite
def tables(draw):
    columns = []
    for n, path in enumerate(draw(st.lists(paths, max_size=4)), 1):
        period = tuple(draw(st.sampled_from([None, "2024"])) for _ in path)
        columns.append(Column(path, n, notes=draw(notes), period=period))
    headings = tuple(draw(st.lists(st.just("") | texts, max_size=2)))
    rows = []
    for _ in range(draw(st.integers(0, 5))):
        labels = tuple(draw(st.just("") | texts) for _ in headings)
        section = any(labels) and draw(st.booleans())
        cells = [None if section else draw(values) for _ in columns]
        path = draw(st.sampled_from([(), ("a",), ("a", "b")])) + tuple(filter(None, labels))
        rows.append(Row(path, 1, cells, labels, draw(st.booleans()), section, notes=draw(notes)))
    corner = tuple(filter(None, headings))
    return table(
        columns, *rows, title=draw(texts), corner=corner, label_headings=headings, notes=draw(notes)
    )
