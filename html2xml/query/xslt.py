"""XSLT: 1.0 on lxml, 2.0 and 3.0 on Saxon."""

import codecs
import re
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from lxml import etree

from html2xml.model.errors import InputError, QueryError
from html2xml.model.files_read import note_read
from html2xml.query import saxon
from html2xml.query.answers import Element, string_form
from html2xml.query.inputs import Parameters, check_names
from html2xml.query.mistakes import NETWORK_REMEDY, READ_REMEDY, WRITE_REMEDY, remedy_for
from html2xml.query.named_files import XSL, note_files_of_stylesheet
from html2xml.query.stylesheets import Stylesheet
from html2xml.xmlio.parser import new_parser, parse_with

_EXPRESSIONS = ("select", "test", "match", "use", "name")
_LATER_VERSION = 'if it is XSLT 2.0 or 3.0, say version="3.0"'
_XSLT_1 = re.compile(
    "apply-imports|apply-templates|attribute|attribute-set|call-template|choose|comment|copy"
    "|copy-of|decimal-format|element|fallback|for-each|if|import|include|key|message"
    "|namespace-alias|number|otherwise|output|param|preserve-space|processing-instruction|sort"
    "|strip-space|stylesheet|template|text|transform|value-of|variable|when|with-param|document"
)


class Transformed(NamedTuple):
    data: bytes
    encoding: str
    """The one that `xsl:output` names."""
    messages: list[str]
    """From `xsl:message`, and about parameters that the stylesheet does not have."""

    @property
    def text(self) -> str:
        return self.data.decode(self.encoding, errors="replace")


def run_xslt(
    sheet: Stylesheet,
    tree: etree._ElementTree,
    params: Parameters | None = None,
    *,
    allow_files: bool = False,
) -> Transformed:
    """The stylesheet's `version` chooses the engine."""
    params = params or {}
    check_names(params)
    if sheet.is_bundled and tree.getroot().tag != "tables":
        raise QueryError(
            f"it reads the cells shape, whose root is tables, not {tree.getroot().tag}",
            "give it the page itself, or the XML from convert --shape cells",
            f"stylesheet {sheet.name}",
        )
    root = _parsed(sheet, allow_files)
    version = root.get("version" if root.tag.startswith(XSL) else f"{XSL}version")
    if version is None:
        raise _error(sheet, "it is not XSLT", "its root must be xsl:stylesheet, with a version")
    engine = _on_lxml if version.strip().partition(".")[0] == "1" else _on_saxon
    data, messages = engine(sheet, root, tree, params, allow_files)
    messages = _unknown_parameters(sheet, root, params) + messages
    return Transformed(
        data, _encoding(sheet, root), [f"stylesheet {sheet.name}: {m}" for m in messages]
    )


def _encoding(sheet: Stylesheet, root: Element) -> str:
    named = [output.get("encoding") for output in root.iterchildren(f"{XSL}output")]
    encoding = next(filter(None, named), "UTF-8")
    try:
        codecs.lookup(encoding)
    except LookupError as error:
        raise _error(sheet, f"there is no encoding {encoding}", "use UTF-8") from error
    return encoding


class _Files(etree.Resolver):
    """Guards `xsl:include`, `xsl:import` and `document()`; lxml's access control misses two."""

    def __init__(self, sheet: Stylesheet, allow_files: bool) -> None:
        self.sheet = sheet
        self.allow_files = allow_files

    def resolve(self, system_url: str, public_id: str, context: Any) -> Any:  # type: ignore[override]
        url = urlsplit(system_url)
        if url.netloc not in ("", "localhost") or (len(url.scheme) > 1 and url.scheme != "file"):
            raise _error(self.sheet, f"it asks for {system_url}", NETWORK_REMEDY)
        path = Path(url2pathname(url.path))
        if not (self.allow_files or self.sheet.is_bundled or path == self.sheet.path):
            raise _error(self.sheet, f"it asks for the file {path}", READ_REMEDY)
        note_read(path)
        try:
            data = self.sheet.data if path == self.sheet.path else path.read_bytes()
        except OSError as error:
            raise _error(self.sheet, f"cannot read {path}: {error.strerror}") from error
        # Parsed here first, since libxslt would expand the file's external entities.
        tree = parse_with(new_parser(), data, str(path))
        safe = data if tree.docinfo.internalDTD is None else etree.tostring(tree.getroot())
        return self.resolve_string(safe, context, base_url=path.absolute().as_uri())


