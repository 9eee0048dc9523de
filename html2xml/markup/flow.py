"""Walks the content of the body, a cell or a caption, and gives it as a browser shows it."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from selectolax.lexbor import LexborNode

from html2xml.markup.line_box import LineBox, visible
from html2xml.markup.look import SMALLEST_GAP, Attributes, Box, Cascade, Look
from html2xml.model.grid import Grid, Prose


class Inset(NamedTuple):
    """A table or a `pre`, read before the flow around it so that nesting needs no recursion."""

    grids: Sequence[Grid]
    blocks: Sequence["Prose | Grid | Inset"]
    """All that it adds to the page, itself included."""
    height: int = 1
    """1, or one more than the tallest table inside it."""


class Flow:
    """The lines and insets under one element, and what else was met on the way."""

    def __init__(self, cascade: Cascade, insets: Mapping[int, Inset], within: int = 0) -> None:
        self._cascade = cascade
        self._insets = insets
        self._within = within
        self._line = LineBox()
        self._anchor = ""
        self._new_page = False
        self.blocks: list[Prose | Inset] = []
        self.blank_lines: list[int] = []
        self.links: list[str] = []
        self.stand_ins: list[str] = []
        """Alt texts and the like, which count only where there is no other text."""
        self.concept = ""
        self.figures: list[LexborNode] = []
        """The inline XBRL elements that tag a number."""
        self.controls = 0
        self.has_image = False
        self.ruled = False
        self.is_plain = True
        """No text was raised, set in a symbol font or kept for screen readers."""

    def read(self, root: LexborNode, look: Look) -> "Flow":
        """A loop, not recursion: thousands of unclosed `<font>` tags are ordinary."""
        open_elements: list[tuple[LexborNode, Look]] = []
        node = root.first_child
        while True:
            if node is None:
                if not open_elements:
                    self._end_line()
                    return self
                self._leave(look)
                node, look = open_elements.pop()
            elif (text := node.text_content) is not None:
                self._text(text, look)
            elif (inner := self._enter(node, look)) is not None:
                open_elements.append((node, look))
                node, look = node.first_child, inner
                continue
            node = node.next

    def _text(self, text: str, look: Look) -> None:
        inherited = look.inherited
        if self._line.first is None and not inherited.keeps_spaces and not text.strip(" \n\t"):
            return
        if inherited.visibility == "visible":
            self.is_plain &= not (inherited.dingbats or inherited.raised)
            self._line.add(text, inherited)
        elif inherited.visibility == "reader-only":
            self.is_plain = False
            self.stand_ins.append(visible(text))
        elif text.isspace():
            self._line.add(text, inherited)

    def _enter(self, node: LexborNode, parent: Look) -> Look | None:
        """The element's look, or None if its children are not to be walked."""
        tag = node.tag
        if tag is None or tag[0] == "-":
            return None
        attributes = node.attributes
        look = self._cascade.look(node, tag, attributes, parent)
        if look.box is Box.NONE:
            return None
        if look.box is Box.BLOCK:
            self._end_line()
            self._new_page |= look.break_before
            self.ruled |= look.rule_below
        elif look.gap >= SMALLEST_GAP and not look.inherited.raised:
            self._line.add_gap(look.gap)
        if "id" in attributes and not self._anchor:
            self._anchor = attributes["id"] or ""
        if look.xbrl:
            self.concept = self.concept or attributes.get("name") or ""
            self.figures += [node] * (look.xbrl == "nonfraction")
        handler = self._HANDLERS.get(tag)
        return look if handler is None or handler(self, node, attributes, look) else None

    def _leave(self, look: Look) -> None:
        if look.box is Box.BLOCK:
            self._end_line()
            self._new_page |= look.break_after
        elif look.width >= SMALLEST_GAP:
            self._line.add_gap(look.width)

    def _end_line(self, is_break: bool = False) -> None:
        line = self._line
        if line.first is None:
            if is_break or line.runs[0]:
                self.blank_lines.append(len(self.blocks) + len(self.blank_lines))
                line.runs[0].clear()
            line.indent = 0.0
            return
        self._line = LineBox()
        if prose := line.finish(self._anchor, self._new_page, self._within):
            self.blocks.append(prose)
        self._anchor, self._new_page = "", False

    # Each handler says whether to walk the element's children.

    def _inset(self, node: LexborNode, _: Attributes, look: Look) -> bool:
        inset = self._insets.get(node.mem_id)
        if inset is None:
            return True
        self._end_line()
        for grid in inset.grids:
            grid.new_page |= self._new_page
            self._new_page = False
            if look.inherited.navigation:
                grid.role = "navigation"
        self.blocks.append(inset)
        self._new_page |= look.break_after
        return False

    def _break(self, _node: LexborNode, _: Attributes, look: Look) -> bool:
        self._end_line(is_break=True)
        self._new_page |= look.break_before or look.break_after
        return False

    def _rule(self, _node: LexborNode, _: Attributes, _look: Look) -> bool:
        self._new_page = self.ruled = True
        return False

    def _link(self, _node: LexborNode, attributes: Attributes, _: Look) -> bool:
        if href := visible(attributes.get("href") or "").strip():
            self.links.append(href)
        self._anchor = self._anchor or attributes.get("name") or ""
        return True

    def _image(self, _node: LexborNode, attributes: Attributes, _: Look) -> bool:
        self.has_image = True
        self.stand_ins.append(visible(attributes.get("alt") or ""))
        return False

    def _control(self, node: LexborNode, attributes: Attributes, _: Look) -> bool:
        kind = (attributes.get("type") or "").lower()
        if kind == "hidden":
            return False
        self.controls += 1
        if node.tag == "select":
            option = node.css_first("option[selected]") or node.css_first("option")
            self.stand_ins.append(visible(option.text()) if option else "")
        elif kind not in ("checkbox", "radio", "password"):
            self.stand_ins.append(visible(attributes.get("value") or node.text()))
        return False

    _HANDLERS: ClassVar[dict[str, Callable[["Flow", LexborNode, Attributes, Look], bool]]] = {
        **dict.fromkeys(("table", "pre", "xmp", "listing", "plaintext"), _inset),
        **dict.fromkeys(("input", "select", "textarea"), _control),
        "br": _break,
        "hr": _rule,
        "a": _link,
        "img": _image,
    }
