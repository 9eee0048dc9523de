"""XML as content trees, so that a SELECT gives on converted XML what it gives on the page."""

import re
from typing import Any

from lxml import etree

from html2xml.model.table import Value
from html2xml.query.answers import Element, local_name
from html2xml.query.inputs import PLAIN_NUMBER
from html2xml.tree.content import Node
from html2xml.values.numbers import parse_number

_ABOUT_A_VALUE = frozenset({"label", "value", "unit", "scale", "note", "repeated", "total"})
_ABOUT_A_TABLE = _ABOUT_A_VALUE | {"number", "source", "title"}
_ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_SCALE = re.compile(r"-?[0-9]{1,2}")


def content_trees(tree: etree._ElementTree) -> list[Node]:
    """Elements are labels and texts are values. Other attributes than ours are `@name` nodes."""
    root = tree.getroot()
    tables = list(root.iterchildren("*"))
    if tables and root.tag == "Tables" and all(table.get("number") for table in tables):
        return [_tree(table, _ABOUT_A_TABLE) for table in tables]
    return [_tree(root, _ABOUT_A_VALUE)]


def _tree(top: Element, hidden_at_top: frozenset[str]) -> Node:
    built: dict[Element, Node] = {}
    # Children before parents, with no recursion.
    for element in reversed(list(top.iter("*"))):
        hidden = hidden_at_top if element is top else _ABOUT_A_VALUE
        children = _text_nodes(element.text, element)
        for child in element:
            if child in built:
                children.append(built.pop(child))
            children += _text_nodes(child.tail, element)
        attributes = [
            Node(f"@{str(name).rpartition('}')[2]}", _text_nodes(str(text), None))
            for name, text in element.items()
            if name not in hidden or (name == "value" and not children)
        ]
        title = element.get("title") if "title" in hidden else None
        label = title or element.get("label") or local_name(element)
        built[element] = Node(label, attributes + children)
    return built[top]


def _text_nodes(text: str | None, element: Element | None) -> list[Node]:
    if not text or not (label := " ".join(text.split())):
        return []
    return [Node(label, (), _value(label, {} if element is None else element.attrib))]


def _value(text: str, attributes: Any) -> Value:
    stated, unit = attributes.get("value") or text, attributes.get("unit")
    if PLAIN_NUMBER.fullmatch(stated):
        scale = attributes.get("scale", "")
        return Value(text, "number", stated, unit, int(scale) if _SCALE.fullmatch(scale) else 0)
    if _ISO_DATE.fullmatch(stated):
        return Value(text, "date", stated)
    if (number := parse_number(text)) is not None:
        return Value(text, "number", format(number, "f"), unit)
    return Value(text, "text", text)
