"""The few CSS properties that bear on what a table means."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from html2xml.model.patterns import regex

Declarations = Mapping[str, str]

PROPERTIES = frozenset(
    {
        *("display", "visibility", "white-space", "width", "position", "top", "bottom"),
        *("font-weight", "font-style", "font-family", "text-decoration", "vertical-align"),
        *("text-align", "text-indent", "padding-left", "margin-left"),
        *("border-top", "border-bottom", "page-break-before", "page-break-after"),
    }
)
SYNONYMS = {
    "padding-inline-start": "padding-left",
    "margin-inline-start": "margin-left",
    "text-decoration-line": "text-decoration",
    "border-top-style": "border-top",
    "border-bottom-style": "border-bottom",
    "break-before": "page-break-before",
    "break-after": "page-break-after",
    "min-width": "width",
}
# A percentage is taken of a label column about 300 points wide.
POINTS = {"pt": 1, "px": 0.75, "": 0.75, "in": 72, "cm": 28.35, "mm": 2.835, "pc": 12}
POINTS |= {"em": 10, "rem": 10, "ex": 5, "ch": 6, "%": 3}
LENGTH = regex(r"([-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+))([a-z%]*)")
BOLD_FONT = regex(r"\b(?:bold|bolder|[6-9]00)\b")
QUOTED = regex("\"[^\"]*\"|'[^']*'")
WANTED = frozenset({*PROPERTIES, *SYNONYMS, "padding", "margin", "font"})


@lru_cache(maxsize=8192)
def inline_declarations(style: str) -> Declarations:
    """The declarations of a `style` attribute, with shorthands spread."""
    text = style.lower().replace("!important", "")
    # Comments, escapes, addresses and strings can hide a `;`, and need a real tokenizer.
    if "/*" in text or "\\" in text or "url(" in text or ";" in "".join(QUOTED.findall(text)):
        return block_declarations(style)
    parts = [part.partition(":") for part in text.split(";")]
    return _longhands([(key, v.strip()) for name, _, v in parts if (key := name.strip()) in WANTED])


def block_declarations(content: Any) -> Declarations:
    """The same, from text or from a rule's tokens."""
    import tinycss2

    return _longhands(
        (item.lower_name, tinycss2.serialize(item.value).strip().lower())
        for item in tinycss2.parse_blocks_contents(content, skip_comments=True)
        if item.type == "declaration"
    )


def _longhands(pairs: Iterable[tuple[str, str]]) -> Declarations:
    found = {}
    for name, value in pairs:
        name = SYNONYMS.get(name, name)
        if name in PROPERTIES:
            found[name] = value
        elif name in ("padding", "margin") and (sides := value.split()[:4]):
            found[f"{name}-left"] = sides[(0, 1, 1, 3)[len(sides) - 1]]
        elif name == "font":
            found["font-weight"] = "bold" if BOLD_FONT.search(value) else "normal"
            found["font-style"] = "italic" if "italic" in value else "normal"
            found["font-family"] = value
    return found


@lru_cache(maxsize=1024)
def points(length: str | None) -> float:
    """A length in points; 0 for `auto` and the like."""
    match = LENGTH.fullmatch(length) if length else None
    return float(match[1]) * POINTS.get(match[2], 0) if match else 0.0


@lru_cache(maxsize=256)
def is_drawn(border: str | None) -> bool:
    if not border or not re.search(r"solid|double|dotted|dashed", border):
        return False
    return not re.search(r"transparent|#fff(?:fff)?\b|white|(?:^|\s)0(?:px|pt)?(?:\s|$)", border)
