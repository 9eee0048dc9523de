"""Which leading columns hold the rows' headers? They are an unbroken run from the left."""

from collections.abc import Iterator
from itertools import islice, pairwise

from html2xml.languages.wording import says
from html2xml.model.evidence import Tier
from html2xml.model.patterns import regex
from html2xml.model.rulebook import Rulebook
from html2xml.structure.cell_shape import FIGURES, cell_shape, is_bracketed_figure
from html2xml.structure.features import Frame, share
from html2xml.values.shape import Shape

ROW_HEADERS: Rulebook[Frame] = Rulebook("column")

LINE_NUMBER = regex(r"(?:(\w+) )?(\d{1,4})\.?")
MOST_ROW_HEADERS = 8
LONGEST_NAME = 60


def _leading(table: Frame) -> range:
    """The last column is never a header: something must be left to be the values."""
    return range(min(table.features.width - 1, MOST_ROW_HEADERS))


def _holds_labels(table: Frame, column: int) -> bool:
    """Words or dates that leave room for values beside them."""
    rows = [row for row in table.sample if row[column].text and row[column] is not row[-1]]
    shapes = [cell_shape(row[column]) for row in rows]
    return share([shape > Shape.NUMBER for shape in shapes]) > 0.6


@ROW_HEADERS.rule("row-header", Tier.USER, "--row-headers says so")
def given_row_headers(table: Frame) -> range:
    return range(min(table.features.options.row_headers or 0, table.features.width))


@ROW_HEADERS.rule("data", Tier.USER, "--row-headers ends before it")
def given_first_data_column(table: Frame) -> Iterator[int]:
    count = table.features.options.row_headers
    if count is not None and count < table.features.width:
        yield count


@ROW_HEADERS.rule("line-number", Tier.MARKUP, "it only numbers the lines of the labels beside it")
def line_numbers(table: Frame) -> Iterator[int]:
    if table.features.width < 3 or not _holds_labels(table, 1):
        return
    own = [cell.text for cell in table.headings(0) if cell not in table.headings(1)]
    matches = [LINE_NUMBER.fullmatch(row[0].text) for row in table.sample if row[0].text]
    numbers = [int(m[2]) for m in matches if m and says("line_number", m[1] or "")]
    counts_up = len(numbers) == len(matches) > 2 and all(a < b for a, b in pairwise(numbers))
    # A blank heading beside a named column is more often over ranks, which are data.
    is_unnamed = own or table.headings(0) or not table.headings(1)
    if counts_up and numbers[0] < 1000 and is_unnamed and says("line_number", " ".join(own)):
        yield 0


@ROW_HEADERS.rule("row-header", Tier.MARKUP, "its cells are th, or have scope=row")
def th_column(table: Frame) -> range:
    """An empty column before such a column goes with it."""
    count = 0
    for column in _leading(table) if table.features.th_is_sane else ():
        cells = [row[column] for row in table.sample if row[column].text]
        if share([c.header or c.detail.scope in ("row", "rowgroup") for c in cells]) > 0.6:
            count = column + 1
        elif cells:
            break
    return range(count)


@ROW_HEADERS.rule("row-header", Tier.MARKUP, "it holds the keys of the groups that th cells span")
def keys_within_groups(table: Frame) -> Iterator[int]:
    groups = [row[0].header and row[0].rowspan > 1 for row in table.sample]
    if not table.head and table.features.width == 3 and share(groups) > 0.5:
        yield 1


@ROW_HEADERS.rule("data", Tier.MARKUP, "it is the first td column after the th columns")
def after_th_columns(table: Frame) -> Iterator[int]:
    declared = th_column(table)
    if declared and not (len(declared) == 1 and list(line_numbers(table))):
        yield len(declared)


