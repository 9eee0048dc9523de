"""Puts into the DOM the markup that a parser keeps aside: shadow roots, and tables in comments."""

from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from html2xml.markup.dom import check_depth
from html2xml.model.limits import Limits
from html2xml.model.patterns import regex

SHADOW_ROOTS = "template[shadowrootmode], template[shadowroot], template[shadowmode]"
SHADOW = "data-html2xml-shadow"
"""The attribute that numbers the hosts of shadow roots, so that their styles stay inside them."""
DEEPEST_SHADOW = 20
COMMENT = regex(r"<!--(?:[^-]++|-(?!->))*+")
TABLE_START = regex(r"<(?i:table)[\s>]")
# What only Internet Explorer and Outlook show is a copy, or a frame around the content.
CONDITION = regex(r"(?:<!--)?\s*\[(?:if|endif)")
CELL_START = regex(r"<(?i:t[dh])[\s>]")


def count_commented_tables(text: str) -> int:
    return sum(map(_tables_in, COMMENT.findall(text)))


def _tables_in(comment: str) -> int:
    is_shown_by_scripts = CELL_START.search(comment) and not CONDITION.match(comment)
    return len(TABLE_START.findall(comment)) if is_shown_by_scripts else 0


def open_comments(dom: LexborHTMLParser, limits: Limits) -> set[int]:
    """Each comment that holds a table becomes a block in its place. Gives the new elements."""
    added: set[int] = set()
    for comment in [node for node in _all_nodes(dom) if node.is_comment_node]:
        if _tables_in(markup := comment.comment_content or ""):
            block = _parsed(dom, "div", markup, limits)
            if (place := _outside_tables(comment)) is not None:
                place.insert_after(block, move=True)
            elif dom.body is not None:
                dom.body.insert_child(block, move=True)
            added.update(node.mem_id for node in block.traverse())
    return added


def _all_nodes(dom: LexborHTMLParser) -> Iterator[LexborNode]:
    document = dom.root and dom.root.parent
    return document.traverse(include_text=True) if document else iter(())


def _outside_tables(comment: LexborNode) -> LexborNode | None:
    """A block cannot stand between rows, nor outside the body."""
    node = comment
    while node.parent is not None and node.parent.tag in ("table", "thead", "tbody", "tfoot", "tr"):
        node = node.parent
    is_outside = node.parent is None or node.parent.tag in ("-document", "html", "head")
    return None if is_outside else node


def attach_shadow_roots(dom: LexborHTMLParser, limits: Limits) -> int:
    """Gives their number.

    https://html.spec.whatwg.org/multipage/scripting.html#attr-template-shadowrootmode
    """
    number = 0
    for _ in range(DEEPEST_SHADOW):
        templates = dom.css(SHADOW_ROOTS)
        if not templates:
            break
        for template in reversed(templates):
            number += 1
            _attach(dom, template, number, limits)
    return number


def _attach(dom: LexborHTMLParser, template: LexborNode, number: int, limits: Limits) -> None:
    host = template.parent
    assert host is not None
    for name in list(template.attrs):
        del template.attrs[name]
    markup = (template.html or "").removeprefix("<template>").removesuffix("</template>")
    root = _parsed(dom, "shadow-root", markup, limits)
    root.attrs[SHADOW] = str(number)
    for style in root.css("style"):
        style.inner_html = f'@scope ([{SHADOW}="{number}"]) {{{style.text()}}}'
    slots = {slot.attributes.get("name") or "": slot for slot in reversed(root.css("slot"))}
    children = [n for n in host.iter(include_text=True) if n.mem_id != template.mem_id]
    template.replace_with(root, move=True)
    filled = set()
    for child in children:
        name = (child.attributes.get("slot") or "") if child.is_element_node else ""
        if name not in slots:
            _hide(child)
            continue
        if name not in filled and (child.is_element_node or child.text(strip=True)):
            filled.add(name)
            slots[name].inner_html = ""
        slots[name].insert_child(child, move=True)


def _hide(node: LexborNode) -> None:
    """An element stays in the page, since a table in it keeps its number."""
    if node.is_element_node:
        node.attrs["style"] = "display: none"
    else:
        node.decompose()


def _parsed(dom: LexborHTMLParser, tag: str, markup: str, limits: Limits) -> LexborNode:
    check_depth(markup, limits)
    node = dom.create_node(tag)
    node.inner_html = markup
    return node
