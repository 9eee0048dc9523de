"""The paper's syntactic hierarchy: a table's tags and the text inside them."""

from collections.abc import Iterable, Iterator

from selectolax.lexbor import LexborNode

from html2xml.markup.dom import build_dom
from html2xml.model.limits import Limits

MAX_INDENT = 100
"""Deeper levels are numbered rather than indented, so that the output stays linear."""


def syntactic_tree(text: str, numbers: Iterable[int], limits: Limits) -> str:
    """The tables with those numbers, counted from 1: one tag or text a line, indented."""
    wanted = set(numbers)
    tables = enumerate(build_dom(text, limits).tags("table"), 1)
    lines = []
    size = 0
    for line in (line for number, table in tables if number in wanted for line in _lines(table)):
        size += len(line)
        limits.check("max_output_bytes", size)
        lines.append(line)
    return "".join(lines)


def _lines(table: LexborNode) -> Iterator[str]:
    pending = [(table, 0)]
    while pending:
        node, depth = pending.pop()
        indent = "  " * min(depth, MAX_INDENT) + (f"[{depth}] " if depth > MAX_INDENT else "")
        if node.is_text_node:
            if words := " ".join((node.text_content or "").split()):
                yield f'{indent}"{words}"\n'
        elif node.is_element_node:
            yield f"{indent}{(node.tag or '').upper()}\n"
            children = list(node.iter(include_text=True))
            pending += ((child, depth + 1) for child in reversed(children))