@ROW_HEADERS.rule("row-header", Tier.SPANS, "it holds labels under a blank or spanning corner")
def under_the_corner(table: Frame) -> Iterator[int]:
    corner = table.headings(0)
    has_headings = any(table.headings(x) != corner for x in range(1, table.features.width))
    for column in _leading(table)[1:] if has_headings else ():
        if table.headings(column) not in ([], corner) or not _holds_labels(table, column):
            return
        if corner and not table.headings(column) and not table.features.numeric_columns:
            return
        yield column


@ROW_HEADERS.rule("row-header", Tier.SPANS, "it holds labels under a corner that spans all levels")
def under_a_tall_corner(table: Frame) -> Iterator[int]:
    """Only without `th`: an author who marks column headers would have marked these too."""
    if len(table.head) < 2 or table.features.has_th_row or not table.features.numeric_columns:
        return
    for column in _leading(table):
        is_tall = table.rows[table.head[0]][column] is table.rows[table.head[-1]][column]
        if not is_tall or not (
            _holds_names(table, column) if column else not _is_one_amount(table)
        ):
            return
        yield column


def _holds_names(table: Frame, column: int) -> bool:
    texts = [row[column].text for row in table.sample]
    is_name = [bool(text) and len(text) < LONGEST_NAME and "%" not in text for text in texts]
    return _holds_labels(table, column) and share(is_name) > 0.8


@ROW_HEADERS.rule("row-header", Tier.CONTENT, "it names the rows that the first column groups")
def names_within_groups(table: Frame) -> Iterator[int]:
    """The first column is written once for each group, and left blank below."""
    features = table.features
    if features.width < 3 or features.has_th_row or not features.numeric_columns:
        return
    unnamed = [row for row in table.sample if not row[0].text]
    names = [cell_shape(row[1]) > Shape.NUMBER for row in unnamed]
    is_short = all(len(row[1].text) < LONGEST_NAME for row in table.sample)
    if len(names) > 1 and all(names) and is_short and _holds_labels(table, 1):
        yield 1


@ROW_HEADERS.rule("row-header", Tier.STYLE, "it is bold like the labels before it, which repeat")
def bold_names(table: Frame) -> Iterator[int]:
    rows = [row for row in table.sample if table.features.width > 2 and row[1] is not row[-1]]
    rows = [row for row in rows if row[0] is not row[1]]
    repeats = len({row[0].text for row in rows}) < len({(row[0].text, row[1].text) for row in rows})
    is_bold = all(row[0].style.bold and row[1].style.bold for row in rows)
    if repeats and is_bold and _holds_labels(table, 1):
        figures = (cell for row in rows for cell in row[2:] if cell_shape(cell) is Shape.NUMBER)
        yield from (1 for first in islice(figures, 1) if not first.style.bold)


@ROW_HEADERS.rule("row-header", Tier.CONTENT, "it holds the labels beside the line numbers")
def after_line_numbers(table: Frame) -> Iterator[int]:
    return (1 for _ in line_numbers(table))


@ROW_HEADERS.rule("data", Tier.CONTENT, "it holds amounts, like the columns beside it")
def amounts_first(table: Frame) -> Iterator[int]:
    cells = [row[0] for row in table.sample if row[0].text]
    if table.features.width < 2 or not cells:
        return
    if all(cell_shape(cell) in (Shape.NUMBER, Shape.MISSING) for cell in cells):
        headings = [table.headings(column)[-1:] for column in (0, 1)]
        periods = [cell_shape(h[0]) in (Shape.YEAR, Shape.DATE) for h in headings if h]
        if periods == [True, True] or _is_one_amount(table):
            yield 0


def _is_one_amount(table: Frame) -> bool:
    """The first column has one figure, which is no rank or code, and perhaps one in brackets."""
    cells = [row[0] for row in table.sample if row[0].text]
    if len(cells) == 2 and is_bracketed_figure(cells[1].text):
        cells.pop()
    return len(cells) == 1 and cell_shape(cells[0]) in FIGURES and not cells[0].text.isdigit()


@ROW_HEADERS.rule("row-header", Tier.DEFAULT, "the first column names the rows")
def first_column(table: Frame) -> range:
    return _leading(table)[:1]
