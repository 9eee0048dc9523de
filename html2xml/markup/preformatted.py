"""The `pre` elements of a page, read as fixed-width text."""

from collections.abc import Sequence, Set

from selectolax.lexbor import LexborNode

from html2xml.markup.characters import visible
from html2xml.markup.flow import Inset
from html2xml.markup.text import parse_text
from html2xml.model.grid import Grid
from html2xml.model.limits import Limits

PREFORMATTED_TAGS = ("pre", "xmp", "listing", "plaintext")
# EDGAR's own tags survive inside `pre`, where they mark a fixed-width table and its columns.
EDGAR_TAGS = frozenset({"table", "caption", "s", "c", "fn", "page"})


def read_preformatted(
    nodes: Sequence[LexborNode], number: int, ignored: Set[int], limits: Limits
) -> dict[int, Inset]:
    insets = {}
    inside: set[int] = set()
    for node in nodes:
        if node.mem_id in inside:
            continue
        inside.update(inner.mem_id for inner in node.css(", ".join(PREFORMATTED_TAGS)))
        if node.css_first("td, th") is None:
            blocks = parse_text(visible(_fixed_width_text(node, ignored)), number, limits)
            grids = [block for block in blocks if isinstance(block, Grid)]
            insets[node.mem_id] = Inset(grids, blocks)
            number += len(grids)
    return insets


def _fixed_width_text(pre: LexborNode, ignored: Set[int]) -> str:
    pieces = []
    pending: list[LexborNode | str] = [pre]
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            pieces.append(node)
        elif (text := node.text_content) is not None:
            pieces.append(text)
        elif node.tag not in ("script", "style") and (node is pre or node.mem_id not in ignored):
            if node.tag in ("br", "hr", "p", "div"):
                pieces.append("\n")
            elif node.tag in EDGAR_TAGS and (node.tag != "s" or node.css_first("c")):
                pieces.append(f"<{node.tag}>")
                pending += ["</table>"] * (node.tag == "table")
            pending += reversed(list(node.iter(include_text=True)))
    return "".join(pieces).replace("\xa0", " ")
