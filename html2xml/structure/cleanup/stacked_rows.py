"""Clean-up: rows that share one `tr`, lined up by line breaks, and figures set under others.

| Cash<br>Stock | 410<br>1,250 |   becomes   | Cash  | 410   |
                                             | Stock | 1,250 |
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from html2xml.languages.wording import says
from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.structure.cell_shape import (
    BRACKETS,
    FIGURES,
    cell_shape,
    is_bracketed_figure,
    starts_like_a_figure,
)
from html2xml.structure.cleanup.visible_columns import are_one_unit
from html2xml.structure.features import MOST_HEADER_ROWS
from html2xml.structure.findings import finding
from html2xml.structure.sheet import Cells, Sheet, blank, filled
from html2xml.values.shape import Shape, shape_of

STACKED = finding("stacked-rows", "unfolded", "its cells hold several rows, line under line")
OF_WHICH = finding("bracketed-row", "unfolded", "its bracketed figures are a row of their own")
SUBTOTAL_BESIDE = finding("subtotal-beside", "unfolded", "a sum shares the row of its last addend")

BRACKETED_TAIL = regex(r"(.+?) ?([(（\[［〔].+[)）\]］〕])")
MEASURE = regex(r"\d[\d,.]{0,20} ?([^\s\d]{1,4})")
INDENT = 12.0

Lines = dict[GridCell, Sequence[str]]


def split_stacked_rows(sheet: Sheet) -> Sheet:
    stacks = {y for y, cell in sheet.detailed if cell.detail.lines and _has_figures(cell)}
    split = {y: lines for y in sorted(stacks) if (lines := _lines(sheet.rows[y]))}
    return sheet if _are_records(sheet, split) else _split(sheet, split)


def _are_records(sheet: Sheet, split: Mapping[int, Lines]) -> bool:
    """Row after row has a name over its subtitle, and a figure over its share or its change."""
    if len(split) < 2 or len(split) < len(sheet.rows) - min(split):
        return False
    rows = [sheet.rows[y] for y in split]
    if any(
        len(row[0].lines) != 2 or row[0].lines[1][0] in BRACKETS or row[0] not in lines
        for row, lines in zip(rows, split.values(), strict=True)
    ):
        return False
    return any(all(map(_has_two_kinds, column)) for column in [*zip(*rows, strict=True)][1:])


def _has_two_kinds(cell: GridCell) -> bool:
    kinds = [("%" in line, line[0] in "(+-−") for line in cell.lines]
    return len(kinds) == 2 and kinds[0] < kinds[1]


def split_only_row(sheet: Sheet) -> Sheet:
    """A whole table may be one row, with a column in each cell, heading and all."""
    cells = filled(sheet.rows[0]) if len(sheet.rows) == 1 else []
    if len(cells) < 2 or len({len(c.lines) for c in cells}) > 1 or len(cells[0].lines) < 3:
        return sheet
    has_figures = any(all(shape_of(line) in FIGURES for line in c.lines[1:]) for c in cells[1:])
    is_whole = has_figures and all(" ".join(cell.lines) == cell.text for cell in cells)
    return _split(sheet, {0: {cell: cell.lines for cell in cells}}) if is_whole else sheet


def _has_figures(cell: GridCell) -> bool:
    """Or several lines of one measure, such as `12 g` over `4 g`."""
    if cell_shape(cell) is Shape.NUMBER:
        return not says("unit_above", cell.text)
    units = {(found := MEASURE.fullmatch(line)) and found[1] for line in cell.detail.lines}
    return len(units) == 1 and all(units)


def _split(sheet: Sheet, split: Mapping[int, Lines]) -> Sheet:
    return sheet.with_parted_rows({y: _rows(sheet.rows[y], split[y]) for y in split}, STACKED)


def _lines(row: Cells) -> Lines | None:
    """The lines of each cell that is to be split. Any other then spans the new rows."""
    label, *others = filled(row)
    figures = [cell for cell in others if _has_figures(cell)]
    if not figures or label is not row[0] or not all(_is_column(cell) for cell in figures):
        return None
    if any(cell.rowspan > 1 for cell in (label, *figures)):
        return None
    if all(len(cell.lines) == 2 and is_bracketed_figure(cell.lines[1]) for cell in figures):
        if parts := _named_apart(label.text, figures[0].lines[1]):
            return {label: parts} | {cell: cell.lines for cell in others if len(cell.lines) == 2}
        if len(label.lines) != 2 or not label.lines[1][0].isupper():
            return None
    amounts = [cell for cell in others if cell in figures or starts_like_a_figure(cell)]
    for lines in (_plain(label, others), _spaced(label, others)):
        count = len(lines[figures[0]])
        if count > 1 and all(len(lines[cell]) == count for cell in amounts):
            is_named = len(lines[label]) == count and not _is_wrapped(label)
            has_years = any(map(_are_years, others[: others.index(figures[0]) + 1]))
            if has_years or (len(label.lines) == 1 and _are_alike(figures)):
                del lines[label]
            elif not is_named:
                continue
            return {cell: own for cell, own in lines.items() if len(own) == count}
    return None


def _plain(label: GridCell, others: Cells) -> Lines:
    """A line of the label that ends with a colon is a section, and has no figures."""
    lines: Lines = {label: label.lines}
    sections = [index for index, text in enumerate(label.lines[:-1]) if text.endswith(":")]
    for cell in others:
        is_short = len(cell.lines) > 1 and len(cell.lines) + len(sections) == len(label.lines)
        lines[cell] = _with_blanks(cell.lines, sections) if is_short else cell.lines
    return lines


def _spaced(label: GridCell, others: Cells) -> Lines:
    return {cell: _with_blanks(cell.lines, cell.detail.blank_lines) for cell in (label, *others)}


def _with_blanks(lines: Sequence[str], blanks: Sequence[int]) -> list[str]:
    rest, places = iter(lines), set(blanks)
    return ["" if y in places else next(rest, "") for y in range(len(lines) + len(places))]


def _is_column(cell: GridCell) -> bool:
    """Not a fraction or a range that wraps."""
    return " ".join(cell.lines) in cell.text and not any(
        len(line) > 1 and line[-1] in "-–/±" and line[0].isdigit() for line in cell.lines
    )


def _are_years(cell: GridCell) -> bool:
    return len(cell.lines) > 1 and all(shape_of(line) is Shape.YEAR for line in cell.lines)


def _is_wrapped(label: GridCell) -> bool:
    first, *rest = label.lines
    is_lower = first[0].isupper() and any(line[:2].islower() and line[0].isalpha() for line in rest)
    return is_lower or any(says("unfinished", line) for line in label.lines[:-1] if line[-1] != ":")


def _are_alike(figures: Cells) -> bool:
    """Several columns, and not an amount over its percentage."""
    return len(figures) > 1 and all(len({"%" in x for x in c.lines}) == 1 for c in figures)


def _rows(row: Cells, lines: Lines) -> list[Cells]:
    split = {cell: _cells(cell, texts) for cell, texts in lines.items()}
    count = len(next(iter(split.values())))
    rows = [[split[c][y] if c in split else c for c in row] for y in range(count)]
    return [cells for y, cells in enumerate(rows) if any(texts[y] for texts in lines.values())]


def _cells(cell: GridCell, lines: Sequence[str]) -> list[GridCell]:
    """A sign that was joined to the whole stack belongs to its first line, or its last."""
    before, _, after = cell.text.partition(" ".join(cell.lines))
    texts = list(lines)
    shown = [y for y, text in enumerate(texts) if text]
    texts[shown[0]] = before + texts[shown[0]]
    texts[shown[-1]] += after
    links = cell.detail.links if len(cell.detail.links) == len(texts) else ()
    bare = cell.detail._replace(lines=(), runs=(), blank_lines=(), tag=None, is_fused=False)
    details = [bare._replace(links=(link,)) for link in links] or [bare] * len(texts)
    return [replace(cell, text=t, detail=d) for t, d in zip(texts, details, strict=True)]


def name_bracketed_rows(sheet: Sheet) -> Sheet:
    """One label spans a row of figures and a row of bracketed ones.

    | Staff [temporary] | 740  |   becomes   | Staff       | 740  |
    |                   | [95] |             | [temporary] | [95] |
    """
    named: dict[int, Cells] = {}
    for index, label in enumerate(sheet.columns[0] if sheet.grid.has_spans else ()):
        if label.rowspan != 2 or not label.text or not sheet.is_from_above(index, 0):
            continue
        above, row = sheet.rows[index - 1], sheet.rows[index]
        figures = [c.text for c in filled(row) if c not in above and cell_shape(c) in FIGURES]
        is_aside = bool(figures) and all(map(is_bracketed_figure, figures))
        if is_aside and (parts := _named_apart(label.text, figures[0])):
            for y, cell in enumerate(_cells(label, parts), index - 1):
                style = cell.style._replace(indent=cell.style.indent + INDENT * (y == index))
                own = replace(cell, style=style)
                named[y] = [own if each is label else each for each in sheet.rows[y]]
    return sheet.with_rows(named, OF_WHICH)


def _named_apart(label: str, figure: str) -> tuple[str, str] | None:
    """Round brackets may mean a loss or an error, unless the label says otherwise. Where it says
    nothing of square ones, they name the row themselves, as the notes of such tables do."""
    is_square = figure[0] not in "(（"
    match = BRACKETED_TAIL.fullmatch(label) if len(label) < 200 else None
    if match and (says("of_which", match[2]) or (is_square and match[2][0] not in "(（")):
        return match[1], match[2]
    return (label, f"{figure[0]} {BRACKETS[figure[0]]}") if is_square else None


def lower_subtotals(sheet: Sheet) -> Sheet:
    """The last figure of an inner column may share its row with their sum, in the outer column.

    | Cash | 700 | 1,000 |   becomes   | Cash | 700 |       |
                                       |      |     | 1,000 |
    """
    outer = next(filter(None, map(_outer_columns, sheet.rows[:MOST_HEADER_ROWS])), [])
    shared = [
        y
        for y, row in enumerate(sheet.rows if outer else ())
        if any(
            row[x] is not row[x - 1] and {*map(cell_shape, row[x - 1 : x + 1])} <= {*FIGURES}
            for x in outer
        )
    ]
    alone = [
        sum(bool(row[x].text) != bool(row[x - 1].text) for row in sheet.rows)
        for x in outer
        if shared
    ]
    if not shared or min(alone) < 2 * len(shared):
        return sheet
    parts = {
        y: [
            [blank(cell) if x in outer else cell for x, cell in enumerate(sheet.rows[y])],
            [cell if x in outer else blank(cell) for x, cell in enumerate(sheet.rows[y])],
        ]
        for y in shared
    }
    return sheet.with_parted_rows(parts, SUBTOTAL_BESIDE)


def _outer_columns(row: Cells) -> list[int]:
    """Under `£ | £ | £ | £`, the second and the fourth."""
    units = [x for x, cell in enumerate(row) if cell.text == row[-1].text] if len(row) > 4 else []
    is_paired = len(units) == 4 and len({*row[-4:]}) == 4 and are_one_unit(row[-4], row[-1])
    return units[1::2] if is_paired and units[0] == len(row) - 4 else []
