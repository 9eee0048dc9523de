"""The style rules of a page in order, out of their sheets, imports, layers and conditions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from math import inf
from typing import Any, NamedTuple
from urllib.parse import urljoin

import tinycss2
from selectolax.lexbor import LexborNode

from html2xml.markup.css.conditions import Tokens, container_holds, is_supported, media_holds
from html2xml.markup.css.declarations import Declarations, parsed_declarations

CONDITIONS = {"media": media_holds, "supports": is_supported, "container": container_holds}
LONGEST_NESTED_SELECTOR = 100_000
"""Each `&` repeats the selector around it, which could double its length at every level."""


class WrittenRule(NamedTuple):
    selectors: str
    declarations: Declarations
    content: str | None
    """The text that it generates, if it is about `::before` or `::after`."""
    layer: tuple[float, ...]
    """Sorts as layers do, the weakest first."""
    applies: bool
    """Its conditions hold on a desktop screen."""


class _Enclosure(NamedTuple):
    """What stands around a rule."""

    href: str = ""
    selectors: str = ""
    layer: tuple[int, ...] = ()
    applies: bool = True


class RuleReader:
    """Reads the sheets of one page. `saved` gives the text at an address, if it was saved."""

    def __init__(self, saved: Callable[[str], str | None] | None) -> None:
        self._saved = saved
        self._seen: set[tuple[str, bool]] = set()
        self._layers: dict[tuple[tuple[int, ...], object], int] = {}

    def read(self, sheet: LexborNode) -> Iterator[WrittenRule]:
        """The rules of a `style` or `link` element."""
        media = tinycss2.parse_component_value_list(sheet.attributes.get("media") or "")
        around = _Enclosure(applies=media_holds(media))
        with suppress(RecursionError):  # Browsers too give up on blocks nested without end.
            if sheet.tag == "link":
                yield from self._linked(sheet.attributes.get("href") or "", around)
            else:
                yield from self._sheet(sheet.text(), around)

    def _linked(self, href: str, around: _Enclosure) -> Iterator[WrittenRule]:
        with suppress(ValueError):
            href = urljoin(around.href, href) if around.href else href
        if self._saved and (href, around.applies) not in self._seen:
            self._seen.add((href, around.applies))
            yield from self._sheet(self._saved(href) or "", around._replace(href=href))

    def _sheet(self, text: str, around: _Enclosure) -> Iterator[WrittenRule]:
        return self._block(tinycss2.parse_stylesheet(text, True, True), around)

    def _block(self, items: Iterable[Any], around: _Enclosure) -> Iterator[WrittenRule]:
        pending = []
        for item in items:
            if item.type == "declaration":
                pending.append(item)
            elif item.type in ("qualified-rule", "at-rule"):
                yield from _rule(pending, around)
                pending = []
                yield from self._inner(item, around)
        yield from _rule(pending, around)

    def _inner(self, rule: Any, around: _Enclosure) -> Iterator[WrittenRule]:
        keyword = rule.lower_at_keyword if rule.type == "at-rule" else ""
        if not keyword:
            around = around._replace(selectors=_nested(rule.prelude, around.selectors))
        elif keyword in CONDITIONS:
            around = around._replace(applies=around.applies and CONDITIONS[keyword](rule.prelude))
        elif keyword == "layer":
            names = tinycss2.serialize(rule.prelude).split(",")
            layers = [self._layer(name, around.layer) for name in names]
            around = around._replace(layer=layers[0])
        elif keyword == "scope":
            root: Tokens = next((t.content for t in rule.prelude if t.type == "() block"), [])
            around = around._replace(selectors=f":where({_nested(root, around.selectors)})")
        else:
            if keyword == "import":
                yield from self._imported(rule.prelude, around)
            return
        if rule.content:
            yield from self._block(tinycss2.parse_blocks_contents(rule.content, True, True), around)

    def _imported(self, prelude: Tokens, around: _Enclosure) -> Iterator[WrittenRule]:
        href, media = "", []
        for token in prelude:
            name = getattr(token, "lower_name", None) or getattr(token, "lower_value", "")
            if token.type in ("string", "url"):
                href = token.value
            elif token.type == "function" and name == "url":
                href = _strings(token.arguments)
            elif name == "layer":
                layer = tinycss2.serialize(getattr(token, "arguments", ()))
                around = around._replace(layer=self._layer(layer, around.layer))
            elif name != "supports":
                media.append(token)
        return self._linked(href, around._replace(applies=around.applies and media_holds(media)))

    def _layer(self, name: str, path: tuple[int, ...]) -> tuple[int, ...]:
        """Layers rank by first mention. One with no name is new each time."""
        for part in name.strip().split("."):
            path = (*path, self._layers.setdefault((path, part or object()), len(self._layers)))
        return path


def _rule(items: Sequence[Any], around: _Enclosure) -> Iterator[WrittenRule]:
    if not items or not around.selectors:
        return
    declarations = parsed_declarations(items)
    contents = [_strings(item.value) for item in items if item.lower_name == "content"]
    if declarations or contents:
        content = contents[-1] if contents else None
        layer = (*around.layer, inf)
        yield WrittenRule(around.selectors, declarations, content, layer, around.applies)


def _strings(tokens: Tokens) -> str:
    """What follows a slash is said aloud and not drawn."""
    drawn = tokens[: tokens.index("/")] if "/" in tokens else tokens
    return "".join(token.value for token in drawn if token.type == "string")


def _nested(prelude: Tokens, outer: str) -> str:
    """https://www.w3.org/TR/css-nesting-1/#nest-selector"""
    if not outer:
        return str(tinycss2.serialize(prelude))
    selectors = [""]
    for token in prelude:
        if token == ",":
            selectors.append("")
        else:
            selectors[-1] += token.serialize()
    text = ",".join(each if "&" in each else f"& {each}" for each in selectors)
    if text.count("&") * len(outer) > LONGEST_NESTED_SELECTOR:
        return ":not(*)"
    return text.replace("&", f":is({outer})")
