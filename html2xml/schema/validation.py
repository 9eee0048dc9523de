"""A document against its DOCTYPE, a DTD or an XSD."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

from lxml import etree

from html2xml.model.errors import InputError, SchemaError
from html2xml.schema.namespaces import XSI, namespace_of
from html2xml.schema.outlines import written_name
from html2xml.schema.problems import Problem
from html2xml.schema.xsd_validation import read_xsd, xsd_problems
from html2xml.xmlio.doctype import local_file, parse_with_doctype, parse_with_entities, read_dtd
from html2xml.xmlio.parser import parse

Validator = Callable[[bytes, str, Path | None], list[Problem]]
"""Takes a document, its name, and the folder in which its references start."""

_BUNDLED_BY_ROOT = {"tables": "cells", "filings": "sec"}


def validator(schema: Path | None) -> Validator:
    """Checks against the DTD or XSD in the file `schema`, or else what each document names."""
    if schema is None:
        return _against_own
    if _is_xsd(schema):
        xsd = read_xsd(schema)
        return lambda data, source, _: xsd_problems(parse(data, source), xsd, source)
    dtd = read_dtd(schema)
    if not _declares_elements(dtd):
        raise SchemaError("it declares no element", "name a DTD or an XSD", str(schema))

    def against_dtd(data: bytes, source: str, _: Path | None) -> list[Problem]:
        try:
            tree = parse(data, source)
        except InputError:
            tree = parse_with_entities(data, source, schema)
        return _dtd_problems(tree, dtd, source)

    return against_dtd


def _is_xsd(schema: Path) -> bool:
    """An XSD is a document whatever its file is called, and a DTD never is."""
    try:
        data = schema.read_bytes()
    except OSError as error:
        cause = f"the schema cannot be read ({error.strerror})"
        raise SchemaError(cause, "name a local DTD or XSD file", str(schema)) from error
    try:
        parse(data, str(schema))
    except InputError as error:
        if schema.suffix.lower() == ".xsd":
            raise SchemaError(error.cause, "correct it there", str(schema)) from error
        return False
    return True


def _against_own(data: bytes, source: str, folder: Path | None) -> list[Problem]:
    tree, dtd = parse_with_doctype(data, source, folder)
    root = tree.getroot()
    # A DOCTYPE may be there for its entities alone.
    hint = _schema_hint(root)
    if hint and not (dtd is not None and _declares_elements(dtd)):
        return xsd_problems(tree, read_xsd(local_file(hint, folder, source)), source)
    if dtd is None:
        cause = "it has no DOCTYPE with a DTD to check it against"
        ours = _BUNDLED_BY_ROOT.get(root.tag)
        hint = f"; for html2xml's own, --schema {ours}" if ours else ""
        raise SchemaError(cause, f"name a DTD or XSD with --schema{hint}", source)
    problems = _dtd_problems(tree, dtd, source)
    doctype: Any = tree.docinfo.internalDTD
    if (name := written_name(root)) != doctype.name:
        message = f"the DOCTYPE says that the root is {doctype.name}"
        problems.insert(0, Problem(source, cast(int, root.sourceline), f"/{name}", message))
    return problems


def _declares_elements(dtd: Any) -> bool:
    return next(dtd.iterelements(), None) is not None


def _schema_hint(root: etree._Element) -> str | None:
    if namespace := namespace_of(root.tag):
        words = root.get(f"{{{XSI}}}schemaLocation", "").split()
        return dict(zip(words[::2], words[1::2], strict=False)).get(namespace)
    return root.get(f"{{{XSI}}}noNamespaceSchemaLocation")


def _dtd_problems(tree: etree._ElementTree, dtd: etree.DTD, source: str) -> list[Problem]:
    dtd.validate(tree)
    log: Any = dtd.error_log
    problems = []
    for entry in log.filter_from_errors():
        message = " ".join(entry.message.split())
        # libxml2 passes any content under such a model, so no verdict can be given.
        if entry.type_name == "DTD_CONTENT_NOT_DETERMINIST":
            remedy = "rewrite it so that each child can match in one place only"
            raise SchemaError(f"the DTD is wrong: {message}", remedy, source)
        problems.append(Problem(source, entry.line, entry.path or "/", message))
    return sorted(problems, key=lambda problem: problem.line)
