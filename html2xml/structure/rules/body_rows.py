"""What is each row outside the head? One that no rule claims is data."""

import re
from collections.abc import Iterator
from itertools import takewhile

from html2xml.languages.wording import says
from html2xml.languages.years import names_a_year
from html2xml.model.evidence import Tier
from html2xml.model.grid import GridCell, Prose
from html2xml.model.rulebook import Rulebook
from html2xml.structure.cell_shape import cell_shape, is_unit_heading
from html2xml.structure.context.footnotes import leading_mark
from html2xml.structure.features import SMALLEST_INDENT, Frame, share
from html2xml.structure.sheet import Cells, filled
from html2xml.values.scale import is_scale_line
from html2xml.values.shape import Shape

BODY_ROWS: Rulebook[Frame] = Rulebook("row")

SHORTEST_SENTENCE = 80
MOST_TITLE_ROWS = 2


def _spans_all(cells: Cells) -> bool:
    return len(cells) > 1 and cells[0] is cells[-1]


def _texts(cells: Cells) -> list[str]:
    return [cell.text.casefold() for cell in cells]


def _masked(cells: Cells) -> list[str]:
    return [re.sub(r"\d+", "0", text) for text in _texts(cells)]


def is_band(table: Frame, row: int) -> bool:
    """One text across all the data columns, with no label."""
    cells = table.rows[row]
    values = cells[table.labels :]
    if not table.labels or len(values) < 2 or values[0] is not values[-1] or not values[0].text:
        return False
    return all(
        not cell.text or table.features.sheet.is_from_above(row, column)
        for column, cell in enumerate(cells[: table.labels])
    )


@BODY_ROWS.rule("title", Tier.SPANS, "it stands alone above the header")
def title_row(table: Frame) -> Iterator[int]:
    if table.head:
        yield from range(table.head.start)[: MOST_TITLE_ROWS if _is_under_text(table) else None]
    elif table.features.lead:
        first = table.rows[0]
        lone, lead = table.valueless[:20], table.features.lead
        peers = (table.rows[row][0] for row in lone[1:])
        has_peers = any((c.style, c.header) == (first[0].style, first[0].header) for c in peers)
        # An outer section would come again, above another inner one.
        is_outermost = lead > 1 and not any(row + 1 in lone for row in lone[lead:])
        is_set_apart = first[0].header or _spans_all(first)
        is_outermost = is_outermost or _is_fact_box(table)
        if table.features.declared_head or (is_set_apart and (is_outermost or not has_peers)):
            yield 0
        yield from (row for row in range(lead) if _is_subtitle(table.rows[row][0].text))


@BODY_ROWS.rule("note", Tier.SPANS, "it is running text above the header, below the title")
def text_above(table: Frame) -> range:
    return range(MOST_TITLE_ROWS, table.head.start if _is_under_text(table) else 0)


def _is_under_text(table: Frame) -> bool:
    """Where a whole page is one table, its paragraphs are rows."""
    above = table.rows[MOST_TITLE_ROWS : table.head.start]
    return any(len(row[0].text) > SHORTEST_SENTENCE and row[0].text[-1] in ".。" for row in above)


def _is_subtitle(text: str) -> bool:
    return is_scale_line(text) or (text.startswith("(") and text.endswith(")"))


@BODY_ROWS.rule("note", Tier.SPANS, "it is a sentence across the table, and heads nothing")
def sentence_row(table: Frame) -> Iterator[int]:
    for row in table.valueless:
        label = filled(table.rows[row])[-1]
        is_sentence = label.text.endswith((".", "。")) and len(label.text) > SHORTEST_SENTENCE
        if is_sentence and label is table.rows[row][-1] and not label.style.bold:
            yield row


@BODY_ROWS.rule("note", Tier.SPANS, "it is a plain caption across a table of th keys")
def caption_row(table: Frame) -> Iterator[int]:
    if (
        table.head
        or table.features.width != 2
        or share([row[0].header for row in table.sample]) < 0.7
    ):
        return
    is_box = _is_fact_box(table)
    has_th_lines = any(table.rows[row][0].header for row in table.valueless)
    for row in table.valueless if is_box or has_th_lines else ():
        cell = table.rows[row][0]
        if _spans_all(table.rows[row]) and not (cell.header or cell.style.bold):
            yield row


def _is_fact_box(table: Frame) -> bool:
    return any(says("fact_box_class", name) for name in table.features.grid.classes)


