"""One schema document: the top-level components of one namespace."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from urllib.parse import quote
from xml.sax.saxutils import quoteattr

from html2xml.schema.datatypes import FIGURE, WITH_DIGIT, Datatype
from html2xml.schema.figure_forms import patterns_of
from html2xml.schema.namespaces import XS, local_name, namespace_of

HEAD = '<?xml version="1.0" encoding="UTF-8"?>\n<!-- Inferred by html2xml. -->\n'

_WORDED_MARKS = (
    *("not available", "not applicable", "not meaningful", "no data"),
    *("none", "nil", "null", "nan", "nmf", "unknown"),
)
_WORDED_PATTERNS = (
    "|".join(_WORDED_MARKS),
    "|".join(dict.fromkeys(c(m) for c in (str.capitalize, str.title) for m in _WORDED_MARKS)),
    "|".join(_WORDED_MARKS).upper(),
)
_SHORT_MARK = r"[^\p{L}]*(\p{L}[^\p{L}]*(\p{L}[^\p{L}]*)?)?"
# The kinds that XSD has no type for. A figure has a digit, or is a mark such as `—` or `n/a`.
_PATTERNS = {
    "longDecimal": [r"[+\-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)"],
    FIGURE: [r".*\d.*", _SHORT_MARK, *_WORDED_PATTERNS],
}


def tag(name: str, attributes: str = "", inner: Iterable[str] = ()) -> list[str]:
    """The lines of an XSD element. `attributes` starts with a space."""
    lines = [f"  {line}" for line in inner]
    if not lines:
        return [f"<xs:{name}{attributes}/>"]
    return [f"<xs:{name}{attributes}>", *lines, f"</xs:{name}>"]


class SchemaFile:
    """Collects declarations and type definitions. Equal types are defined once."""

    def __init__(self, namespace: str, prefixes: Mapping[str, str], taken: Iterable[str]) -> None:
        self.namespace = namespace
        self.declarations: list[str] = []
        self.imports: dict[str, None] = {}
        self._prefixes = prefixes
        self._taken = set(taken)
        self._stems: Counter[str] = Counter()
        self._definitions: list[list[str]] = []
        self._names: dict[tuple[str, ...], str] = {}
        self._simple_types: dict[Datatype, str] = {}

    def reference(self, name: str) -> str:
        """How this file writes the expanded `name` of a component."""
        namespace = namespace_of(name)
        self.imports[namespace] = None
        return f"{self._prefixes[namespace]}:{local_name(name)}" if namespace else name

    def own(self, name: str) -> str:
        """How this file writes the name of one of its own components."""
        return f"{self._prefixes[self.namespace]}:{name}" if self.namespace else name

    def new_name(self, stem: str) -> str:
        """A type name that is not in use."""
        # xmlschema refuses a reference that holds a vowel sign, as Hindi and Thai words do.
        stem = re.sub(r"[^\w.\-]", "", stem)
        while True:
            self._stems[stem] += 1
            name = stem if self._stems[stem] == 1 else f"{stem}{self._stems[stem]}"
            if name not in self._taken:
                self._taken.add(name)
                return name

    def complex_type(self, stem: str, mixed: bool, body: list[str], name: str = "") -> str:
        """Define a type, unless an equal one will do because it need not have `name`."""
        attributes = ' mixed="true"' if mixed else ""
        key = (attributes, *body)
        if name or key not in self._names:
            name = self._names[key] = name or self.new_name(stem)
            self._definitions.append(tag("complexType", f' name="{name}"{attributes}', body))
        return self.own(self._names[key])

    def simple_type(self, datatype: Datatype) -> str:
        """A built-in type, or a union defined here."""
        if datatype not in self._simple_types:
            self._simple_types[datatype] = self._simple_type(datatype)
        return self._simple_types[datatype]

    def text(self, locations: Mapping[str, str]) -> str:
        """The document. `locations` has the file names of the namespaces that it may import."""
        imports = [namespace for namespace in self.imports if namespace != self.namespace]
        attributes = f' xmlns:xs="{XS}"'
        for namespace in filter(None, [self.namespace, *imports]):
            attributes += f"\n    xmlns:{self._prefixes[namespace]}={quoteattr(namespace)}"
        if self.namespace:
            attributes += f"\n    targetNamespace={quoteattr(self.namespace)}"
            attributes += ' elementFormDefault="qualified"'
        lines = [_import(namespace, locations.get(namespace)) for namespace in imports]
        lines += self.declarations
        lines += [line for definition in self._definitions for line in definition]
        return HEAD + "\n".join(tag("schema", attributes, lines)) + "\n"

    def _simple_type(self, datatype: Datatype) -> str:
        kinds = sorted(datatype.kinds)
        builtin = [f"xs:{kind}" for kind in kinds if kind not in _PATTERNS]
        if not kinds or WITH_DIGIT in kinds:
            return "xs:string"
        patterns = [pattern for kind in kinds for pattern in _PATTERNS.get(kind, ())]
        if FIGURE in kinds and (written := patterns_of(datatype.forms)):
            patterns = [*written, _SHORT_MARK.replace("[^", r"[^\d"), *_WORDED_PATTERNS]
        members = (
            _tokens(f"<xs:pattern value={quoteattr(p)}/>" for p in patterns) if patterns else []
        )
        if datatype.marks:
            marks = sorted(datatype.marks)
            members += _tokens(f"<xs:enumeration value={quoteattr(mark)}/>" for mark in marks)
            kinds.append("missing")
        if not members and len(builtin) == 1 and not datatype.padded:
            return builtin[0]
        name = self.new_name("-or-".join(kinds))
        union = tag("union", f' memberTypes="{" ".join(builtin)}"' if builtin else "", members)
        self._definitions.append(tag("simpleType", f' name="{name}"', union))
        return self.own(name)


def _tokens(facets: Iterable[str]) -> list[str]:
    return tag("simpleType", inner=tag("restriction", ' base="xs:token"', facets))


def _import(namespace: str, location: str | None) -> str:
    attributes = f" namespace={quoteattr(namespace)}" if namespace else ""
    if location:
        attributes += f' schemaLocation="{quote(location)}"'
    return tag("import", attributes)[0]
