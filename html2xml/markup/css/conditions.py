"""Whether `@media` and `@supports` hold on a desktop screen."""

import operator
import re
from collections.abc import Callable, Sequence
from typing import Any

from tinycss2 import serialize

from html2xml.markup.css.declarations import DISPLAY, LENGTH, POINTS
from html2xml.markup.css.known_classes import SCREEN_HEIGHT, SCREEN_WIDTH

Tokens = Sequence[Any]

MEASURES = {
    **dict.fromkeys(("width", "device-width", "inline-size"), SCREEN_WIDTH),
    **dict.fromkeys(("height", "device-height", "block-size"), SCREEN_HEIGHT),
    **dict.fromkeys(("aspect-ratio", "device-aspect-ratio"), SCREEN_WIDTH / SCREEN_HEIGHT),
    **dict.fromkeys(("resolution", "device-pixel-ratio"), 1),
    "color": 8,
}
KEYWORDS = {
    **dict.fromkeys(("hover", "any-hover"), "hover"),
    **dict.fromkeys(("pointer", "any-pointer"), "fine"),
    **dict.fromkeys(("prefers-reduced-motion", "prefers-contrast"), "no-preference"),
    "orientation": "landscape",
    "prefers-color-scheme": "light",
    "forced-colors": "none",
    "scripting": "enabled",
}
GRAMMAR = ("and", "or", "not", "only")
PIXELS = {unit: size / POINTS["px"] for unit, size in POINTS.items()}
PIXELS |= {"em": 16, "rem": 16, "x": 1, "dppx": 1, "dpi": 1 / 96}
COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


def media_holds(tokens: Tokens) -> bool:
    """https://www.w3.org/TR/mediaqueries-4/#mq-syntax"""
    queries: list[list[Any]] = [[]]
    for token in tokens:
        if token == ",":
            queries.append([])
        else:
            queries[-1].append(token)
    return any(_holds(query, _has_feature) for query in queries)


def container_holds(tokens: Tokens) -> bool:
    """A container, whatever its name, is taken to be as wide as the screen."""
    return media_holds([t for t in tokens if t.type != "ident" or t.lower_value in GRAMMAR])


def is_supported(tokens: Tokens) -> bool:
    return _holds(tokens, _supports)


def _holds(tokens: Tokens, test: Callable[[str], bool]) -> bool:
    words = [token.lower_value for token in tokens if token.type == "ident"]
    answers = [word in ("screen", "all") for word in words if word not in GRAMMAR]
    for token in tokens:
        if token.type == "function":
            answers.append(token.lower_name == "selector")
        elif token.type == "() block":
            is_nested = any(inner.type == "() block" for inner in token.content)
            text = serialize(token.content).lower()
            answers.append(_holds(token.content, test) if is_nested else test(text))
    return (any if "or" in words else all)(answers) != ("not" in words)


def _supports(declaration: str) -> bool:
    name, _, value = map(str.strip, declaration.partition(":"))
    is_foreign = re.search(r"-(?:ms|moz|o|apple)-|-webkit-touch", declaration)
    return bool(value and not is_foreign and (name != "display" or DISPLAY.fullmatch(value)))


def _has_feature(feature: str) -> bool:
    name, colon, value = map(str.strip, feature.replace("-webkit-", "").partition(":"))
    if name in KEYWORDS:
        return KEYWORDS[name] == value if colon else not KEYWORDS[name].startswith("no")
    if colon:
        sign = {"min-": ">=", "max-": "<="}.get(name[:4])
        name = f"{name[4:]}{sign}{value}" if sign else f"{name}={value}"
    terms = re.split(r"([<>]=?|=)", name)
    sizes = [_size(term.strip()) for term in terms[::2]]
    steps = zip(terms[1::2], sizes, sizes[1:], strict=False)
    return sizes[0] >= 0 and all(COMPARISONS[sign](left, right) for sign, left, right in steps)


def _size(term: str) -> float:
    """Not a number, which fails every comparison, where the term is not understood."""
    if sum_ := re.fullmatch(r"calc\((\S+) ([-+]) (\S+)\)", term):
        return _size(sum_[1]) + _size(sum_[2] + sum_[3])
    if ratio := re.fullmatch(r"(\d{1,9}) ?/ ?([1-9]\d{0,8})", term):
        return int(ratio[1]) / int(ratio[2])
    if (length := LENGTH.fullmatch(term)) and length[2] in PIXELS:
        return float(length[1]) * PIXELS[length[2]]
    return MEASURES.get(term, float("nan"))
