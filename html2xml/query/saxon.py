"""Saxon, shut off from files, the network and the environment, and its errors taken apart."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock
from typing import Any, NamedTuple, TypeVar

from lxml import etree

from html2xml.model.errors import LimitError
from html2xml.query.answers import string_form
from html2xml.query.inputs import INPUTS, Input, Parameter, Parameters, namespaces_of
from html2xml.query.memory_cap import in_child, is_capped

T = TypeVar("T")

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
        self._bound: list[Any] = []
        """Saxon frees a value with its Python object, even while a processor needs it."""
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

    def xpath(self, documents: Sequence[Input], variables: Parameters) -> Any:
        """An XPath processor that knows the same names as elementpath does."""
        runner = self.processor.new_xpath_processor()
        for prefix in ("math", "map", "array"):
            runner.declare_namespace(prefix, f"http://www.w3.org/2005/xpath-functions/{prefix}")
        runner.declare_namespace("fn", "http://www.w3.org/2005/xpath-functions")
        runner.declare_namespace("xs", "http://www.w3.org/2001/XMLSchema")
        if default := namespaces_of(documents).get(""):
            runner.declare_namespace("", default)
        for name in (INPUTS, *variables):
            runner.declare_variable(name)
        self.bind(runner, documents, variables)
        return runner

    def bind(self, runner: Any, documents: Sequence[Input], variables: Parameters) -> None:
        """Give an XPath or XQuery processor the context item, the variables and the prefixes."""
        import saxonche

        inputs = saxonche.PyXdmValue(self.processor)
        nodes = [self.document(one.tree) for one in documents]
        for node in nodes:
            inputs.add_xdm_item(node)
        runner.set_context(xdm_item=nodes[0])
        values = {INPUTS: inputs} | {name: self.atom(value) for name, value in variables.items()}
        self._bound += [*nodes, *values.values()]
        for name, value in values.items():
            runner.set_parameter(name, value)
        for prefix, uri in namespaces_of(documents).items():
            if prefix:
                runner.declare_namespace(prefix, uri)


def with_saxon(work: Callable[[Saxon], T], allow_files: bool, source: str) -> T:
    """What `work` makes with a new processor. Errors name it as `source`.

    Where it meets a cap on memory, Saxon ends the whole process. So under one it gets its own.
    """
    if not is_capped():
        return work(Saxon(allow_files))
    try:
        return in_child(lambda: work(Saxon(allow_files)))
    except ChildProcessError:
        remedy = "raise the cap; Saxon reserves 32 GB of addresses, so use ulimit -d, not -v"
        raise LimitError("Saxon ran out of memory under a cap", remedy, source) from None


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
