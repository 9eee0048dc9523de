"""The nodes along each axis (3.3.2.1), nearest first, and only as far as they are asked for."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from operator import attrgetter
from typing import Any

from elementpath import AttributeNode, DocumentNode, ElementNode, NamespaceNode

document_order = attrgetter("position")

_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def _children(node: Any) -> Any:
    return node.children if isinstance(node, ElementNode | DocumentNode) else ()


def _subtree(node: Any) -> Iterable[Any]:
    return node.iter_descendants() if _children(node) else (node,)


def lineage(node: Any) -> Iterator[Any]:
    while node is not None:
        yield node
        node = node.parent


def _siblings(node: Any, step: int) -> Iterator[Any]:
    if node.parent is not None and not isinstance(node, AttributeNode | NamespaceNode):
        family = node.parent.children
        place = bisect_left(family, node.position, key=document_order)
        for n in range(place + step, len(family) if step > 0 else -1, step):
            yield family[n]


def _following(node: Any) -> Iterator[Any]:
    """An attribute comes before the children of its element."""
    within = _children(node.parent) if isinstance(node, AttributeNode | NamespaceNode) else ()
    for top in chain(within, (later for each in lineage(node) for later in _siblings(each, 1))):
        yield from _subtree(top)


def _preceding(node: Any) -> Iterator[Any]:
    for each in lineage(node):
        for earlier in _siblings(each, -1):
            yield from reversed(list(_subtree(earlier)))


def is_in_language(wanted: list[str], node: Any) -> bool:
    """`lang`, which looks along the ancestors."""
    elements: Iterator[Any] = (
        each.value for each in lineage(node) if isinstance(each, ElementNode)
    )
    said = (element.get(_LANG) for element in elements)
    language = next((each for each in said if each is not None), None)
    return language is not None and f"{language}-".lower().startswith(f"{''.join(wanted)}-".lower())


AXES: dict[str, Callable[[Any], Iterable[Any]]] = {
    "self": lambda node: (node,),
    "child": _children,
    "attribute": lambda node: node.attributes if isinstance(node, ElementNode) else (),
    "descendant": lambda node: islice(_subtree(node), 1, None),
    "descendant-or-self": _subtree,
    "following-sibling": lambda node: _siblings(node, 1),
    "following": _following,
    "parent": lambda node: islice(lineage(node), 1, 2),
    "ancestor": lambda node: islice(lineage(node), 1, None),
    "ancestor-or-self": lineage,
    "preceding-sibling": lambda node: _siblings(node, -1),
    "preceding": _preceding,
}
REVERSE_AXES = ("ancestor", "ancestor-or-self", "preceding-sibling", "preceding")
