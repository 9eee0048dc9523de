"""How an element looks, from its tag, attributes and CSS: a small cascade, worked out once for
each distinct combination."""

import re
from collections.abc import Mapping
from enum import Enum
from typing import Any, Literal, NamedTuple

from selectolax.lexbor import LexborNode

from html2xml.markup.css import BOLD_FONT, Declarations, inline_declarations, is_drawn, points
from html2xml.markup.stylesheet import Stylesheet
from html2xml.model.patterns import regex

Attributes = Mapping[str, str | None]

BLOCK_TAGS = """address article aside blockquote body caption center dd details dialog dir div dl dt
    fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li listing
    main menu nav ol p plaintext pre section summary table tbody td tfoot th thead tr ul xmp"""
UNSEEN_TAGS = """script style head title template noembed noframes iframe datalist rp desc
    annotation ix:header"""
HEADINGS = {f"h{level}": level for level in range(1, 7)}
# https://html.spec.whatwg.org/multipage/rendering.html
BROWSER_STYLES: list[tuple[str, Declarations]] = [
    (BLOCK_TAGS, {"display": "block"}),
    (UNSEEN_TAGS, {"display": "none"}),
    ("b strong th h1 h2 h3 h4 h5 h6", {"font-weight": "bold"}),
    ("i em", {"font-style": "italic"}),
    ("u", {"text-decoration": "underline"}),
    ("center", {"text-align": "center"}),
    ("blockquote dd ul ol", {"margin-left": "30pt"}),
    ("pre xmp listing plaintext", {"white-space": "pre"}),
]
TAG_STYLES: dict[str, dict[str, str]] = {}
for _tags, _declarations in BROWSER_STYLES:
    for _tag in _tags.split():
        TAG_STYLES.setdefault(_tag, {}).update(_declarations)

ALIGNMENTS: dict[str, Literal["left", "center", "right"]] = {
    "left": "left",
    "justify": "left",
    "center": "center",
    "middle": "center",
    "right": "right",
}
RARE_ATTRIBUTES = frozenset({"align", "face", "role", "hidden", "href"})
PANEL_TAGS = frozenset({"div", "section", "article"})
PANEL_NAME = regex(r"tab(?!le)|pane|collaps|accordion", re.IGNORECASE)
SMALLEST_GAP = 2.0
"""Points of inline padding that a reader sees as a space."""
SMALLEST_LIFT = 1.5
"""Points above the baseline that a reader sees as a superscript."""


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
    linked: bool = False
    heading: int = 0
    keeps_spaces: bool = False
    visibility: str = "visible"
    dingbats: bool = False
    navigation: bool = False
    in_a_row: bool = False
    """Its children stand side by side, as in a flex box."""

    @property
    def shows_text_as_it_is(self) -> bool:
        return self.visibility == "visible" and not self.dingbats and not self.raised


class Look:
    """One element's computed style. It remembers those of its children."""

    __slots__ = (
        *("box", "break_after", "break_before", "children", "gap", "inherited", "xbrl"),
        *("declared_width", "rule_above", "rule_below", "width"),
    )

    def __init__(self, inherited: Inherited, box: Box, css: Declarations, gap: float) -> None:
        self.inherited = inherited
        self.box = box
        self.gap = gap
        """Points of blank space before an inline element."""
        self.width = points(css.get("width")) if css.get("display") == "inline-block" else 0.0
        self.declared_width = css.get("width", "")
        self.rule_above = is_drawn(css.get("border-top"))
        self.rule_below = is_drawn(css.get("border-bottom"))
        self.break_before = css.get("page-break-before") in ("always", "page")
        self.break_after = css.get("page-break-after") in ("always", "page")
        self.xbrl = ""
        """The element's name without its prefix, if it is an inline XBRL fact."""
        self.children: dict[Any, Look] = {}


