"""Which of the first rows are headers? The head is the unbroken run of them from the top."""

from collections.abc import Iterator
from itertools import pairwise

from html2xml.languages.wording import says
from html2xml.languages.years import names_a_year
from html2xml.model.evidence import Tier
from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.model.rulebook import Rulebook
from html2xml.structure.cell_shape import cell_shape, is_unit_heading, starts_like_a_figure
from html2xml.structure.cleanup.pairs import KEYS_ABOVE, PAIRS_SIDE_BY_SIDE
from html2xml.structure.features import Features, is_column_letters, share
from html2xml.structure.rules import likeness
from html2xml.structure.sheet import filled
from html2xml.values.scale import is_scale_line, scale_of
from html2xml.values.shape import Shape, shape_of

HEADER_ROWS: Rulebook[Features] = Rulebook("row")

MOST_ROWS_ABOVE_UNITS = 7
WHOLE_LOSS = regex(r"[$€£].*|\([\d,]+\)")
DIGITS = regex(r"\d+")


def _is_open(table: Features, row: int) -> bool:
    """The row has no label of its own, so it cannot be an ordinary data row."""
    return not table.has_stub(row) or scale_of(table.rows[row][0].text) is not None


def _subdivides(table: Features, row: int) -> bool:
    """The row splits a heading that spans several columns just above it."""
    above, cells = table.rows[row - 1], table.rows[row]
    return any(
        a is b and a.text and c is not d and (c.text and d.text)
        for (a, b), (c, d) in zip(pairwise(above), pairwise(cells), strict=True)
    )


@HEADER_ROWS.rule("header", Tier.USER, "--header-rows says so")
def given_header_rows(table: Features) -> range:
    return _given(table)


@HEADER_ROWS.rule("data", Tier.USER, "--header-rows ends above it")
def given_first_data_row(table: Features) -> range:
    stop = _given(table).stop
    return range(stop, min(stop + (table.options.header_rows is not None), len(table.rows)))


def _given(table: Features) -> range:
    """Title rows count towards the flag's number, unless they would use it up."""
    count = table.options.header_rows or 0
    stop = count if count > table.lead else table.lead + count
    return range(table.lead, min(stop, len(table.rows)))


@HEADER_ROWS.rule("data", Tier.MARKUP, "it is the first of the pairs that were moved into rows")
def unfolded_pair(table: Features) -> Iterator[int]:
    if any(x.rule in (PAIRS_SIDE_BY_SIDE.name, KEYS_ABOVE.name) for x in table.sheet.evidence):
        yield table.lead


@HEADER_ROWS.rule("header", Tier.MARKUP, "it is in thead, or above a text table's rule")
def in_thead(table: Features) -> Iterator[int]:
    for row in range(table.lead, table.declared_head):
        if row == table.lead or not (table.has_stub(row) and _has_td_amounts(table, row)):
            yield row


def _has_td_amounts(table: Features, row: int) -> bool:
    is_td = not any(cell.header for cell in table.entries(row))
    return is_td and not table.grid.fixed_width and table.has_amounts(row)


@HEADER_ROWS.rule("header", Tier.MARKUP, "its cells are th, or have scope=col")
def th_row(table: Features) -> Iterator[int]:
    for row in table.top if table.th_is_sane else ():
        entries = table.entries(row) if table.width > 1 else table.rows[row]
        declared = [cell.header or cell.detail.scope in ("col", "colgroup") for cell in entries]
        # A row of totals is often set in th.
        is_total = row > table.lead and table.has_stub(row) and table.has_numbers(row)
        is_total = is_total and (table.has_amounts(row) or not _subdivides(table, row))
        if share(declared) > 0.6 and not is_total and not 0 < table.declared_head <= row:
            yield row


@HEADER_ROWS.rule("data", Tier.MARKUP, "it is the first row after the declared headers")
def after_declared_headers(table: Features) -> Iterator[int]:
    first = table.declared_head
    if first > table.lead and not _gives_units(table, first):
        yield first
    for above, row in pairwise(table.top):
        entries = table.entries(above)
        is_after_th = entries and all(cell.header for cell in entries)
        if not is_after_th or any(cell.header for cell in table.entries(row)):
            continue
        splits = _subdivides(table, row) and not table.has_numbers(row)
        has_corner = not table.rows[above][0].text and _are_words_over_numbers(table, row)
        if not ((splits and (has_corner or _is_open(table, row))) or _gives_units(table, row)):
            yield row


@HEADER_ROWS.rule("data", Tier.MARKUP, "it pairs a th with a value, as the rows below do")
def th_keys(table: Features) -> Iterator[int]:
    first = table.rows[table.lead]
    is_grouped = table.width == 3 and first[0].rowspan > 1 and table.rows[-1][0].rowspan > 1
    is_pair = (_opens_with_a_pair(table) or is_grouped) and first[0].header and not first[1].header
    is_pair = is_pair and bool(first[0].text)
    if is_pair and share([row[0].header for row in table.sample]) > 0.5:
        yield table.lead


