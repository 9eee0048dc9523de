"""XPath, XQuery, SELECT and XSLT on a page or on XML, for users and for the commands."""

import warnings
from collections.abc import Callable, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Unpack

from html2xml.api.conversion import AnySource, Html2XmlWarning
from html2xml.api.files import FilePath, refuse_overwriting, replacing
from html2xml.api.notices import warning_lines
from html2xml.api.options import OutputOptions, ReadKeywords, Shape, checked_output, options_from
from html2xml.api.reading import collector_paused, read_tables
from html2xml.api.xml_input import is_xml, xml_of
from html2xml.model.errors import InputError, QueryError, SchemaError, UsageError
from html2xml.model.options import ReadOptions
from html2xml.query.answers import Match, Result
from html2xml.query.inputs import Input, Parameters, plan
from html2xml.query.select import run_select
from html2xml.query.stylesheets import find_stylesheet
from html2xml.query.xml_trees import content_trees
from html2xml.query.xpath import run_xpath
from html2xml.query.xquery import run_xquery
from html2xml.query.xslt import Transformed, run_xslt
from html2xml.source.load import Loaded, Source, load
from html2xml.tree.content import Node
from html2xml.xmlio.parser import parse

if TYPE_CHECKING:
    from xmlschema import XMLSchemaBase

Warn = Callable[[str], None]
Sources = Source | list[AnySource] | tuple[Source, ...]


class Question(NamedTuple):
    """A query, and all that says how to run it."""

    language: Literal["xpath", "xquery", "select"]
    text: str
    params: Parameters | None = None
    shape: Shape | None = None
    schema: FilePath | None = None
    allow_files: bool = False

    def checked(self) -> "Question":
        checked_output(OutputOptions(self.shape))
        if self.schema and self.language != "xpath":
            raise UsageError("--schema is for --xpath", "cast instead, as in xs:decimal(@value)")
        if self.language == "select" and self.shape not in (None, "tree"):
            raise UsageError("--select asks the content tree, which has no shape", "drop --shape")
        return self


class Subject(NamedTuple):
    """One input, read for a question: as XML, or for a SELECT as content trees."""

    name: str
    xml: Input | None = None
    trees: Sequence[Node] = ()


def xpath(
    source: Sources[AnySource],
    expression: str,
    *,
    params: Parameters | None = None,
    shape: Shape = "tree",
    schema: FilePath | None = None,
    allow_files: bool = False,
    **options: Unpack[ReadKeywords],
) -> list[Any]:
    """The items that an XPath (up to 3.1) gives on a page or on XML, or on a list of them.

    Elements come as lxml elements, other nodes as their text, and numbers, booleans, maps and
    arrays as Python's. A page is converted first, with `shape` and the keywords of `read`.
    """
    question = Question("xpath", expression, params, shape, schema, allow_files)
    return _values(source, question, options_from(options))


def xquery(
    source: Sources[AnySource],
    query: str,
    *,
    params: Parameters | None = None,
    shape: Shape = "tree",
    allow_files: bool = False,
    **options: Unpack[ReadKeywords],
) -> list[Any]:
    """As `xpath`, for XQuery 3.1. What goes beyond XPath needs the package saxonche."""
    question = Question("xquery", query, params, shape, allow_files=allow_files)
    return _values(source, question, options_from(options))


def select(
    source: Sources[AnySource],
    query: str,
    *,
    params: Parameters | None = None,
    **options: Unpack[ReadKeywords],
) -> list[Match]:
    """The answers of a SELECT, such as `SELECT *.'height'.X`, on the content trees."""
    return _values(source, Question("select", query, params), options_from(options))


def transform(
    source: Source,
    xslt: FilePath,
    output: FilePath | None = None,
    *,
    params: Parameters | None = None,
    shape: Shape | None = None,
    allow_files: bool = False,
    **options: Unpack[ReadKeywords],
) -> str:
    """What a stylesheet, bundled or a file, makes of a page or of XML.

    With `output` it is also written to that file, in the encoding that the stylesheet names.
    """
    if output is not None:
        refuse_overwriting(output, [p for p in (source, xslt) if isinstance(p, str | PathLike)])
    notices: list[str] = []
    writing = OutputOptions(shape, xslt=fspath(xslt), allow_files=allow_files)
    result = transformed(source, options_from(options), writing, params, notices.append)
    if output is not None:
        with replacing(output) as file:
            file.write(result.data)
    for notice in notices:
        warnings.warn(notice, Html2XmlWarning, stacklevel=2)
    return result.text


