"""A parameter typed as `2000` may mean a number or a text, and only what it meets can tell.

Bound as a number it would differ from `strftime('%Y', Date)`, and bound as text it would be above
every `sum(Assets)`. So it is cast to text, which makes SQLite turn the other side into text too
(https://sqlite.org/datatype3.html#type_conversions_prior_to_comparison), and the two are compared
by a collation that knows numerals.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from functools import partial
from sqlite3 import Connection

_NUMERAL = re.compile(r"[-+]?(?:(?:0|[1-9][0-9]*)(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?")
"""Without leading zeros: `00501` is a code."""
_LEADING_NUMBER = re.compile(r"[-+]?[0-9]*\.?[0-9]+(?:[eE][-+]?[0-9]{1,3}(?![0-9]))?")
_PADDED = re.compile(r"[-+]?0[0-9].*|.*\.[0-9]+0")
"""As SQLite never prints a number, so it is a text such as the version `1.10`."""

QUOTED = r"""'[^']*'?|`[^`]*`?|\[[^]]*]?|--[^\n]*|/\*.*?(?:\*/|\Z)|"(?P<name>(?:[^"]|"")*+)["]?"""
"""A text, a name or a comment. The group holds a name in double quotes."""
_TOKEN = re.compile(rf"{QUOTED}|[:$@]?\w[\w$]*|<[=>]?|[>!=]=?|\S", re.DOTALL)

_BY_VALUE, _BY_SPELLING = "html2xml_by_value", "html2xml_by_spelling"
_AS_NUMBER = "(CAST({0} AS NUMERIC) + 0)"
_ORDERING = {"<", "<=", ">", ">=", "between"}
_NUMERIC = {"sum", "total", "avg", "min", "max", "round", "abs"}
_CHOOSING = {"max", "min", "coalesce", "ifnull"}
"""Functions that hand on one of their arguments, and convert none."""


def with_numerals(
    db: Connection, statement: str, params: Mapping[str, object]
) -> tuple[str, Callable[[str], str]]:
    """The statement to run, and what gives a column of its result the name that was written."""
    db.create_collation(_BY_VALUE, partial(_compare, False))
    db.create_collation(_BY_SPELLING, partial(_compare, True))
    pieces: list[str] = []
    done, written = 0, {}
    for use, form in _uses(statement):
        if isinstance(text := params.get(use[0][1:]), str) and _NUMERAL.fullmatch(text):
            pieces += statement[done : use.start()], form.format(use[0])
            done, written[pieces[-1]] = use.end(), use[0]

    def as_written(name: str) -> str:
        for form in sorted(written, key=len, reverse=True):
            name = name.replace(form, written[form])
        return name

    return "".join(pieces) + statement[done:], as_written


def _uses(statement: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each parameter in the statement, with the form that a numeral takes in its place."""
    tokens = [m for m in _TOKEN.finditer(statement) if not m[0].startswith(("--", "/*"))]
    words = ["", "", *(token[0].lower() for token in tokens), "", ""]
    open_calls, closed_call, in_between = [""], "", False
    for at, token in enumerate(tokens):
        left, before, word, after, right = words[at : at + 5]
        if word == "(":
            open_calls.append(before)
        elif word == ")":
            closed_call = open_calls.pop() if open_calls[1:] else ""
        elif word[0] in ":$@":
            item_of = open_calls[-1] if before in ("(", ",") and after in (",", ")") else ""
            is_ordered = _ORDERING & {before, after} or (before == "and" and in_between)
            meets_number = _NUMERIC & {closed_call if left == ")" else "", right}
            if item_of == "in":
                yield token, "{0}, " + _AS_NUMBER
            elif item_of in _CHOOSING:
                yield token, _AS_NUMBER
            else:
                collation = _BY_VALUE if is_ordered or meets_number else _BY_SPELLING
                yield token, f"(CAST({{0}} AS TEXT) COLLATE {collation})"
        in_between = word == "between" or (in_between and before != "and")


def _compare(minds_padding: bool, one: str, other: str) -> int:
    first, second = _key(one, minds_padding), _key(other, minds_padding)
    return (first > second) - (first < second)


def _key(text: str, minds_padding: bool) -> tuple[int, Decimal, str]:
    """By the number that it starts with, so `1999-12-31` < `2000` < `2000-01-01` as in text."""
    number = _LEADING_NUMBER.match(text)
    if not number:
        return 1 if text > "9" else -1, Decimal(), text
    is_padded = minds_padding and _PADDED.fullmatch(text)
    return 0, Decimal(number[0]), text if is_padded else text[number.end() :]
