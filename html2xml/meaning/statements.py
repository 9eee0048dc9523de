"""Gathers the statements of scale that may hold for each table as a whole, nearest first."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from html2xml.languages.wording import says
from html2xml.meaning import SAMPLE_ROWS
from html2xml.meaning.sources import ScaleSource, Stated
from html2xml.meaning.standing import Block, Standing
from html2xml.model.grid import Grid, Page, Prose, up_to_a_table
from html2xml.model.patterns import regex
from html2xml.model.table import Row, Table
from html2xml.values.scale import Scale, is_scale_line, scale_of

FURTHEST_SCALE_LINE = 6
LONGEST_HEADING_LINE = 160
LONGEST_SUBHEADING = 80
FEWEST_SHARED_ROWS = 3
FOOTNOTE = regex(r"\(\w{1,2}\)|[*†‡^⁽¹²³⁴⁵※]|\[\w\]")


class Statements(NamedTuple):
    """What is stated for one table, outside its row labels and column headings."""

    own: Sequence[Stated] = ()
    outside: Sequence[Stated] = ()
    contradict: bool = False
    """The table says one thing and the line just above it another."""


def statements_for(page: Page, tables: Mapping[int, Table]) -> dict[int, Statements]:
    """By number, for each table that has values."""
    blocks = list(_lines_and_tables(page, tables))
    standing = Standing(blocks)
    below = dict(_lines_below(blocks))
    found: dict[int, Statements] = {}
    before: Table | None = None
    for number, table in tables.items():
        if not table.columns:
            continue
        setting = table.setting
        own = _stated(
            [*setting.own, *filter(is_scale_line, setting.foot)], ScaleSource.CORNER_OR_TITLE
        )
        lines = [x for x in up_to_a_table(setting.above) if x.text not in standing.running_lines]
        outside = _stated(_lead_in(lines), ScaleSource.LINES_ABOVE)
        outside = outside or _stated(below.get(number, ()), ScaleSource.LINE_BELOW)
        if before and not (outside or own):
            handed = _handed_on(found[before.number], before, table)
            is_sweeping = any(says("sweeping", stated.scale.text) for stated in handed)
            is_alike = is_sweeping and _has_same_columns(table, before)
            outside = handed if is_alike or (handed and _follows(table, before, lines)) else []
        near = [*own[:1], *(x for x in outside[:1] if x.source is ScaleSource.LINES_ABOVE)]
        contradict = len({stated.scale.power or None for stated in near} - {None}) > 1
        found[number] = Statements(
            own,
            [*outside, *standing.by_table.get(number, ())],
            contradict and not standing.has(outside[0].scale),
        )
        before = before if table.skipped else table
    return found


def units_columns(table: Table) -> list[int]:
    """Those headed "Unit" that hold words, such as `£'000` and `%`: the last label of each row."""
    return [
        x
        for x, column in enumerate(table.columns)
        if says("units_column", "".join(column.path[-1:]))
        if any((v := row.values[x]) and v.type == "text" for row in table.rows[:SAMPLE_ROWS])
    ]


def with_unit(row: Row, units: Sequence[int]) -> tuple[str, ...]:
    """Its path, and then its texts in those columns."""
    return (*row.path, *(value.text for x in units if (value := row.values[x])))


def scales_in(texts: Iterable[str]) -> list[Scale]:
    return [scale for text in texts if (scale := scale_of(text))]


def _stated(texts: Iterable[str], source: ScaleSource) -> list[Stated]:
    return [Stated(scale, source) for scale in scales_in(texts)]


def _lines_and_tables(page: Page, tables: Mapping[int, Table]) -> Iterator[Block]:
    """Headings and footers are often set as small tables."""
    for block in page.blocks:
        if isinstance(block, Prose) or (block.number in tables and tables[block.number].columns):
            yield block
        elif not block.holds_tables:
            for row in block.rows:
                if cells := [cell for cell in dict.fromkeys(row) if cell.text]:
                    linked = any(cell.detail.linked for cell in cells)
                    style = cells[0].style._replace(bold=cells[0].style.bold and not linked)
                    yield Prose(" ".join(cell.text for cell in cells), style)


def _lines_below(blocks: Sequence[Block]) -> Iterator[tuple[int, list[str]]]:
    """A line of scale right under a table, unless it heads the next one."""
    for place, block in enumerate(blocks[:-1]):
        line, after = blocks[place + 1], blocks[place + 2 : place + 4]
        if isinstance(block, Grid) and isinstance(line, Prose) and is_scale_line(line.text):
            is_apart = not (line.new_page or FOOTNOTE.match(line.text))
            if is_apart and not any(isinstance(each, Grid) for each in after):
                yield block.number, [line.text]


def _lead_in(lines: Sequence[Prose]) -> Iterator[str]:
    """The short lines just above the table, and the paragraph that leads to it."""
    for line in [line for line in lines if not _is_furniture(line)][:FURTHEST_SCALE_LINE]:
        if _is_footnote(line):
            return
        yield line.text
        if _is_sentence(line) or line.heading in (1, 2):
            return


def _is_sentence(line: Prose) -> bool:
    is_closed = line.text.endswith((".", ":")) and len(line.text.split()) > 8
    return (is_closed or len(line.text) > LONGEST_HEADING_LINE) and not is_scale_line(line.text)


def _is_furniture(line: Prose) -> bool:
    return (line.linked or line.text.rstrip(".").isdigit()) and not is_scale_line(line.text)


def _is_footnote(line: Prose) -> bool:
    """It belongs to the table before. A lettered heading is bold, and a lead-in has a colon."""
    is_marked = FOOTNOTE.match(line.text) is not None
    return is_marked and line.text.endswith(".") and not line.style.bold


def _has_same_columns(table: Table, other: Table) -> bool:
    return [c.path[-1:] for c in table.columns] == [c.path[-1:] for c in other.columns]


def _are_twins(table: Table, other: Table) -> bool:
    """The same rows and columns, as when one table follows for each year."""
    labels, others = ({row.path[-1:] for row in each.rows} for each in (table, other))
    shared = len(labels & others)
    is_alike = shared >= FEWEST_SHARED_ROWS and 2 * shared > len(labels)
    return is_alike and len(table.columns) > 1 and _has_same_columns(table, other)


def _follows(table: Table, before: Table, lines: Sequence[Prose]) -> bool:
    """Whether the two are one run: only footnotes, a page break and a date stand between them or,
    where they have the same columns, a subheading or the footnote that leads to the second."""
    if table.continues or _are_twins(table, before):
        return True
    if not any(isinstance(block, Grid) for block in table.setting.above):
        return False
    is_in_a_footnote = lines and FOOTNOTE.match(lines[0].text) and not lines[0].style.bold
    if is_in_a_footnote and _has_same_columns(table, before):
        return True
    between = [line for line in lines if not (_is_furniture(line) or _is_footnote(line))]
    is_short = all(len(x.text) < LONGEST_SUBHEADING and x.text[-1] not in ".:" for x in between)
    is_short = is_short or all(says("organisation", x.text) for x in between)
    has_title = bool(table.grid.caption) or any(
        line.style.bold and not says("not_a_title", line.text) for line in between
    )
    return (
        is_short
        and len(between) < FURTHEST_SCALE_LINE
        and not any(line.heading for line in between)
        and (not has_title or _has_same_columns(table, before))
    )


def _handed_on(statements: Statements, before: Table, table: Table) -> list[Stated]:
    """A lead-in serves a whole run. What a table states itself serves only more of the same."""
    own = statements.own if table.continues or _has_same_columns(table, before) else ()
    near = [stated for stated in (*own, *statements.outside) if not stated.source.is_standing]
    return [Stated(stated.scale, ScaleSource.TABLE_BEFORE) for stated in near]
