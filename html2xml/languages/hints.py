"""Derives from a regular expression the pieces of text without which it cannot match."""

from collections.abc import Iterable
from re import _parser  # type: ignore[attr-defined]
from typing import Any

_ANYTHING = frozenset({""})


def hints_of(pattern: str) -> tuple[str, ...]:
    """Every match holds one of these, once its case is folded. The empty text if none is sure."""
    hints = _of_sequence(_parser.parse(pattern))
    return tuple(sorted(h for h in hints if not any(o != h and o in h for o in hints)))


def _of_sequence(items: Iterable[tuple[Any, Any]]) -> frozenset[str]:
    """Each of the items must match, so the most telling of them is enough."""
    choices, run = [], ""
    for operation, argument in items:
        if operation.name == "LITERAL":
            run += chr(argument).casefold()
        else:
            choices += [frozenset({run}), _of_item(operation.name, argument, run)]
            run = ""
    choices.append(frozenset({run}))
    return max(choices, key=lambda hints: (min(map(_rarity, hints), default=99), -len(hints)))


def _of_item(operation: str, argument: Any, run: str) -> frozenset[str]:
    if operation == "BRANCH":
        # The parser takes a common beginning out of the branches: put it back.
        start = [(_parser.LITERAL, ord(character)) for character in run]
        return frozenset().union(*(_of_sequence([*start, *branch]) for branch in argument[1]))
    if operation == "SUBPATTERN":
        return _of_sequence(argument[-1])
    if operation.endswith("_REPEAT") and argument[0] > 0:
        return _of_sequence(argument[-1])
    if operation == "IN" and all(member.name == "LITERAL" for member, _ in argument):
        return frozenset(run + chr(code).casefold() for _, code in argument)
    return frozenset() if operation == "FAILURE" else _ANYTHING


def _rarity(hint: str) -> int:
    """A sign such as `%` or `円` is as rare as three letters."""
    return sum(1 if each.isascii() and (each.isalnum() or each in " ,.-()") else 3 for each in hint)