@BODY_ROWS.rule("note", Tier.SPANS, "it is a remark or a footnote below the last values")
def closing_note(table: Frame) -> Iterator[int]:
    sheet = table.features.sheet
    first_foot = len(sheet.grid.rows) - sheet.grid.foot_rows

    def is_text_alone(row: int) -> bool:
        cells = filled(table.rows[row])
        is_marked = len(cells) == 2 and len(cells[0].text) < 6 and _has_mark(cells)
        return len(cells) == 1 or (is_marked and len(cells[1].text) > 25)

    tail = list(takewhile(is_text_alone, reversed(table.body[1:])))[::-1]
    for row in tail if table.features.width > 1 else ():
        cells = filled(table.rows[row])
        is_wide = _spans_all(table.rows[row]) or sheet.source_rows[row] >= first_foot
        is_text = cell_shape(cells[-1]) is Shape.TEXT
        if is_text and (is_wide or _has_mark(cells) or says("remark", cells[0].text[:30])):
            yield from range(row, table.body.stop)
            return


def _has_mark(cells: Cells) -> bool:
    marked = leading_mark(Prose(cells[0].text, runs=cells[0].detail.runs))
    return marked is not None and not cells[0].text[0].isalnum()


@BODY_ROWS.rule("header", Tier.SPANS, "it repeats a header row")
def repeated_header(table: Frame) -> Iterator[int]:
    head = [_texts(table.rows[row]) for row in table.head if len(filled(table.rows[row])) > 1]
    lasts = {table.rows[row][-1].text for row in table.head}
    column = table.features.sheet.texts[-1]
    repeats = [y for y in table.body if column[y] in lasts and _texts(table.rows[y]) in head]
    yield from repeats
    # The row above may repeat one too, with another year.
    uppers = [_masked(table.rows[row]) for row in table.head[:-1]]
    above = (
        y - 1 for y in repeats if y - 1 in table.body and _texts(table.rows[y - 1]) not in head
    )
    yield from (row for row in above if _masked(table.rows[row]) in uppers)


@BODY_ROWS.rule("header", Tier.SPANS, "it starts a new block with headings of its own")
def new_header(table: Frame) -> Iterator[int]:
    features = table.features
    head = [_masked(table.rows[row][table.labels :]) for row in table.head]
    corner = _masked(table.headings(0))
    found = -1
    for row in table.figureless if table.head else ():
        values = table.value_cells(row)
        if row == table.body.start or row == table.body.stop - 1 or _is_unit_band(table, row):
            continue
        is_words = all(cell_shape(cell) > Shape.NUMBER for cell in values)
        stub = _masked(table.rows[row][:1])[0]
        is_open = not features.has_stub(row) or stub in corner or is_scale_line(stub)
        is_alike = _masked(table.rows[row][table.labels :]) in head
        is_over_numbers = any(table.rows[row][x].text for x in features.numeric_columns)
        is_styled = all(cell.style.bold or cell.style.rule_below for cell in values)
        is_upper = is_open and _precedes_header(table, row)
        is_likely = is_alike or is_upper or (is_styled and (is_open or found == row - 1))
        is_units = is_open and all(is_unit_heading(cell.text) for cell in values)
        is_dated = is_open and len(values) > 1 and all(map(_is_a_dated_heading, values))
        is_likely = is_likely or is_units or is_dated or _heads_another_table(table, row)
        if is_words and is_over_numbers and is_likely and not _describes_its_columns(table, row):
            found = row
            yield row


def _describes_its_columns(table: Frame, row: int) -> bool:
    """ "Year built | 1984" and "Lease term | 6.9 years" are data."""
    are_years = all(cell_shape(cell) is Shape.YEAR for cell in table.value_cells(row))
    names_them = are_years and says("year_of_an_event", table.rows[row][0].text)
    return names_them or table.features.gives_lengths_of_time(row)


def _is_a_dated_heading(cell: GridCell) -> bool:
    return cell_shape(cell) is Shape.TEXT and names_a_year(cell.text) and len(cell.text.split()) < 5


def _heads_another_table(table: Frame, row: int) -> bool:
    """Distinct words over a row of figures, set in bold or `th`, or set off by a gap, or the only
    words in several columns of figures."""
    features = table.features
    cells = [c for c, below in zip(*table.rows[row : row + 2], strict=True) if c.text or below.text]
    is_full = len({cell.text for cell in cells if cell_shape(cell) > Shape.NUMBER}) == len(cells)
    if not is_full or not features.has_numbers(row + 1):
        return False
    is_marked = all(c.header for c in cells) or (
        all(c.style.bold for c in cells) and not features.body_is_bold
    )
    has_gap = features.sheet.has_gap_above(row) and not features.sheet.has_gap_above(row + 1)
    is_apart = has_gap and not features.sheet.has_gap_above(row - 1)
    is_alone = table.figureless == [row] and table.body.start + 1 < row < table.body.stop - 2
    is_alone = is_alone and all(c.text.istitle() and not c.detail.links for c in cells)
    is_alone = is_alone and len(features.numeric_columns) == features.width - 1 == len(cells) - 1
    return is_marked or ((is_apart or is_alone) and len(features.numeric_columns) > 1)


