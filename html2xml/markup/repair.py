"""Any page as well-formed XHTML, with a list of what had to be mended."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree import ElementTree

import html5lib
from html5lib.constants import E as MESSAGES

from html2xml.markup.dom import check_depth, close_empty_tags
from html2xml.markup.xhtml import NOT_IN_XML, write_xhtml
from html2xml.model.errors import InputError
from html2xml.model.limits import Limits

_XML_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_PHASE_NAMES = frozenset({"html", "head", "select", "colgroup", "frameset"})
_CLEARER_MESSAGES = {
    "expected-doctype-but-got-start-tag": "Added the missing DOCTYPE.",
    "expected-doctype-but-got-end-tag": "Added the missing DOCTYPE.",
    "expected-doctype-but-got-chars": "Added the missing DOCTYPE.",
    "expected-doctype-but-got-eof": "Added the missing DOCTYPE.",
    "unknown-doctype": "Replaced an old or malformed DOCTYPE.",
    "XXX-undefined-error": "Markup that is not allowed here.",
    "unexpected-start-tag-implies-table-voodoo": "Moved <%(name)s>, in no cell, before its table.",
    "unexpected-end-tag-implies-table-voodoo": "End tag </%(name)s> in a table but in no cell.",
    "unexpected-char-implies-table-voodoo": "Moved text that is in no cell before its table.",
    "unexpected-cell-in-table-body": "Opened a row for <%(name)s>.",
    **{
        f"adoption-agency-{step}": "End tag </%(name)s> is out of place; nested the tags anew."
        for step in ("1.1", "1.2", "1.3", "4.4")
    },
}


class Repair(NamedTuple):
    """One fault. Its place counts from 1, and is the end of the tag or text that shows it."""

    line: int
    column: int
    message: str


class Repaired(NamedTuple):
    """The page and its repairs, in the order of the source."""

    xhtml: str
    repairs: list[Repair]


def repair(text: str, limits: Limits) -> Repaired:
    """Parse as a browser does, and write the result as XML."""
    check_depth(text, limits)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    repairs = list(_forbidden_characters(text))
    text = _XML_DECLARATION.sub(lambda declaration: re.sub(".", " ", declaration[0]), text)
    places: dict[ElementTree.Element, tuple[int, int]] = {}
    parser = _parser(places, limits)
    try:
        document = parser.parse(close_empty_tags(text.replace("\f", " ")))
    except (AssertionError, RecursionError) as error:
        line = parser.tokenizer.stream.position()[0]
        raise InputError(
            f"the tags near line {line} are past repair", "mend them by hand"
        ) from error
    repairs += (
        Repair(line, max(column, 1), _message(code, details))
        for (line, column), code, details in parser.errors
        if code != "invalid-codepoint"
    )

    def report(element: ElementTree.Element, message: str) -> None:
        line, column = places.get(element, (1, 1))
        repairs.append(Repair(line, max(column, 1), message))

    xhtml = write_xhtml(document, report)
    limits.check("max_output_bytes", len(xhtml))
    return Repaired(xhtml, sorted(dict.fromkeys(repairs), key=lambda found: found[:2]))


def _forbidden_characters(text: str) -> Iterator[Repair]:
    for number, line in enumerate(text.split("\n"), 1):
        for found in NOT_IN_XML.finditer(line):
            message = f"Removed U+{ord(found[0]):04X}, which XML does not allow."
            yield Repair(number, found.start() + 1, message)


def _message(code: str, details: dict[str, Any]) -> str:
    template = _CLEARER_MESSAGES.get(code) or MESSAGES.get(code)
    text = (
        template % defaultdict(int, details)
        if template
        else f"{code.replace('-', ' ').capitalize()}."
    )
    return " ".join(NOT_IN_XML.sub("", text).split())


class _OpenElements(list[Any]):
    """html5lib's stack, with a count by name, so that a search for what is not open is quick."""

    def __init__(self, limits: Limits) -> None:
        super().__init__()
        self.limits = limits
        self.names: Counter[str] = Counter()

    def append(self, element: Any) -> None:
        self.insert(len(self), element)

    def insert(self, index: Any, element: Any) -> None:
        super().insert(index, element)
        self.names[element.name] += 1
        self.limits.check("max_depth", len(self))

    def pop(self, index: Any = -1) -> Any:
        element = super().pop(index)
        self.names[element.name] -= 1
        return element

    def remove(self, element: Any) -> None:
        self.pop(self.index(element))


def _harmless(name: str, *namespace: str | None) -> tuple[str | None, ...]:
    """html5lib fails on SVG and MathML elements that have certain HTML names."""
    is_foreign = namespace and namespace[0] != html5lib.constants.namespaces["html"]
    return f"{name}_" if is_foreign and name in _PHASE_NAMES else name, *namespace


def _parser(places: dict[ElementTree.Element, tuple[int, int]], limits: Limits) -> Any:
    """An html5lib parser that notes in `places` where each element and comment was read."""
    base: Any = html5lib.getTreeBuilder("etree", ElementTree, fullTree=True)

    def placed(make: Any) -> Any:
        def make_and_place(*arguments: Any) -> Any:
            node = make(*_harmless(*arguments))
            places[node._element] = parser.tokenizer.stream.position()
            return node

        return staticmethod(make_and_place)

    class Builder(base):  # type: ignore[misc]
        elementClass = placed(base.elementClass)  # noqa: N815 (html5lib's names)
        commentClass = placed(base.commentClass)  # noqa: N815

        def reset(self) -> None:
            super().reset()
            self.openElements = _OpenElements(limits)

        def elementInScope(self, target: Any, variant: Any = None) -> bool:  # noqa: N802
            if isinstance(target, str) and not self.openElements.names[target]:
                return False
            return bool(super().elementInScope(target, variant))

    parser = html5lib.HTMLParser(tree=Builder)
    return parser
