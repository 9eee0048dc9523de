"""Reading an XSD and checking documents against it, with xmlschema."""

import re
import sys
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lxml import etree

from html2xml.model.errors import SchemaError
from html2xml.model.files_read import note_read
from html2xml.schema.namespaces import XS
from html2xml.schema.outlines import child_elements, written_name
from html2xml.schema.problems import Problem
from html2xml.xmlio.parser import MAX_DEPTH, parse

if TYPE_CHECKING:
    from xmlschema import XMLSchemaBase

_FRAMES_PER_LEVEL = 20
_MOST_QUOTED = 80


def read_xsd(path: Path) -> "XMLSchemaBase":
    """The XSD 1.0 or 1.1 in the file `path`. It may import local files only."""
    import xmlschema

    tree = parse(path.read_bytes(), str(path))
    if tree.getroot().tag != f"{{{XS}}}schema":
        cause = f"its root is <{written_name(tree.getroot())}>, so it is not a schema"
        raise SchemaError(cause, "name a DTD or an XSD", str(path))
    failures = []
    for version in (xmlschema.XMLSchema10, xmlschema.XMLSchema11):
        with _room_to_recurse(), warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                schema = version(path.absolute().as_uri(), allow="local")
            except (xmlschema.XMLSchemaException, SyntaxError) as error:
                failures.append((error, [str(warning.message) for warning in caught]))
                continue
        for file in filter(None, (each.filepath for each in schema.maps.iter_schemas())):
            note_read(file)
        return schema
    first, skipped = failures[0]
    raise SchemaError(_fault(first, tree, path, skipped), "correct it there", str(path)) from first


def xsd_problems(tree: etree._ElementTree, xsd: "XMLSchemaBase", source: str) -> list[Problem]:
    """Every error of `tree`, by line."""
    paths = _Paths()
    problems = []
    document: Any = tree
    with _room_to_recurse():
        for error in xsd.iter_errors(document):
            found: Any = getattr(error, "invalid_child", None)
            if found is None:
                found = tree.getroot() if error.elem is None else error.elem
            problems.append(Problem(source, found.sourceline, paths.of(found), _message(error)))
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.line)


@contextmanager
def _room_to_recurse() -> Iterator[None]:
    """xmlschema recurses on nested elements and types, through Python frames only."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, MAX_DEPTH * _FRAMES_PER_LEVEL))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


def _message(error: Any) -> str:
    """xmlschema's reason, but for a wrong value, which it words in Python's terms."""
    reason = " ".join(str(error.reason or error.message).split())
    if isinstance(error.obj, str) and (type_name := _expected_type(error)):
        attribute = re.match(r"attribute [^=]+(?==)", reason)
        text = error.obj if len(error.obj) <= _MOST_QUOTED else f"{error.obj[:_MOST_QUOTED]}..."
        wrong = f"{text!r} is not a valid {type_name}"
        return f"{attribute[0]}: {wrong}" if attribute else wrong
    return reason


def _expected_type(error: Any) -> str | None:
    from xmlschema.validators import XsdAtomicBuiltin, XsdUnion

    component = error.validator
    if isinstance(component, XsdAtomicBuiltin):
        return component.prefixed_name
    # Of a union it reports only why the last member does not fit.
    while component is not None and not isinstance(component, XsdUnion):
        component = getattr(component, "parent", None)
    return None if component is None else component.local_name


def _fault(error: Any, tree: etree._ElementTree, path: Path, skipped: list[str]) -> str:
    """What is wrong with a schema, and where."""
    message = " ".join(str(getattr(error, "message", error)).split()).rstrip(".:")
    place = ""
    if getattr(error, "schema_url", None) not in (None, path.absolute().as_uri()):
        place = f" in {error.schema_url}"
    elif (element := _same_place(error, tree)) is not None:
        attributes = "".join(f' {name!s}="{value!s}"' for name, value in element.items())
        place = f" at line {element.sourceline}, <{written_name(element)}{attributes}>"
    reasons = [message, *(" ".join(text.split()) for text in skipped[:1])]
    return f"not a valid XSD{place}: {'; '.join(reasons)}"


def _same_place(error: Any, tree: etree._ElementTree) -> etree._Element | None:
    """xmlschema's own tree has no line numbers."""
    element, root = getattr(error, "elem", None), getattr(error, "root", None)
    if element is None or root is None:
        return None
    pairs = zip(root.iter("*"), tree.iter("*"), strict=False)
    return next((ours for theirs, ours in pairs if theirs is element), None)


class _Paths:
    """XPaths of elements. Siblings are counted once, so many errors in one list stay cheap."""

    def __init__(self) -> None:
        self._steps: dict[etree._Element, str] = {}

    def of(self, element: etree._Element) -> str:
        return "".join(f"/{self._step(e)}" for e in reversed([element, *element.iterancestors()]))

    def _step(self, element: etree._Element) -> str:
        parent = element.getparent()
        if parent is None:
            return written_name(element)
        if element not in self._steps:
            totals = Counter(sibling.tag for sibling in child_elements(parent))
            seen: Counter[str] = Counter()
            for sibling in child_elements(parent):
                seen[sibling.tag] += 1
                position = f"[{seen[sibling.tag]}]" if totals[sibling.tag] > 1 else ""
                self._steps[sibling] = written_name(sibling) + position
        return self._steps[element]
