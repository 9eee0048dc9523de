"""A table that a page break cut in two."""

from collections.abc import Sequence
from dataclasses import replace

from html2xml.languages.wording import pattern, says
from html2xml.model.grid import Grid, Prose, up_to_a_table
from html2xml.model.table import Column, Row, Table

MOST_LINES_BETWEEN = 16
LONGEST_PAGE_FURNITURE = 160


def bare_title(title: str) -> str:
    """Without "(continued)"."""
    return pattern("continued").sub("", title) if says("continued", title) else title


def continues(
    before: Table,
    grid: Grid,
    above: Sequence[Prose | Grid],
    paths: Sequence[tuple[str, ...]],
    title: str,
) -> bool:
    """The same columns, no new title, and nothing between the two but a page's foot and head."""
    between = up_to_a_table(above)
    if len(between) > MOST_LINES_BETWEEN or above[len(between) :][:1] != [before.grid]:
        return False
    old_paths = [column.path for column in before.columns]
    is_headless = len(paths) == len(old_paths) and any(old_paths) and not any(paths)
    has_same_columns = list(paths) == old_paths or is_headless
    says_so = any(says("continued", text) for text in (title, *(x.text for x in between)))
    is_after_break = grid.new_page or any(x.new_page or _is_page_number(x) for x in between)
    is_after_break = is_after_break or (is_headless and not between and len(paths) > 1)
    is_furniture = all(len(line.text) <= LONGEST_PAGE_FURNITURE for line in between)
    has_lead_in = any(line.text.endswith(":") for line in between)
    has_same_title = bare_title(title).casefold() in ("", before.title.casefold())
    return (
        has_same_columns
        and has_same_title
        and (says_so or (is_after_break and is_furniture and not has_lead_in))
    )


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
