"""XPath 3.1 on elementpath, with its items turned into plain values."""

import decimal
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from elementpath import (
    AttributeNode,
    DocumentNode,
    ElementNode,
    ElementPathError,
    XPathContext,
    XPathFunction,
    XPathNode,
)
from elementpath.datatypes import UntypedAtomic
from elementpath.exceptions import xpath_error
from elementpath.xpath_tokens import XPathArray, XPathMap

from html2xml.model.errors import QueryError
from html2xml.query.answers import Answer, name_path, string_form
from html2xml.query.inputs import INPUTS, Input, Parameter, namespaces_of
from html2xml.query.mistakes import Query, remedy_for
from html2xml.query.saxon import INSTALL
from html2xml.query.standard.atoms import NeedsSaxonError
from html2xml.query.xpath31_mends import CODEPOINT_COLLATION, Parser, node_trees

if TYPE_CHECKING:
    from xmlschema import XMLSchemaBase

DECIMAL_DIGITS = 38

# elementpath lets some errors of Python and of lxml through.
_LET_THROUGH = (
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    SyntaxError,
    TypeError,
    ValueError,
)


class BeyondElementpathError(QueryError):
    """elementpath cannot read the text or cannot answer it rightly, though Saxon may."""


def run_xpath31(
    query: Query,
    text: str,
    documents: Sequence[Input],
    variables: Mapping[str, Parameter],
    *,
    schema: "XMLSchemaBase | None" = None,
    allow_files: bool = False,
) -> list[Answer]:
    """Evaluate `text`, the planned form of `query`, with the first document as context item."""
    namespaces = namespaces_of(documents)
    if query.language == "XQuery":
        namespaces.pop("", None)
    proxy = schema.xpath_proxy if schema is not None else None
    parser = Parser(
        namespaces=namespaces,
        schema=proxy,
        base_uri=Path.cwd().as_uri() + "/",
        allow_external_resources=["file:///"] if allow_files else False,
        # The default follows the locale, and then answers would differ between machines.
        default_collation=CODEPOINT_COLLATION,
    )
    try:
        with decimal.localcontext(prec=DECIMAL_DIGITS):
            expression = parser.parse(text)
            roots = node_trees(documents)
            bound: dict[str, Any] = {
                name: UntypedAtomic(value) if isinstance(value, str) else value
                for name, value in variables.items()
            }
            context = XPathContext(
                roots[0], namespaces, variables=bound | {INPUTS: roots}, schema=proxy
            )
            return [Answer(_value(item), _path(item)) for item in expression.select(context)]
    except ElementPathError as error:
        raise _explained(query, error) from error
    except NeedsSaxonError as error:
        raise BeyondElementpathError(f"{error} needs Saxon", INSTALL, str(query)) from error
    except RecursionError as error:
        raise query.error("it nests or recurses too deeply") from error
    except _LET_THROUGH as error:
        cause = f"it cannot be evaluated: {str(error) or type(error).__name__}"
        raise BeyondElementpathError(cause, "", str(query)) from error


def _explained(query: Query, error: ElementPathError) -> QueryError:
    code = (error.code or "").rpartition(":")[2]
    if "loop variable" in error.message:
        cause = "a loop variable whose name is in its own range needs Saxon"
        return BeyondElementpathError(cause, INSTALL, str(query))
    place = re.search(r" at line (\d+), column (\d+)", str(error))
    line, column = map(int, place.groups()) if place else (0, 0)
    message = error.message + (f" ({code})" if code else "")
    plain = query.error(message, remedy_for(code, str(error)), line, column)
    return BeyondElementpathError(*plain.args) if code in ("XPST0003", "XPST0017") else plain


def _value(item: Any) -> Any:
    if isinstance(item, DocumentNode):
        return item.getroot().value
    if isinstance(item, ElementNode):
        return item.value
    if isinstance(item, XPathNode):
        return item.string_value
    if isinstance(item, XPathMap):
        return {string_form(_value(key)): _member(member) for key, member in item.items()}
    if isinstance(item, XPathArray):
        return [_member(member) for member in item.items()]
    if isinstance(item, XPathFunction):
        raise xpath_error("FOTY0014", "its result is a function")
    for plain in (bool, int, float, decimal.Decimal):
        if isinstance(item, plain):
            return plain(item)
    return str(item)


def _member(sequence: Any) -> Any:
    """A member of a map or array: None, its one item, or a list."""
    items = [_value(item) for item in (sequence if isinstance(sequence, list) else [sequence])]
    return items if len(items) > 1 else items[0] if items else None


def _path(item: Any) -> str:
    if isinstance(item, DocumentNode | ElementNode):
        return name_path(_value(item))
    if not isinstance(item, XPathNode):
        return ""
    parent = _path(item.parent) if isinstance(item.parent, ElementNode) else ""
    if isinstance(item, AttributeNode):
        return f"{parent}/@{(item.name or '').rpartition('}')[2]}"
    return f"{parent}/{item.node_kind}()"
