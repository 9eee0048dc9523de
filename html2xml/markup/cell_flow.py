"""The flow inside a cell, where links, icons, controls and struck-out text count too."""

from collections.abc import Mapping

from selectolax.lexbor import LexborNode

from html2xml.languages.wording import says
from html2xml.markup import icons
from html2xml.markup.cascade import Attributes, Cascade
from html2xml.markup.characters import visible, words
from html2xml.markup.flow import Flow, Inset
from html2xml.markup.look import Inherited, Look
from html2xml.model.inline import InlineContent
from html2xml.model.patterns import regex

CONTROL_TAGS = frozenset({"input", "select", "textarea"})
ICON_TAGS = frozenset({"i", "span", "em", "b", "div", "a", "button", "ion-icon", "iconify-icon"})
GLYPH = regex(r"\s*[\ue000-\uf8ff]\s*")
"""A character of the private use area alone in its element belongs to an icon font."""
GENERATED_BEFORE = regex(r"[-−–+(]?[$€£¥₹]?|[.,▼▾↓⬇]")
GENERATED_AFTER = regex(r"[.,%)€]|%\)")
FIGURE_START = regex(r"\s*[$€£¥]?\.?[0-9]")


class CellFlow(Flow):
    """With `keeps_struck`, struck-out text is read like any other."""

    def __init__(
        self, cascade: Cascade, insets: Mapping[int, Inset], within: int, keeps_struck: bool
    ) -> None:
        super().__init__(cascade, insets, within)
        self._keeps_struck = keeps_struck
        self._before_figure = ""
        """The sign that an icon or a style has drawn, should a figure come next."""
        self.links: list[str] = []
        self.hints: list[str] = []
        """What may stand for a cell that has no text and no stand-in. The first counts."""
        self.struck: list[str] = []
        self.concept = ""
        self.figures: list[LexborNode] = []
        """The inline XBRL elements that tag a number."""
        self.controls = 0
        self.has_picture = False
        self.is_plain = True
        """Any other text in the same tags would be shown as it is."""

    def read(self, root: LexborNode, look: Look) -> "CellFlow":
        self._open(look)
        super().read(root, look)
        return self

    @property
    def has_details(self) -> bool:
        found = self.links or self.figures or self.struck
        return bool(found or self.concept or self.controls or self.has_picture or self.is_fused)

    def content(self, text: str) -> InlineContent:
        """The markup around the cell's text, which only `--inline` keeps."""
        return ()

    def _finish(self, look: Look) -> None:
        self._close(look)
        super()._finish(look)

    def _unseen(self, text: str) -> None:
        self.is_plain = False
        self.stand_ins.append(text)
        if len(text.split()) <= 2 and icons.points_down(text):
            self._before_figure = icons.FALL

    def _show(self, text: str, inherited: Inherited) -> None:
        if inherited.font or inherited.raised or inherited.struck:
            self.is_plain = False
        if not text or text.isspace():
            self._add(text, inherited)
        elif inherited.font == "icons" or (not text.isascii() and GLYPH.fullmatch(text)):
            self._icon(icons.drawn_icon(text.strip()))
        elif inherited.struck and not self._keeps_struck:
            self.struck.append(text)
            self._line.is_apart = True
        else:
            if sign := self._before_figure:
                fits = icons.is_unsigned_figure if sign == icons.FALL else FIGURE_START.match
                text, self._before_figure = sign + text.lstrip() if fits(text) else text, ""
            self._add(text, inherited)

    def _add(self, text: str, inherited: Inherited) -> str:
        return self._line.add(text, inherited)

    def _element(self, node: LexborNode, tag: str, attributes: Attributes, look: Look) -> bool:
        if look.xbrl:
            self.concept = self.concept or attributes.get("name") or ""
            self.figures += [node] * (look.xbrl == "nonfraction")
        elif tag == "a" and (href := visible(attributes.get("href") or "").strip()):
            self.links.append(href)
        if look.before or look.is_formula:
            self._open(look)
        if look.is_hidden:
            pass
        elif tag in CONTROL_TAGS:
            self._control(node, attributes, look)
        elif tag == "img" or (tag == "svg" and node.css_first("text") is None):
            self._picture(icons.read_icon(node, attributes))
            return False
        elif attributes.get("role") == "img" and _is_named_symbol(node, attributes):
            self._icon(icons.read_icon(node, attributes))
            return False
        elif not icons.NAMING_ATTRIBUTES.isdisjoint(attributes):
            self._named(node, tag, attributes, look)
        return super()._element(node, tag, attributes, look)

    def _leave(self, look: Look) -> None:
        if look.after:
            self._close(look)
        super()._leave(look)

    def _open(self, look: Look) -> None:
        """Of generated text only what belongs to a figure counts, such as its sign."""
        self.is_plain &= not (look.before or look.after or look.is_formula)
        if look.before and not look.is_hidden and GENERATED_BEFORE.fullmatch(look.before):
            self._before_figure = icons.FALL if look.before in "▼▾↓⬇" else look.before

    def _close(self, look: Look) -> None:
        self.is_plain &= not look.after
        if look.after and self._line.tail[-1:].isdigit() and GENERATED_AFTER.fullmatch(look.after):
            self._text(look.after, look.inherited)

    def _named(self, node: LexborNode, tag: str, attributes: Attributes, look: Look) -> None:
        """An element with a class or a label: an icon if it is empty."""
        role, child = attributes.get("role"), node.first_child
        if role in ("checkbox", "radio", "switch") and "aria-checked" in attributes:
            self._box(attributes["aria-checked"] == "true", look)
        elif child is None and (tag in ICON_TAGS or role == "img"):
            if says("picture_class", attributes.get("class") or ""):
                self._line.add_picture()
            self._icon(icons.read_icon(node, attributes, look.before or look.after))
        elif tag in ICON_TAGS:
            if label := words(attributes.get("aria-label") or attributes.get("title")):
                self.hints.append(label)
            if icons.draws_a_down_arrow(attributes.get("class") or ""):
                self._before_figure, self.is_plain = icons.FALL, False

    def _picture(self, icon: icons.Icon) -> None:
        self.has_picture |= not icon.is_answer
        if not icon.is_spacer:
            self._line.add_picture()
        self._icon(icon)

    def _icon(self, icon: icons.Icon) -> None:
        self.has_picture |= bool(icon.name) and not icon.is_answer
        self.stand_ins.append(icon.name)
        self.hints += [icon.hint] * bool(icon.hint)
        self._line.is_apart |= bool(icon.hint)
        if icon.points_down:
            self._before_figure, self.is_plain = icons.FALL, False

    def _control(self, node: LexborNode, attributes: Attributes, look: Look) -> None:
        kind = (attributes.get("type") or "").lower()
        if kind in ("checkbox", "radio"):
            self.controls += "disabled" not in attributes
            self._box("checked" in attributes, look)
        elif kind != "hidden":
            self.controls += 1
            if node.tag == "select":
                option = node.css_first("option[selected]") or node.css_first("option")
                self.stand_ins.append(visible(option.text()) if option else "")
            elif kind != "password":
                self.stand_ins.append(visible(attributes.get("value") or node.text()))

    def _box(self, is_ticked: bool, look: Look) -> None:
        self._line.is_apart, self.is_plain = True, False
        self._add(icons.TICKED if is_ticked else icons.UNTICKED, look.inherited)
        self._line.is_apart = True


def _is_named_symbol(node: LexborNode, attributes: Attributes) -> bool:
    """An emoji or a row of stars that has a name."""
    return bool(attributes.get("aria-label")) and not any(map(str.isalnum, node.text()))
