"""Reads every grid of a page, each in the light of what stands around it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from html2xml.model.evidence import Evidence
from html2xml.model.grid import Grid, Page, Prose
from html2xml.model.options import ReadOptions
from html2xml.model.table import UNTITLED, Table
from html2xml.structure.assemble import Draft, Setting
from html2xml.structure.context import continued, stated_scale
from html2xml.structure.context.footnotes import Footnotes
from html2xml.structure.context.surroundings import Surroundings, line_of
from html2xml.structure.doubts import doubts
from html2xml.structure.features import Features
from html2xml.structure.roles import assign_roles, tidied
from html2xml.structure.rules.kind import KIND
from html2xml.structure.sheet import Sheet, filled
from html2xml.structure.transpose import transposed
from html2xml.values.conventions import Conventions
from html2xml.values.scale import Scale

LAST_ROWS_WITH_NOTES = 40


def read_page(page: Page, options: ReadOptions, source: str) -> list[Prose | Table]:
    """The page's prose and all its tables, in reading order."""
    conventions = Conventions(options.locale, page.lang, options.null_values)
    tables = _PageReader(page, options, conventions, source).read()
    data = {number for number, table in tables.items() if not table.skipped}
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
        self.sheets = [tidied(grid) for grid in page.grids]
        self.kinds = [KIND.resolve(Features(sheet, options)) for sheet in self.sheets]
        numbered = zip(page.grids, self.kinds, strict=True)
        data = {grid.number for grid, kind in numbered if kind.role() == "data"}
        self.surroundings = Surroundings(page.blocks, data)
        self.standing = dict(stated_scale.standing_scales(page.blocks))
        self.before: Table | None = None
        self.scales_before: Sequence[Scale] = ()
        self.lead_in_before: Sequence[Scale] = ()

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
        setting = Setting(above, footnotes, self.conventions, self.options)
        draft = Draft(assign_roles(sheet, footnotes, self.options), setting)
        before = self.before if is_data and self._continues(draft, grid) else None
        lead_in = self._lead_in(draft)
        scales = [*draft.stated_scales, *lead_in] or (self.scales_before if before else [])
        if all(scale.power is None for scale in scales) and grid.number in self.standing:
            scales = [*scales, self.standing[grid.number]]
        table = draft.finish(scales)
        if before:
            columns = zip(table.columns, before.columns, strict=True)
            table = replace(
                table,
                title=before.title,
                continues=before.number,
                columns=[c._replace(path=old.path, period=old.period) for c, old in columns],
            )
        if is_data:
            self.before, self.scales_before, self.lead_in_before = table, scales, lead_in
        return table

    def _lead_in(self, draft: Draft) -> Sequence[Scale]:
        """The statements in the lines above, which may lead in several tables."""
        above = draft.setting.above
        scales = stated_scale.scales_above(above)
        if scales or self.before is None:
            return scales
        has_same_columns = draft.column_paths == [column.path for column in self.before.columns]
        is_own = bool(draft.sheet.grid.caption) and not has_same_columns
        is_shared = not is_own and stated_scale.shares_a_lead_in(above, has_same_columns)
        return self.lead_in_before if is_shared else ()

    def _continues(self, draft: Draft, grid: Grid) -> bool:
        title = " ".join(line.text for line in draft.title.lines)
        return self.before is not None and continued.continues(
            self.before, grid, draft.setting.above, draft.column_paths, title
        )

    def _finished(self, table: Table, evidence: list[Evidence], skipped: str | None) -> Table:
        warnings = () if skipped else tuple(doubts(table))
        return replace(
            table,
            source=self.source,
            kind="layout" if skipped else table.kind,
            skipped=skipped,
            warnings=table.warnings + warnings,
            evidence=[*evidence, *table.evidence],
        )


def _last_lines(sheet: Sheet) -> Iterator[Prose]:
    """The table's last rows of running text, where its own footnotes may stand."""
    for row in sheet.rows[1:][-LAST_ROWS_WITH_NOTES:]:
        cells = filled(row)
        if len(cells) == 1 and not cells[0].detail.runs:
            yield from map(Prose, cells[0].lines)
        elif len(cells) == 1 or (len(cells) == 2 and len(cells[1].text) > 25):
            yield line_of(cells)
