"""Every patch to elementpath, where it departs from the standard and would give a wrong answer.

All are subclasses, so that other users of elementpath in the process see no change. They lean on
its internals, which is why pyproject.toml has an upper bound on its version. Before raising that,
run tests/query/test_against_saxon.py.
"""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import islice
from typing import Any
from urllib.parse import urljoin, urlsplit
from urllib.request import url2pathname

from elementpath import AttributeNode, ElementNode, ElementPathError, XPathNode, get_node_tree, tdop
from elementpath.datatypes import UntypedAtomic
from elementpath.xpath31 import XPath31Parser
from elementpath.xpath_nodes import EtreeElementNode
from elementpath.xpath_tokens import ValueToken, XPathArray, XPathFunction

from html2xml.model.files_read import note_read
from html2xml.query.answers import string_form, text_of
from html2xml.query.inputs import Input
from html2xml.query.standard import operators
from html2xml.query.standard.atoms import NeedsSaxonError, converted, from_text, is_number
from html2xml.query.standard.axes import AXES, REVERSE_AXES, document_order, is_in_language, lineage
from html2xml.query.standard.functions import FUNCTIONS, sorted_by

CODEPOINT_COLLATION = "http://www.w3.org/2005/xpath-functions/collation/codepoint"

_FN = "{http://www.w3.org/2005/xpath-functions}"
_ONLY_ON_SAXON = ("analyze-string", "collation-key", "transform", "load-xquery-module")
_COLLATION_ARGUMENT = {
    **dict.fromkeys(("min", "max", "distinct-values", "sort"), 1),
    **dict.fromkeys(("compare", "contains", "starts-with", "ends-with", "contains-token"), 2),
    **dict.fromkeys(("substring-before", "substring-after", "index-of", "deep-equal"), 2),
}


# Each mend goes in front of one of elementpath's token classes, and uses its members.
_Members: Any = object


class _Token(_Members):  # type: ignore[misc]
    """What every token needs."""

    def get_absolute_uri(self, uri: str, base_uri: str | None = None) -> str:
        """elementpath leaves `/tmp/a.txt` without a scheme, and then refuses it as not a file."""
        absolute: str = urljoin(base_uri or self.parser.base_uri, uri)
        if absolute.startswith("file:"):
            note_read(url2pathname(urlsplit(absolute).path))
        return absolute

    def string_value(self, item: Any) -> Any:
        """elementpath strips the zeros of an exponent too: `string(1.5e20)` is `1.5E2`."""
        if is_number(item):
            return string_form(float(item) if isinstance(item, float) else item)
        return super().string_value(item)


class _Constructor(_Token):
    """elementpath reads numbers as Python does, for which `1_0` is ten."""

    def cast(self, value: Any) -> Any:
        if isinstance(value, str | UntypedAtomic) and self.symbol in ("decimal", "double"):
            return from_text(str(value), self.symbol)
        if isinstance(value, str | UntypedAtomic) and issubclass(
            getattr(self, "type_class", str), int
        ):
            value = from_text(str(value), "integer")
        if self.symbol == "untypedAtomic":
            value = self.string_value(value)
        return super().cast(value)


class _Replaced(_Token):
    """A token that answers from its method `items`, and leaves the focus where it was."""

    def select(self, context: Any = None) -> Any:
        if context is None:
            raise self.missing_context()
        try:
            return iter(self.items(context))
        except ElementPathError as error:
            error.token = self if error.token is None else error.token
            raise

    def evaluate(self, context: Any = None) -> Any:
        items = list(_Replaced.select(self, context))
        return items[0] if len(items) == 1 else items

    def atoms(self, index: int, context: Any, wanted: str = "xs:anyAtomicType?") -> list[Any]:
        return converted(list(self[index].atomization(context)), wanted)


def _focus(context: Any, item: Any, position: int = 1, size: int = 1) -> Any:
    inner = context.__copy__()  # Once for each node, and `copy` takes as long again.
    inner.item, inner.position, inner.size = item, position, size
    return inner


def _for_each(items: Sequence[Any], token: Any, context: Any) -> Iterator[list[Any]]:
    for position, item in enumerate(items, 1):
        yield list(token.select(_focus(context, item, position, len(items))))


def _is(item: Any, test: Any, context: Any, axis: str = "self") -> bool:
    """Whether a name or kind test takes `item`, when it is reached along `axis`."""
    inner = _focus(context, item)
    inner.axis = axis
    return any(found is item for found in test.select(inner))


class _Test(_Token):
    """A name test moves the shared focus while it yields: `for $a in a, $b in b` finds no b."""

    def select(self, context: Any = None) -> Iterator[Any]:
        is_step = self.symbol == "(name)" and context and not context.axis
        if is_step and not isinstance(context.item, XPathNode):
            raise self.error("XPTY0020", f"{self.value} is looked for in a value, not a node")
        return iter(list(super().select(context)))