class Cascade:
    """Gives each element of one page its `Look`."""

    def __init__(self, stylesheet: Stylesheet) -> None:
        self._stylesheet = stylesheet
        self._by_node = stylesheet.by_node
        # Parents that pass on the same things share the looks of their children.
        self._families: dict[Inherited, dict[Any, Look]] = {}
        self.depends_on_place = bool(stylesheet.by_node)
        """Whether two elements with the same markup and parent may look different."""
        self.root = Look(Inherited(), Box.BLOCK, {}, 0.0)

    def look(self, node: LexborNode, tag: str, attributes: Attributes, parent: Look) -> Look:
        get = attributes.get
        key: tuple[Any, ...] = (tag, get("style"), get("class"))
        if not RARE_ATTRIBUTES.isdisjoint(attributes):
            key += (
                get("align"),
                get("face"),
                get("role"),
                "hidden" in attributes,
                "href" in attributes,
            )
        if self._by_node:
            key += (self._by_node.get(node.mem_id),)
        look = parent.children.get(key)
        if look is None:
            look = parent.children[key] = self._compute(node, tag, attributes, parent.inherited)
        if look.box is Box.NONE and tag in PANEL_TAGS and _is_panel(node, attributes):
            return Look(parent.inherited, Box.BLOCK, {}, 0.0)
        return look

    def _compute(self, node: LexborNode, tag: str, attrs: Attributes, parent: Inherited) -> Look:
        css = dict(TAG_STYLES.get(tag, {}))
        if "hidden" in attrs:
            css["display"] = "none"
        if tag != "table" and (align := attrs.get("align")):
            css["text-align"] = align.lower()
        if face := attrs.get("face"):
            css["font-family"] = face.lower()
        matched = self._by_node.get(node.mem_id, ())
        css |= self._stylesheet.declarations(tag, attrs.get("class") or "", matched)
        css |= inline_declarations(attrs.get("style") or "")
        if tag == "sup":  # Resets restyle it in many ways, and it stays a superscript.
            css["vertical-align"] = "super"
        box = _box(tag, css, parent)
        offset = points(css.get("padding-left")) + points(css.get("margin-left"))
        inherited = _font(css, parent)._replace(
            raised=parent.raised or (box is Box.INLINE and _is_raised(css)),
            linked=parent.linked or (tag == "a" and "href" in attrs),
            heading=HEADINGS.get(tag, parent.heading),
            navigation=parent.navigation or tag == "nav" or attrs.get("role") == "navigation",
            in_a_row=css.get("display") in ("flex", "table-row") and tag != "tr",
        )
        if box is Box.BLOCK:
            inherited = _placed(css, inherited, offset)
        gap = 0.0 if box is Box.BLOCK else max(offset, SMALLEST_GAP if parent.in_a_row else 0.0)
        look = Look(inherited, box, css, gap)
        if tag.endswith((":nonfraction", ":nonnumeric")):
            look.xbrl = tag.rpartition(":")[2]
        look.children = self._families.setdefault(inherited, {})
        return look


def _is_panel(node: LexborNode, attributes: Attributes) -> bool:
    """A closed tab or accordion with a table in it, which a reader opens with one click."""
    names = f"{attributes.get('id')} {attributes.get('class')} {attributes.get('role')}"
    return PANEL_NAME.search(names) is not None and node.css_first("table") is not None


def _box(tag: str, css: Declarations, parent: Inherited) -> Box:
    display = css.get("display", "inline")
    # A page hides its whole body only until its scripts have run.
    if (display == "none" and tag not in ("html", "body")) or css.get("visibility") == "collapse":
        return Box.NONE
    if display.startswith("inline") or display == "contents" or parent.in_a_row:
        return Box.INLINE
    return Box.BLOCK


def _font(css: Declarations, parent: Inherited) -> Inherited:
    changes: dict[str, Any] = {}
    if (weight := css.get("font-weight", "inherit")) != "inherit":
        changes["bold"] = bool(BOLD_FONT.search(weight))
    if (slant := css.get("font-style", "inherit")) != "inherit":
        changes["italic"] = slant != "normal"
    if "underline" in css.get("text-decoration", ""):
        changes["underline"] = True
    if (family := css.get("font-family", "inherit")) != "inherit":
        changes["dingbats"] = "wingdings" in family
    if (spaces := css.get("white-space", "inherit")) != "inherit":
        changes["keeps_spaces"] = spaces in ("pre", "pre-wrap", "break-spaces")
    if (visibility := css.get("visibility")) in ("visible", "hidden", "reader-only"):
        changes["visibility"] = visibility
    return parent._replace(**changes)


def _placed(css: Declarations, inherited: Inherited, offset: float) -> Inherited:
    indent = css.get("text-indent")
    return inherited._replace(
        align=ALIGNMENTS.get(css.get("text-align", ""), inherited.align),
        margin=inherited.margin + offset,
        text_indent=inherited.text_indent if indent is None else points(indent),
    )


def _is_raised(css: Declarations) -> bool:
    lifts = [points(css.get("vertical-align"))]
    if css.get("position") == "relative":
        lifts += [-points(css.get("top")), points(css.get("bottom"))]
    return css.get("vertical-align") == "super" or max(lifts) > SMALLEST_LIFT
