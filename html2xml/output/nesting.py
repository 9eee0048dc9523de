"""Rows inside rows, for the `tree` and `records` shapes."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from html2xml.model.table import Note, Table
from html2xml.output.escape import escape_text
from html2xml.output.fields import Content
from html2xml.output.tags import INDENT, Tag, Vocabulary
from html2xml.tree.outline import Branch, outline, walk


class RowElement(NamedTuple):
    """What a shape makes of one branch, leaving its sub-rows aside."""

    tag: Tag
    first: Content = Content()
    last: Content = Content()
    """What follows the sub-rows."""
    text: str = ""
    """In place of all other content."""


def nested_rows(
    table: Table,
    wrappers: Sequence[Tag],
    element_of: Callable[[Branch, int], RowElement],
    vocabulary: Vocabulary,
    depth: int,
) -> Iterator[str]:
    """The table's rows inside `wrappers`. `element_of` is told the depth of the row's content."""
    wrapping: dict[Branch, RowElement] = {}
    branches = outline(table.rows)
    for tag in reversed(wrappers):
        branches = [Branch("", children=branches)]
        wrapping[branches[0]] = RowElement(tag)
    opened: list[tuple[RowElement, list[str]]] = []
    for branch, level, entering in walk(branches):
        indent = INDENT * (depth + level)
        if not entering:
            element, names = opened.pop()
            vocabulary.used(element.tag, (*element.first.names, *names, *element.last.names))
            yield f"{element.last.xml}{indent}</{element.tag.name}>\n"
            continue
        element = wrapping.get(branch) or element_of(branch, depth + level + 1)
        if opened:
            opened[-1][1].append(element.tag.name)
        if branch.children:
            opened.append((element, []))
            yield f"{indent}{element.tag.start}>\n{element.first.xml}"
        else:
            yield _whole(element, indent, vocabulary)


def _whole(element: RowElement, indent: str, vocabulary: Vocabulary) -> str:
    tag, content, _, text = element
    vocabulary.used(tag, content.names, has_text=bool(text))
    if text:
        return f"{indent}{tag.start}>{escape_text(text)}</{tag.name}>\n"
    if content.xml:
        return f"{indent}{tag.start}>\n{content.xml}{indent}</{tag.name}>\n"
    return f"{indent}{tag.start}/>\n"


def loose_notes(table: Table) -> list[Note]:
    """The remarks and footnotes that no row or value carries, and so the table's element must."""
    if not table.notes:
        return []
    carried: set[Note] = set()
    for row in table.rows:
        carried.update(row.notes)
        for column, value in zip(table.columns, row.values, strict=False):
            if value and (value.notes or column.notes):
                carried.update(value.notes, column.notes)
    return [note for note in table.notes if note not in carried]
