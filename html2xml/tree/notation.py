"""A content tree as text: long names, the lexical form `A.(B,C)`, and an indented outline."""

import re
from collections.abc import Iterable, Iterator

from html2xml.model.patterns import regex
from html2xml.tree.content import Node

_BARE = regex(r"(?!\$|--)[^\s.,()'\";=<>!*‘’“”]+")
_MEANT_BY_SELECT = regex(r"[^\W\d]|select|from|where|and|or|not|contains", re.IGNORECASE)


def quoted(label: str) -> str:
    """In single quotes if it holds a space or a dot, as in the paper.

    So is whatever SELECT would take for syntax or a variable: any long name can go into a query.
    """
    if _BARE.fullmatch(label) and not _MEANT_BY_SELECT.fullmatch(label):
        return label
    return "'" + label.replace("'", "''") + "'"


def long_name(labels: Iterable[str]) -> str:
    """`'A test table'.Males.Average.height.'1.9'`."""
    return ".".join(map(quoted, labels))


def long_names(root: Node) -> Iterator[str]:
    """The long name of every leaf."""
    return (long_name(labels) for labels, node in root.paths() if not node.children)


def lexical_form(root: Node) -> str:
    """All the long names in one expression, where `A.(B,C)` stands for `A.B` and `A.C`."""
    pieces = []
    pending: list[Node | str] = [root]
    while pending:
        item = pending.pop()
        if isinstance(item, str):
            pieces.append(item)
            continue
        pieces.append(quoted(item.label))
        if len(item.children) == 1:
            pending += item.children[0], "."
        elif item.children:
            pending.append(")")
            for child in reversed(item.children):
                pending += child, ","
            pending[-1] = ".("
    return "".join(pieces)


def indented_lines(root: Node) -> Iterator[str]:
    """One node a line, but a lone value stands beside its label."""
    pending = [(root, "")]
    while pending:
        node, indent = pending.pop()
        if len(node.children) == 1 and node.children[0].value:
            yield f"{indent}{node.label}: {node.children[0].label}"
        else:
            yield indent + node.label
            pending += [(child, indent + "  ") for child in reversed(node.children)]
