"""XQuery 3.1 on Saxon. Without Saxon, a query that is also XPath runs on elementpath."""

import re
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from decimal import Decimal
from typing import Any, NamedTuple

from html2xml.model.errors import QueryError
from html2xml.query import saxon
from html2xml.query.answers import Answer, Element, Result
from html2xml.query.hints import with_hint
from html2xml.query.inputs import (
    INPUTS,
    NAME_END,
    Input,
    Parameter,
    Parameters,
    plan,
    variables_for,
)
from html2xml.query.mistakes import Query, remedy_for
from html2xml.xmlio.parser import parse

# What the grammar puts before variable declarations: the version, setters, namespaces, imports.
_PROLOG_HEAD = re.compile(
    r"""(?:(?:\s|\(:.*?:\))*+(?:xquery\s+(?:version|encoding)|import\s+(?:module|schema)"""
    r"""|declare\s+(?:default|boundary-space|base-uri|construction|ordering|copy-namespaces"""
    r"""|decimal-format|namespace))\b(?:[^;'"]|'[^']*'|"[^"]*")*+;)*+""",
    re.DOTALL,
)
_CHARACTER_REFERENCE = re.compile(r"&(?:lt|gt|amp|quot|apos|#\w+);")

# The result leaves Saxon as one document: asking for each item's parts is much slower.
_EXPORT = """
declare variable $result external;
declare function local:step($node) {
  typeswitch ($node)
    case element() return local-name($node)
    case attribute() return '@' || local-name($node)
    case text() return 'text()'
    case comment() return 'comment()'
    case processing-instruction() return 'processing-instruction()'
    default return 'namespace()'
};
declare function local:path($node) {
  attribute path {
    if (root($node) instance of document-node())
    then string-join(($node/ancestor::*, $node) ! ('/' || local:step(.))) else ''
  }
};
declare function local:export($item) {
  typeswitch ($item)
    case document-node() return $item/node()[not(self::comment() | self::processing-instruction())]
      ! local:export(.)
    case element() return <element>{local:path($item), $item}</element>
    case node() return <string>{local:path($item), string($item)}</string>
    case map(*) return <map>{
      for $key in Q{http://www.w3.org/2005/xpath-functions/map}keys($item)
      return <member key="{$key}">{$item($key) ! local:export(.)}</member>
    }</map>
    case array(*) return <array>{
      for $n in 1 to Q{http://www.w3.org/2005/xpath-functions/array}size($item)
      return <member>{$item($n) ! local:export(.)}</member>
    }</array>
    case function(*) return error(xs:QName('err:FOTY0014'), 'its result is a function')
    case xs:boolean return <boolean>{$item}</boolean>
    case xs:integer return <integer>{$item}</integer>
    case xs:decimal return <decimal>{$item}</decimal>
    case xs:double | xs:float return <double>{$item}</double>
    default return <string>{string($item)}</string>
};
serialize(<result>{$result ! local:export(.)}</result>)
"""
_ATOMS: dict[str, Callable[[str], Any]] = {
    "boolean": "true".__eq__,
    "integer": int,
    "decimal": Decimal,
    "double": float,
}


def run_xquery(
    text: str,
    inputs: Sequence[Input],
    params: Parameters | None = None,
    *,
    allow_files: bool = False,
) -> Result:
    """Run on each input in turn or, if the query names the inputs, once over all."""
    query = Query("XQuery", text)
    planned = plan(text, inputs)
    variables = variables_for(text, params)
    engine = _on_saxon if saxon.is_installed() else _on_elementpath
    answers = planned.run(
        inputs, lambda documents: engine(query, planned.text, documents, variables, allow_files)
    )
    return with_hint(query, answers, inputs)


