"""How an element looks, from the declarations that the cascade gives it.

Beside CSS they may hold `reads-as`, which says what a known class name or tag stands for:
`reader-only` text, a `formula`, or something set `apart` from the text beside it.
"""

import re
from enum import Enum
from typing import Any, Literal, NamedTuple

from html2xml.markup.css.declarations import BOLD_FONT, LENGTH, Declarations, is_drawn, points

ALIGNMENTS: dict[str, Literal["left", "center", "right"]] = {
    "left": "left",
    "justify": "left",
    "center": "center",
    "middle": "center",
    "right": "right",
}
SMALLEST_GAP = 2.0
"""Points of inline padding that a reader sees as a space."""
SMALLEST_LIFT = 1.5
"""Points above the baseline that a reader sees as a superscript."""
OFF_THE_SCREEN = -700.0
UNSTATED_SIZE = 9.1
"""Points. Tables are often set small by what is around them, which is not passed on to them."""
SIZES = {"xx-small": 7.0, "x-small": 7.5, "small": 10.0, "medium": 12.0, "large": 13.5}
RELATIVE_SIZES = {"smaller": 0.83, "larger": 1.2, "inherit": 1.0}
HIDING_PROPERTIES = frozenset({"position", "clip-path", "opacity", "overflow", "text-indent"})
TABLE_PARTS = ("table", "thead", "tbody", "tfoot", "tr")
ROWS_OF_BOXES = frozenset({"flex", "inline-flex", "inline-grid", "table-row"})


class Box(Enum):
    NONE = "none"
    INLINE = "inline"
    BLOCK = "block"


class Inherited(NamedTuple):
    """What an element passes on to its text."""

    bold: bool = False
    italic: bool = False
    underline: bool = False
    align: Literal["", "left", "center", "right"] = ""
    margin: float = 0.0
    text_indent: float = 0.0
    raised: bool = False
    lowered: bool = False
    struck: bool = False
    size: float = UNSTATED_SIZE
    linked: bool = False
    heading: int = 0
    keeps_spaces: bool = False
    visibility: Literal["visible", "hidden", "reader-only"] = "visible"
    font: Literal["", "wingdings", "symbol", "icons"] = ""
    """A font that draws something other than the letters."""
    navigation: bool = False
    in_a_row: bool = False
    """Its children stand side by side, as in a flex box."""
    in_a_stack: bool = False
    """Its children are each a box of a grid."""
    classes: str = ""
    """Those of the nearest inline element that has any."""

    @property
    def shows_text_as_it_is(self) -> bool:
        return self.visibility == "visible" and not (self.font or self.raised) and self.size > 0


class Look:
    """One element's computed style. It remembers those of its children."""

    __slots__ = (
        *("box", "display", "inherited", "children", "is_formula", "is_hidden", "xbrl"),
        *("gap", "width", "declared_width", "is_apart", "ends_apart", "before", "after"),
        *("rule_above", "rule_below", "break_before", "break_after"),
    )

    def __init__(self, css: Declarations, parent: Inherited, tag: str, **marks: Any) -> None:
        """`marks` are the fields of `Inherited` that follow from the markup and not from CSS."""
        get = css.get
        self.display = get("display", "inline")
        self.box = box = _box(css, parent)
        offset = points(get("padding-left")) + points(get("margin-left"))
        is_block = box is Box.BLOCK
        changes = marks | _font(css, parent) | (_block(css, parent, offset) if is_block else {})
        changes["visibility"] = _visibility(css, parent, box, tag)
        is_row = self.display in ROWS_OF_BOXES and tag not in TABLE_PARTS
        changes["in_a_row"] = is_row or (self.display == "contents" and parent.in_a_row)
        changes["in_a_stack"] = self.display == "grid"
        if box is Box.INLINE:
            changes["raised"] = parent.raised or _is_raised(css)
            changes["lowered"] = parent.lowered or get("vertical-align") == "sub"
        self.inherited = parent._replace(**changes)
        self.is_hidden = box is Box.NONE or self.inherited.visibility == "hidden"
        self.is_formula = get("reads-as") == "formula"
        self.xbrl = tag.rpartition(":")[2] if tag.endswith((":nonfraction", ":nonnumeric")) else ""
        """The element's name without its prefix, if it is an inline XBRL fact."""
        self.gap = 0.0 if is_block else offset
        """Points of blank space before an inline element."""
        self.declared_width = get("width", "")
        is_boxed = self.display == "inline-block"
        self.width = max(points(get("width")), points(get("min-width"))) if is_boxed else 0.0
        self.is_apart = not is_block and (parent.in_a_row or parent.in_a_stack or _is_apart(css))
        """It is on the line, but not set as a part of the words beside it."""
        space_after = points(get("padding-right")) + points(get("margin-right"))
        self.ends_apart = self.is_apart or space_after >= SMALLEST_GAP
        self.before = "" if get("before-display") == "none" else get("before", "").strip()
        self.after = "" if get("after-display") == "none" else get("after", "").strip()
        """The text of `::before` and `::after`."""
        self.rule_above = is_drawn(get("border-top"))
        self.rule_below = is_drawn(get("border-bottom"))
        self.break_before = get("page-break-before") in ("always", "page")
        self.break_after = get("page-break-after") in ("always", "page")
        self.children: dict[Any, Look] = {}


