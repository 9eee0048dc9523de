"""The XPath that means the same in 1.0 and 3.1, run by lxml, which is far faster.

That is a path of names, with positions and tests of text, alone or in `count` or `sum`.
Numbers are compared and added here, since libxml2 reads and rounds them in its own way.
"""

import operator
import re
from collections.abc import Callable
from functools import reduce
from typing import Any, cast

from lxml import etree

from html2xml.query.answers import Answer, Element, name_path, text_of
from html2xml.query.inputs import PLAIN_NUMBER, Input

_NAME = r"[A-Za-z_][A-Za-z0-9_.\-]*+"
_STRING = r"""(?:'[^']*+'|"[^"]*+")"""
# Fifteen digits are exact in a double, so the literal's type does not matter.
_NUMBER = r"-?(?=[0-9.]{1,15}(?![0-9.]))[0-9]++(?:\.[0-9]++)?+"
_RELATIVE = rf"(?:(?:{_NAME}/)*+@?{_NAME}|\.)"
_ORDER = r"(?:[<>!]=|[<>=])"
_TEST = (
    rf"(?:not\({_RELATIVE}\)|(?:contains|starts-with)\((?:\.|@{_NAME}), *{_STRING}\)"
    rf"|{_RELATIVE} *!?= *{_STRING}|{_RELATIVE} *{_ORDER} *{_NUMBER}|(?!\.){_RELATIVE})"
)
_PREDICATE = rf"\[ *(?>[1-9][0-9]{{0,8}}|last\(\)|(?>{_TEST})(?: +(?:and|or) +(?>{_TEST}))*) *\]"
_STEP = rf"(?:{_NAME}|\*)(?:{_PREDICATE})*+"
# libxml2 merges the nodes of a second `//` in quadratic time.
_PATH = rf"//?(?:{_STEP}/)*+(?:{_STEP}|@{_NAME})"
_PLAIN = re.compile(rf"(?:(?P<function>count|sum)\()?(?P<path>{_PATH})(?(function)\))")
_COMPARISON = re.compile(rf"{_STRING}|(?<=[\[ ])({_RELATIVE}) *({_ORDER}) *({_NUMBER})")

OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class _NotPlainError(Exception):
    """A text is not a plain number: what that means is the full engine's to say."""


def run_plain(text: str, document: Input) -> list[Answer] | None:
    """The answers, or None where the full engine must give them."""
    plain = _PLAIN.fullmatch(text.strip())
    if not plain or "" in document.namespaces:
        return None
    path = _COMPARISON.sub(
        lambda found: f"compare({found[1]}, '{found[2]}', '{found[3]}')" if found[1] else found[0],
        plain["path"],
    )
    function = plain["function"]
    try:
        find = etree.XPath(
            f"count({path})" if function == "count" else path,
            extensions={(None, "compare"): _compare},
            smart_strings=not function,
        )
        found = cast("Any", find(document.tree))
        if function:
            # From Python 3.12, `sum` rounds otherwise than adding in turn does.
            total = (
                int(found) if function == "count" else reduce(operator.add, _numbers(found), 0.0)
            )
            return [Answer(total if found else 0)]
    except (_NotPlainError, etree.XPathError):
        return None
    return [_answer(node) for node in found]


def _numbers(nodes: list[Element | str]) -> list[float]:
    texts = [node if isinstance(node, str) else text_of(node) for node in nodes]
    if not all(map(PLAIN_NUMBER.fullmatch, texts)):
        raise _NotPlainError
    return list(map(float, texts))


def _compare(_context: object, nodes: list[Element | str], order: str, literal: str) -> bool:
    return any(OPERATORS[order](number, float(literal)) for number in _numbers(nodes))


def _answer(node: Any) -> Answer:
    if isinstance(node, Element):
        return Answer(node, name_path(node))
    return Answer(str(node), f"{name_path(node.getparent())}/@{node.attrname}")
