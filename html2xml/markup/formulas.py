"""MathML as one line of text."""

from selectolax.lexbor import LexborNode

from html2xml.markup.characters import words
from html2xml.model import superscript

DEEPEST = 60
UNDRAWN = frozenset({"annotation", "annotation-xml", "mphantom", "mprescripts", "none"})
SCRIPTS = {"msup": "^", "msub": "_", "msubsup": "_^", "munderover": "_^", "munder": "_"}


def formula_text(node: LexborNode, depth: int = 0) -> str:
    tag = (node.tag or "").rpartition(":")[2]
    if tag in UNDRAWN:
        return ""
    parts = [n for n in node.iter(include_text=True) if n.is_element_node or words(n.text_content)]
    if not parts or depth > DEEPEST:
        return " " if tag == "mspace" else words(node.text())
    texts = [formula_text(part, depth + 1) for part in parts]
    if tag in SCRIPTS:
        return _with_scripts(texts[0], dict(zip(SCRIPTS[tag], texts[1:], strict=False)))
    if tag == "mfrac":
        return "/".join(map(_grouped, texts))
    if tag == "msqrt":
        return f"√{_grouped(_in_a_row(texts))}"
    if tag == "mroot" and len(texts) == 2:
        return f"{superscript.written(texts[1])}√{_grouped(texts[0])}"
    if tag == "mfenced":
        get = node.attributes.get
        return f"{get('open', '(') or ''}{', '.join(texts)}{get('close', ')') or ''}"
    if tag in ("mtable", "mtr"):
        return ("; " if tag == "mtable" else " ").join(texts)
    return f" {texts[0]} " if tag == "mtext" and " " in node.text() else _in_a_row(texts)


def _with_scripts(base: str, scripts: dict[str, str]) -> str:
    below, above = scripts.get("_", ""), scripts.get("^", "")
    if below and (base[-1:].isdigit() or below.isdecimal()):
        below = superscript.lowered(below)
    elif below:
        below = f"_{_grouped(below)}"
    raised = above if above in ("′", "″", "∗") else superscript.written(above)
    if raised.startswith("^"):
        raised = "°" if above == "∘" else f"^{_grouped(above)}"
    return base + below + raised


def _grouped(text: str) -> str:
    return text if text.replace(".", "").isalnum() or len(text) < 2 else f"({text})"


def _in_a_row(texts: list[str]) -> str:
    """A whole number stays apart from the fraction after it."""
    pieces = [""]
    for text in filter(None, texts):
        is_apart = pieces[-1][-1:].isdecimal() and text[0].isdecimal() and "/" in text
        pieces.append(" " * is_apart + text)
    return "".join(pieces)