def _parsed(sheet: Stylesheet, allow_files: bool) -> Element:
    parser = new_parser()
    try:
        tree = parse_with(parser, sheet.data, f"stylesheet {sheet.name}")
    except InputError as error:
        raise QueryError(error.cause, "correct it there", error.source) from error
    parser.resolvers.add(_Files(sheet, allow_files))
    tree.docinfo.URL = sheet.path.as_uri()
    return tree.getroot()


def _unknown_parameters(sheet: Stylesheet, root: Element, params: Parameters) -> list[str]:
    has_modules = next(root.iterchildren(f"{XSL}import", f"{XSL}include"), None) is not None
    if has_modules and not sheet.is_bundled:
        return []
    declared = [param.get("name", "") for param in root.iterchildren(f"{XSL}param")]
    known = f"it has {', '.join(declared)}" if declared else "it has none"
    return [f"no parameter {name}; {known}" for name in params if name not in declared]


def _on_lxml(
    sheet: Stylesheet,
    root: Element,
    tree: etree._ElementTree,
    params: Parameters,
    allow_files: bool,
) -> tuple[bytes, list[str]]:
    _refuse_unknown_instructions(sheet, root)
    access = etree.XSLTAccessControl(  # type: ignore[call-arg]
        read_network=False, write_network=False, write_file=allow_files, create_dir=allow_files
    )
    try:
        transform: Any = etree.XSLT(root.getroottree(), access_control=access)
    except etree.XSLTParseError as error:
        raise _from_log(sheet, root, error.error_log, error) from error
    try:
        strings = {name: transform.strparam(string_form(v)) for name, v in params.items()}
    except ValueError as error:
        raise _error(sheet, "a parameter holds a character that XML cannot") from error
    try:
        result = transform(tree, **strings)
    except etree.XSLTApplyError as error:
        raise _from_log(sheet, root, transform.error_log, error) from error
    return bytes(result), [entry.message for entry in transform.error_log]


def _refuse_unknown_instructions(sheet: Stylesheet, root: Element) -> None:
    """libxslt skips them, and the result would quietly lack their part."""
    for element in root.iter(f"{XSL}*"):
        name = element.tag.removeprefix(XSL)
        if not _XSLT_1.fullmatch(name) and element.find(f"{XSL}fallback") is None:
            place = _place(root, _line(element), name)
            raise _error(sheet, f"XSLT 1.0 has no xsl:{name}", _LATER_VERSION, place)


def _from_log(sheet: Stylesheet, root: Element, log: Any, error: Exception) -> QueryError:
    """libxslt logs the place in one entry and the cause in those around it."""
    entries = list(log)
    placed = next((n for n, entry in enumerate(entries) if entry.line > 0), None)
    if placed is None:
        return _error(sheet, " ".join(str(error).split()))
    causes = [e.message for e in entries[max(placed - 1, 0) : placed + 2] if e.line <= 0]
    cause = "; ".join(" ".join(each.split()).rstrip(".") for each in causes) or str(error)
    remedy = ""
    if "File write" in cause or "Directory creation" in cause:
        remedy = WRITE_REMEDY
    elif "Network file" in cause:
        remedy = NETWORK_REMEDY
    elif "infinite template recursion" in cause:
        cause = "its templates call each other over 3,000 deep, perhaps without end"
    elif re.search("Unregistered function|not found|could not compile|not allowed", cause):
        remedy = _LATER_VERSION
    place = entries[placed]
    if place.filename != sheet.path.as_uri():
        return _error(sheet, f"{place.filename}, line {place.line}: {cause}", remedy)
    return _error(sheet, cause, remedy, _place(root, place.line, cause))


