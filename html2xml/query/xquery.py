"""XQuery 3.1 on Saxon. Without Saxon, a query that is also XPath runs on elementpath."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from html2xml.model.errors import QueryError
from html2xml.query import saxon
from html2xml.query.answers import Answer, Result
from html2xml.query.hints import with_hint
from html2xml.query.inputs import (
    INPUTS,
    NAME_END,
    Input,
    Parameter,
    Parameters,
    plan,
    variables_for,
)
from html2xml.query.mistakes import Query, remedy_for
from html2xml.query.named_files import note_files_of_query
from html2xml.query.saxon_results import answers_in, exported

# What the grammar puts before variable declarations: the version, setters, namespaces, imports.
_PROLOG_HEAD = re.compile(
    r"""(?:(?:\s|\(:.*?:\))*+(?:xquery\s+(?:version|encoding)|import\s+(?:module|schema)"""
    r"""|declare\s+(?:default|boundary-space|base-uri|construction|ordering|copy-namespaces"""
    r"""|decimal-format|namespace))\b(?:[^;'"]|'[^']*'|"[^"]*")*+;)*+""",
    re.DOTALL,
)
_CHARACTER_REFERENCE = re.compile(r"&(?:lt|gt|amp|quot|apos|#\w+);")


def run_xquery(
    text: str,
    inputs: Sequence[Input],
    params: Parameters | None = None,
    *,
    allow_files: bool = False,
) -> Result:
    """Run on each input in turn or, if the query names the inputs, once over all."""
    query = Query("XQuery", text)
    planned = plan(text, inputs)
    variables = variables_for(text, params)
    engine = _on_saxon if saxon.is_installed() else _on_elementpath
    answers = planned.run(
        inputs, lambda documents: engine(query, planned.text, documents, variables, allow_files)
    )
    return with_hint(query, answers, inputs)


def _on_elementpath(
    query: Query,
    text: str,
    documents: Sequence[Input],
    variables: Mapping[str, Parameter],
    allow_files: bool,
) -> list[Answer]:
    from html2xml.query.xpath31 import BeyondElementpathError, run_xpath31

    remedy = f"for full XQuery, {saxon.INSTALL}"
    if found := _CHARACTER_REFERENCE.search(text):
        raise query.error_at(found.start(), f"XPath would read {found[0]} otherwise", remedy)
    try:
        return run_xpath31(query, text, documents, variables, allow_files=allow_files)
    except BeyondElementpathError as error:
        if error.remedy == saxon.INSTALL:
            raise
        raise QueryError(f"this is not XPath 3.1: {error.cause}", remedy, error.source) from error


class _Declared(NamedTuple):
    """A query with declarations for the variables that it uses and does not declare."""

    text: str
    start: int
    length: int

    @classmethod
    def of(cls, text: str, names: Sequence[str]) -> "_Declared":
        added = "".join(
            f"declare variable ${name} external;"
            for name in names
            if not re.search(rf"\bvariable\s*\${re.escape(name)}{NAME_END}", text)
        )
        head = _PROLOG_HEAD.match(text)
        start = head.end() if head else 0
        return cls(text[:start] + added + text[start:], start, len(added))

    def original_offset(self, failure: saxon.Failure) -> int:
        lines = self.text.split("\n")[: max(failure.line - 1, 0)]
        offset = sum(len(line) + 1 for line in lines) + (failure.column or failure.offset) - 1
        return offset if offset < self.start else max(offset - self.length, self.start)


def _on_saxon(
    query: Query,
    text: str,
    documents: Sequence[Input],
    variables: Mapping[str, Parameter],
    allow_files: bool,
) -> list[Answer]:
    from saxonche import PySaxonApiError

    declared = _Declared.of(text, [*variables, *[INPUTS] * (f"${INPUTS}" in text)])

    def run(engine: saxon.Saxon) -> str:
        try:
            runner = engine.processor.new_xquery_processor()
            engine.bind(runner, documents, variables)
            result = runner.run_query_to_value(query_text=declared.text, encoding="UTF-8")
            return exported(engine, result)
        except PySaxonApiError as error:
            raise _explained(query, declared, saxon.failure_of(error)) from error

    if allow_files:
        note_files_of_query(text, Path())
    return answers_in(saxon.with_saxon(run, allow_files, str(query)))


def _explained(query: Query, declared: _Declared, failure: saxon.Failure) -> QueryError:
    remedy = remedy_for(failure.code, failure.message)
    if failure.code == "FOTY0014":
        return query.error(failure.message)
    if failure.line or failure.offset:
        return query.error_at(declared.original_offset(failure), failure.message, remedy)
    # Saxon gives no place for an unknown function.
    function = re.search(r"([\w.\-]+)\(\)", failure.message)
    if function and (call := re.search(rf"{re.escape(function[1])}\s*\(", query.text)):
        return query.error_at(call.start(), failure.message, remedy)
    return query.error(failure.message, remedy)
