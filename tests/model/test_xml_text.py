import re

from hypothesis import example, given, settings
from hypothesis import strategies as st
from lxml import etree

from html2xml.model.xml_text import escape_attribute, escape_text, escape_texts


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters(codec=None)))
@example(']]> &amp; "<a>" \t\r\n \x00 \x0b \ud800 \ufffe')
def test_text_comes_back_from_a_parser(text):
    element = etree.fromstring(f'<a b="{escape_attribute(text)}">{escape_text(text)}</a>')
    legal = re.sub("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]", "\ufffd", text)
    assert element.get("b") == (element.text or "") == legal


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("a &<>é") | st.text(st.characters(codec=None), max_size=2), max_size=4))
def test_many_texts_are_escaped_as_each_alone(texts):
    assert escape_texts(texts) == list(map(escape_text, texts))
