"""Finds the statements of scale that stand outside a table's rows and columns."""

from collections.abc import Iterable, Iterator, Sequence

from html2xml.languages.wording import says
from html2xml.model.grid import Grid, Prose, up_to_a_table
from html2xml.values.scale import Scale, is_scale_line, scale_of

FURTHEST_SCALE_LINE = 6
LONGEST_HEADING_LINE = 160


def scales_in(texts: Iterable[str]) -> list[Scale]:
    return [scale for text in texts if (scale := scale_of(text))]


def scales_above(above: Sequence[Prose | Grid]) -> list[Scale]:
    """In the short lines just above the table, and in the paragraph that leads to it."""
    near = []
    lines = [line for line in up_to_a_table(above) if not _is_furniture(line)]
    for line in lines[:FURTHEST_SCALE_LINE]:
        near.append(line.text)
        is_sentence = line.text.endswith((".", ":")) and len(line.text.split()) > 8
        if is_sentence or len(line.text) > LONGEST_HEADING_LINE or line.heading in (1, 2):
            break
    return scales_in(near)


def _is_furniture(line: Prose) -> bool:
    return (line.linked or line.text.isdigit()) and not is_scale_line(line.text)


def shares_a_lead_in(above: Sequence[Prose | Grid], has_same_columns: bool) -> bool:
    """Whether only a few short lines part the table from the one before: a date, or, where the
    two have the same columns, a subheading."""
    near = up_to_a_table(above)
    is_short = all(len(line.text) < 60 and not line.text.endswith((".", ":")) for line in near)
    has_subheading = any(line.style.bold and _is_words(line) for line in near)
    is_new_part = any(line.heading for line in near) or (has_subheading and not has_same_columns)
    return len(near) < min(len(above), FURTHEST_SCALE_LINE) and is_short and not is_new_part


def _is_words(line: Prose) -> bool:
    return not line.linked and not says("not_a_title", line.text)


def standing_scales(blocks: Sequence[Prose | Grid]) -> Iterator[tuple[int, Scale]]:
    """By table number, a statement that heads the notes or speaks of all the tables below."""
    standing = None
    since_heading = FURTHEST_SCALE_LINE
    for block in blocks:
        if isinstance(block, Grid):
            if standing:
                yield block.number, standing
            continue
        since_heading += 1
        is_heading = block.style.bold or block.heading or block.text.isupper()
        if is_heading and says("new_part", block.text):
            standing = None
        if is_heading and says("notes_heading", block.text):
            since_heading = 0
        if "illion" in block.text or "housand" in block.text or block.text.isupper():
            heads_notes = since_heading < 3 and is_scale_line(block.text)
            if heads_notes or _speaks_of_all_tables(block.text):
                standing = scale_of(block.text) or standing


def _speaks_of_all_tables(text: str) -> bool:
    return says("standing_scale", text) and not says("one_table", text)