def _box(css: Declarations, parent: Inherited) -> Box:
    display = css.get("display", "inline")
    if display in ("none", "toggled"):
        return Box.NONE
    if display.startswith(("inline", "contents", "ruby", "-webkit-inline")) or parent.in_a_row:
        return Box.INLINE
    return Box.BLOCK


def _visibility(css: Declarations, parent: Inherited, box: Box, tag: str) -> str:
    stated = css.get("visibility")
    if stated in ("hidden", "collapse") or (parent.visibility == "hidden" and stated != "visible"):
        return "hidden"
    grows_to_fit = tag in (*TABLE_PARTS, "td", "th") and "position" not in css
    if css.get("reads-as") == "reader-only" or (not grows_to_fit and _is_out_of_sight(css, box)):
        return "reader-only"
    return "visible" if parent.visibility == "hidden" else parent.visibility


def _is_out_of_sight(css: Declarations, box: Box) -> bool:
    """The ways in which pages keep a text for screen readers."""
    get = css.get
    if HIDING_PROPERTIES.isdisjoint(css):
        return False
    is_placed = get("position") in ("absolute", "fixed")
    if is_placed and re.fullmatch(r"rect\((?:[01](?:px)?[ ,]*){4}\)", get("clip", "")):
        return True
    if is_placed and min(points(get(side)) for side in ("left", "top", "right")) < OFF_THE_SCREEN:
        return True
    if get("clip-path", "").startswith(("inset(50%", "inset(100%", "circle(0)")):
        return True
    # A block that is see-through or shrunk is more often waiting to be animated.
    if (is_placed or box is Box.INLINE) and get("opacity") in ("0", "0.0", "0%"):
        return True
    if not is_placed and get("display", "inline") == "inline":
        return False
    if points(get("text-indent")) < OFF_THE_SCREEN or (
        is_placed and get("transform") == "scale(0)"
    ):
        return True
    sizes = map(get, ("width", "height", "max-width", "max-height"))
    return get("overflow") in ("hidden", "clip") and any(s in ("0", "0px", "1px") for s in sizes)


def _font(css: Declarations, parent: Inherited) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if (weight := css.get("font-weight", "inherit")) != "inherit":
        changes["bold"] = bool(BOLD_FONT.search(weight))
    if (slant := css.get("font-style", "inherit")) != "inherit":
        changes["italic"] = slant != "normal"
    if decoration := css.get("text-decoration"):
        changes["underline"] = parent.underline or "underline" in decoration
        changes["struck"] = parent.struck or "line-through" in decoration
    if (family := css.get("font-family", "inherit")) != "inherit":
        changes["font"] = _special_font(family)
    if size := css.get("font-size"):
        changes["size"] = _size(size, parent.size)
    if (spaces := css.get("white-space", "inherit")) != "inherit":
        changes["keeps_spaces"] = spaces in ("pre", "pre-wrap", "break-spaces")
    return changes


def _special_font(family: str) -> str:
    first = family.partition(",")[0].strip("\"' ")
    if first.startswith(("material icons", "material symbols")):
        return "icons"
    return "wingdings" if "wingdings" in family else "symbol" if first == "symbol" else ""


def _size(size: str, outer: float) -> float:
    """In points. Only a size that is stated as 0 is 0, however often `small` is nested."""
    length = LENGTH.fullmatch(size)
    if length and length[2] not in ("em", "%"):
        return (points(size) or outer) if float(length[1]) else 0.0
    factor = float(length[1]) / (100 if length[2] == "%" else 1) if length else None
    if factor is None and size not in RELATIVE_SIZES:
        return SIZES.get(size, outer or UNSTATED_SIZE)
    scaled = outer * (RELATIVE_SIZES[size] if factor is None else factor)
    return scaled and min(max(round(scaled, 1), 1.0), 99.0)


def _block(css: Declarations, parent: Inherited, offset: float) -> dict[str, Any]:
    indent = css.get("text-indent")
    return {
        "align": ALIGNMENTS.get(css.get("text-align", ""), parent.align),
        "margin": parent.margin + offset,
        "text_indent": parent.text_indent if indent is None else points(indent),
        "classes": "",
    }


def _is_apart(css: Declarations) -> bool:
    is_placed = css.get("position") in ("absolute", "fixed")
    return is_placed or css.get("float") in ("left", "right") or css.get("reads-as") == "apart"


def _is_raised(css: Declarations) -> bool:
    lifts = [points(css.get("vertical-align"))]
    if css.get("position") == "relative":
        lifts += [-points(css.get("top")), points(css.get("bottom"))]
    return css.get("vertical-align") == "super" or max(lifts) > SMALLEST_LIFT
