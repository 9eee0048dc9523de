"""Rows inside rows, for the `tree` and `records` shapes."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from html2xml.model.table import Note, Table
from html2xml.model.xml_text import escape_text
from html2xml.output.fields import Content
from html2xml.output.tags import INDENT, Tag, Vocabulary
from html2xml.tree.outline import Branch, outline

SHORTEST_RUN = 24
"""Fewer plain rows than this are written sooner one by one than column by column."""
_CELLS_IN_A_RUN = 4096


class RowElement(NamedTuple):
    """What a shape makes of one branch, leaving its sub-rows aside."""

    tag: Tag
    first: Content = Content()
    last: Content = Content()
    """What follows the sub-rows."""
    text: str = ""
    """In place of all other content."""


class _Open(NamedTuple):
    """An element whose sub-rows are being written."""

    rest: Iterator[Branch | list[Branch]]
    element: RowElement | None
    names: list[str]


def nested_rows(
    table: Table,
    wrappers: Sequence[Tag],
    element_of: Callable[[Branch, int], RowElement],
    run_of: Callable[[Sequence[Branch], int], Content] | None,
    vocabulary: Vocabulary,
    depth: int,
) -> Iterator[str]:
    """The table's rows inside `wrappers`.

    `run_of` writes many plain rows as `element_of` would, but sooner. Both are told the depth of
    a row's content.
    """
    wrapping: dict[Branch, RowElement] = {}
    branches = outline(table.rows)
    for tag in reversed(wrappers):
        branches = [Branch("", children=branches)]
        wrapping[branches[0]] = RowElement(tag)
    longest = max(SHORTEST_RUN, _CELLS_IN_A_RUN // (len(table.columns) + 1))
    opened = [_Open(iter(branches), None, [])]
    while opened:
        rest, parent, names = opened[-1]
        level = depth + len(opened) - 1
        branch = next(rest, None)
        if branch is None:
            opened.pop()
            if parent:
                vocabulary.used(parent.tag, (*parent.first.names, *names, *parent.last.names))
                yield f"{parent.last.xml}{INDENT * (level - 1)}</{parent.tag.name}>\n"
        elif isinstance(branch, list):
            assert run_of
            run = run_of(branch, level + 1)
            names += run.names
            yield run.xml
        else:
            element = wrapping.get(branch) or element_of(branch, level + 1)
            names.append(element.tag.name)
            if branch.children:
                rest = _in_runs(branch.children, longest) if run_of else iter(branch.children)
                opened.append(_Open(rest, element, []))
                yield f"{INDENT * level}{element.tag.start}>\n{element.first.xml}"
            else:
                yield _whole(element, INDENT * level, vocabulary)


def _in_runs(branches: Sequence[Branch], longest: int) -> Iterator[Branch | list[Branch]]:
    for are_plain, group in groupby(branches, _is_plain):
        alike = list(group)
        if are_plain and len(alike) >= SHORTEST_RUN:
            for start in range(0, len(alike), longest):
                yield alike[start : start + longest]
        else:
            yield from alike


def _is_plain(branch: Branch) -> bool:
    """It is a row with values, but no sub-rows or notes, and no total."""
    row = branch.row
    if row is None or branch.children:
        return False
    return not (row.notes or row.total or row.section) and any(row.values)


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
