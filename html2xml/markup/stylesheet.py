"""The page's own `<style>` rules, and what class names say where the stylesheet is elsewhere."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from selectolax.lexbor import LexborHTMLParser, SelectolaxError

from html2xml.markup.css import Declarations, block_declarations
from html2xml.model.patterns import regex

SIMPLE_SELECTOR = regex(r"([a-z][a-z0-9]*)?(?:\.([\w-]+))?", re.I)
CLASS_IN_SELECTOR = regex(r"\.([\w-]+)")
SIBLINGS = regex(r"[:+~]")
NEVER_AT_REST = regex(r"::|:(?:hover|focus|active|visited|target|before|after|first-l)")
# Each costs a pass over the page, so their number is bounded to keep time linear.
MOST_COMPLEX_SELECTORS = 300

INDENT_CLASS = regex(
    r"(?:.*[-_])?(?:indent(?:ed)?|ind|in|sub|level|lvl|depth|tier|pl|ps)[-_]?(\d{1,2})[a-z]?"
    r"|(?:.*[-_]|table|row)?indent(?:ed)?"
)
READER_ONLY = frozenset(
    {"sr-only", "visually-hidden", "visuallyhidden", "screen-reader-text", "wb-inv", "offscreen"}
)
CLASS_HINTS: dict[str, Declarations] = {
    **{name: {"visibility": "reader-only"} for name in READER_ONLY},
    **{name: {"display": "none"} for name in ("sortkey", "mw-editsection", "headerlink")},
    **{name: {"font-weight": "bold"} for name in ("bold", "fw-bold", "font-bold")},
    "text-center": {"text-align": "center"},
    "text-right": {"text-align": "right"},
}


class StyleRule(NamedTuple):
    precedence: tuple[int, ...]
    declarations: Declarations


class Stylesheet:
    """Finds an element's rules: simple selectors by name, others by one search each."""

    def __init__(self, dom: LexborHTMLParser) -> None:
        self._rules: list[StyleRule] = []
        self._by_name: dict[tuple[str, str], list[int]] = defaultdict(list)
        self.by_node: dict[int, tuple[int, ...]] = {}
        complex_rules = []
        for selector, declarations in _page_rules(dom):
            if simple := SIMPLE_SELECTOR.fullmatch(selector):
                self._by_name[(simple[1] or "").lower(), simple[2] or ""].append(len(self._rules))
            else:
                complex_rules.append((selector, len(self._rules)))
            precedence = (*_specificity(selector), len(self._rules))
            self._rules.append(StyleRule(precedence, declarations))
        self.counts_siblings = any(SIBLINGS.search(selector) for selector, _ in complex_rules)
        """Some rule depends on an element's place among its siblings."""
        if complex_rules:
            self._search(dom, complex_rules)

    def _search(self, dom: LexborHTMLParser, rules: list[tuple[str, int]]) -> None:
        used = {n for node in dom.css("[class]") for n in (node.attrs.get("class") or "").split()}
        possible = [rule for rule in rules if used.issuperset(CLASS_IN_SELECTOR.findall(rule[0]))]
        for selector, index in possible[:MOST_COMPLEX_SELECTORS]:
            with suppress(SelectolaxError):  # A browser drops a selector that it cannot read.
                for node in dom.css(selector):
                    self.by_node[node.mem_id] = (*self.by_node.get(node.mem_id, ()), index)

    def declarations(self, tag: str, classes: str, matched: Iterable[int]) -> dict[str, str]:
        """What the rules give an element; `matched` is its entry in `by_node`."""
        found: dict[str, str] = {}
        names = [(tag, "")]
        for name in classes.split():
            names += [("", name), (tag, name)]
            if ("", name) not in self._by_name and (tag, name) not in self._by_name:
                found |= _class_hint(name.lower())
        indexes = [*matched, *(index for name in names for index in self._by_name.get(name, ()))]
        for rule in sorted(self._rules[index] for index in set(indexes)):
            found |= rule.declarations
        return found


def _class_hint(name: str) -> Declarations:
    if indent := INDENT_CLASS.fullmatch(name):
        return {"margin-left": f"{indent[1] or 1}em"}
    return CLASS_HINTS.get(name, {})


def _specificity(selector: str) -> tuple[int, int, int]:
    return (
        selector.count("#"),
        len(re.findall(r"[.\[:]", selector)),
        len(re.findall(r"(?:^|[\s>+~])[a-zA-Z]", selector)),
    )


def _page_rules(dom: LexborHTMLParser) -> Iterator[tuple[str, Declarations]]:
    for sheet in dom.tags("style"):
        import tinycss2

        media = sheet.attributes.get("media") or ""
        inactive = sheet.parent is not None and sheet.parent.tag == "noscript"
        if inactive or not _is_screen(media):
            continue
        for rule in _screen_rules(tinycss2.parse_stylesheet(sheet.text(), skip_comments=True)):
            if declarations := block_declarations(rule.content):
                for selector in tinycss2.serialize(rule.prelude).split(","):
                    if selector.strip() and not NEVER_AT_REST.search(selector):
                        yield selector.strip(), declarations


def _screen_rules(rules: Iterable[Any]) -> Iterator[Any]:
    import tinycss2

    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content:
            inner = tinycss2.parse_rule_list(rule.content, skip_comments=True)
            if _is_screen(tinycss2.serialize(rule.prelude)):
                yield from (item for item in inner if item.type == "qualified-rule")


def _is_screen(media: str) -> bool:
    """Whether a media query holds on a wide screen."""
    return any(
        re.fullmatch(r"(?:only )?(?:screen|all)?(?:(?: and )?\(min-width:[^)]*\))?", query.strip())
        for query in media.lower().split(",")
    )