@collector_paused()
def read_subject(source: Source, question: Question, options: ReadOptions, warn: Warn) -> Subject:
    loaded = load(source, options)
    if question.language != "select":
        return Subject(loaded.name, _xml(loaded, options, question.shape, warn))
    if is_xml(loaded, options):
        return Subject(loaded.name, trees=content_trees(xml_of(loaded, options).tree))
    document = read_tables(loaded, options)
    for line in warning_lines(document):
        warn(line)
    return Subject(loaded.name, trees=[table.tree() for table in document])


def ask(question: Question, subjects: Sequence[Subject], all_read: bool = True) -> Result:
    """Where some input could not be read, a query over all of them together is refused."""
    if question.language == "select":
        roots = [(subject.name, tree) for subject in subjects for tree in subject.trees]
        sources = [name for name, _ in roots] if len(subjects) > 1 else ()
        with collector_paused():
            return run_select(question.text, [tree for _, tree in roots], question.params, sources)
    text, params, allow_files = question.text, question.params, question.allow_files
    inputs = [subject.xml for subject in subjects if subject.xml]
    if not all_read and plan(text, inputs).joins:
        raise QueryError("the query runs over all inputs together, and one could not be read")
    if question.language == "xquery":
        return run_xquery(text, inputs, params, allow_files=allow_files)
    schema = _schema_of(inputs, question.schema) if question.schema else None
    return run_xpath(text, inputs, params, schema=schema, allow_files=allow_files)


def query_text(argument: str) -> str:
    """The query itself or, after `@`, what that file holds."""
    if not argument.startswith("@"):
        return argument
    name = argument[1:]
    try:
        data = Path(name).read_bytes()
    except OSError as error:
        remedy = "@ names a file with a query; for an attribute write //@name"
        raise QueryError(f"cannot read the query: {error.strerror}", remedy, name) from error
    return Loaded(name, data).text().replace("\r\n", "\n").replace("\r", "\n")


def transformed(
    source: Source,
    options: ReadOptions,
    output: OutputOptions,
    params: Parameters | None,
    warn: Warn,
) -> Transformed:
    """A page is converted in the shape that `output` names, or that its stylesheet implies."""
    output = checked_output(output)
    sheet = find_stylesheet(output.xslt or "")
    tree = _xml(load(source, options), options, output.shape, warn).tree
    result = run_xslt(sheet, tree, params, allow_files=output.allow_files)
    options.limits.check("max_output_bytes", len(result.data))
    for message in result.messages:
        warn(message)
    return result


def apply_stylesheet(
    xml: str | bytes,
    name_or_path: FilePath,
    params: Parameters | None = None,
    *,
    allow_files: bool = False,
    warn: Warn | None = None,
) -> bytes:
    """The last step of `convert --xslt`."""
    sheet = find_stylesheet(fspath(name_or_path))
    tree = parse(xml.encode() if isinstance(xml, str) else xml, "the converted XML")
    result = run_xslt(sheet, tree, params, allow_files=allow_files)
    for message in result.messages:
        if warn:
            warn(message)
    return result.data


def _values(source: Sources[AnySource], question: Question, options: ReadOptions) -> list[Any]:
    sources: Sequence[Source] = list(source) if isinstance(source, list | tuple) else [source]
    if not sources:
        raise UsageError("no input is given")
    question.checked()
    notices: list[str] = []
    result = ask(
        question, [read_subject(one, question, options, notices.append) for one in sources]
    )
    if result.answers and result.hint:
        notices.append(result.hint)
    for notice in notices:
        warnings.warn(notice, Html2XmlWarning, stacklevel=3)
    return [answer.value for answer in result.answers]


def _xml(loaded: Loaded, options: ReadOptions, shape: Shape | None, warn: Warn) -> Input:
    name, tree, document = xml_of(loaded, options, shape or "tree")
    for line in warning_lines(document) if document else ():
        warn(line)
    return Input(name, tree)


def _schema_of(inputs: Sequence[Input], path: FilePath) -> "XMLSchemaBase":
    """The XSD, once every input is valid against it: types mean nothing otherwise."""
    from html2xml.schema.xsd_validation import read_xsd, xsd_problems

    if Path(path).suffix.lower() == ".dtd":
        raise SchemaError("a DTD has no types", "name an XSD", fspath(path))
    try:
        schema = read_xsd(Path(path))
    except OSError as error:
        raise SchemaError(f"cannot read it: {error.strerror}", "", fspath(path)) from error
    for name, tree in inputs:
        for problem in xsd_problems(tree, schema, name):
            cause = f"not valid against {fspath(path)} at {problem.path}: {problem.message}"
            raise InputError(cause, "give the --shape that the schema was made for", name)
    return schema
