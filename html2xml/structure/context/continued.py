"""A table that a page break cut in two."""

from collections.abc import Sequence
from dataclasses import replace

from html2xml.languages.wording import LONGEST_WORDING, pattern, says
from html2xml.model.evidence import Tier
from html2xml.model.grid import Grid, Prose, up_to_a_table
from html2xml.model.label import tidy
from html2xml.model.table import Column, Row, Table
from html2xml.structure.findings import Finding

MOST_LINES_BETWEEN = 16
LONGEST_PAGE_FURNITURE = 160
FIRST_ROWS = 6

SAYS_CONTINUED = Finding(
    "says-continued",
    "continuation",
    Tier.CONTENT,
    'it has the columns of the one before, and says "continued"',
)
AFTER_A_BREAK = Finding(
    "after-a-break",
    "continuation",
    Tier.CONTENT,
    "only a page break parts it from one with the same columns",
)
HEADLESS_REST = Finding(
    "headless-rest",
    "continuation",
    Tier.CONTENT,
    "it has no headings, and follows a table of its width",
)


def continuation(
    before: Table,
    grid: Grid,
    above: Sequence[Prose | Grid],
    paths: Sequence[tuple[str, ...]],
    title: str,
) -> Finding | None:
    """The same columns, no new title, and nothing between the two but a page's foot and head."""
    between = up_to_a_table(above)
    if len(between) > MOST_LINES_BETWEEN or above[len(between) :][:1] != [before.grid]:
        return None
    old_paths = [column.path for column in before.columns]
    is_headless = len(paths) == len(old_paths) and any(old_paths) and not any(paths)
    is_headless = is_headless and grid.role != "table"  # That role says that the markup is whole.
    has_same_columns = is_headless or _unspaced(paths) == _unspaced(old_paths)
    if not has_same_columns or not _goes_on(before.title, title):
        return None
    # Footnotes may end the page before, but no prose comes between "continued" and the table.
    for line in between:
        if says("continued", line.text):
            return SAYS_CONTINUED
        if len(line.text) > LONGEST_PAGE_FURNITURE or says("lead_in", line.text):
            return None
    if says("continued", title):
        return SAYS_CONTINUED
    if not is_headless and _has_the_same_rows(before, grid):
        return None
    if grid.new_page or any(x.new_page or _is_page_number(x) for x in between):
        return AFTER_A_BREAK
    return HEADLESS_REST if is_headless and not between and len(paths) > 1 else None


def _has_the_same_rows(before: Table, grid: Grid) -> bool:
    """Then it is a twin, such as the same table for another year."""
    labels = {row.path[-1] for row in before.rows[:FIRST_ROWS] if row.path and not row.section}
    texts = {tidy(cell.text) for row in grid.rows[: 3 * FIRST_ROWS] for cell in row}
    return len(labels) > 2 and labels <= texts


def _unspaced(paths: Sequence[tuple[str, ...]]) -> list[str]:
    """Each page may break and level its headings in its own way."""
    return ["".join("".join(path).casefold().split()) for path in paths]


def _goes_on(old: str, title: str) -> bool:
    """No title, the old one with or without "(continued)", or a statement's next part."""
    old, bare = (
        pattern("continued").sub("", text[:LONGEST_WORDING]).casefold() for text in (old, title)
    )
    is_part = says("statement_part", bare) and says("statement_title", old)
    return bare in ("", old) or is_part


def _is_page_number(line: Prose) -> bool:
    return len(line.text) < 8 and line.text.strip("-–F ").isdigit()


def join_chains(tables: dict[int, Table]) -> dict[int, Table]:
    """By number, with each continuation moved into the first table of its chain."""
    chains: dict[int, list[Table]] = {}
    first_of: dict[int, int] = {}
    for number, table in tables.items():
        first_of[number] = number if table.continues is None else first_of[table.continues]
        chains.setdefault(first_of[number], []).append(table)
    return {number: _joined(parts) for number, parts in chains.items()}


def _joined(tables: Sequence[Table]) -> Table:
    """The first table with the rows of those that continue it."""
    first = tables[0]
    rows = list(first.rows)
    evidence = list(first.evidence)
    for table in tables[1:]:
        rows += [_placed(row, table.columns, len(rows)) for row in table.rows]
        evidence += [
            e._replace(target=e.target._replace(table=table.number)) for e in table.evidence
        ]
    return replace(
        first,
        rows=rows,
        evidence=evidence,
        printed=[printed for table in tables for printed in table.printed],
        notes=tuple(dict.fromkeys(note for table in tables for note in table.notes)),
        warnings=tuple(dict.fromkeys(text for table in tables for text in table.warnings)),
    )


def _placed(row: Row, columns: Sequence[Column], rows_above: int) -> Row:
    """Its values keep their places in their own source grid."""
    places = row.positions or [(row.source_row, column.source_column) for column in columns]
    addends = tuple(addend._replace(row=addend.row + rows_above) for addend in row.addends)
    return row._replace(positions=places, label_cells=(), addends=addends)
