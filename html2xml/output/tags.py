"""Start tags as strings, and the record of element forms from which the DTD is inferred."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from html2xml.model.element import ElementForm
from html2xml.model.table import Note, Value
from html2xml.model.xml_text import escape_attribute, escape_text

INDENT = "  "
Attributes = Mapping[str, object]
"""An attribute whose value is None or False is left out."""

_form = lru_cache(maxsize=1024)(ElementForm)


class Tag(NamedTuple):
    name: str
    start: str
    """The start tag without its `>`."""
    attributes: tuple[str, ...]


class Vocabulary:
    """Makes the tags of one document, and remembers how each element was used."""

    def __init__(self) -> None:
        self._forms: dict[str, dict[ElementForm, None]] = {}

    def tag(self, name: str, attributes: Attributes | None = None) -> Tag:
        if name not in self._forms:
            self._forms[name] = {}
        tag = Tag(name, "<" + name, ())
        return with_attributes(tag, attributes) if attributes else tag

    def used(self, tag: Tag, children: Iterable[str] = (), has_text: bool = False) -> None:
        self._forms[tag.name][_form(tag.attributes, tuple(children), has_text)] = None

    def used_around(
        self, name: str, attributes: tuple[str, ...], children: tuple[str, ...]
    ) -> None:
        """`tag` and `used` in one, for a caller that writes the start tag itself."""
        self._forms.setdefault(name, {})[_form(attributes, children, False)] = None

    def forms(self) -> Mapping[str, Collection[ElementForm]]:
        """By name: the root first, then roughly in the order of the document."""
        return {name: forms for name, forms in self._forms.items() if forms}


def text_element(vocabulary: Vocabulary, name: str, text: str, attributes: Attributes) -> str:
    tag = vocabulary.tag(name, attributes)
    vocabulary.used(tag, has_text=bool(text))
    return f"{tag.start}>{escape_text(text)}</{name}>" if text else f"{tag.start}/>"


def with_attributes(tag: Tag, attributes: Attributes) -> Tag:
    name, start, names = tag
    for key, value in attributes.items():
        if value is not None and value is not False:
            start += f' {key}="{"true" if value is True else escape_attribute(str(value))}"'
            names += (key,)
    return Tag(name, start, names)


def plain_value(value: Value) -> str | None:
    """Only numbers and dates carry `value`, so `sum(//@value)` works and an XSD can type it."""
    return value.value if value.type in ("number", "date") else None


def note_text(notes: Iterable[Note]) -> str | None:
    """Notes in one attribute: `(1) Restated. (a) Unaudited.`"""
    texts = (f"({mark}) {text}".rstrip() if mark else text for mark, text in dict.fromkeys(notes))
    return " ".join(texts) or None
