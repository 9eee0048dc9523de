"""The clean-up passes, in order."""

from html2xml.model.grid import Grid
from html2xml.model.options import ReadOptions
from html2xml.structure.cleanup import margins, pairs, stray_cells
from html2xml.structure.cleanup.column_groups import unfold_column_groups
from html2xml.structure.cleanup.marks import take_mark_columns, take_marks
from html2xml.structure.cleanup.pieces import (
    join_colons,
    join_pieces,
    join_split_decimals,
    join_unit_words,
)
from html2xml.structure.cleanup.reference_marks import take_leading_marks, take_reference_marks
from html2xml.structure.cleanup.spacer_rows import (
    drop_filter_row,
    drop_spacer_rows,
    drop_tall_label_rows,
)
from html2xml.structure.cleanup.stacked_rows import (
    lower_subtotals,
    name_bracketed_rows,
    split_only_row,
    split_stacked_rows,
)
from html2xml.structure.cleanup.tall_records import unfold_tall_records
from html2xml.structure.cleanup.visible_columns import (
    drop_spacer_columns,
    indent_by_empty_cells,
    merge_staggered_columns,
)
from html2xml.structure.context.footnotes import Footnotes
from html2xml.structure.sheet import Sheet


def tidied(grid: Grid, skipped: int) -> Sheet:
    """The passes that need nothing but the grid. They are enough to tell data from layout."""
    sheet = Sheet(grid, grid.rows, range(len(grid.rows)), range(grid.width))
    sheet = drop_spacer_rows(margins.skip_rows(margins.drop_sheet_frame(sheet), skipped))
    sheet = _visible_columns(join_pieces(sheet))
    return pairs.lift_periods(split_only_row(sheet)) if sheet.rows else sheet


def cleaned(tidy: Sheet, footnotes: Footnotes, options: ReadOptions) -> Sheet:
    """The passes for a table that is to be read. Those that a flag settles are left out."""
    is_free = options.header_rows is None and options.row_headers is None and not tidy.is_declared
    sheet = take_reference_marks(drop_tall_label_rows(tidy), footnotes)
    sheet = stray_cells.fill_ditto_marks(name_bracketed_rows(split_stacked_rows(sheet)))
    sheet = take_mark_columns(join_unit_words(take_marks(sheet, footnotes)), footnotes)
    sheet = stray_cells.drop_group_icons(join_split_decimals(take_leading_marks(sheet, footnotes)))
    if is_free:
        sheet = stray_cells.raise_details(drop_filter_row(join_colons(sheet)))
        sheet = lower_subtotals(margins.take_picture_captions(margins.take_side_menu(sheet)))
        sheet = stray_cells.join_item_numbers(stray_cells.place_wide_units(sheet))
        sheet = margins.take_preamble(margins.take_top_right_remarks(sheet))
        sheet = stray_cells.part_scales_from_sections(sheet)
    sheet = sheet if sheet is tidy else _visible_columns(sheet)
    if not is_free:
        return indent_by_empty_cells(sheet)
    sheet = indent_by_empty_cells(stray_cells.put_labels_first(sheet))
    if pairs.is_mixed(sheet.rows):
        return pairs.unfold_mixed_cells(sheet)
    sheet = unfold_column_groups(unfold_tall_records(sheet))
    return pairs.unfold_keys_above(pairs.unfold_pairs(sheet))


def _visible_columns(sheet: Sheet) -> Sheet:
    if not sheet.rows or sheet.is_declared:
        return sheet
    return merge_staggered_columns(drop_spacer_columns(sheet))
