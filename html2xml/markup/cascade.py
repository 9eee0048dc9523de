"""Gives each element its `Look`, worked out once for each distinct combination of markup."""

from collections.abc import Callable, Mapping, Sequence, Set
from typing import TYPE_CHECKING, Any

from selectolax.lexbor import LexborHTMLParser, LexborNode

from html2xml.markup.css.declarations import Declarations, inline_declarations, settled
from html2xml.markup.css.known_classes import KnownClasses
from html2xml.markup.look import Inherited, Look
from html2xml.model.patterns import regex

if TYPE_CHECKING:
    from html2xml.markup.css.stylesheet import PageStyles

Attributes = Mapping[str, str | None]
SavedSheets = Callable[[str], str | None]
"""Gives the text of a stylesheet by its address, if it was saved with the page."""

BLOCK_TAGS = """address article aside blockquote body caption center dd details dialog dir div dl dt
    fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li listing
    main menu nav ol p plaintext pre section summary table tbody td tfoot th thead tr ul xmp"""
# No style shows these. Readings in `rt` are drawn above the text, and are no part of it.
UNSEEN_TAGS = frozenset(
    {
        *("script", "style", "head", "title", "template", "noembed", "noframes", "iframe"),
        *("datalist", "rp", "rt", "rtc", "desc", "annotation", "ix:header"),
    }
)
HEADINGS = {f"h{level}": level for level in range(1, 7)}
# https://html.spec.whatwg.org/multipage/rendering.html
BROWSER_STYLES: list[tuple[str, Declarations]] = [
    (BLOCK_TAGS, {"display": "block"}),
    ("b strong th h1 h2 h3 h4 h5 h6", {"font-weight": "bold"}),
    ("i em", {"font-style": "italic"}),
    ("u", {"text-decoration": "underline"}),
    ("s del strike", {"text-decoration": "line-through"}),
    ("small", {"font-size": "smaller"}),
    ("center", {"text-align": "center"}),
    ("blockquote dd ul ol", {"margin-left": "30pt"}),
    ("pre xmp listing plaintext", {"white-space": "pre"}),
    ("math m:math mml:math mjx-container", {"reads-as": "formula"}),
    ("button", {"reads-as": "apart"}),
    ("mat-icon md-icon", {"font-family": "material icons"}),
    # Resets restyle these in many ways, and they stay what they are.
    ("sup", {"!vertical-align": "super"}),
    ("sub", {"!vertical-align": "sub"}),
]
TAG_STYLES: dict[str, dict[str, str]] = {}
for _tags, _declarations in BROWSER_STYLES:
    for _tag in _tags.split():
        TAG_STYLES.setdefault(_tag, {}).update(_declarations)

FONT_SIZES = {"1": "x-small", "2": "small", "3": "medium", "-1": "smaller", "-2": "x-small"}
RARE_ATTRIBUTES = frozenset({"align", "face", "size", "role", "hidden", "href"})
PANEL_TAGS = frozenset({"div", "section", "article"})
PANEL_NAME = regex(r"tab(?!le)|pane|collaps|accordion")
SHOWN: Declarations = {"display": "block"}


