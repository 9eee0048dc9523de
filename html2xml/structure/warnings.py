"""Warnings where the user may have to act, each naming the flag that settles the matter."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from html2xml.model.evidence import Tier
from html2xml.model.options import ReadOptions
from html2xml.model.table import Row, Table, Value
from html2xml.structure.features import SAMPLE_ROWS

FEW_TABLES = 3
"""On a page with no more, each is likely to be wanted."""
FEWEST_FIGURES = 4
LONGEST_ENTRY = 60
_HEADLESS = frozenset({"like-the-body", "coded-label", "reads-like-the-body", "repeated-below"})


def with_warnings(table: Table, options: ReadOptions, data_tables: int) -> Table:
    """A long document has covers, exhibit lists and signatures, whose reading matters to few. So a
    table of words is warned of only if it was asked for or has little company, and prose never.
    """
    if table.skipped and not (table.rows or table.columns):
        return table
    found = list(_lost_values(table, options))
    values = [value for row in table.rows[:SAMPLE_ROWS] for value in row.values if value]
    is_wanted = data_tables <= FEW_TABLES or table.number in options.table
    if not (found or table.skipped) and (
        _has_figures(values) or (is_wanted and not _is_prose(values))
    ):
        found += [*_about_headers(table), *_about_labels(table)]
    return replace(table, warnings=(*table.warnings, *found)) if found else table


def _has_figures(values: Sequence[Value]) -> bool:
    figures = sum(value.type == "number" for value in values)
    return figures >= FEWEST_FIGURES and 3 * figures >= len(values)


def _is_prose(values: Sequence[Value]) -> bool:
    return 3 * sum(len(value.text) > LONGEST_ENTRY for value in values) >= len(values)


def _lost_values(table: Table, options: ReadOptions) -> Iterator[str]:
    if any(any(row.values) for row in table.rows):
        return
    given = {
        "--skip-rows": options.skip_rows,
        "--header-rows": options.header_rows,
        "--row-headers": options.row_headers,
    }
    if flags := " with ".join(f"{flag} {number}" for flag, number in given.items() if number):
        yield f"{flags} leaves the table no values; give a smaller number"


def _about_headers(table: Table) -> Iterator[str]:
    won = {claim.rule: claim for claim in table.evidence if claim.won}
    if (claim := won.get("first-row")) and claim.tier is Tier.DEFAULT:
        yield (
            f"nothing marks a header, so {claim.target} was taken as one;"
            " if that is wrong, pass --header-rows N"
        )
        return
    if table.continues or (path := _shared_column_path(table)) is None:
        return
    if not _HEADLESS.isdisjoint(won):
        yield "no row looks like a header; to name one, pass --header-rows N"
    else:
        shared = f"the path {_shown(path)}" if path else "no heading"
        yield f"two columns have {shared}; if a header row was missed, pass --header-rows N"


def _shared_column_path(table: Table) -> tuple[str, ...] | None:
    """Of two columns of figures: only where they have no heading, or the first row would be it."""
    rows = [row.values for row in table.rows[:SAMPLE_ROWS] if any(row.values)]
    seen: dict[tuple[str, ...], int] = {}
    for index, column in enumerate(table.columns):
        if not any((value := row[index]) and value.type == "number" for row in rows):
            continue
        other = seen.setdefault(column.path, index)
        pairs = [(a, b) for row in rows if (a := row[other]) and (b := row[index]) and a != b]
        types = [(a.type, b.type) for a, b in pairs if not b.repeated]
        if types and (not column.path or types[:2] == [("text", "text"), ("number", "number")]):
            return column.path
    return None


def _about_labels(table: Table) -> Iterator[str]:
    """A list may repeat its first entry, such as a rank or a date. But where names come in runs,
    and one more column parts them before the figures start, that column is a row header too."""
    rows = [row for row in table.rows[:SAMPLE_ROWS] if any(row.values)]
    if not table.label_headings or len({row.path for row in rows}) == len(rows):
        return
    runs = [list(run) for _, run in groupby(rows, key=lambda row: row.path)]
    repeated = next((run[0].path for run in runs if len(run) > 1), ())
    named = {(row.path, row.values[0] and row.values[0].text) for row in rows}
    is_grouped = len(runs) == len({row.path for row in rows}) and len(named) == len(rows)
    is_named = bool(repeated) and repeated[-1][0].isalpha()
    if is_named and is_grouped and all(map(_is_a_name_and_figures, rows)):
        path = _shown(repeated)
        yield f"two rows have the path {path}; to add columns to it, pass --row-headers N"


def _is_a_name_and_figures(row: Row) -> bool:
    name, *rest = [value and value.type for value in row.values]
    return bool(rest) and name != "number" and "text" not in rest


def _shown(path: tuple[str, ...]) -> str:
    return repr(" > ".join(path))
