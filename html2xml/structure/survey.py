"""The first look at a page: each table as a reader sees it, and whether it is data."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from html2xml.model.evidence import Evidence, Target, Tier
from html2xml.model.grid import Grid, Page, Prose
from html2xml.model.options import ReadOptions
from html2xml.model.rulebook import Verdict
from html2xml.structure.cleanup.passes import tidied
from html2xml.structure.features import Features
from html2xml.structure.parts.whole import Whole
from html2xml.structure.rules.kind import KIND
from html2xml.structure.sheet import Sheet

NEVER_A_PART = ("hidden", "ignored", "navigation", "menu", "menubar")


class PageSurvey(NamedTuple):
    blocks: Sequence[Prose | Grid]
    """Where parts were joined, the whole stands first, and the others are empty."""
    sheets: Sequence[Sheet]
    kinds: Sequence[Verdict]
    """In step with the sheets, of which each grid has one."""


def surveyed(page: Page, options: ReadOptions) -> PageSurvey:
    surveyor = _Surveyor(page, options)
    if len(surveyor.sheets) > 1:
        from html2xml.structure.parts.frozen import beside_their_labels
        from html2xml.structure.parts.stacks import one_under_another

        surveyor.join(beside_their_labels)
        surveyor.join(one_under_another)
    return PageSurvey(surveyor.blocks, [*surveyor.sheets.values()], [*surveyor.kinds.values()])


class _Surveyor:
    def __init__(self, page: Page, options: ReadOptions) -> None:
        self.options = options
        self.blocks = page.blocks
        self.sheets = {grid.number: tidied(grid, options.skip_rows) for grid in page.grids}
        self.kinds = {number: self._kind(sheet) for number, sheet in self.sheets.items()}

    def _kind(self, sheet: Sheet) -> Verdict:
        return KIND.resolve(Features(sheet, self.options))

    def join(self, find: Callable[[Sequence[Sheet | Prose | None]], Iterable[Whole]]) -> None:
        """Parts are joined only if they then make a data table."""
        blocks: list[Prose | Grid] = []
        done = 0
        for whole in find(self._candidates()):
            sheet = tidied(whole.grid, self.options.skip_rows)
            if (kind := self._kind(sheet)).role() != "data":
                continue
            number = whole.grid.number
            parts = [self.blocks[place] for place in whole.places]
            others = [p.number for p in parts if isinstance(p, Grid) and p.number != number]
            evidence = whole.finding.on_table() + sheet.evidence
            self.sheets[number], self.kinds[number] = replace(sheet, evidence=evidence), kind
            self.kinds |= dict.fromkeys(others, _part_of(number, whole))
            blocks += [*self.blocks[done : whole.places.start], whole.grid]
            blocks += (Grid(other, ()) for other in others)
            done = whole.places.stop
        self.blocks = [*blocks, *self.blocks[done:]]

    def _candidates(self) -> list[Sheet | Prose | None]:
        """In step with the blocks. A frame is no part, nor is a table in a data table's cell."""
        holders = [sheet for sheet in self.sheets.values() if sheet.grid.holds_tables]
        barred = {sheet.grid.number for sheet in holders}
        for sheet in holders:
            if self.kinds[sheet.grid.number].role() == "data":
                barred.update(inner for _, cell in sheet.detailed for inner in cell.detail.tables)

        def candidate(grid: Grid) -> Sheet | None:
            is_barred = grid.number in barred or grid.fixed_width or grid.role in NEVER_A_PART
            sheet = self.sheets[grid.number]
            return None if is_barred or not grid.rows or sheet.is_declared else sheet

        return [block if isinstance(block, Prose) else candidate(block) for block in self.blocks]


def _part_of(number: int, whole: Whole) -> Verdict:
    reason = f"it is part of table {number}"
    claim = Evidence(Target("table"), "layout", Tier.MARKUP, reason, whole.finding.name)
    return Verdict({0: claim}, [(0, claim)])
