"""What a query gives, as plain Python values, and their forms as a line and as a record."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from decimal import Decimal
from typing import Any, NamedTuple

from lxml import etree

from html2xml.model.errors import QueryError
from html2xml.model.table import Value

Element = etree._Element


class Match(NamedTuple):
    """One answer of a SELECT."""

    long_name: str
    """Of the selected node. Where several paths are selected, theirs with tabs between."""
    bindings: Mapping[str, str]
    """The label that each variable stands for."""
    path: tuple[str, ...]
    """The labels from the root to the (last) selected node."""
    value: Value | None
    """That node's typed value, if it is a cell."""


class Answer(NamedTuple):
    """One item of a result."""

    value: Any
    """An element, `Match`, str, bool, int, float, Decimal, or a dict or list of such."""
    path: str = ""
    """For a node of an input, the names from its root; empty for what the query made."""
    source: str = ""
    """The input, where a query ran on several in turn."""

    @property
    def text(self) -> str:
        """An input's element with only text gives that text; other elements give their XML."""
        value = self.value
        if isinstance(value, Element):
            if not self.path or next(value.iterchildren("*"), None) is not None:
                return _one_line_xml(value)
            value = text_of(value)
        return " ".join(value.split()) if self.path and "\n" in value else string_form(value)

    @property
    def record(self) -> dict[str, Any]:
        """Named fields, for JSON Lines and CSV."""
        where = {"source": self.source, "path": self.path}
        return {name: text for name, text in where.items() if text} | _fields(self.value)


class Result(NamedTuple):
    """A query's answers."""

    answers: Sequence[Answer]
    hint: str = ""
    """Why there is no answer; or, beside an answer such as 0, the name that matched nothing."""

    def require(self) -> Sequence[Answer]:
        if not self.answers:
            raise QueryError(self.hint)
        return self.answers


def string_form(value: Any) -> str:
    """XPath's string for a value. Numbers never take an exponent, as in XPath 1.0."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float) and not math.isfinite(value):
        return "NaN" if math.isnan(value) else "INF" if value > 0 else "-INF"
    if isinstance(value, int | float | Decimal):
        digits = format(Decimal(repr(value) if isinstance(value, float) else value), "f")
        return "0" if not value else digits.rstrip("0").rstrip(".") if "." in digits else digits
    if isinstance(value, Match):
        return value.long_name
    if isinstance(value, Element):
        return _one_line_xml(value) if len(value) else text_of(value)
    return "" if value is None else json_form(value)


def json_form(value: Any) -> str:
    """JSON in which a decimal keeps all its digits, which `json.dumps` cannot do."""
    if isinstance(value, Element):
        return json_form(_fields(value) if len(value) else text_of(value))
    if isinstance(value, dict):
        pairs = (f"{json_form(key)}: {json_form(item)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(json_form, value)) + "]"
    if isinstance(value, float) and not math.isfinite(value):
        return json_form(string_form(value))
    if isinstance(value, int | float | Decimal):
        return string_form(value)
    return json.dumps(value, ensure_ascii=False)


def text_of(element: Element) -> str:
    """The string value: all the text inside, but not comments."""
    if not len(element):
        return element.text or ""
    return etree.tostring(element, method="text", encoding="unicode", with_tail=False)


def name_path(element: Element) -> str:
    """Names without positions, since counting siblings for every answer is quadratic."""
    names = [local_name(each) for each in (element, *element.iterancestors())]
    return "/" + "/".join(reversed(names))


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def unindented(element: Element) -> Element:
    """A copy without the spaces that only indent children."""
    copy = deepcopy(element)
    copy.tail = None
    for parent in copy.iter("*"):
        texts = [parent.text, *(child.tail for child in parent)]
        if len(parent) and all(not text or (text.isspace() and "\n" in text) for text in texts):
            parent.text = None
            for child in parent:
                child.tail = None
    return copy


def _one_line_xml(element: Element) -> str:
    return etree.tostring(unindented(element), encoding="unicode").replace("\n", "&#10;")


def _fields(value: Any) -> dict[str, Any]:
    if isinstance(value, Match):
        return dict(value.bindings) or {"long_name": value.long_name}
    if isinstance(value, dict):
        return value
    if isinstance(value, list):
        return {str(place): member for place, member in enumerate(value, 1)}
    if not isinstance(value, Element):
        return {"value": value}
    fields: dict[str, Any] = {}
    seen: dict[str, int] = {}
    for name, text in _leaves(value):
        seen[name] = seen.get(name, 0) + 1
        fields[name if seen[name] == 1 else f"{name}[{seen[name]}]"] = text
    return fields


def _leaves(top: Element) -> Iterator[tuple[str, str]]:
    """Every attribute and text below an element, under its path from there."""
    stack = [(top, "")]
    while stack:
        element, path = stack.pop()
        children = list(element.iterchildren("*"))
        own_text = "".join([element.text or "", *(child.tail or "" for child in element)])
        if own_text.strip() or not children:
            yield path.rstrip("/") or "text", text_of(element)
        for name, text in element.items():
            yield f"{path}@{str(name).rpartition('}')[2]}", str(text)
        stack.extend((child, f"{path}{local_name(child)}/") for child in reversed(children))
