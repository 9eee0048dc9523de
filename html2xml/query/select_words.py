"""Which bare words of a SELECT are variables, and whether each is bound before it is tested."""

from collections import Counter
from collections.abc import Iterator, Sequence

from html2xml.query.labels import label_key
from html2xml.query.mistakes import Query
from html2xml.query.select_syntax import (
    Comparison,
    Condition,
    Constant,
    Exists,
    Logic,
    Path,
    Statement,
)
from html2xml.tree.content import Node


def with_bare_labels(statement: Statement, roots: Sequence[Node]) -> Statement:
    """Long names leave plain labels unquoted, and must work when pasted into a query.

    So a word of several letters that stands once, and is a label in the trees, is that label.
    """
    paths = [statement.source, *statement.selected, *_paths_of(statement.condition)]
    uses = Counter(step.text for path in paths for step in path if step.kind == "variable")
    words = {label_key(word) for word, count in uses.items() if count == 1 and len(word) > 1}
    labels = words.intersection(map(label_key, all_labels(roots))) if words else words
    if not labels:
        return statement

    def settled(path: Path) -> Path:
        return tuple(
            step._replace(kind="constant")
            if step.kind == "variable" and uses[step.text] == 1 and label_key(step.text) in labels
            else step
            for step in path
        )

    def side(operand: Path | Constant) -> Path | Constant:
        return operand if isinstance(operand, Constant) or len(operand) == 1 else settled(operand)

    def within(condition: Condition) -> Condition:
        if isinstance(condition, Logic):
            return Logic(condition.word, tuple(map(within, condition.parts)))
        if isinstance(condition, Exists):
            return Exists(settled(condition.path))
        return Comparison(side(condition.left), condition.operator, side(condition.right))

    condition = statement.condition and within(statement.condition)
    return Statement(tuple(map(settled, statement.selected)), settled(statement.source), condition)


def check_bound(query: Query, statement: Statement) -> None:
    """An unbound variable at the head of a condition would quietly stand for the root."""
    bound = {name for path in (statement.source, *statement.selected) for name in _variables(path)}
    for path in _paths_of(statement.condition):
        head = path[0]
        if head.kind == "variable" and head.text not in bound:
            raise query.error_at(
                head.offset,
                f"{head.text} is not a variable of an earlier path",
                f"write a text as '{head.text}', and a column of row N as N.'{head.text}'",
            )
        bound.update(_variables(path))


def all_labels(roots: Sequence[Node]) -> Iterator[str]:
    stack = list(reversed(roots))
    while stack:
        node = stack.pop()
        yield node.label
        stack.extend(reversed(node.children))


def constants_of(statement: Statement) -> Iterator[str]:
    """The labels that the statement's paths ask for."""
    for path in (statement.source, *statement.selected, *_paths_of(statement.condition)):
        yield from (step.text for step in path if step.kind == "constant")


def _variables(path: Path) -> list[str]:
    return [step.text for step in path if step.kind == "variable"]


def _paths_of(condition: Condition | None) -> Iterator[Path]:
    if isinstance(condition, Logic):
        for part in condition.parts:
            yield from _paths_of(part)
    elif isinstance(condition, Exists):
        yield condition.path
    elif condition:
        sides = condition.left, condition.right
        yield from (side for side in sides if not isinstance(side, Constant))
