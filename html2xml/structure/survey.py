"""The first look at a page: each grid as a reader sees it, and whether it is data."""

from collections.abc import Sequence
from typing import NamedTuple

from html2xml.model.grid import Grid, Page, Prose
from html2xml.model.options import ReadOptions
from html2xml.model.rulebook import Verdict
from html2xml.structure.features import Features
from html2xml.structure.roles import tidied
from html2xml.structure.rules.kind import KIND
from html2xml.structure.sheet import Sheet


class PageSurvey(NamedTuple):
    blocks: Sequence[Prose | Grid]
    sheets: Sequence[Sheet]
    kinds: Sequence[Verdict]
    """In step with the sheets, of which each grid has one."""


def surveyed(page: Page, options: ReadOptions) -> PageSurvey:
    sheets = [tidied(grid) for grid in page.grids]
    kinds = [KIND.resolve(Features(sheet, options)) for sheet in sheets]
    return PageSurvey(page.blocks, sheets, kinds)
