"""The DTD writer. Every `convert` runs it, so it imports no XML library."""

from collections.abc import Iterable, Mapping
from functools import cache

from html2xml.model.element import ElementForm
from html2xml.schema.content import Particle
from html2xml.schema.declaration import Declaration, Outline, declare, too_wide

# The XML specifications fix the types of these two.
ATTRIBUTE_TYPES = {"xml:id": "ID", "xml:space": "(default | preserve)"}


def dtd_from_forms(forms: Mapping[str, Iterable[ElementForm]]) -> str:
    """The declarations for a document whose elements have `forms`, in the order given."""
    as_outlines = cache(lambda seen: tuple(Outline(*form) for form in seen))
    return write_dtd({name: as_outlines(tuple(seen)) for name, seen in forms.items()})[0]


def write_dtd(outlines: Mapping[str, Iterable[Outline]]) -> tuple[str, list[str]]:
    """The declarations for the outlines of each element name, and the warnings."""
    if "Table" in outlines and "Row" in outlines:
        from html2xml.schema.records import widened_by_name

        outlines = widened_by_name(outlines)
    # The rows of a long table have a name each, and a few models between them.
    written = cache(_content_and_attributes)
    lines, wide = [], []
    for name, seen in outlines.items():
        content, attributes = written(tuple(seen))
        if content == "ANY":
            wide.append(name)
        lines.append(f"<!ELEMENT {name} {content}>\n")
        if attributes:
            lines.append(f"<!ATTLIST {name}{attributes}>\n")
    return "".join(lines), too_wide(wide)


def _content_and_attributes(outlines: tuple[Outline, ...]) -> tuple[str, str]:
    declaration = declare(outlines)
    return _content(declaration), _attributes(declaration)


def _content(declaration: Declaration) -> str:
    content = declaration.content
    if declaration.wide:
        return "ANY"
    if content is None:
        return "(#PCDATA)" if declaration.has_text else "EMPTY"
    if declaration.has_text:
        return f"(#PCDATA | {_particle(Particle(content.term)).strip('()')})*"
    return f"({_particle(content)})" if isinstance(content.term, str) else _particle(content)


def _particle(particle: Particle) -> str:
    term, optional, repeated = particle
    if not isinstance(term, str):
        separator = " | " if term.choice else ", "
        term = f"({separator.join(map(_particle, term.members))})"
    if repeated:
        return term + ("*" if optional else "+")
    return term + ("?" if optional else "")


def _attributes(declaration: Declaration) -> str:
    separator = " " if len(declaration.attributes) == 1 else "\n  "
    return "".join(
        f"{separator}{name} {ATTRIBUTE_TYPES.get(name, 'CDATA')} "
        + ("#REQUIRED" if required else "#IMPLIED")
        for name, required in declaration.attributes.items()
    )
