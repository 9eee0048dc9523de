"""Tables that stand one under another and make one: headings apart, or a table for each row."""

from collections.abc import Iterator, Sequence

from html2xml.languages.years import names_a_year
from html2xml.model.grid import Prose
from html2xml.structure.cell_shape import is_unit_heading
from html2xml.structure.findings import Finding, finding
from html2xml.structure.parts.lining_up import have_the_same_columns, lined_up, stacked
from html2xml.structure.parts.strips import MOST_HEADING_ROWS, Strip, may_be_a_section
from html2xml.structure.parts.whole import Whole, grid_of
from html2xml.structure.sheet import Cells, Sheet, filled

HEADINGS_APART = finding("headings-apart", "joined", "its headings are a table above it")
ROWS_APART = finding("rows-apart", "joined", "its rows are set as several tables")
MOST_LINES_BETWEEN = 3
LONGEST_LINE_BETWEEN = 60

Parts = Sequence[Strip | Prose | None]


def one_under_another(blocks: Sequence[Sheet | Prose | None]) -> Iterator[Whole]:
    parts = [Strip(block) if isinstance(block, Sheet) else block for block in blocks]
    place = 0
    while place < len(parts) - 1:
        stop = place + 1
        if isinstance(parts[place], Strip) and _may_go_on(parts, place):
            body = _end_of_headings(parts, place)
            end = _end_of_figures(parts, body, is_headed=body > place)
            whole = _statement(parts, place, body, end) or _list(parts, place)
            whole = whole or _with_own_headings(parts, place)
            if whole:
                yield whole
            # Headings that do not fit may be some other text, above those that do.
            stop = whole.places.stop if whole else stop if body > place else max(stop, end)
        place = stop


def _may_go_on(parts: Parts, place: int) -> bool:
    """A quick test, which spares nearly every table of a page the others."""
    below = parts[place + 1]
    if isinstance(below, Prose):
        return _is_section(below) and isinstance(parts[min(place + 2, len(parts) - 1)], Strip)
    return below is not None and not below.grid.new_page


def _is_section(line: Prose) -> bool:
    is_short = len(line.text) <= LONGEST_LINE_BETWEEN and may_be_a_section(line.text)
    return is_short and not (line.new_page or line.heading or line.linked)


def _strips(parts: Parts, start: int) -> Iterator[tuple[int, Strip]]:
    """Those that follow one another from `start`, on one page."""
    for place in range(start, len(parts)):
        part = parts[place]
        if not isinstance(part, Strip) or (place > start and part.grid.new_page):
            return
        yield place, part


def _end_of_headings(parts: Parts, start: int) -> int:
    end = start
    for place, strip in _strips(parts, start):
        if strip.content != "headings" or place - start == MOST_HEADING_ROWS:
            break
        end = place + 1
    return end


def _end_of_figures(parts: Parts, start: int, is_headed: bool) -> int:
    """Sections may stand between them; as lines of the page only under headings set apart."""
    end, lines = start, 0
    for place in range(start, len(parts)):
        part = parts[place]
        is_first = place == start and not is_headed
        if isinstance(part, Strip) and (is_first or _goes_on(part, is_among_rows=end > start)):
            if part.content == "figures" or (is_first and part.content == "both"):
                end, lines = place + 1, 0
                continue
            if is_first or part.content not in ("nothing", "lines"):
                break
            lines += part.content == "lines"
        elif isinstance(part, Prose) and is_headed and _is_section(part):
            lines += 1
        else:
            break
        if lines > MOST_LINES_BETWEEN:
            break
    return end


def _goes_on(strip: Strip, is_among_rows: bool) -> bool:
    """Between single rows, an `hr` is only the rule above a total."""
    is_row = is_among_rows and len(strip.sheet.rows) == 1
    return not strip.grid.caption and (is_row or not strip.grid.new_page)


