"""Reads every grid of a page, each in the light of what stands around it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from html2xml.model.evidence import Evidence
from html2xml.model.grid import Page, Prose
from html2xml.model.options import ReadOptions
from html2xml.model.table import UNTITLED, Table
from html2xml.structure.assemble import Circumstances, Draft
from html2xml.structure.context import continued
from html2xml.structure.context.footnotes import Footnotes
from html2xml.structure.context.surroundings import Surroundings, line_of
from html2xml.structure.hierarchy.outline import OpenHeading
from html2xml.structure.roles import assign_roles
from html2xml.structure.sheet import Sheet, filled
from html2xml.structure.survey import surveyed
from html2xml.structure.transpose import transposed
from html2xml.structure.warnings import with_warnings
from html2xml.values.conventions import Conventions

LAST_ROWS_WITH_NOTES = 40
UNSTATED = Conventions()


def printed_tables(
    page: Page, options: ReadOptions, source: str, conventions: Conventions = UNSTATED
) -> dict[int, Table]:
    """All the page's tables by number, in reading order."""
    return _PageReader(page, options, conventions, source).read()


def arranged(
    page: Page,
    tables: dict[int, Table],
    options: ReadOptions,
    conventions: Conventions,
) -> list[Prose | Table]:
    """The page's prose and tables in reading order, joined and transposed as the options ask."""
    data = {number for number, table in tables.items() if not table.skipped}
    tables = {n: with_warnings(table, options, len(data)) for n, table in tables.items()}
    if options.join:
        tables = continued.join_chains(tables)
    if options.transpose:
        tables = {n: transposed(t, conventions) if t.columns else t for n, t in tables.items()}
    return [
        block if isinstance(block, Prose) else tables[block.number]
        for block in page.blocks
        if (block.within not in data if isinstance(block, Prose) else block.number in tables)
    ]


class _PageReader:
    def __init__(
        self, page: Page, options: ReadOptions, conventions: Conventions, source: str
    ) -> None:
        self.options = options
        self.source = source
        self.conventions = conventions
        blocks, self.sheets, self.kinds = surveyed(page, options)
        judged = zip(self.sheets, self.kinds, strict=True)
        data = {sheet.grid.number for sheet, kind in judged if kind.role() == "data"}
        self.surroundings = Surroundings(blocks, data)
        self.before: Table | None = None
        self.left_open: Sequence[OpenHeading] = ()

    def read(self) -> dict[int, Table]:
        tables = {}
        for sheet, kind in zip(self.sheets, self.kinds, strict=True):
            number = sheet.grid.number
            skipped = None if kind.role() == "data" else kind.winners[0].reason
            is_asked_for = self.options.all or number in self.options.table
            if sheet.rows and (is_asked_for or not skipped):
                table = self._convert(sheet, is_data=not skipped)
            else:
                table = Table(number, UNTITLED, "layout", sheet.grid)
            tables[number] = self._finished(table, kind.evidence(), skipped)
        return tables

    def _convert(self, sheet: Sheet, is_data: bool) -> Table:
        grid = sheet.grid
        above = self.surroundings.above(grid)
        lines = chain(_last_lines(sheet), self.surroundings.below(grid))
        footnotes = Footnotes(lines, self.surroundings.anchors)
        setting = Circumstances(above, footnotes, self.conventions, self.options)
        draft = Draft(assign_roles(sheet, footnotes, self.options), setting)
        before = self.before if is_data else None
        finding = before and continued.continuation(
            before, grid, above, draft.column_paths, draft.title.text
        )
        if finding:
            # It takes the title of the table before, for this reason.
            draft.title = draft.title._replace(finding=finding)
        table, left_open = draft.finish(self.left_open if finding else ())
        if before and finding:
            columns = [
                own._replace(path=old.path, period=old.period, asides=own.asides or old.asides)
                for own, old in zip(table.columns, before.columns, strict=True)
            ]
            table = replace(table, title=before.title, continues=before.number, columns=columns)
        if is_data:
            self.before, self.left_open = table, left_open
        return table

    def _finished(self, table: Table, evidence: list[Evidence], skipped: str | None) -> Table:
        return replace(
            table,
            source=self.source,
            kind="layout" if skipped else table.kind,
            skipped=skipped,
            evidence=[*evidence, *table.grid.evidence, *table.evidence],
        )


def _last_lines(sheet: Sheet) -> Iterator[Prose]:
    """The table's last rows of running text, where its own footnotes may stand."""
    for row in sheet.rows[1:][-LAST_ROWS_WITH_NOTES:]:
        cells = filled(row)
        if len(cells) == 1 and not cells[0].detail.runs:
            yield from map(Prose, cells[0].lines)
        elif len(cells) == 1 or (len(cells) == 2 and len(cells[1].text) > 25):
            yield line_of(cells)
