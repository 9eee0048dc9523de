"""What XPath and XQuery run on: the documents, the variables, and how a query names them."""

import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from os.path import normpath
from typing import NamedTuple

from lxml import etree

from html2xml.model.errors import UsageError
from html2xml.query.answers import Answer

Parameter = str | int | float | Decimal | bool
Parameters = Mapping[str, Parameter]

INPUTS = "inputs"
PLAIN_NUMBER = re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)")
NAME = r"[^\W\d][\w.\-]*"
NAME_END = r"(?![\w.\-])"

# A string with braces may be an attribute constructor, which holds expressions.
_STRING_OR_COMMENT = r"""'[^'{]*'|"[^"{]*"|\(:(?:(?!\(:|:\)).)*:\)"""
_INPUT_REFERENCE = re.compile(
    rf"""(?<![\w.:\-$])(?:fn:)?(?:(?P<all>collection\s*\(\s*\))"""
    rf"""|doc\s*\(\s*(?P<quoted>'[^']*'|"[^"]*")\s*\))"""
    rf"|(?P<variable>\${INPUTS}{NAME_END})|{_STRING_OR_COMMENT}",
    re.DOTALL,
)


class Input(NamedTuple):
    """A document, under the name that the user gave."""

    name: str
    tree: etree._ElementTree

    @property
    def namespaces(self) -> dict[str, str]:
        """The root's prefixes, which queries may use. The default namespace is under ''."""
        return {prefix or "": uri for prefix, uri in self.tree.getroot().nsmap.items()}


def namespaces_of(documents: Sequence[Input]) -> dict[str, str]:
    """Where documents differ on a prefix, the first has its way."""
    return {prefix: uri for one in reversed(documents) for prefix, uri in one.namespaces.items()}


class Plan(NamedTuple):
    """A query made ready for its inputs."""

    text: str
    """With `collection()` and `doc()` of an input spelled as `$inputs`: no engine opens them."""
    joins: bool
    """It names the inputs, and so runs once over all of them."""

    def run(
        self, inputs: Sequence[Input], evaluate: Callable[[Sequence[Input]], list[Answer]]
    ) -> list[Answer]:
        """Call `evaluate` with the documents of each run; the first is the context item."""
        if self.joins or len(inputs) == 1:
            return evaluate(inputs)
        return [answer._replace(source=one.name) for one in inputs for answer in evaluate([one])]


def plan(text: str, inputs: Sequence[Input]) -> Plan:
    numbers = {normpath(one.name): number for number, one in enumerate(inputs, 1)}
    joins = False

    def respell(found: re.Match[str]) -> str:
        nonlocal joins
        number = found["quoted"] and numbers.get(normpath(found["quoted"][1:-1]))
        if not (number or found["all"] or found["variable"]):
            return found[0]
        joins = True
        # Padded, so that the positions in error messages hold.
        return (f"${INPUTS}[{number}]" if number else f"${INPUTS}").ljust(len(found[0]))

    return Plan(_INPUT_REFERENCE.sub(respell, text), joins)


def check_names(params: Parameters) -> None:
    for name in params:
        if not re.fullmatch(NAME, name):
            raise UsageError(
                f"{name!r} cannot name a variable", "use letters, digits and _, without the $"
            )


def variables_for(text: str, params: Parameters | None) -> dict[str, Parameter]:
    """Text is bound untyped, so that it fits wherever a node's text would.

    But untyped '10' is less than untyped '9', and true as a predicate. So a number that the
    query orders by, or uses as a position, is bound as a number.
    """
    variables = dict(params or {})
    check_names(variables)
    if INPUTS in variables:
        raise UsageError(f"${INPUTS} stands for the input documents", "choose another name")
    for name, value in variables.items():
        if isinstance(value, str) and PLAIN_NUMBER.fullmatch(value) and _is_ordered(name, text):
            variables[name] = Decimal(value) if "." in value else int(value)
    return variables


def _is_ordered(name: str, text: str) -> bool:
    variable = rf"\${re.escape(name)}{NAME_END}"
    order = r"(?:[<>]=?|\b[lg][te]\b)"
    uses = rf"{order}\s*{variable}|{variable}\s*{order}|\[\s*{variable}\s*\]"
    return re.search(uses, text) is not None
