"""XPath up to 3.1."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from html2xml.query.answers import Answer, Result
from html2xml.query.hints import with_hint
from html2xml.query.inputs import Input, Parameters, plan, variables_for
from html2xml.query.mistakes import Query
from html2xml.query.plain_paths import run_plain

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
        from html2xml.query.xpath31 import run_xpath31

        return run_xpath31(
            query, planned.text, documents, variables, schema=schema, allow_files=allow_files
        )

    return with_hint(query, planned.run(inputs, evaluate), inputs)
