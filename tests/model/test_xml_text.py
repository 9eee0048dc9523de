import re

from hypothesis import example, given, settings
from hypothesis import strategies as st
from lxml import etree

from html2xml.model.xml_text import escape_attribute, escape_text


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters(codec=None)))
@example(']]> &amp; "<a>" \t\r\n \x00 \x0b \ud800 \ufffe')
def test_text_comes_back_from_a_parser(text):
    element = etree.fromstring(f'<a b="{escape_attribute(text)}">{escape_text(text)}</a>')
    legal = re.sub("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]", "\ufffd", text)
    assert element.get("b") == (element.text or "") == legal