def _on_saxon(
    sheet: Stylesheet,
    root: Element,
    tree: etree._ElementTree,
    params: Parameters,
    allow_files: bool,
) -> tuple[bytes, list[str]]:
    if not saxon.is_installed():
        raise _error(sheet, "XSLT 2.0 and 3.0 need Saxon", saxon.INSTALL)
    if allow_files:
        note_files_of_stylesheet(root, sheet.path.parent)
    work = partial(_applied, sheet, root, tree, params, allow_files)
    return saxon.with_saxon(work, allow_files, f"stylesheet {sheet.name}")


def _applied(
    sheet: Stylesheet,
    root: Element,
    tree: etree._ElementTree,
    params: Parameters,
    allow_files: bool,
    engine: saxon.Saxon,
) -> tuple[bytes, list[str]]:
    from saxonche import PySaxonApiError

    encoding = _encoding(sheet, root)
    runner = None
    log: list[str] = []
    try:
        with saxon.captured_stderr(log):
            runner = _compiled(engine, sheet, root, params, allow_files)
            document = engine.document(tree)
            runner.set_global_context_item(xdm_item=document)
            runner.set_save_xsl_message(True)
            text = runner.apply_templates_returning_string(xdm_value=document, encoding=encoding)
        return (text or "").encode(encoding), _messages(runner) + log
    except PySaxonApiError as error:
        failure = saxon.failure_of(error, "\n".join(log))
        said = _messages(runner) if "terminated by xsl:message" in failure.message else []
        cause = said[-1] if said else failure.message
        place = _place(root, failure.line, failure.near)
        raise _error(sheet, cause, remedy_for(failure.code, cause), place) from error
    except UnicodeError as error:
        raise _error(sheet, f"cannot write the encoding {encoding}", "use UTF-8") from error


def _messages(runner: Any) -> list[str]:
    return [item.get_string_value("UTF-8") for item in runner.get_xsl_messages() or ()]


def _compiled(
    engine: saxon.Saxon, sheet: Stylesheet, root: Element, params: Parameters, allow_files: bool
) -> Any:
    compiler = engine.processor.new_xslt30_processor()
    for name, value in params.items():
        compiler.set_parameter(name, engine.atom(value))
    if allow_files:
        runner = compiler.compile_stylesheet(stylesheet_file=str(sheet.path))
        runner.set_base_output_uri(Path.cwd().as_uri() + "/")
        return runner
    # The text as it is, so that line numbers hold. Our parser has passed its entities.
    text = sheet.data.decode(root.getroottree().docinfo.encoding or "UTF-8").lstrip("\ufeff")
    return compiler.compile_stylesheet(stylesheet_text=text, encoding="UTF-8")


def _place(root: Element, line: int, clue: str) -> str:
    """The line, and the instruction on it that the error most likely speaks of."""
    quotes: list[tuple[bool, bool, int, str]] = []
    for element in root.iter(f"{XSL}*"):
        if _line(element) == line:
            tag = element.tag.replace(XSL, "xsl:")
            name = next((name for name in _EXPRESSIONS if name in element.attrib), "")
            value = " ".join(element.get(name or "select", "").split())
            quote = f'<{tag} {name}="{value[:100]}">' if name else f"<{tag}>"
            quotes.append((len(value) > 1 and value in clue, tag[4:] in clue, len(quotes), quote))
    return f", line {line}" * (line > 0) + (f", {max(quotes)[-1]}" if quotes else "")


def _line(element: Any) -> int:
    return int(element.sourceline)


def _error(sheet: Stylesheet, cause: str, remedy: str = "", place: str = "") -> QueryError:
    return QueryError(cause, remedy, f"stylesheet {sheet.name}{place}")