@HEADER_ROWS.rule("data", Tier.MARKUP, "its td cells name its own th in their headers attribute")
def own_headers(table: Features) -> Iterator[int]:
    cells = table.rows[table.lead]
    labels = {cell.detail.id for cell in cells if cell.header and cell.detail.scope == "row"}
    values = [cell for cell in filled(cells) if not cell.header]
    if values and all(labels.intersection(cell.detail.headers) for cell in values):
        yield table.lead


def _opens_with_a_pair(table: Features) -> bool:
    """The first row has two cells, and the next does not split the second."""
    first, below = table.rows[table.lead], table.lead + 1
    is_split = below < len(table.rows) and _subdivides(table, below)
    is_split = is_split and not (
        table.has_stub(below) and table.has_numbers(below) and first[0].header
    )
    return table.width > 1 and first[1] is first[-1] and not is_split


@HEADER_ROWS.rule("header", Tier.SPANS, "it splits a heading that spans several columns")
def under_a_spanning_heading(table: Features) -> Iterator[int]:
    for above, row in pairwise(table.top):
        if _subdivides(table, row) and (_is_open(table, row) or not table.has_numbers(row)):
            has_corner = table.has_stub(row) and table.rows[above][0].text
            is_words = not has_corner or _are_words_over_numbers(table, row)
            is_like_above = table.sheet.is_from_above(row, 0) or not table.has_amounts(row)
            if is_words and is_like_above and not _is_first_of_its_kind(table, row):
                yield row


def _is_first_of_its_kind(table: Features, row: int) -> bool:
    """In a table of words, a labelled row under a complete header is data."""
    return table.has_stub(row) and not table.numeric_columns and not _looks_like_heading(table, row)


@HEADER_ROWS.rule("header", Tier.SPANS, "a heading from the row above reaches down into it")
def beside_a_tall_heading(table: Features) -> Iterator[int]:
    for row in table.top[1:]:
        is_tall = any(table.sheet.is_from_above(row, column) for column in range(table.width))
        is_heading = not table.has_numbers(row) or _subdivides(table, row)
        if is_tall and is_heading and not table.has_stub(row) and not table.has_amounts(row):
            yield row


@HEADER_ROWS.rule("header", Tier.SPANS, "it gives the columns' units, or stands above those")
def down_to_the_units(table: Features) -> range:
    for row in table.top[1:MOST_ROWS_ABOVE_UNITS]:
        if _gives_units(table, row):
            return range(table.lead, row + 1)
        if table.is_lone(row) or (table.has_stub(row) and _has_only_numbers(table, row)):
            break
    return range(0)


def _gives_units(table: Features, row: int) -> bool:
    """Beside a label, a unit may be the value of a record, so every entry must be one."""
    if not table.has_units(row):
        return False
    entries = table.entries(row)
    is_whole = all(is_unit_heading(c.text) or says("notes_column", c.text) for c in entries)
    return _is_open(table, row) or (is_whole and len(entries) > 1)


def _has_only_numbers(table: Features, row: int) -> bool:
    cells = table.rows[row]
    return all(cell_shape(cells[x]) <= Shape.NUMBER for x in table.numeric_columns[-2:])


@HEADER_ROWS.rule("data", Tier.SPANS, "its label names a length of time, and it gives some")
def lengths_of_time(table: Features) -> Iterator[int]:
    return filter(table.gives_lengths_of_time, table.top)


@HEADER_ROWS.rule("header", Tier.CONTENT, "it gives the periods that the row above leaves out")
def period_row(table: Features) -> Iterator[int]:
    for above, row in pairwise(table.top):
        entries, upper = table.entries(row), table.entries(above)
        if not (entries and all(map(_is_period, entries)) and _are_words_over_numbers(table, row)):
            continue
        is_numbered = len(upper) > 1 and len({DIGITS.sub("0", cell.text) for cell in upper}) == 1
        is_sparse = not table.has_stub(above) and len(upper) < len(entries)
        if is_numbered or is_sparse or says("period_row_label", table.rows[row][0].text):
            yield row


@HEADER_ROWS.rule("header", Tier.CONTENT, "it ends the ranges of dates that the row above starts")
def ends_of_ranges(table: Features) -> Iterator[int]:
    for above, row in pairwise(table.top):
        pairs = [(table.rows[above][x], table.rows[row][x]) for x in table.numeric_columns[-2:]]
        if pairs and all(cell_shape(a) is Shape.DATE and _is_an_end(b.text) for a, b in pairs):
            yield row


