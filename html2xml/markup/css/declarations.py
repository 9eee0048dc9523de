"""The few CSS properties that bear on what a table means."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from html2xml.model.patterns import regex

Declarations = Mapping[str, str]
"""By property. An important one has `!` before its name."""

PROPERTIES = frozenset(
    {
        *("display", "visibility", "opacity", "overflow", "clip", "clip-path", "transform"),
        *("position", "float", "top", "bottom", "left", "right", "vertical-align", "white-space"),
        *("width", "min-width", "max-width", "height", "max-height"),
        *("font-weight", "font-style", "font-family", "font-size", "text-decoration"),
        *("text-align", "text-indent"),
        *("padding-left", "margin-left", "padding-right", "margin-right"),
        *("border-top", "border-bottom", "page-break-before", "page-break-after"),
    }
)
SYNONYMS = {
    "padding-inline-start": "padding-left",
    "margin-inline-start": "margin-left",
    "padding-inline-end": "padding-right",
    "margin-inline-end": "margin-right",
    "text-decoration-line": "text-decoration",
    "border-top-style": "border-top",
    "border-bottom-style": "border-bottom",
    "break-before": "page-break-before",
    "break-after": "page-break-after",
}
WANTED = frozenset({*PROPERTIES, *SYNONYMS, "padding", "margin", "font"})
DISPLAY = regex(
    r"none|contents|initial|inherit|unset|revert|list-item|-webkit-(?:inline-)?(?:box|flex)"
    r"|(?:inline|block|flex|grid|flow|table|ruby)(?:[- ][a-z]+){0,2}"
)
LONGEST_VALUE = 200
"""Values are cut here, which also bounds the caches below in bytes."""
# A percentage is taken of a label column about 300 points wide.
POINTS = {"pt": 1, "px": 0.75, "": 0.75, "in": 72, "cm": 28.35, "mm": 2.835, "pc": 12}
POINTS |= {"em": 10, "rem": 10, "ex": 5, "ch": 6, "%": 3, "vw": 10.8, "vh": 6.75}
LENGTH = regex(r"([-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+))([a-z%]*)")
BOLD_FONT = regex(r"\b(?:bold|bolder|[6-9]00)\b")
SIZE_AND_FAMILY = regex(r"(?<!\S)([\d.]+[a-z%]+|0|[x-]*small)(?: ?/ ?\S+)? (.*)")
NEEDS_TOKENS = regex(r"/\*|\\|url\(|!")
QUOTED = regex("\"[^\"]*\"|'[^']*'")


def inline_declarations(style: str) -> Declarations:
    """The declarations of a `style` attribute, with shorthands spread."""
    text = style.lower()
    # Comments, escapes, addresses and strings can hide a `;`, and need a real tokenizer.
    if NEEDS_TOKENS.search(text) or ";" in "".join(QUOTED.findall(text)):
        import tinycss2

        return parsed_declarations(tinycss2.parse_blocks_contents(style, skip_comments=True))
    parts = [part.partition(":") for part in text.split(";")]
    return _longhands([(key, v.strip()) for name, _, v in parts if (key := name.strip()) in WANTED])


def parsed_declarations(items: Iterable[Any]) -> Declarations:
    """The same, from what tinycss2 found in a block."""
    from tinycss2 import serialize

    found: dict[str, str] = {}
    for item in items:
        if item.type == "declaration" and item.lower_name in WANTED:
            spread = _longhands([(item.lower_name, serialize(item.value).strip().lower())])
            found |= {"!" * item.important + name: value for name, value in spread.items()}
    return found


def _longhands(pairs: Iterable[tuple[str, str]]) -> Declarations:
    found = {}
    for name, whole in pairs:
        name, value = SYNONYMS.get(name, name), whole[:LONGEST_VALUE]
        if name in PROPERTIES:
            if name != "display" or DISPLAY.fullmatch(value):
                found[name] = value
        elif name in ("padding", "margin") and (sides := value.split()[:4]):
            found[f"{name}-left"] = sides[(0, 1, 1, 3)[len(sides) - 1]]
            found[f"{name}-right"] = sides[len(sides) > 1]
        elif name == "font":
            found["font-weight"] = "bold" if BOLD_FONT.search(value) else "normal"
            found["font-style"] = "italic" if "italic" in value else "normal"
            if rest := SIZE_AND_FAMILY.search(value):
                found["font-size"], found["font-family"] = rest.groups()
    return found


def settled(css: dict[str, str]) -> dict[str, str]:
    """Lets the important declarations win."""
    return css | {name[1:]: value for name, value in css.items() if name[0] == "!"}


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
