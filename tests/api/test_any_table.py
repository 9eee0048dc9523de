"""From random markup to XML: every shape is valid, and no visible text is lost."""

import re
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from html2xml.api.reading import read_document
from html2xml.model.options import ReadOptions
from tests.output.support import valid_root

spans = st.sampled_from(["", "", "", " colspan=2", " rowspan=2", " colspan=3 rowspan=0"])
contents = st.sampled_from(["", "wordN", "wordN", "N", "N", "<b>wordN</b>", "&nbsp;&nbsp;wordN"])
cells = st.builds("<{}{}>{}".format, st.sampled_from(["td", "td", "th"]), spans, contents)
rows = st.builds(
    "{}<tr>{}".format,
    st.sampled_from(["", "", "", "<thead>", "<tbody>", "<tfoot>"]),
    st.lists(cells, max_size=4).map("".join),
)
overrides = st.sampled_from(
    [{}, {}, {"transpose": True}, {"header_rows": 0}, {"header_rows": 2}, {"row_headers": 2}]
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(rows, min_size=1, max_size=6), overrides)
def test_valid_and_nothing_lost(markup, options):
    serial = count(70001, 37)
    page = re.sub("N", lambda _: str(next(serial)), f"<table>{''.join(markup)}</table>")
    # Not `read`, which refuses a count of headers that leaves no values.
    [table] = read_document(page.encode(), ReadOptions(all=True, **options))
    for shape in ("tree", "records", "cells"):
        xml = table.to_xml(shape)
        valid_root(xml)
    assert set(re.findall(r"\d{5}", page)) - set(re.findall(r"\d{5}", xml)) == set(), page