@BODY_ROWS.rule("header", Tier.SPANS, "it is set like the header, in a table of plain words")
def header_among_words(table: Frame) -> Iterator[int]:
    features = table.features
    if len(table.head) != 1 or features.numeric_columns or features.body_is_bold:
        return
    last = features.sheet.columns[-1]
    top = last[table.head.start]
    for row in table.body[1:-1] if top.style.bold else ():
        if last[row].style.bold and not (last[row - 1].style.bold or last[row + 1].style.bold):
            cells = table.rows[row]
            names = {c.text for c in cells if c.style.bold and c.header == top.header and c.text}
            has_values = any(c.detail.links or any(map(str.isdigit, c.text)) for c in cells)
            if len(names) == len(cells) > 1 and not has_values:
                yield row


@BODY_ROWS.rule("header", Tier.SPANS, "it gives a new block's units, or the headings above those")
def block_with_units(table: Frame) -> Iterator[int]:
    """Unlike a band of one unit, these have a cell for each column."""
    features = table.features
    figureless = set(table.figureless)
    for row in table.figureless:
        if row - 1 not in figureless or is_band(table, row) or not features.has_units(row):
            continue
        if all(is_unit_heading(cell.text) for cell in table.value_cells(row)):
            above = takewhile(figureless.__contains__, range(row - 1, row - 5, -1))
            yield from (row, *above)


def _is_unit_band(table: Frame, row: int) -> bool:
    """A band is a new header only where the head has one of the same wording, other dates apart."""
    if not is_band(table, row):
        return False
    wording = _masked(table.rows[row][-1:])
    has_period = wording[0] != table.rows[row][-1].text.casefold()
    above_others = [r for r in table.head[:-1] if is_band(table, r)]
    is_alike = any(_masked(table.rows[r][-1:]) == wording for r in table.head)
    return not is_alike and not (above_others and (has_period or _precedes_header(table, row)))


def _precedes_header(table: Frame, row: int) -> bool:
    below = table.value_cells(row + 1)
    return len(below) > 1 and not table.features.has_numbers(row + 1)


@BODY_ROWS.rule("section", Tier.SPANS, "one text spans the row, or all its data columns")
def spanning_row(table: Frame) -> Iterator[int]:
    for row in table.valueless:
        cells = table.rows[row]
        values = cells[table.labels :]
        if _spans_all(cells) or (len(values) > 1 and values[0] is values[-1]):
            yield row
    for row in table.figureless:
        is_word = cell_shape(table.rows[row][-1]) > Shape.NUMBER
        is_unlabelled = row == table.body.start or not table.label_cells(row)
        if is_word and is_unlabelled and is_band(table, row):
            yield row


@BODY_ROWS.rule("data", Tier.CONTENT, "it is an item that has no amount")
def valueless_item(table: Frame) -> Iterator[int]:
    for row in table.valueless:
        text = table.rows[row][0].text
        if says("valueless_item", text) and not text.endswith(":"):
            yield row


@BODY_ROWS.rule("section", Tier.CONTENT, "it has only a label, among rows of numbers")
def label_among_numbers(table: Frame) -> Iterator[int]:
    features = table.features
    if 2 * len(features.numeric_columns) < features.width - table.labels:
        return
    # A year with no figures among other years is a gap in the data, not a heading.
    shapes = [cell_shape(row[0]) for row in table.sample]
    for row in table.valueless:
        shape = cell_shape(table.rows[row][0])
        is_peer = shape is not Shape.TEXT and share([s is shape for s in shapes]) > 0.5
        is_peer = is_peer or _is_in_series(table, row)
        if not is_peer and not _is_record(table, row):
            yield row


def _is_in_series(table: Frame, row: int) -> bool:
    """A month among months, or a day among days."""
    label = table.rows[row][0]
    if not says("series", label.text):
        return False
    alike = (cells[0].text for cells in table.sample if cells[0].style == label.style)
    return any(says("series", text) for text in alike)


def _is_record(table: Frame, row: int) -> bool:
    """Under `th` headings, a plain row with every cell written out and empty lacks its values."""
    cells = table.rows[row]
    if not table.features.has_th_row or row + 1 == table.body.stop or row == table.body.start:
        return False
    below = table.rows[row + 1][0]
    is_alone = len(table.valueless) == 1 or len(table.valueless) * 3 > len(table.body) * 2
    return is_alone and cells[0].style == below.style and not cells[0].text.endswith(":")


@BODY_ROWS.rule("section", Tier.STYLE, "it has only a label, set apart from the rows below")
def label_set_apart(table: Frame) -> Iterator[int]:
    plain = [row[0].style for row in table.sample]
    usually_bold = share([style.bold for style in plain]) > 0.5
    for row in table.valueless:
        if row + 1 == table.body.stop:
            continue
        cell, below = table.rows[row][0], table.rows[row + 1][0]
        is_emphasised = (cell.style.bold and not usually_bold) or cell.style.underline
        is_outdented = below.style.indent > cell.style.indent + SMALLEST_INDENT
        if is_emphasised or is_outdented or cell.text.endswith(":"):
            yield row
