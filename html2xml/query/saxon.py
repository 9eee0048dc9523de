"""Saxon, shut off from files, the network and the environment, and its errors taken apart."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock
from typing import Any, NamedTuple

from lxml import etree

from html2xml.query.answers import string_form
from html2xml.query.inputs import Parameter

INSTALL = "install Saxon, which is the extra html2xml[xquery], with: pip install saxonche"

_FEATURE = "http://saxon.sf.net/feature/"
_LOAD_DTD = "parserFeature?uri=http%3A//apache.org/xml/features/nonvalidating/load-external-dtd"
_PARSER_LIMITS = ("maxGeneralEntitySizeLimit", "totalEntitySizeLimit", "maxElementDepth")
_STDERR_LOCK = Lock()
_TYPES = {bool: "boolean", int: "integer", float: "double", Decimal: "decimal"}


def is_installed() -> bool:
    return find_spec("saxonche") is not None


class Saxon:
    """One processor, for one query or transformation."""

    def __init__(self, allow_files: bool) -> None:
        import saxonche

        self.processor = saxonche.PySaxonProcessor(license=False)
        self.processor.set_cwd(str(Path.cwd()))
        self._configure("allowedProtocols", "file" if allow_files else "none")
        self._configure("allow-external-functions", string_form(allow_files))
        self._configure(_LOAD_DTD, "false")
        # Java counts every `&amp;` against these. Its limit on expansions, which stops
        # entity bombs, stays.
        for limit in _PARSER_LIMITS:
            self._configure(f"parserProperty?uri=jdk.xml.{limit}", "0")

    def _configure(self, key: str, value: str) -> None:
        self.processor.set_configuration_property(_FEATURE + key, value)

    def document(self, tree: etree._ElementTree) -> Any:
        """Saxon gets the tree as we serialise it, with no DOCTYPE."""
        root = tree.getroot()
        nodes = [*reversed(list(root.itersiblings(preceding=True))), root, *root.itersiblings()]
        text = "".join(etree.tostring(node, encoding="unicode") for node in nodes)
        return self.processor.parse_xml(xml_text=text, encoding="UTF-8")

    def atom(self, value: Parameter) -> Any:
        kind = _TYPES.get(type(value), "untypedAtomic")
        return self.processor.make_atomic_value(kind, string_form(value), encoding="UTF-8")

    def sequence(self, items: list[Any]) -> Any:
        import saxonche

        sequence = saxonche.PyXdmValue(self.processor)
        for item in items:
            sequence.add_xdm_item(item)
        return sequence


@contextmanager
def captured_stderr(lines: list[str]) -> Iterator[None]:
    """Saxon prints a failed transformation's trace on descriptor 2, and no setting stops it."""
    with _STDERR_LOCK, TemporaryFile() as log:
        saved = os.dup(2)
        os.dup2(log.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(saved, 2)
            os.close(saved)
            log.seek(0)
            lines += log.read().decode(errors="replace").splitlines()


class Failure(NamedTuple):
    """The first error in one of Saxon's reports."""

    message: str
    code: str
    line: int
    column: int
    near: str
    """The piece of the expression that Saxon quotes."""
    offset: int
    """The character in a query of one line, where Saxon gives that instead of a column."""


def failure_of(error: Exception, log: str = "") -> Failure:
    """The log has the place of an error that the exception gives without one."""
    logged = re.search(r"^(?:Type e|E)rror\b.*", log, re.MULTILINE | re.DOTALL)
    report = (logged[0] if logged else str(error)).strip().partition("\n  In ")[0]
    coded = re.search(
        r"^\s+([A-Z]{4}\d{4}|[\w.\-]+:[\w.\-]+)  (.*(?:\n  +\S.*)*)", report, re.MULTILINE
    )
    heading = report[: coded.start()] if coded else report
    # Saxon wraps a long cause over several indented lines.
    cause = coded[2] if coded else report.partition("\n  ")[2] or report.rpartition("\n")[2]
    message = " ".join(cause.split()) + (f" ({coded[1]})" if coded else "")
    near = re.search(r"\{(.*)\}", heading, re.DOTALL)

    def number_after(word: str) -> int:
        found = re.search(rf"\b{word} (\d+)", heading[near.end() if near else 0 :])
        return int(found[1]) if found else 0

    return Failure(
        message,
        coded[1] if coded else "",
        number_after("line"),
        number_after("column"),
        " ".join(near[1].split()) if near else "",
        number_after("char"),
    )
