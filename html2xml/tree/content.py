"""The paper's content tree: title > corner heading > row path > column path > value."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from html2xml.model.table import Column, Row, Table, Value
from html2xml.tree.outline import UNLABELLED, Group, column_groups, outline, shared_length, walk


class Node(NamedTuple):
    """A label and what depends on it. A value is a leaf whose label is its text."""

    label: str
    children: Sequence["Node"] = ()
    value: Value | None = None

    def paths(self) -> Iterator[tuple[tuple[str, ...], "Node"]]:
        """Every node from this one down, in reading order, with the labels that lead to it."""
        pending: list[tuple[tuple[str, ...], Node]] = [((self.label,), self)]
        while pending:
            yield (step := pending.pop())
            labels, node = step
            pending += [((*labels, child.label), child) for child in reversed(node.children)]


def content_tree(table: Table) -> Node:
    """Empty cells and empty headings give no node; a row without values is a bare label."""
    top: list[Node] = []
    inside = top
    for heading in filter(None, table.corner):
        inside = _add(inside, heading)
    groups = column_groups(table.columns)
    trail = [inside]
    for branch, depth, entering in walk(outline(table.rows)):
        if entering:
            trail[depth + 1 :] = [_add(trail[depth], branch.label or UNLABELLED)]
        if branch.row and entering != branch.row_is_last:
            _add_values(trail[depth + 1], branch.row, table.columns, groups)
    return Node(table.title, top)


def _add(siblings: list[Node], label: str) -> list[Node]:
    """Append a node, and give the list for its children."""
    children: list[Node] = []
    siblings.append(Node(label, children))
    return children


def _add_values(
    siblings: list[Node], row: Row, columns: Sequence[Column], groups: Sequence[tuple[Group, ...]]
) -> None:
    trail = [siblings]
    opened: tuple[Group, ...] = ()
    for column, wanted, value in zip(columns, groups, row.values, strict=False):
        if value is None:
            continue
        if wanted != opened:
            shared = shared_length(opened, wanted)
            del trail[shared + 1 :]
            for label in column.path[shared:-1]:
                trail.append(_add(trail[-1], label))
            opened = wanted
        leaf = Node(value.text, (), value)
        trail[-1].append(Node(column.path[-1], [leaf]) if column.path else leaf)
