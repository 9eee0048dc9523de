"""The clean-up passes, in order."""

from html2xml.model.grid import Grid
from html2xml.structure.cleanup.pieces import join_pieces
from html2xml.structure.cleanup.spacer_rows import drop_spacer_rows
from html2xml.structure.cleanup.visible_columns import (
    drop_spacer_columns,
    merge_staggered_columns,
)
from html2xml.structure.sheet import Sheet


def tidied(grid: Grid, skip_rows: int) -> Sheet:
    """The passes that need nothing but the grid. They are enough to tell data from layout."""
    sheet = drop_spacer_rows(grid)
    return _visible_columns(join_pieces(sheet))


def _visible_columns(sheet: Sheet) -> Sheet:
    return merge_staggered_columns(drop_spacer_columns(sheet)) if sheet.rows else sheet
