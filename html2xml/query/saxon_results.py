"""What Saxon gives for an XPath or XQuery, as answers."""

from collections.abc import Callable
from copy import deepcopy
from decimal import Decimal
from typing import Any

from html2xml.query.answers import Answer, Element
from html2xml.query.saxon import Saxon
from html2xml.xmlio.parser import parse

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


def exported(engine: Saxon, result: Any) -> str:
    """Saxon's `result`, which is None for no items, as XML text."""
    if result is None:
        return "<result/>"
    exporter = engine.processor.new_xquery_processor()
    exporter.set_parameter("result", result)
    return str(exporter.run_query_to_value(query_text=_EXPORT).head.get_string_value("UTF-8"))


def answers_in(export: str) -> list[Answer]:
    items = parse(export.encode(), "Saxon's result").getroot()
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