class _Path(_Replaced):
    """elementpath gives `//Row/Cups` by parent, and starts `/` in the first input only."""

    def items(self, context: Any) -> list[Any]:
        starts = list(self[0].select(copy(context))) if len(self) == 2 else [context.item]
        if not all(isinstance(start, XPathNode) for start in starts):
            raise self.error("XPTY0019", "a path goes on only from nodes; use ! after a value")
        if len(self) < 2:
            starts = list(lineage(context.item))[-1:]
        if not self:
            return starts
        if self.symbol == "//":
            below = {node for start in starts for node in AXES["descendant-or-self"](start)}
            starts = sorted(below, key=document_order)
        found = [item for items in _for_each(starts, self[-1], context) for item in items]
        nodes = sum(isinstance(item, XPathNode) for item in found)
        if 0 < nodes < len(found):
            raise self.error("XPTY0018", "the last step of a path gives both nodes and values")
        return sorted(set(found), key=document_order) if nodes else found


class _SimpleMap(_Replaced):
    """After a reverse axis, elementpath counts the positions of `!` backwards."""

    def items(self, context: Any) -> list[Any]:
        starts = list(self[0].select(copy(context)))
        return [item for items in _for_each(starts, self[1], context) for item in items]


class _Step(_Replaced):
    """An axis, or a predicate on one. elementpath's axes go wrong from attributes and text."""

    def items(self, context: Any) -> list[Any]:
        first = self
        while isinstance(first, _Predicate):
            first = first[0]
        found = list(self.nearest_first(context))
        return found[::-1] if first.symbol in REVERSE_AXES else found


class _Axis(_Step):
    def nearest_first(self, context: Any) -> Iterator[Any]:
        if self.label == "kind test":  # `attribute()`, which shares its token with the axis.
            yield from super(_Replaced, self).select(context)
            return
        if not isinstance(context.item, XPathNode):
            raise self.error("XPTY0020", "an axis starts only from a node")
        axis = "attribute" if self.symbol == "@" else self.symbol
        named = AttributeNode if axis == "attribute" else ElementNode
        kind = XPathNode if self[0].label == "kind test" else named
        for node in AXES[axis](context.item):
            if isinstance(node, kind) and _is(node, self[0], context, axis):
                yield node


class _Predicate(_Step):
    def nearest_first(self, context: Any) -> Iterable[Any]:
        walk = self[0].nearest_first if isinstance(self[0], _Step) else self[0].select
        candidates = walk(copy(context))
        if self[1].symbol == "(integer)" and self[1].value:
            # Stopping here keeps `following-sibling::Row[1]` linear in the rows.
            return islice(candidates, self[1].value - 1, self[1].value)
        items = list(candidates)
        return [
            items[n]
            for n, test in enumerate(_for_each(items, self[1], context))
            if (
                test == [n + 1]
                if len(test) == 1 and is_number(test[0])
                else self.boolean_value(test)
            )
        ]


class _Operator(_Replaced):
    """elementpath takes doubles for equal if seven digits are, and gives -7 mod 2e0 as 1."""

    def items(self, context: Any) -> list[Any]:
        symbol = self.symbol
        if not self:  # The wildcard `*`.
            return list(super(_Replaced, self).select(context))
        if symbol in operators.GENERAL_COMPARISONS:
            left, right = (list(side.atomization(context)) for side in self)
            return [any(operators.compare_generally(symbol, a, b) for a in left for b in right)]
        if len(self) == 1:
            signed = self.atoms(0, context, "xs:numeric?")
            return [-number for number in signed] if symbol == "-" else signed
        if symbol == "to":
            ends = self.atoms(0, context, "xs:integer?") + self.atoms(1, context, "xs:integer?")
            return list(range(ends[0], ends[1] + 1)) if len(ends) == 2 else []
        sides = self.atoms(0, context) + self.atoms(1, context)
        apply = operators.calculate if symbol in operators.ARITHMETIC else operators.compare_values
        return [apply(symbol, *sides)] if len(sides) == 2 else []


class _InstanceOf(_Replaced):
    """elementpath passes an item of the wrong kind where the type ends in `*` or `?`."""

    def items(self, context: Any) -> list[Any]:
        test = self[1]
        if test.label != "kind test":
            answer = super(_Replaced, self).evaluate(copy(context))
            return [answer] if self.symbol == "instance" else list(answer)
        items = list(self[0].select(copy(context)))
        counts = {"": (1,), "?": (0, 1), "+": range(1, len(items) + 1), "*": (len(items),)}
        fits = len(items) in counts[test.occurrence] and all(_is(i, test, context) for i in items)
        if self.symbol == "treat" and not fits:
            raise self.error("XPDY0050")
        return [fits] if self.symbol == "instance" else items


