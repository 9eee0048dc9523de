"""Inferring a schema from samples, and validating against one."""

from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Literal, Unpack

from lxml import etree

from html2xml.api.notices import Warn, issue
from html2xml.api.options import OutputOptions, ReadKeywords, Shape, checked_output, options_from
from html2xml.api.xml_input import XmlInput, xml_of
from html2xml.model.bundled import schema_file
from html2xml.model.errors import InputError, LimitError, OutputError, SchemaError, UsageError
from html2xml.model.files_read import one_run
from html2xml.model.options import ReadOptions
from html2xml.output.files import FilePath, refuse_overwriting, replace, suffix_of
from html2xml.schema.inference import infer_dtd, infer_xsd
from html2xml.schema.inferred import Inferred
from html2xml.schema.problems import Problem
from html2xml.schema.xsd_file import HEAD
from html2xml.source.http_url import is_url
from html2xml.source.inputs import Sources, paths_among, sources_in
from html2xml.source.load import Source, load
from html2xml.source.xml_or_page import is_xml, xml_bytes
from html2xml.values.missing import missing_mark

Language = Literal["dtd", "xsd"]

_TYPED_ATTRIBUTES = ("value", "unit", "repeated", "total")
_VALUES_NOT_REQUIRED = "a DTD cannot require the values of records; write an XSD for that"


@one_run()
def infer_schema(
    samples: Sources,
    output: FilePath | None = None,
    *,
    to: Language | None = None,
    shape: Shape = "tree",
    root: str | None = None,
    **options: Unpack[ReadKeywords],
) -> Inferred:
    """One schema for a sample or a list of them, XML or HTML. It is written to `output` if given.

    It is an XSD unless `to`, or the suffix of `output`, says DTD. HTML is converted first, with
    `shape`, `root` and the keyword arguments of `read`.
    """
    reading = options_from(options)
    checked_output(OutputOptions(shape=shape, root=root))
    language = language_of(output, to)
    sources = sources_in(samples)
    if output is not None:
        refuse_overwriting(output, paths_among(sources))
    notices: list[str] = []
    inputs = (xml_of(source, reading, shape, root) for source in sources)
    inferred = schema_of(inputs, language, reading, shape, output, notices.append)
    if output is not None:
        save(inferred, output)
    issue(notices, stacklevel=3)
    return inferred


def validate(
    source: Source, schema: FilePath | None = None, **options: Unpack[ReadKeywords]
) -> list[Problem]:
    """Every error of an XML document, so an empty list if it is valid.

    It is checked against the DTD or XSD in the file `schema`, or else against its DOCTYPE.
    """
    return checker(schema, options_from(options))(source)


def language_of(output: FilePath | None, to: str | None) -> Language:
    """The schema language that `to` names, or else the suffix of `output`."""
    named = to or ("xsd" if output is None else suffix_of(output))
    if named == "dtd":
        return "dtd"
    if named == "xsd":
        return "xsd"
    if to:
        raise UsageError(f"no --to {to!r}", "use dtd or xsd")
    remedy = "end its name in .dtd or .xsd, or give --to"
    raise UsageError("the schema language is not known", remedy, str(output))


def schema_of(
    inputs: Iterable[XmlInput],
    language: Language,
    options: ReadOptions,
    shape: Shape,
    output: FilePath | None,
    warn: Warn,
) -> Inferred:
    """The schema of at least one input. The files that it imports are named after `output`."""
    trees = _samples(inputs, warn, also_untyped=shape == "tree" and not options.typed)
    if language == "dtd":
        inferred = infer_dtd(trees)
        if options.typed and shape == "records":
            inferred = inferred._replace(warnings=(*inferred.warnings, _VALUES_NOT_REQUIRED))
    else:
        stem = Path(output or "schema").stem
        inferred = infer_xsd(trees, _missing_test(options), stem, require_values=options.typed)
    options.limits.check("max_output_bytes", len(inferred.text))
    return inferred


def save(inferred: Inferred, output: FilePath) -> None:
    """Write a schema and its imports. Those replace only files that we wrote."""
    imports = {Path(output).with_name(name): text for name, text in inferred.imports.items()}
    for path in imports:
        if path.is_file() and not path.read_bytes().startswith(HEAD.encode()):
            cause = "the schema of another namespace would replace it"
            raise OutputError(cause, "move it, or name another output", str(path))
    for path, text in imports.items():
        replace(path, text)
    replace(output, inferred.text)


def checker(schema: FilePath | None, options: ReadOptions) -> Callable[[Source], list[Problem]]:
    """`validate` for many documents, with the schema read once."""
    from html2xml.schema.validation import validator

    if isinstance(schema, str) and is_url(schema):
        raise SchemaError(
            "a schema is read only from a local file", "download it and name the copy"
        )
    problems_of = validator(None if schema is None else schema_file(schema))

    def check(source: Source) -> list[Problem]:
        loaded = load(source, options)
        folder = Path(source).parent if isinstance(source, str | PathLike) else Path()
        try:
            data = xml_bytes(loaded, options)
            return problems_of(data, loaded.name, None if loaded.url else folder)
        except InputError as error:
            if isinstance(error, LimitError) or is_xml(loaded, options):
                raise
            cause = f"it looks like HTML or plain text ({error.cause})"
            remedy = "validate the XML that `html2xml convert` makes of it"
            raise InputError(cause, remedy, loaded.name) from error

    return check


def _samples(
    inputs: Iterable[XmlInput], warn: Warn, also_untyped: bool
) -> Iterator[etree._ElementTree]:
    """A page counts twice, so that its schema fits `convert` with and without `--typed`."""
    for each in inputs:
        for line in each.notices:
            warn(line)
        yield each.tree
        if also_untyped and each.document is not None:
            etree.strip_attributes(each.tree, *_TYPED_ATTRIBUTES)
            yield each.tree


def _missing_test(options: ReadOptions) -> Callable[[str], bool]:
    return lambda text: text in options.null_values or missing_mark(text) is not None
