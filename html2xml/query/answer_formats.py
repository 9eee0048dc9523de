"""A query's answers as text, XML, JSON Lines or rows."""

from collections.abc import Iterator, Sequence
from typing import Any

from lxml import etree

from html2xml.model.xml_text import escape_attribute, escape_text
from html2xml.query.answers import Answer, Element, Match, json_form, string_form


def answers_as_text(answers: Sequence[Answer]) -> Iterator[str]:
    return (answer.text + "\n" for answer in answers)


def answers_as_json_lines(answers: Sequence[Answer]) -> Iterator[str]:
    return (json_form(answer.record) + "\n" for answer in answers)


def answers_as_rows(answers: Sequence[Answer]) -> Iterator[list[str]]:
    """A heading for each field that any answer has, then a row for each answer."""
    records = [answer.record for answer in answers]
    if names := list(dict.fromkeys(name for record in records for name in record)):
        yield names
    yield from ([string_form(record.get(name)) for name in names] for record in records)


def answers_as_xml(answers: Sequence[Answer]) -> Iterator[str]:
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
