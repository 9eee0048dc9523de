"""A page's style rules, filed so that an element meets only those that may match it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from operator import itemgetter
from typing import Any, NamedTuple

from cssselect2 import parser
from selectolax.lexbor import LexborNode

from html2xml.markup.css.declarations import Declarations
from html2xml.markup.css.elements import StyledElement, StyledPage
from html2xml.markup.css.rules import RuleReader, WrittenRule
from html2xml.markup.css.selectors import SelectorCompiler, Test, key_of, needed_keys


class StyleRule(NamedTuple):
    """One selector of a rule."""

    test: Test
    keys: set[str]
    keys_above: set[str]
    blocks: list[tuple[tuple[Any, ...], Declarations]]
    """Its normal and its important declarations, each after its rank in the cascade."""


class RuleIndex:
    """Files each rule under its rarest key, and then under the rarest that an ancestor needs."""

    def __init__(self, rules: Mapping[int, StyleRule]) -> None:
        self._rules = rules
        self._files: dict[str, dict[str, list[int]]] = {}
        uses = Counter(key for rule in rules.values() for key in (*rule.keys, *rule.keys_above))

        def rarest(keys: set[str]) -> str:
            return min(keys, key=lambda key: (uses[key], key[0].isalpha(), key), default="")

        for number, rule in rules.items():
            drawer = self._files.setdefault(rarest(rule.keys) or "*", {})
            drawer.setdefault(rarest(rule.keys_above), []).append(number)

    def may_match(self, keys: Iterable[str]) -> bool:
        return not self._files.keys().isdisjoint(keys)

    def matches(self, element: StyledElement) -> tuple[int, ...]:
        found: list[int] = []
        for key in element.keys:
            if drawer := self._files.get(key):
                found += drawer.get("", ())
                for above in drawer.keys() & element.keys_above:
                    found += drawer[above]
        return tuple(sorted(n for n in found if self._rules[n].test(element)))


class PageStyles:
    """The rules of a page's `style` elements and of the sheets that were saved with it."""

    def __init__(
        self,
        root: LexborNode,
        sheets: Sequence[LexborNode],
        saved: Callable[[str], str | None] | None,
    ) -> None:
        self.restyled: dict[str, set[str]] = {}
        """By class, the properties that some rule gives it, on any screen."""
        self._rules: list[StyleRule] = []
        self._compiler = SelectorCompiler()
        self._by_name: dict[int, StyleRule] = {}
        self._by_place: dict[int, StyleRule] = {}
        reader = RuleReader(saved)
        self._present = _PresentKeys(root)
        # Report generators repeat one sheet before every table, and only the last copy counts.
        for sheet in reversed({sheet.html: sheet for sheet in reversed(sheets)}.values()):
            for rule in reader.read(sheet):
                self._add(rule)
        self._named, self._placed = RuleIndex(self._by_name), RuleIndex(self._by_place)
        wanted = {key for rule in self._rules for key in (*rule.keys, *rule.keys_above)}
        self._page = StyledPage(wanted | self._compiler.keys)
        self.depends_on_place = bool(self._by_place)
        """Some rule asks for more than an element's tag and classes."""
        self.tells_rows_apart = self._compiler.tells_rows_apart

    def placed_rules(
        self, node: LexborNode, tag: str, attributes: Mapping[str, str | None]
    ) -> tuple[int, ...]:
        """The numbers of the rules that match it, among those that depend on its place."""
        if not self._placed.may_match(self._page.keys_of(node, tag, attributes)):
            return ()
        return self._placed.matches(self._page.element(node))

    def declarations(self, node: LexborNode, placed_rules: Iterable[int]) -> dict[str, str]:
        numbers = (*placed_rules, *self._named.matches(self._page.element(node)))
        found: dict[str, str] = {}
        blocks = (block for number in numbers for block in self._rules[number].blocks)
        for _, block in sorted(blocks, key=itemgetter(0)):
            found |= block
        return found

    def gives(self, name: str, value: str) -> bool:
        blocks = (block for rule in self._rules for _, block in rule.blocks)
        return any(value in (block.get(name), block.get(f"!{name}")) for block in blocks)

    def _add(self, written: WrittenRule) -> None:
        try:
            rules = list(self._selected(written))
        except (parser.SelectorError, NotImplementedError, RecursionError):
            return  # A browser drops the whole of a rule if it cannot read one selector.
        for rule, is_by_name in rules:
            (self._by_name if is_by_name else self._by_place)[len(self._rules)] = rule
            self._rules.append(rule)

    def _selected(self, rule: WrittenRule) -> Iterator[tuple[StyleRule, bool]]:
        order = len(self._rules)
        for selector in parser.parse(rule.selectors):
            tree = selector.parsed_tree
            own, above, others = needed_keys(tree)
            declarations = _for_part(rule, selector.pseudo_element)
            if not declarations or not all(map(self._present.may_have, (*own, *above, *others))):
                continue
            for name in (key[1:] for key in own if key[0] == "."):
                self.restyled.setdefault(name, set()).update(n.lstrip("!") for n in declarations)
            if rule.applies:
                blocks = _ranked(declarations, rule.layer, (selector.specificity, order))
                yield StyleRule(self._compiler.test(tree), own, above, blocks), _is_by_name(tree)


class _PresentKeys:
    """Most rules of a site's stylesheet are about other pages, and need no test."""

    def __init__(self, root: LexborNode) -> None:
        self._root = root
        self._has = cache(lambda selector: root.css_first(selector) is not None)

    @cached_property
    def _names(self) -> set[str]:
        lists = {node.attrs.get("class") or "" for node in self._root.css("[class]")}
        names = {f".{name}" for classes in lists for name in classes.split()}
        return names | {f"#{node.id}" for node in self._root.css("[id]")}

    def may_have(self, key: str) -> bool:
        if key[0] in ".#":
            return key in self._names
        name = key.removeprefix("[").partition("=")[0]
        is_plain = re.fullmatch("[a-z][a-z0-9-]*", name)
        return not is_plain or self._has(f"[{name}]" if key[0] == "[" else name)


def _for_part(rule: WrittenRule, pseudo_element: str | None) -> Declarations:
    """Of `::before` and `::after` only the text counts. It becomes a property of the element."""
    if pseudo_element is None:
        return rule.declarations
    if pseudo_element not in ("before", "after"):
        return {}
    display = rule.declarations.get("!display") or rule.declarations.get("display")
    found = {pseudo_element: rule.content, f"{pseudo_element}-display": display}
    return {name: value for name, value in found.items() if value is not None}


def _ranked(
    declarations: Declarations, layer: tuple[float, ...], rank: tuple[Any, ...]
) -> list[tuple[tuple[Any, ...], Declarations]]:
    """https://www.w3.org/TR/css-cascade-5/#cascade-sort"""
    normal = {name: value for name, value in declarations.items() if name[0] != "!"}
    important = {name: value for name, value in declarations.items() if name[0] == "!"}
    reverse = tuple(-index for index in layer)
    return [((0, layer, *rank), normal), ((1, reverse, *rank), important)]


def _is_by_name(tree: Any) -> bool:
    return isinstance(tree, parser.CompoundSelector) and all(
        (key_of(simple) or "#")[0] not in "#[:" for simple in tree.simple_selectors
    )
