"""XPath up to 3.1: on lxml if it is a plain path, else on elementpath, else on Saxon."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from html2xml.model.errors import Html2XmlError
from html2xml.query import saxon
from html2xml.query.answers import Answer, Result
from html2xml.query.hints import with_hint
from html2xml.query.inputs import Input, Parameters, plan, variables_for
from html2xml.query.mistakes import Query, remedy_for
from html2xml.query.named_files import note_files_of_query
from html2xml.query.plain_paths import run_plain
from html2xml.query.saxon_results import answers_in, exported

if TYPE_CHECKING:
    from xmlschema import XMLSchemaBase


def run_xpath(
    text: str,
    inputs: Sequence[Input],
    params: Parameters | None = None,
    *,
    schema: "XMLSchemaBase | None" = None,
    allow_files: bool = False,
) -> Result:
    """Run on each input in turn or, if the query names the inputs, once over all."""
    query = Query("XPath", text)
    planned = plan(text, inputs)
    variables = variables_for(text, params)

    def evaluate(documents: Sequence[Input]) -> list[Answer]:
        if schema is None and (answers := run_plain(text, documents[0])) is not None:
            return answers
        from html2xml.query.xpath31 import BeyondElementpathError, run_xpath31

        try:
            return run_xpath31(
                query, planned.text, documents, variables, schema=schema, allow_files=allow_files
            )
        except BeyondElementpathError as refusal:
            is_named = refusal.remedy == saxon.INSTALL
            if schema is not None and is_named:
                refusal.remedy = "Saxon takes no schema, so cast instead, as in xs:decimal(@value)"
            if schema is not None or not saxon.is_installed():
                raise
            try:
                return run_on_saxon(query, planned.text, documents, variables, allow_files)
            except Html2XmlError:
                # Of a mistake that both find, elementpath gives the place.
                if is_named:
                    raise
                raise refusal from None

    return with_hint(query, planned.run(inputs, evaluate), inputs)


def run_on_saxon(
    query: Query, text: str, documents: Sequence[Input], variables: Parameters, allow_files: bool
) -> list[Answer]:
    from saxonche import PySaxonApiError

    def run(engine: saxon.Saxon) -> str:
        try:
            with saxon.captured_stderr([]):
                runner = engine.xpath(documents, variables)
                return exported(engine, runner.evaluate(text, "UTF-8"))
        except PySaxonApiError as error:
            failure = saxon.failure_of(error)
            raise query.error(failure.message, remedy_for(failure.code, failure.message)) from error

    if allow_files:
        note_files_of_query(text, Path())
    return answers_in(saxon.with_saxon(run, allow_files, str(query)))