class Cascade:
    """For one page. `ignored` and `revealed` hold the `mem_id` of nodes to hide and to show."""

    def __init__(self, styles: "PageStyles | None", ignored: Set[int], revealed: Set[int]) -> None:
        self.styles = styles
        self._placed_rules = styles.placed_rules if styles and styles.depends_on_place else None
        self._known = KnownClasses(styles.restyled if styles else {})
        self.ignored = ignored
        self._revealed = revealed
        self._inline: dict[str, Declarations] = {}
        # Parents that pass on the same things share the looks of their children.
        self._families: dict[Inherited, dict[Any, Look]] = {}
        self.depends_on_place = bool(self._placed_rules or ignored)
        """Whether two elements with the same markup and parent may look different."""
        self.root = self.block(Inherited())
        self._nothing = Look({"display": "none"}, Inherited(), "")

    def block(self, inherited: Inherited) -> Look:
        """The look of a plain block inside an element that passes this on."""
        look = Look(SHOWN, inherited, "")
        look.children = self._families.setdefault(look.inherited, {})
        return look

    def look(self, node: LexborNode, tag: str, attributes: Attributes, parent: Look) -> Look:
        get = attributes.get
        key: tuple[Any, ...] = (tag, get("style"), get("class"))
        if not RARE_ATTRIBUTES.isdisjoint(attributes):
            key += (get("align"), get("face"), get("size"), get("role"))
            key += ("hidden" in attributes, "href" in attributes)
        placed: tuple[int, ...] = ()
        if self.depends_on_place:
            if node.mem_id in self.ignored:
                return self._nothing
            placed = self._placed_rules(node, tag, attributes) if self._placed_rules else ()
            key += (placed,)
        look = parent.children.get(key)
        if look is None:
            css = self._declarations(node, tag, attributes, placed)
            look = parent.children[key] = self._compute(css, tag, attributes, parent.inherited)
        if look.is_hidden and self._is_shown_anyway(node, tag, attributes, look):
            return self.block(parent.inherited)
        return look

    def _declarations(
        self, node: LexborNode, tag: str, attributes: Attributes, placed: tuple[int, ...]
    ) -> Declarations:
        if tag in UNSEEN_TAGS:
            return {"display": "none"}
        browsers = TAG_STYLES.get(tag, {})
        known = self._known.declarations(attributes.get("class") or "")
        css = browsers | known | _presentational(tag, attributes)
        if self.styles:
            css |= self.styles.declarations(node, placed)
        if "display" in known and css["display"] != "none":
            css["display"] = known["display"]  # Frameworks make these win.
        if style := attributes.get("style"):
            if style not in self._inline:
                self._inline[style] = inline_declarations(style)
            css |= self._inline[style]
        css = settled(css)
        if css.get("display") in ("revert", "inherit", "initial", "unset"):
            default = browsers.get("display", "inline")
            css["display"] = default if css["display"] in ("revert", "inherit") else "inline"
        if css.get("visibility") == "collapse" and tag in ("tr", "td", "th", "tbody"):
            css["display"] = "none"
        return css

    def _compute(self, css: Declarations, tag: str, attrs: Attributes, parent: Inherited) -> Look:
        look = Look(
            css,
            parent,
            tag,
            linked=parent.linked or (tag == "a" and "href" in attrs),
            heading=HEADINGS.get(tag, parent.heading),
            navigation=parent.navigation or tag == "nav" or attrs.get("role") == "navigation",
            classes=attrs.get("class") or parent.classes,
        )
        look.children = self._families.setdefault(look.inherited, {})
        return look

    def _is_shown_anyway(
        self, node: LexborNode, tag: str, attributes: Attributes, look: Look
    ) -> bool:
        """A page hides its whole body only until its scripts have run, and a reader opens a closed
        tab or accordion that has a table in it with one click."""
        if tag in ("html", "body") or (self._revealed and node.mem_id in self._revealed):
            return tag not in UNSEEN_TAGS
        if look.display == "toggled" and (tag == "table" or tag in PANEL_TAGS):
            return node.css_first("table") is not None
        if tag not in PANEL_TAGS:
            return False
        names = f"{attributes.get('id')} {attributes.get('class')} {attributes.get('role')}"
        return PANEL_NAME.search(names.lower()) is not None and node.css_first("table") is not None


def _presentational(tag: str, attributes: Attributes) -> dict[str, str]:
    is_hidden = "hidden" in attributes or attributes.get("role") == "tooltip"
    css = {"display": "none"} if is_hidden else {}
    if tag != "table" and (align := attributes.get("align")):
        css["text-align"] = align.lower()
    if face := attributes.get("face"):
        css["font-family"] = face.lower()
    if tag == "font" and (size := attributes.get("size")):
        css["font-size"] = FONT_SIZES.get(size.strip(), "large")
    return css


def page_styles(
    dom: LexborHTMLParser, elements: Sequence[LexborNode], saved: SavedSheets | None
) -> "PageStyles | None":
    """From the `style` and `link` elements. Most filings have no stylesheet, and never load the
    libraries that read one."""
    sheets = [node for node in elements if _is_active(node) and (saved or node.tag == "style")]
    if not sheets or dom.root is None:
        return None
    from html2xml.markup.css.stylesheet import PageStyles

    return PageStyles(dom.root, sheets, saved)


def _is_active(sheet: LexborNode) -> bool:
    get = sheet.attributes.get
    relations = (get("rel") or "").lower().split() if sheet.tag == "link" else ["stylesheet"]
    is_css = "stylesheet" in relations and (get("type") or "text/css").lower() == "text/css"
    is_off = "disabled" in sheet.attributes or "alternate" in relations
    return is_css and not is_off and (sheet.parent is None or sheet.parent.tag != "noscript")