class _Call(_Replaced, _Constructor):
    """Few of elementpath's functions convert their arguments: `year-from-date(@value)` fails."""

    def items(self, context: Any) -> Any:
        context = self.context or context
        is_constructor = self.label == "constructor function" and self.label != "function"
        name = "" if is_constructor else self.lookup_name.removeprefix(_FN)
        if name in _ONLY_ON_SAXON:
            raise NeedsSaxonError(name)
        types = ("xs:anyAtomicType?",) if is_constructor else self.sequence_types[:-1]
        wanted = [types[min(n, len(types) - 1)] for n in range(len(self))]
        arguments = [self.argument(n, kind, context) for n, kind in enumerate(wanted)]
        place = _COLLATION_ARGUMENT.get(self.symbol, len(arguments))
        if any(each != CODEPOINT_COLLATION for given in arguments[place:][:1] for each in given):
            raise NeedsSaxonError(f"{self.symbol} with a collation")
        if self.symbol == "sort":
            return self.sorted(arguments[0], arguments[2:], context, is_array=name != "sort")
        if name == "lang":
            return [is_in_language(arguments[0], (*arguments, [context.item])[1][0])]
        if name in FUNCTIONS:
            values = [
                given if kind.endswith("*") else next(iter(given), None)
                for given, kind in zip(arguments[:place], wanted, strict=False)
            ]
            result = FUNCTIONS[name](*values or [self.string_value(context.item)])
            return result if isinstance(result, list) else [] if result is None else [result]
        call = self.unconverted(self.parser)
        call.span, call.label, call.namespace = self.span, self.label, self.namespace
        call[:] = [ValueToken(self.parser, a[0] if len(a) == 1 else a) for a in arguments]
        return [item for item in call.select(copy(context)) if item is not None]

    def sorted(self, given: list[Any], key: list[Any], context: Any, is_array: bool) -> Any:
        """elementpath orders nodes by their place, and fails on those of two kinds."""
        members = given[0].items(context) if is_array else given
        keyed = [key[0][0](member, context=context) for member in members] if key else members
        ordered = sorted_by([list(self.atomize_item(each)) for each in keyed], members)
        return [XPathArray(self.parser, ordered)] if is_array else ordered

    def argument(self, index: int, wanted: str, context: Any) -> list[Any]:
        if wanted.startswith("xs:"):
            return self.atoms(index, context, wanted)
        token = self[index]
        return [token] if token.is_reference() else list(token.select(copy(context)))


class _Closure(_Token):
    """elementpath's inline functions share their variables with the caller, and take no nodes."""

    def evaluate(self, context: Any = None) -> Any:
        return super(_Closure, copy(self)).evaluate(context)

    def __call__(self, *arguments: Any, context: Any = None) -> Any:
        inner = copy(context)
        inner.variables = dict(context.variables)
        given = list(arguments)
        if self.label == "inline function":
            for n, wanted in enumerate(self.sequence_types[:-1][: len(given)]):
                if wanted.startswith("xs:"):
                    atoms = converted(list(self.atomize_item(given[n])), wanted)
                    given[n] = atoms[0] if len(atoms) == 1 else atoms
        return super().__call__(*given, context=inner)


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


def node_trees(documents: Sequence[Input]) -> list[Any]:
    """Positions run on from one document to the next, so that they order all nodes."""
    roots = [get_node_tree(document.tree) for document in documents]
    for number, root in enumerate(roots):
        for node in root.iter_descendants():
            node.position += number << 40
            if type(node) is EtreeElementNode and len(node.value):
                node.__class__ = _WholeText
    return roots


_MENDS: dict[str, type] = {
    **dict.fromkeys(("(name)", ":", "Q{", ".", "..", "namespace"), _Test),
    **dict.fromkeys(("/", "//"), _Path),
    **dict.fromkeys(("@", *AXES), _Axis),
    **dict.fromkeys((*operators.ARITHMETIC, "to"), _Operator),
    **dict.fromkeys(operators.GENERAL_COMPARISONS, _Operator),
    **dict.fromkeys(operators.GENERAL_COMPARISONS.values(), _Operator),
    **dict.fromkeys(("instance", "treat"), _InstanceOf),
    "!": _SimpleMap,
    "[": _Predicate,
    "function": _Closure,
}


def _mended(token: Any) -> Any:
    def subclass(mend: type, **members: Any) -> Any:
        return type(token)(token.__name__, (mend, token), members)

    if token.symbol in _MENDS:
        return subclass(_MENDS[token.symbol])
    if issubclass(token, XPathFunction) and token.sequence_types:
        return subclass(_Call, unconverted=subclass(_Constructor))
    return subclass(_Test if token.label == "kind test" else _Token)


class Parser(XPath31Parser):
    """XPath 3.1, with the mended tokens."""

    def parse(self, source: str) -> Any:
        """Without elementpath's trial run, which fails in branches that are never taken."""
        return tdop.Parser.parse(self, source)


Parser.symbol_table = {name: _mended(token) for name, token in Parser.symbol_table.items()}
