"""elementpath, mended where it departs from the standard and would give a wrong value.

All mends are subclasses, so that other users of elementpath in the process see no change.
"""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from elementpath import XPathNode, get_node_tree
from elementpath.datatypes import AbstractDateTime, UntypedAtomic
from elementpath.xpath31 import XPath31Parser
from elementpath.xpath_nodes import EtreeElementNode

from html2xml.query.answers import string_form, text_of
from html2xml.query.inputs import PLAIN_NUMBER, Input


class _FullNumbers:
    """elementpath strips the zeros of an exponent too: `string(1.5e20)` is `1.5E2`."""

    __slots__ = ()

    def string_value(self, item: Any) -> Any:
        if isinstance(item, float):
            return string_form(float(item))
        return super().string_value(item)  # type: ignore[misc]


class _TypedSum(_FullNumbers):
    """elementpath adds nodes as doubles even where a schema makes them decimals."""

    __slots__ = ()

    def evaluate(self: Any, context: Any = None) -> Any:
        if self.parser.schema is not None and self.context is None:
            values = list(self[0].atomization(context))
            if values and all(type(v) is not bool and isinstance(v, Decimal | int) for v in values):
                return sum(values)
        return super().evaluate(context)  # type: ignore[misc]


class _DocumentOrder(_FullNumbers):
    """elementpath gives `//Row/Cups` by parent, so nested rows come out of order."""

    __slots__ = ()

    def select(self, context: Any = None) -> Iterator[Any]:
        items = list(super().select(context))  # type: ignore[misc]
        if len(items) > 1 and all(isinstance(item, XPathNode) for item in items):
            # Positions start again in each document.
            documents = {id(item.root_node): None for item in items}
            order = {document: place for place, document in enumerate(documents)}
            items.sort(key=lambda node: (order[id(node.root_node)], node.position))
        return iter(items)


class _UntypedOrder(_FullNumbers):
    """elementpath orders two nodes as numbers, and fails on dates and other texts.

    Numbers stay numbers, as in XPath 1.0, though by 3.1 the text 10 would come before 9.
    """

    __slots__ = ()

    def iter_comparison_data(self, context: Any) -> Iterator[tuple[Any, Any]]:
        for left, right in super().iter_comparison_data(context):  # type: ignore[misc]
            if not isinstance(right, UntypedAtomic):
                yield left, right
            elif isinstance(left, AbstractDateTime):
                yield left, type(left).fromstring(right.value)
            elif isinstance(left, UntypedAtomic) and not (_is_number(left) or _is_number(right)):
                yield left.value, right.value
            else:
                yield left, right


def _is_number(text: UntypedAtomic) -> bool:
    return PLAIN_NUMBER.fullmatch(text.value.strip()) is not None


class _WholeText(EtreeElementNode):
    """elementpath drops the text after a comment, and misplaces that after a nested element."""

    __slots__ = ()

    @property
    def string_value(self) -> str:
        return text_of(self.value)  # type: ignore[arg-type]

    @property
    def iter_typed_values(self) -> Iterator[Any]:
        if self.xsd_type is None:
            return iter([UntypedAtomic(self.string_value)])
        return super().iter_typed_values


def node_tree(document: Input) -> Any:
    root = get_node_tree(document.tree)
    for node in root.iter_descendants():
        if type(node) is EtreeElementNode and len(node.value):
            node.__class__ = _WholeText
    return root


def _mended(token: Any) -> Any:
    mends: dict[str, type] = {"sum": _TypedSum, "/": _DocumentOrder, "//": _DocumentOrder}
    mends |= dict.fromkeys(("<", "<=", ">", ">="), _UntypedOrder)
    mend = mends.get(token.symbol, _FullNumbers)
    return type(token)(token.__name__, (mend, token), {"__slots__": ()})


class Parser(XPath31Parser):
    """XPath 3.1, with the mended tokens."""


Parser.symbol_table = {name: _mended(token) for name, token in Parser.symbol_table.items()}
