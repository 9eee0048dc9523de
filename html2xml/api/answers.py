"""A query's answers as text, XML, JSON Lines or CSV, for every command that queries."""

from collections.abc import Iterator, Sequence
from typing import Any

from lxml import etree

from html2xml.model.errors import UsageError
from html2xml.output.csv import csv_lines
from html2xml.output.escape import escape_attribute, escape_text
from html2xml.query.answers import Answer, Element, Match, json_form, string_form


def format_answers(answers: Sequence[Answer], to: str = "text") -> str:
    """`to` is text, xml, jsonl or csv. Every line ends with a line feed."""
    if to not in _WRITERS:
        raise UsageError(f"no --to {to!r}", f"use {', '.join(_WRITERS)}")
    return "".join(_WRITERS[to](answers))


def _text(answers: Sequence[Answer]) -> Iterator[str]:
    return (answer.text + "\n" for answer in answers)


def _jsonl(answers: Sequence[Answer]) -> Iterator[str]:
    return (json_form(answer.record) + "\n" for answer in answers)


def _csv(answers: Sequence[Answer]) -> Iterator[str]:
    records = [answer.record for answer in answers]
    names = list(dict.fromkeys(name for record in records for name in record))
    yield from csv_lines([names] if names else [])
    yield from csv_lines([string_form(record.get(name)) for name in names] for record in records)


def _xml(answers: Sequence[Answer]) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>\n'
    if len(answers) == 1 and isinstance(answers[0].value, Element) and not answers[0].path:
        # A query that builds one element has built its own document.
        yield _content(answers[0].value) + "\n"
        return
    yield "<results>\n"
    for answer in answers:
        facts = {"source": answer.source, "path": answer.path}
        if isinstance(answer.value, Match):
            facts["long-name"] = answer.value.long_name
        attributes = "".join(f' {k}="{escape_attribute(v)}"' for k, v in facts.items() if v)
        yield f"  <result{attributes}>{_content(answer.value)}</result>\n"
    yield "</results>\n"


def _content(value: Any) -> str:
    if isinstance(value, Element):
        return etree.tostring(value, encoding="unicode", with_tail=False)
    if isinstance(value, Match):
        return _named("binding", dict(value.bindings))
    if isinstance(value, dict):
        return _named("entry", value)
    if isinstance(value, list):
        return "".join(f"<item>{_content(item)}</item>" for item in value)
    return escape_text(string_form(value))


def _named(tag: str, values: dict[str, Any]) -> str:
    return "".join(
        f'<{tag} name="{escape_attribute(name)}">{_content(value)}</{tag}>'
        for name, value in values.items()
    )


_WRITERS = {"text": _text, "xml": _xml, "jsonl": _jsonl, "csv": _csv}
