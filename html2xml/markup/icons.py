"""What icons and pictures say: a name, a tick or a cross, or the sign of the figure after them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from html2xml.languages.wording import says
from html2xml.languages.years import is_year
from html2xml.markup.cascade import Attributes
from html2xml.markup.characters import words
from html2xml.model.grid import NO_DETAIL, Grid, GridCell
from html2xml.model.patterns import regex

NAMING_ATTRIBUTES = frozenset({"alt", "aria-label", "title", "class", "role", "src", "data-icon"})
CODE_ATTRIBUTES = ("class", "data-icon", "data-testid")
TICKED, UNTICKED = "☑", "☐"
FALL = "↓"
LAST_DECORATED_COLUMN = 3
WORD = regex(r"[A-Z]?[a-z]+|[A-Z]+|[^\W\d_]+")
UNSIGNED_FIGURE = regex(
    r"\s*[$€£¥]?\s?[0-9][0-9.,\s]{0,30}(?:%|[A-Za-z]{1,3})?\s*(?:\(.{0,20}\s*)?"
)


class Icon(NamedTuple):
    name: str = ""
    """Its accessible name."""
    hint: str = ""
    """What stands for it where nothing in the cell has a name: its tooltip, or a tick or cross."""
    is_answer: bool = False
    """It says yes or no."""
    points_down: bool = False
    is_spacer: bool = False


def drawn_icon(drawn: str) -> Icon:
    """The icon that a font draws for a word, or for a character of its own."""
    word = _spelled(drawn)
    return Icon("", _mark(word) or word or drawn, bool(_mark(word)), points_down(word))


def read_icon(node: LexborNode, attributes: Attributes, drawn: str = "") -> Icon:
    """`drawn` is the character that its style generates."""
    get = attributes.get
    name = words(get("aria-label") or get("alt"))
    if says("spacer_name", name):
        return Icon(is_spacer=True)
    source = get("src") or ""
    file = "" if source.startswith("data:") else source.partition("?")[0].rpartition("/")[2]
    file = file.rpartition(".")[0]
    symbol = ""
    if node.tag == "svg":
        title, use = node.css_first("title"), node.css_first("use")
        name = name or (words(title.text()) if title else "")
        symbol = " ".join(filter(None, use.attributes.values())) if use else ""
    codes = _spelled(" ".join(filter(None, (*map(get, CODE_ATTRIBUTES), symbol))))
    label = name or words(get("title"))
    mark = drawn if drawn and drawn.isprintable() else _mark(codes)
    answer = _mark(_spelled(file))
    is_spacer = says("spacer_picture", file) or "1" in (get("width"), get("height"))
    return Icon(
        name,
        label or mark or (file if answer and not is_spacer else ""),
        bool(_mark(codes) or answer or _mark(label)) and not is_spacer,
        points_down(f"{label} {drawn} {codes} {_spelled(file)}"),
        is_spacer,
    )


def points_down(description: str) -> bool:
    return says("icon_down", description) and not says("icon_control", description)


def draws_a_down_arrow(classes: str) -> bool:
    return "down" in classes.lower() and says("class_down_arrow", classes)


def is_unsigned_figure(text: str) -> bool:
    return bool(UNSIGNED_FIGURE.fullmatch(text)) and not is_year(text.strip())


def _spelled(code: str) -> str:
    """`fa-caretDown` is `fa caret Down`."""
    return " ".join(WORD.findall(code[:300]))


def _mark(description: str) -> str:
    if says("icon_no", description):
        return "✗"
    return "✓" if says("icon_yes", description) else ""


def drop_decorations(grid: Grid) -> None:
    """Blanks each column with no heading whose icons only decorate the labels after them."""
    for place in range(min(grid.width - 2, LAST_DECORATED_COLUMN)):
        pairs = {row[place]: row[place + 1] for row in grid.rows if row[place].text}
        pairs = {cell: label for cell, label in pairs.items() if cell is not label}
        if _are_decorations(pairs, is_first=place == 0):
            for cell in pairs:
                cell.text, cell.detail = "", NO_DETAIL


def _are_decorations(labels: Mapping[GridCell, GridCell], is_first: bool) -> bool:
    """Their names repeat the labels. Before the first label, they may also be the same one or two
    throughout, or all in square brackets, or boxes for choosing rows."""
    texts = {cell.text for cell in labels}
    if texts == {UNTICKED}:
        return is_first and all(cell.detail.controls for cell in labels)
    if not all(cell.detail.image and re.search(r"\w", labels[cell].text) for cell in labels):
        return False
    are_alike = len(texts) < min(3, len(labels)) or all(text[0] == "[" for text in texts)
    return (is_first and are_alike) or all(labels[cell].text in cell.text for cell in labels)