def _statement(parts: Parts, start: int, body: int, end: int) -> Whole | None:
    """Figures under headings that are set apart, or in three or more parts."""
    members = [part for part in parts[start:end] if part]
    strips = [part for part in members if isinstance(part, Strip)]
    figures = [strip for strip in strips if strip.content in ("figures", "both")]
    if len(figures) < (1 if body > start else 3):
        return None
    is_regular = have_the_same_columns(strips)
    headings = [filled(row) for strip in strips[: body - start] for row in strip.sheet.rows]
    is_complete = is_regular and len(headings) == 1 and _names_all(headings[0], figures[0])
    if headings and not (is_complete or any(map(_are_headings, headings))):
        return None
    if body == start and not _are_fragments(figures):
        return None
    slots = stacked(members) if is_regular else lined_up(members)
    found = HEADINGS_APART if len(figures) == 1 else ROWS_APART
    return _whole(slots, strips, figures[0], range(start, end), found) if slots else None


def _names_all(cells: Cells, body: Strip) -> bool:
    """Two texts side by side are more often the head of a page, unless each is one word."""
    are_words = all(" " not in cell.text for cell in cells)
    return len(cells) == body.sheet.width and (len(cells) > 2 or are_words)


def _are_fragments(figures: Sequence[Strip]) -> bool:
    """Whole blocks with the same columns stay tables, each continuing the one before."""
    heights = [len(strip.sheet.rows) for strip in figures]
    if figures[0].content == "figures":
        return heights[0] == 1
    return min(heights) == 1 or len({strip.sheet.width for strip in figures}) > 1


def _are_headings(cells: Cells) -> bool:
    """They are marked as such, or name periods or units."""
    entries = cells[1:] or cells
    is_marked = len(cells) > 1 and all(cell.header or cell.style.bold for cell in cells)
    return is_marked or all(names_a_year(c.text) or is_unit_heading(c.text) for c in entries)


def _list(parts: Parts, start: int) -> Whole | None:
    """Rows of words, under headings with the same columns."""
    strips: list[Strip] = []
    for _, strip in _strips(parts, start):
        if strips and (_is_marked(strip) or not _has_the_columns_of(strips[0], strip)):
            break
        if not strips and not (
            strip.content == "headings" and _heads_a_list(strip, parts[start + 1])
        ):
            break
        strips.append(strip)
    if sum(len(strip.sheet.rows) for strip in strips[1:]) < 2:
        return None
    found = HEADINGS_APART if len(strips) == 2 else ROWS_APART
    return _whole(stacked(strips), strips, strips[1], range(start, start + len(strips)), found)


def _heads_a_list(head: Strip, body: Strip | Prose | None) -> bool:
    """Its rows are marked. Or it is one row of names, with the declared widths of several below."""
    rows = head.sheet.rows
    if all(_is_marked(head, row) for row in range(len(rows))):
        return True
    is_sized = isinstance(body, Strip) and len(body.sheet.rows) > 1 and body.grid.widths
    is_names = len(rows) == 1 and len(filled(rows[0])) == head.grid.width > 2
    return bool(is_sized and is_names and head.grid.widths)


def _with_own_headings(parts: Parts, start: int) -> Whole | None:
    """A scrolling table may keep a copy of the headings above it, to size its columns by."""
    head, body = parts[start : start + 2]
    if not (isinstance(head, Strip) and isinstance(body, Strip) and head.content == "headings"):
        return None
    shown, own = (
        [c.text for row in s.sheet.rows[: len(head.sheet.rows)] for c in filled(row)]
        for s in (head, body)
    )
    return Whole(body.grid, range(start, start + 2), HEADINGS_APART) if shown == own else None


def _is_marked(strip: Strip, row: int = 0) -> bool:
    cells = filled(strip.sheet.rows[row]) if strip.sheet.rows else []
    return len(cells) > 1 and all(cell.header or cell.style.bold for cell in cells)


def _has_the_columns_of(head: Strip, strip: Strip) -> bool:
    return strip.sheet.width > 1 and bool(strip.sheet.rows) and have_the_same_columns([head, strip])


def _whole(
    slots: Sequence[Cells], strips: Sequence[Strip], first: Strip, places: range, found: Finding
) -> Whole:
    return Whole(grid_of(slots, [strip.grid for strip in strips], first.grid), places, found)
