"""XPath, XQuery and SELECT on a page or on XML, for users and for the commands."""

from collections.abc import Sequence
from os import fspath
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Unpack

from html2xml.api.notices import Warn, issue, warning_lines
from html2xml.api.options import OutputOptions, ReadKeywords, Shape, checked_output, options_from
from html2xml.api.reading import read_tables
from html2xml.api.xml_input import xml_of
from html2xml.model.bundled import schema_file
from html2xml.model.errors import InputError, QueryError, SchemaError, UsageError
from html2xml.model.options import ReadOptions
from html2xml.output.csv import csv_lines
from html2xml.output.files import FilePath, suffix_of
from html2xml.query.answer_formats import (
    answers_as_json_lines,
    answers_as_rows,
    answers_as_text,
    answers_as_xml,
)
from html2xml.query.answers import Answer, Match, Result
from html2xml.query.inputs import Input, Parameters, plan
from html2xml.query.select import run_select
from html2xml.query.xml_trees import content_trees
from html2xml.query.xpath import run_xpath
from html2xml.query.xquery import run_xquery
from html2xml.source.inputs import Sources, sources_in
from html2xml.source.load import Source, load
from html2xml.source.xml_or_page import is_xml
from html2xml.tree.content import Node

if TYPE_CHECKING:
    from xmlschema import XMLSchemaBase


class Question(NamedTuple):
    """A query, and all that says how to run it."""

    language: Literal["xpath", "xquery", "select"]
    text: str
    params: Parameters | None = None
    shape: Shape | None = None
    schema: FilePath | None = None
    allow_files: bool = False
    root: str | None = None

    def checked(self) -> "Question":
        checked_output(OutputOptions(self.shape, root=self.root))
        if self.schema and self.language != "xpath":
            raise UsageError("--schema is for --xpath", "cast instead, as in xs:decimal(@value)")
        if self.language == "select" and self.shape not in (None, "tree"):
            raise UsageError("--select asks the content tree, which has no shape", "drop --shape")
        if self.language == "select" and self.root:
            raise UsageError("--select starts at each table's title", "drop --root")
        return self


class Subject(NamedTuple):
    """One input, read for a question: as XML, or for a SELECT as content trees."""

    name: str
    xml: Input | None = None
    trees: Sequence[Node] = ()


def xpath(
    source: Sources,
    expression: str,
    *,
    params: Parameters | None = None,
    shape: Shape = "tree",
    root: str | None = None,
    schema: FilePath | None = None,
    allow_files: bool = False,
    **options: Unpack[ReadKeywords],
) -> list[Any]:
    """The items that an XPath (up to 3.1) gives on a page or on XML, or on a list of them.

    Elements come as lxml elements, other nodes as their text, and numbers, booleans, maps and
    arrays as Python's. A page is converted first, with `shape` and the keywords of `read`.
    """
    question = Question("xpath", expression, params, shape, schema, allow_files, root)
    return _values(source, question, options_from(options))


def xquery(
    source: Sources,
    query: str,
    *,
    params: Parameters | None = None,
    shape: Shape = "tree",
    root: str | None = None,
    allow_files: bool = False,
    **options: Unpack[ReadKeywords],
) -> list[Any]:
    """As `xpath`, for XQuery 3.1. What goes beyond XPath needs the package saxonche."""
    question = Question("xquery", query, params, shape, allow_files=allow_files, root=root)
    return _values(source, question, options_from(options))


def select(
    source: Sources,
    query: str,
    *,
    params: Parameters | None = None,
    **options: Unpack[ReadKeywords],
) -> list[Match]:
    """The answers of a SELECT, such as `SELECT *.'height'.X`, on the content trees."""
    return _values(source, Question("select", query, params), options_from(options))


def read_subject(source: Source, question: Question, options: ReadOptions, warn: Warn) -> Subject:
    loaded = load(source, options)
    if question.language == "select" and not is_xml(loaded, options):
        document = read_tables(loaded, options)
        for line in warning_lines(document):
            warn(line)
        return Subject(loaded.name, trees=[table.tree() for table in document])
    xml = xml_of(loaded, options, question.shape or "tree", question.root)
    for line in xml.notices:
        warn(line)
    if question.language == "select":
        return Subject(xml.name, trees=content_trees(xml.tree))
    return Subject(xml.name, Input(xml.name, xml.tree))


def ask(question: Question, subjects: Sequence[Subject], all_read: bool = True) -> Result:
    """Where some input could not be read, a query over all of them together is refused."""
    if question.language == "select":
        roots = [(subject.name, tree) for subject in subjects for tree in subject.trees]
        sources = [name for name, _ in roots] if len(subjects) > 1 else ()
        return run_select(question.text, [tree for _, tree in roots], question.params, sources)
    text, params, allow_files = question.text, question.params, question.allow_files
    inputs = [subject.xml for subject in subjects if subject.xml]
    if not all_read and plan(text, inputs).joins:
        raise QueryError("the query runs over all inputs together, and one could not be read")
    if question.language == "xquery":
        return run_xquery(text, inputs, params, allow_files=allow_files)
    schema = _schema_of(inputs, question.schema) if question.schema else None
    return run_xpath(text, inputs, params, schema=schema, allow_files=allow_files)


def format_answers(answers: Sequence[Answer], to: str = "text") -> str:
    """`to` is text, xml, jsonl or csv. Every line ends with a line feed."""
    if to == "csv":
        return "".join(csv_lines(answers_as_rows(answers)))
    writers = {"text": answers_as_text, "xml": answers_as_xml, "jsonl": answers_as_json_lines}
    return "".join(writers[to](answers))


def _values(source: Sources, question: Question, options: ReadOptions) -> list[Any]:
    sources = sources_in(source)
    question.checked()
    notices: list[str] = []
    result = ask(
        question, [read_subject(one, question, options, notices.append) for one in sources]
    )
    if result.answers and result.hint:
        notices.append(result.hint)
    issue(notices, stacklevel=3)
    return [answer.value for answer in result.answers]


def _schema_of(inputs: Sequence[Input], path: FilePath) -> "XMLSchemaBase":
    """The XSD, once every input is valid against it: types mean nothing otherwise."""
    from html2xml.schema.xsd_validation import read_xsd, xsd_problems

    if suffix_of(path) == "dtd":
        raise SchemaError("a DTD has no types", "name an XSD", fspath(path))
    try:
        schema = read_xsd(schema_file(path))
    except OSError as error:
        raise SchemaError(f"cannot read it: {error.strerror}", "", fspath(path)) from error
    for name, tree in inputs:
        for problem in xsd_problems(tree, schema, name):
            cause = f"not valid against {fspath(path)} at {problem.path}: {problem.message}"
            raise InputError(cause, "give the --shape that the schema was made for", name)
    return schema