def _is_an_end(text: str) -> bool:
    return text[:1] in "-–—" and shape_of(text[1:]) is Shape.DATE


def _is_period(cell: GridCell) -> bool:
    shape = cell_shape(cell)
    return shape in (Shape.YEAR, Shape.DATE) or (shape is Shape.TEXT and names_a_year(cell.text))


@HEADER_ROWS.rule("header", Tier.CONTENT, "it numbers or letters the columns")
def column_letters(table: Features) -> Iterator[int]:
    yield from (row for row in table.top if is_column_letters(table.rows[row]))
    entries = table.entries(table.lead)
    if entries and entries[0].text == "(1)" and is_column_letters(entries):
        # Beside a label they may be losses, and would then have their like in the rows below.
        below = (cell.text for row in table.sample for cell in row)
        if not any(map(WHOLE_LOSS.fullmatch, below)):
            yield table.lead


@HEADER_ROWS.rule("data", Tier.CONTENT, "its key ends with a colon, as those below do")
def colon_keys(table: Features) -> Iterator[int]:
    keys = [row[0].text for row in (table.rows[table.lead], *table.sample)]
    is_pair = table.width == 2 and not table.rows[table.lead][1].text.endswith(":")
    if is_pair and keys[0].endswith(":") and share([key.endswith(":") for key in keys]) > 0.5:
        yield table.lead


@HEADER_ROWS.rule(
    "data", Tier.CONTENT, "its key is bold and its value is not, as in the rows below"
)
def bold_keys(table: Features) -> Iterator[int]:
    if _opens_with_a_pair(table):
        key, value = table.rows[table.lead][:2]
        is_key = key.text and key.style.bold and not value.style.bold
        if is_key and all(row[0].style.bold for row in table.sample):
            yield table.lead


@HEADER_ROWS.rule("header", Tier.CONTENT, "its corner is blank, above a column of labels")
def blank_corner(table: Features) -> Iterator[int]:
    first = table.lead
    has_labels = share([bool(row[0].text) for row in table.sample]) > 0.5
    has_money = any(c.text[0] in "$€£" and c.text[-1].isdigit() for c in table.entries(first))
    if not table.rows[first][0].text and has_labels and (not has_money or not first):
        yield first


@HEADER_ROWS.rule("header", Tier.CONTENT, "it has words, years or dates above columns of numbers")
def words_over_numbers(table: Features) -> Iterator[int]:
    for row in table.top:
        if not _are_words_over_numbers(table, row) or not table.entries(row):
            continue
        if row == table.lead or _is_open(table, row) or _ends_a_stack(table, row):
            yield row


def _are_words_over_numbers(table: Features, row: int) -> bool:
    cells = table.rows[row]
    shapes = [cell_shape(cells[x]) for x in table.numeric_columns if cells[x] is not cells[0]]
    return Shape.NUMBER not in shapes and max(shapes, default=Shape.EMPTY) > Shape.NUMBER


def _ends_a_stack(table: Features, row: int) -> bool:
    """The corner heading stands in the last header row, or wraps over several."""
    above = table.rows[row - 1]
    if is_column_letters(above):
        return True
    if above[0].text and not _is_open(table, row - 1) and not says("unfinished", above[0].text):
        return _looks_like_heading(table, row) and not above[-1].style.rule_below
    entries = table.entries(row)
    if all(cell_shape(cell) in (Shape.YEAR, Shape.DATE) for cell in entries):
        return True
    is_incomplete = len(filled(above[1:])) < len(entries)
    is_incomplete = is_incomplete or says("unfinished", table.rows[row][0].text)
    is_wordy = not any(map(starts_like_a_figure, entries))
    is_varied = len({cell.text for cell in entries}) > 1
    return _looks_like_heading(table, row) or (is_wordy and (is_incomplete or is_varied))


def _looks_like_heading(table: Features, row: int) -> bool:
    entries = table.entries(row)
    is_bold = all(cell.style.bold for cell in entries) and not table.body_is_bold
    below = table.entries(row + 1) if row + 1 < len(table.rows) else entries
    is_ruled = all(c.style.rule_below or c.style.underline for c in entries) and not any(
        c.style.rule_below or c.style.underline for c in below
    )
    return bool(entries) and (is_bold or is_ruled)


@HEADER_ROWS.rule("header", Tier.CONTENT, "it has no label and no figure, below a header row")
def unlabelled_words(table: Features) -> Iterator[int]:
    for above, row in pairwise(table.top):
        shapes = {cell_shape(cell) for cell in table.entries(row)}
        is_words = shapes and shapes <= {Shape.TEXT, Shape.YEAR, Shape.DATE}
        is_stacked = not table.rows[above][0].text and _is_open(table, row)
        if (
            is_words
            and is_stacked
            and any(cells[0].text for cells in table.rows[row + 1 : row + 9])
        ):
            yield row


