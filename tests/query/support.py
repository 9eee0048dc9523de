"""Trees and documents written in a line."""

from lxml import etree

from html2xml.query.inputs import Input
from html2xml.query.xml_trees import content_trees


def document(xml, name="input.xml"):
    return Input(name, etree.fromstring(xml).getroottree())


def trees(xml):
    return content_trees(document(xml).tree)


def texts(result):
    return [answer.text for answer in result.answers]
