"""Writes html5lib's tree as XML, mending what HTML allows and XML does not."""

import re
from collections.abc import Callable, Iterator, Mapping
from html import escape
from xml.etree.ElementTree import Element

Report = Callable[[Element, str], None]

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

_PROLOGUE = '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE html>\n'
_VOID = re.compile("area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr").fullmatch
# Latin letters alone: parsers disagree about the rest.
_NOT_IN_NAME = re.compile(r"[^A-Za-zÀ-ÖØ-öø-ÿ0-9_.-]")
_NAME_START = re.compile(r"[^0-9.-]").match
_PREFIX = re.compile(r"(?!xml)[a-z_][a-z0-9_.-]*").fullmatch
_URI = re.compile(
    r"(?!http://www\.w3\.org/(?:XML/1998/namespace|2000/xmlns/)$)"
    r"[A-Za-z][A-Za-z0-9+.-]*:(?://[\w.-]+(?=/|$)|(?!//))[\w.:/~-]*(?:#[\w.-]*)?",
    re.ASCII,
).fullmatch
_XLINK = "http://www.w3.org/1999/xlink"
_PREFIX_OF = {
    _XLINK: "xlink:",
    "http://www.w3.org/XML/1998/namespace": "xml:",
    "http://www.w3.org/2000/xmlns/": "xmlns:",
}
_WHITESPACE_REFERENCES = str.maketrans({"\n": "&#10;", "\t": "&#9;", "\r": "&#13;"})


def write_xhtml(document: Element, report: Report) -> str:
    """The document as text. `report` hears of each change and the element that it is in."""
    parts = [_PROLOGUE]
    for node in document:
        if node.tag != "<!DOCTYPE>":
            parts += _write(node, report)
            parts.append("\n")
    return "".join(parts)


def _write(root: Element, report: Report) -> Iterator[str]:
    # Each element goes with the namespaces in force around it; "" is the default one.
    pending: list[str | tuple[Element, Mapping[str, str]]] = [(root, {})]
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            yield item
            continue
        element, scope = item
        pending.append(_text(element.tail))
        if not isinstance(element.tag, str):
            yield _comment(element, report)
            continue
        name, start, scope = _start_tag(element, scope, report)
        if _VOID(name) and not (len(element) or element.text):
            yield f"<{start}/>"
        else:
            yield f"<{start}>{_text(element.text)}"
            pending.append(f"</{name}>")
            pending += ((child, scope) for child in reversed(element))


def _text(text: str | None) -> str:
    return escape(NOT_IN_XML.sub("", text), quote=False).replace("\r", "&#13;") if text else ""


def _comment(comment: Element, report: Report) -> str:
    text = NOT_IN_XML.sub("", comment.text or "")
    mended = re.sub(r"-(?=-|\Z)", "- ", text)
    if mended != text:
        report(comment, "Put spaces between a comment's hyphens, as XML requires.")
    return f"<!--{mended}-->"


def _start_tag(
    element: Element, outer: Mapping[str, str], report: Report
) -> tuple[str, str, Mapping[str, str]]:
    """The element's name, the inside of its start tag, and the namespaces in force within."""
    namespace, _, tag = element.tag[1:].partition("}")
    given = {_prefixed(name): value for name, value in element.attrib.items()}
    given.pop("xmlns", None)
    declared = _declarations(given, outer)
    if namespace != outer.get(""):
        declared[""] = namespace
    scope = {**outer, **declared} if declared else outer
    attributes = {f"xmlns:{prefix}".rstrip(":"): uri for prefix, uri in declared.items()}
    expanded_names = set()
    for name, value in given.items():
        if name in attributes and name.startswith("xmlns:"):
            continue
        mended = name if name in ("xml:lang", "xml:base") else _name(name, scope)
        prefix, _, local = mended.rpartition(":")
        while (expanded := (prefix and scope.get(prefix, prefix), local)) in expanded_names:
            mended, local = f"{mended}_", f"{local}_"
        expanded_names.add(expanded)
        if mended != name:
            report(element, f"Renamed the attribute {name!r} to {mended!r}.")
        attributes[mended] = value
    name = _name(tag, scope)
    if name != tag:
        report(element, f"Renamed the element {tag!r} to {name!r}.")
    if name == "meta":
        _declare_utf8(attributes)
    written = (f' {key}="{_attribute(value)}"' for key, value in attributes.items())
    return name, name + "".join(written), scope


def _prefixed(name: str) -> str:
    """html5lib writes SVG's `xlink:href` with its namespace in braces."""
    namespace, _, local = name[1:].partition("}")
    if not name.startswith("{") or namespace not in _PREFIX_OF:
        return name
    return local if local == "xmlns" else _PREFIX_OF[namespace] + local


def _declarations(attributes: Mapping[str, str], outer: Mapping[str, str]) -> dict[str, str]:
    declared = {
        name[6:]: uri
        for name, uri in attributes.items()
        if name.startswith("xmlns:") and _PREFIX(name[6:]) and _URI(uri)
    }
    if "xlink" not in outer and any(name.startswith("xlink:") for name in attributes):
        declared.setdefault("xlink", _XLINK)
    return declared


def _name(name: str, scope: Mapping[str, str]) -> str:
    """A name that XML takes. A prefix stays only where the page declares it."""
    prefix, _, local = name.partition(":")
    if not (prefix and local and prefix in scope):
        prefix, local = "", name
    local = _NOT_IN_NAME.sub("_", local)
    local = local if _NAME_START(local) else f"_{local}"
    return f"{prefix}:{local}" if prefix else local


def _declare_utf8(attributes: dict[str, str]) -> None:
    if "charset" in attributes:
        attributes["charset"] = "UTF-8"
    if attributes.get("http-equiv", "").lower() == "content-type":
        attributes["content"] = "text/html; charset=UTF-8"


def _attribute(value: str) -> str:
    plain = escape(NOT_IN_XML.sub("", value), quote=False).replace('"', "&quot;")
    return plain.translate(_WHITESPACE_REFERENCES)