@HEADER_ROWS.rule("header", Tier.CONTENT, "it states the scale between header rows")
def scale_between_headers(table: Features) -> Iterator[int]:
    for row in table.top[1:]:
        stub = table.rows[row][0].text
        if not table.entries(row) and table.has_stub(row) and is_scale_line(stub):
            yield row


@HEADER_ROWS.rule("header", Tier.CONTENT, "its numbers count up evenly, as headings do")
def counting_numbers(table: Features) -> Iterator[int]:
    texts = [cell.text for cell in table.entries(table.lead)]
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 9]
    steps = {b - a for a, b in pairwise(numbers)}
    if len(numbers) > 2 and len(steps) == 1 and steps != {0}:
        yield table.lead


@HEADER_ROWS.rule("header", Tier.CONTENT, "it is bold, with no amounts, above plain numbers")
def bold_over_numbers(table: Features) -> Iterator[int]:
    first = table.lead
    is_bold = all(cell.style.bold for cell in filled(table.rows[first])) and not table.body_is_bold
    below = [cell.text for row in table.sample for cell in row[1:]]
    is_rates = all("%" in cell.text for cell in table.entries(first)) and "%" not in "".join(below)
    if is_bold and table.has_numbers(first) and (is_rates or not table.has_amounts(first)):
        yield first


@HEADER_ROWS.rule("data", Tier.CONTENT, "it has a label and numbers, like the rows below")
def like_the_body(table: Features) -> Iterator[int]:
    for row in table.top[:1]:
        cells = table.rows[row]
        columns = table.numeric_columns or range(1, table.width if table.has_amounts(row) else 0)
        shapes = [cell_shape(cells[column]) for column in columns]
        numbers = shapes.count(Shape.NUMBER)
        is_label = cell_shape(cells[0]) is not Shape.NUMBER or table.has_amounts(row)
        words = (cells[x] for x, shape in zip(columns, shapes, strict=True) if shape > Shape.NUMBER)
        is_figures = numbers > sum(not _starts_with_money(cell) for cell in words)
        if is_label and is_figures and not is_scale_line(cells[0].text):
            yield row


def _starts_with_money(cell: GridCell) -> bool:
    return cell.text[0] in "$€£" and shape_of(cell.lines[0]) is Shape.NUMBER and len(cell.lines) > 1


@HEADER_ROWS.rule("data", Tier.CONTENT, "it is a key and its value, like the rows below")
def key_and_value(table: Features) -> Iterator[int]:
    if not _opens_with_a_pair(table):
        return
    key, value = table.rows[table.lead][:2]
    is_figure = cell_shape(value) is Shape.NUMBER or (
        cell_shape(value) is Shape.DATE and table.shapes(1)[Shape.DATE] > 0
    )
    kinds = table.shapes(1)
    is_varied = len(kinds) > 1 and max(kinds.values()) <= 0.67 * kinds.total()
    is_varied = is_varied and Shape.TEXT in kinds and not value.style.bold
    if key.text and (is_figure or is_varied):
        yield table.lead


@HEADER_ROWS.rule("data", Tier.CONTENT, "its label is a number or a code, like those below")
def coded_label(table: Features) -> Iterator[int]:
    if likeness.shares_a_label_form(table.rows[table.lead], table.sample):
        yield table.lead


@HEADER_ROWS.rule("header", Tier.STYLE, "it is bold or ruled off, and the rows below are not")
def set_apart(table: Features) -> Iterator[int]:
    for row in table.top:
        goes_on = row == table.lead or not all(c.style.rule_below for c in table.entries(row - 1))
        is_bold = all(cell.style.bold for cell in table.entries(row))
        is_in_reach = row == table.lead or (goes_on and (is_bold or _is_open(table, row - 1)))
        if is_in_reach and not table.has_numbers(row) and _looks_like_heading(table, row):
            yield row


@HEADER_ROWS.rule("data", Tier.STYLE, "it has a sentence or a link where the rows below do")
def reads_like_the_body(table: Features) -> Iterator[int]:
    if likeness.shares_sentences_or_links(table.rows[table.lead], table.sample):
        yield table.lead


@HEADER_ROWS.rule("data", Tier.STYLE, "most of a column repeats its text, as none does a heading's")
def repeated_below(table: Features) -> Iterator[int]:
    if likeness.shares_a_text(table.rows[table.lead], table.sample):
        yield table.lead


@HEADER_ROWS.rule(
    "header", Tier.DEFAULT, "the first row is the heading where nothing says otherwise"
)
def first_row(table: Features) -> Iterator[int]:
    yield table.lead
