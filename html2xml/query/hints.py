"""Why an XPath or XQuery found nothing: the names in it that the input does not have."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import islice

from html2xml.query.answers import Answer, Result
from html2xml.query.inputs import NAME, NAME_END, Input
from html2xml.query.labels import nearest
from html2xml.query.mistakes import Query

_STRING = re.compile(r"""'[^'{]*'|"[^"{]*\"""")
_STEP = re.compile(
    rf"(?:^|(?<!<)/|::|[\[(]|(?=@))\s*(@?)(?:(?:{NAME}|\*):)?({NAME}){NAME_END}(?!\s*[(:{{$#])"
)
_KEYWORDS = frozenset({"xquery", "declare", "import", "for", "element", "attribute", "ordered"})
_LISTED = 8


def with_hint(query: Query, answers: list[Answer], inputs: Sequence[Input]) -> Result:
    """`sum(//Cup)` is 0 where `Cups` was meant, so an answer of nothing gets a hint too."""
    if not all(_is_nothing(answer) for answer in answers):
        return Result(answers)
    hint = _unknown_name(query.text, inputs)
    if answers:
        return Result(answers, f"{query}: {hint}" if hint else "")
    if not hint:
        hint = _known_names(query, inputs)
    return Result(answers, f"{query} matches nothing: {hint}")


def _is_nothing(answer: Answer) -> bool:
    value = answer.value
    is_atom = isinstance(value, str | int | float | Decimal) and not answer.path
    return is_atom and (not value or value != value)


def _unknown_name(text: str, inputs: Sequence[Input]) -> str:
    elements: dict[str, None] = {}
    attributes: dict[str, None] = {}
    for one in inputs:
        for element in one.tree.iter("*"):
            elements[element.tag] = None
            attributes.update(dict.fromkeys(map(str, element.keys())))
    for at, name in _STEP.findall(_STRING.sub("''", text)):
        kind, tags = ("attribute", attributes) if at else ("element", elements)
        names = dict.fromkeys(tag.rpartition("}")[2] for tag in tags)
        if name in names or name in _KEYWORDS:
            continue
        if close := nearest(name, names):
            return f"there is no {kind} {name}; nearest: {', '.join(close)}"
        listed = ", ".join(islice(names, _LISTED)) + ", …" * (len(names) > _LISTED)
        return f"there is no {kind} {name}" + (f"; the input has {listed}" if names else "")
    return ""


def _known_names(query: Query, inputs: Sequence[Input]) -> str:
    root = inputs[0].tree.getroot()
    if query.language == "XQuery" and root.tag.startswith("{"):
        return "the input's names are in a namespace; write *:name, or declare it as the default"
    return (
        "its names are in the input, but not in that order or with those values; "
        f"the root is {root.tag.rpartition('}')[2]}, and // skips levels"
    )