def _on_elementpath(
    query: Query,
    text: str,
    documents: Sequence[Input],
    variables: Mapping[str, Parameter],
    allow_files: bool,
) -> list[Answer]:
    from html2xml.query.xpath31 import XPathSyntaxError, run_xpath31

    remedy = f"for full XQuery, {saxon.INSTALL}"
    if found := _CHARACTER_REFERENCE.search(text):
        raise query.error_at(found.start(), f"XPath would read {found[0]} otherwise", remedy)
    try:
        return run_xpath31(query, text, documents, variables, allow_files=allow_files)
    except XPathSyntaxError as error:
        raise QueryError(f"this is not XPath 3.1: {error.cause}", remedy, error.source) from error


class _Declared(NamedTuple):
    """A query with declarations for the variables that it uses and does not declare."""

    text: str
    start: int
    length: int

    @classmethod
    def of(cls, text: str, names: Sequence[str]) -> "_Declared":
        added = "".join(
            f"declare variable ${name} external;"
            for name in names
            if not re.search(rf"\bvariable\s*\${re.escape(name)}{NAME_END}", text)
        )
        head = _PROLOG_HEAD.match(text)
        start = head.end() if head else 0
        return cls(text[:start] + added + text[start:], start, len(added))

    def original_offset(self, failure: saxon.Failure) -> int:
        lines = self.text.split("\n")[: max(failure.line - 1, 0)]
        offset = sum(len(line) + 1 for line in lines) + (failure.column or failure.offset) - 1
        return offset if offset < self.start else max(offset - self.length, self.start)


def _on_saxon(
    query: Query,
    text: str,
    documents: Sequence[Input],
    variables: Mapping[str, Parameter],
    allow_files: bool,
) -> list[Answer]:
    from saxonche import PySaxonApiError

    engine = saxon.Saxon(allow_files)
    declared = _Declared.of(text, [*variables, *[INPUTS] * (f"${INPUTS}" in text)])
    try:
        runner = engine.processor.new_xquery_processor()
        nodes = [engine.document(one.tree) for one in documents]
        runner.set_context(xdm_item=nodes[0])
        runner.set_parameter(INPUTS, engine.sequence(nodes))
        for name, value in variables.items():
            runner.set_parameter(name, engine.atom(value))
        for one in reversed(documents):
            for prefix, uri in one.namespaces.items():
                if prefix:
                    runner.declare_namespace(prefix, uri)
        result = runner.run_query_to_value(query_text=declared.text, encoding="UTF-8")
        return [] if result is None else _imported(engine, result)
    except PySaxonApiError as error:
        raise _explained(query, declared, saxon.failure_of(error)) from error


def _explained(query: Query, declared: _Declared, failure: saxon.Failure) -> QueryError:
    remedy = remedy_for(failure.code, failure.message)
    if failure.code == "FOTY0014":
        return query.error(failure.message)
    if failure.line or failure.offset:
        return query.error_at(declared.original_offset(failure), failure.message, remedy)
    # Saxon gives no place for an unknown function.
    function = re.search(r"([\w.\-]+)\(\)", failure.message)
    if function and (call := re.search(rf"{re.escape(function[1])}\s*\(", query.text)):
        return query.error_at(call.start(), failure.message, remedy)
    return query.error(failure.message, remedy)


def _imported(engine: saxon.Saxon, result: Any) -> list[Answer]:
    exporter = engine.processor.new_xquery_processor()
    exporter.set_parameter("result", result)
    exported = exporter.run_query_to_value(query_text=_EXPORT).head.get_string_value("UTF-8")
    items = parse(exported.encode(), "the XQuery result").getroot()
    return [Answer(_value(item), item.get("path", "")) for item in items]


def _value(item: Element) -> Any:
    if item.tag == "element":
        return deepcopy(item[0])
    if item.tag == "map":
        return {member.get("key"): _member(member) for member in item}
    if item.tag == "array":
        return [_member(member) for member in item]
    return _ATOMS.get(item.tag, str)(item.text or "")


def _member(member: Element) -> Any:
    items = [_value(item) for item in member]
    return items if len(items) > 1 else items[0] if items else None
