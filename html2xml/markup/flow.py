"""Walks the content of the body, a cell or a caption, and gives it as a browser shows it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from selectolax.lexbor import LexborNode

from html2xml.markup.cascade import Attributes, Cascade
from html2xml.markup.characters import in_font, visible, words
from html2xml.markup.formulas import formula_text
from html2xml.markup.line_box import LineBox
from html2xml.markup.look import SMALLEST_GAP, Box, Inherited, Look
from html2xml.model.grid import Grid, Prose

UNWALKED_TAGS = frozenset({"br", "hr", "img", "input", "select", "textarea"})


class Inset(NamedTuple):
    """A table or a `pre`, read before the flow around it so that nesting needs no recursion."""

    grids: Sequence[Grid]
    blocks: Sequence["Prose | Grid | Inset"]
    """All that it adds to the page, itself included."""
    height: int = 1
    """1, or one more than the tallest table inside it."""


class Flow:
    """The lines and insets under one element."""

    def __init__(self, cascade: Cascade, insets: Mapping[int, Inset], within: int = 0) -> None:
        self._cascade = cascade
        self._insets = insets
        self._within = within
        self._line = LineBox()
        self._anchor = ""
        self._new_page = False
        self.blocks: list[Prose | Inset] = []
        self.blank_lines: list[int] = []
        self.stand_ins: list[str] = []
        """Texts for screen readers and the like, which count only where there is no other."""
        self.ruled = False
        self.is_fused = False
        self.opens_with_a_picture = False
        """On a line of its own."""

    def read(self, root: LexborNode, look: Look) -> Self:
        """A loop, not recursion: thousands of unclosed `<font>` tags are ordinary."""
        open_elements: list[tuple[LexborNode, Look]] = []
        node = root.first_child
        while True:
            if node is None:
                if not open_elements:
                    self._finish(look)
                    return self
                self._leave(look)
                node, look = open_elements.pop()
            elif (text := node.text_content) is not None:
                self._text(text, look.inherited)
            elif (inner := self._enter(node, look)) is not None:
                open_elements.append((node, look))
                node, look = node.first_child, inner
                continue
            node = node.next

    def _finish(self, _: Look) -> None:
        self._end_line()

    def _text(self, text: str, inherited: Inherited) -> None:
        if self._line.first is None and not inherited.keeps_spaces and not text.strip(" \n\t"):
            return
        text = visible(in_font(text, inherited.font) if inherited.font else text)
        if inherited.visibility == "reader-only" or (not inherited.size and text.strip()):
            self._unseen(text)
        elif inherited.visibility == "visible" or text.isspace():
            self._show(text, inherited)

    def _unseen(self, text: str) -> None:
        self.stand_ins.append(text)

    def _show(self, text: str, inherited: Inherited) -> None:
        if inherited.font != "icons":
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
        if look.is_apart:
            self._line.is_apart = True
        if "id" in attributes and not self._anchor:
            self._anchor = attributes["id"] or ""
        if (inset := self._insets.get(node.mem_id)) is not None:
            self._inset(inset, look)
            return None
        return look if self._element(node, tag, attributes, look) else None

    def _element(self, node: LexborNode, tag: str, attributes: Attributes, look: Look) -> bool:
        """Does what the element stands for, and says whether to walk its children."""
        if look.is_formula and (math := node if ":" in tag else node.css_first("math")):
            self._text(formula_text(math), look.inherited._replace(font=""))
            if look.box is Box.BLOCK:
                self._end_line()
            return False
        if tag == "a":
            self._anchor = self._anchor or attributes.get("name") or ""
        elif tag == "br":
            self._end_line(is_break=True)
            self._new_page |= look.break_before or look.break_after
        elif tag == "hr":
            self._new_page = self.ruled = True
        return tag not in UNWALKED_TAGS

    def _leave(self, look: Look) -> None:
        if look.box is Box.BLOCK:
            self._end_line()
            self._new_page |= look.break_after
        elif look.width >= SMALLEST_GAP:
            self._line.add_gap(look.width)
        elif look.ends_apart:
            self._line.is_apart = True

    def _end_line(self, is_break: bool = False) -> None:
        line = self._line
        if line.first is None:
            if is_break or line.runs[0]:
                self.blank_lines.append(len(self.blocks) + len(self.blank_lines))
                line.runs[0].clear()
            self.opens_with_a_picture |= line.has_picture and not self.blocks
            line.indent, line.has_picture = 0.0, False
            return
        self._line = LineBox()
        self.is_fused |= line.is_fused
        if prose := line.finish(self._anchor, self._new_page, self._within):
            self.blocks.append(prose)
        self._anchor, self._new_page = "", False

    def _inset(self, inset: Inset, look: Look) -> None:
        if look.is_hidden:
            return
        self._end_line()
        for grid in inset.grids:
            grid.new_page |= self._new_page
            self._new_page = False
            if look.inherited.navigation:
                grid.role = "navigation"
        self.blocks.append(inset)
        self._new_page |= look.break_after

    @property
    def lines(self) -> list[Prose]:
        """Where nothing is seen, what a screen reader would say."""
        lines = [block for block in self.blocks if isinstance(block, Prose)]
        said = "" if lines else words(" ".join(self.stand_ins))
        return [Prose(said)] if said else lines
