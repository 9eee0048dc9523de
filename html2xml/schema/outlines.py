"""The outlines of a parsed sample's elements."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from lxml import etree

from html2xml.schema.content import Names
from html2xml.schema.datatypes import WHITESPACE
from html2xml.schema.declaration import Outline
from html2xml.schema.namespaces import local_name


def written_outlines(tree: etree._ElementTree) -> Iterator[tuple[str, Outline]]:
    """Each element as a DTD sees it: names keep their prefixes, and `xmlns` is an attribute."""
    declarations: list[str] = []
    for event, item in etree.iterwalk(tree.getroot(), events=("start-ns", "start")):
        if event == "start-ns":
            declarations.append(f"xmlns:{item[0]}" if item[0] else "xmlns")
        elif isinstance(item.tag, str):
            attributes = (*declarations, *_written_attributes(item))
            children = map(written_name, child_elements(item))
            yield written_name(item), outline_of(item, attributes, children, own_text(item))
            declarations.clear()


def outline_of(
    element: etree._Element, attributes: Names, children: Iterable[str], text: str
) -> Outline:
    """The outline of `element`, given its names and its `own_text`."""
    has_text = bool(text.strip(WHITESPACE))
    if not len(element):
        return Outline(attributes, (), has_text, bool(text) and not has_text)
    names = tuple(name for _, run in groupby(children) for name in islice(run, 2))
    return Outline(attributes, names, has_text, not (names or has_text))


def child_elements(element: etree._Element) -> Iterator[etree._Element]:
    """The children, without comments and processing instructions."""
    return element.iterchildren("*")


def own_text(element: etree._Element) -> str:
    """The text directly inside `element`."""
    text = element.text or ""
    return text + "".join(child.tail or "" for child in element) if len(element) else text


def written_name(element: etree._Element) -> str:
    """The name as it stands in the tag."""
    local = local_name(element.tag)
    return f"{element.prefix}:{local}" if element.prefix else local


def _written_attributes(element: etree._Element) -> Iterator[str]:
    # lxml drops an attribute's prefix, and a namespace may have several.
    for n, name in enumerate(map(str, element.keys()), 1):
        yield str(element.xpath("name(@*[$n])", n=n)) if name[0] == "{" else name
