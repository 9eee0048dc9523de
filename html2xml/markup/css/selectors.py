"""A selector that cssselect2 has parsed, to a test of an element.

cssselect2's own tests look through all the earlier siblings of each row, which is quadratic in a
long table. So combinators and places are tested here, and remember their answers.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import takewhile
from operator import attrgetter
from typing import Any

from cssselect2 import parser
from cssselect2.compiler import CompiledSelector
from tinycss2.nth import parse_nth

from html2xml.markup.css.elements import SiblingPlace, StyledElement, places_among

Test = Callable[[StyledElement], bool]
Step = Callable[[StyledElement], StyledElement | None]

ALTERNATIVES = (parser.MatchesAnySelector, parser.SpecificityAdjustmentSelector)
PSEUDO_CLASSES = (parser.PseudoClassSelector, parser.FunctionalPseudoClassSelector)
BACKWARDS = {" ": "parent", ">": "parent", "~": "previous", "+": "previous"}
NEVER_AT_REST = frozenset({"modal", "open", "popover-open", "invalid", "placeholder-shown"})


def key_of(simple: Any) -> str | None:
    """As `StyledPage.keys_of` gives them, if having that key is all that the selector asks."""
    if isinstance(simple, parser.ClassSelector):
        return f".{simple.class_name}"
    if isinstance(simple, parser.LocalNameSelector):
        return str(simple.lower_local_name)
    if isinstance(simple, parser.IDSelector):
        return f"#{simple.ident}"
    if isinstance(simple, parser.AttributeSelector) and simple.case_sensitive is not False:
        if simple.operator is None:
            return f"[{simple.lower_name}"
        return f"[{simple.lower_name}={simple.value}" if simple.operator == "=" else None
    if isinstance(simple, parser.FunctionalPseudoClassSelector) and simple.name == "nth-child":
        formula, among = _formula(simple.arguments)
        return f":{formula[1]}" if formula and not formula[0] and not among else None
    return None


def needed_keys(tree: Any) -> tuple[set[str], set[str], set[str]]:
    """The keys that a match must have: on itself, on its ancestors, and on other elements."""
    if isinstance(tree, parser.CombinedSelector):
        own, above, others = needed_keys(tree.right)
        left, above_left, beside = needed_keys(tree.left)
        (above if tree.combinator in " >" else others).update(left)
        return own, above | above_left, others | beside
    found: tuple[set[str], set[str], set[str]] = set(), set(), set()
    for simple in tree.simple_selectors:
        if key := key_of(simple):
            found[0].add(key)
        elif isinstance(simple, parser.AttributeSelector):
            found[0].add(f"[{simple.lower_name}")
        elif isinstance(simple, ALTERNATIVES) and simple.selector_list:
            choices = [needed_keys(each.parsed_tree) for each in simple.selector_list]
            for keys, by_choice in zip(found, zip(*choices, strict=True), strict=True):
                keys.update(set.intersection(*by_choice))
    return found


class SelectorCompiler:
    """Raises `SelectorError` for a selector that a browser would refuse."""

    def __init__(self) -> None:
        self.keys: set[str] = set()
        """All that its tests ask for."""
        self.tells_rows_apart = False
        """Some test may tell two rows with the same tags apart, by their place or their text."""

    def test(self, tree: Any) -> Test:
        if isinstance(tree, parser.CombinedSelector):
            return self._combined(tree)
        keys = {key for simple in tree.simple_selectors if (key := key_of(simple))}
        self.keys |= keys
        is_no_row = not keys.isdisjoint(("td", "th", "li", "p", "div", "span", "a", "table"))
        self.tells_rows_apart |= not is_no_row and any(key[0] == ":" for key in keys)
        tests = [self._simple(s, is_no_row) for s in tree.simple_selectors if not key_of(s)]
        return lambda element: keys <= element.keys and all(test(element) for test in tests)

    def _combined(self, tree: Any) -> Test:
        left, right = self.test(tree.left), self.test(tree.right)
        step = attrgetter(BACKWARDS[tree.combinator])
        if tree.combinator in "+~" and needed_keys(tree.right)[0].isdisjoint(("td", "th")):
            self.tells_rows_apart = True
        if tree.combinator in " ~":
            left = _here_or_beyond(left, step)
        return lambda element: right(element) and bool(other := step(element)) and left(other)

    def _any(self, selectors: Iterable[Any]) -> Test:
        tests = [self.test(selector.parsed_tree) for selector in selectors]
        return lambda element: any(test(element) for test in tests)

    def _simple(self, simple: Any, is_no_row: bool) -> Test:
        if isinstance(simple, ALTERNATIVES):
            return self._any(simple.selector_list)
        if isinstance(simple, parser.NegationSelector):
            matches = self._any(simple.selector_list)
            return lambda element: not matches(element)
        if isinstance(simple, parser.RelationalSelector):
            self.tells_rows_apart = True
            tests = [
                self._leads_to(s.combinator, s.selector.parsed_tree) for s in simple.selector_list
            ]
            return cache(lambda element: any(test(element) for test in tests))
        name = simple.name if isinstance(simple, PSEUDO_CLASSES) else ""
        if name.endswith(("-child", "-of-type")):
            self.tells_rows_apart |= not is_no_row
            return self._at_place(simple)
        if name == "empty":
            self.tells_rows_apart = True
            return lambda e: all(n.is_comment_node for n in e.node.iter(include_text=True))
        if name == "defined" or name in NEVER_AT_REST:
            return lambda _: name == "defined"
        compiled: Test = CompiledSelector(parser.Selector(parser.CompoundSelector([simple]))).test
        return compiled

    def _leads_to(self, combinator: str, tree: Any, rest: Test = lambda _: True) -> Test:
        """The argument of `:has`, which is read forwards."""
        if isinstance(tree, parser.CombinedSelector):
            rest = self._leads_to(tree.combinator, tree.right, rest)
            return self._leads_to(combinator, tree.left, rest)
        test = self.test(tree)

        def fits(element: StyledElement) -> bool:
            return test(element) and rest(element)

        if combinator == " ":
            return _somewhere_inside(fits)
        if combinator == ">":
            return lambda element: any(map(fits, element.children))
        later = fits if combinator == "+" else _here_or_beyond(fits, attrgetter("next"))
        return lambda element: element.next is not None and later(element.next)

    def _at_place(self, simple: Any) -> Test:
        """`:first-child`, `:nth-last-of-type(2n + 1)`, `:nth-child(2 of .shown)` and the rest."""
        name, arguments = simple.name, getattr(simple, "arguments", None)
        formula, among = _formula(arguments) if arguments is not None else ((0, 1), None)
        if formula is None or not name.startswith(("first", "last", "only", "nth")):
            raise parser.SelectorError(name)
        is_counted = self._any(parser.parse(among)) if among else None
        counted = cache(lambda parent: places_among(list(filter(is_counted, parent.children))))
        step, offset = formula

        def test(element: StyledElement) -> bool:
            place: SiblingPlace | None = element.place(name.endswith("type"))
            if is_counted and element.parent:
                place = counted(element.parent).get(element)
            if place is None or name.startswith("only"):
                return place == (1, 1)
            beyond = (place.from_end if "last" in name else place.from_start) - offset
            return bool(beyond % step == 0 and beyond // step >= 0 if step else beyond == 0)

        return test


def _formula(arguments: list[Any]) -> tuple[tuple[int, int] | None, list[Any] | None]:
    for index, token in enumerate(arguments):
        if token.type == "ident" and token.lower_value == "of":
            return parse_nth(arguments[:index]), arguments[index + 1 :]
    return parse_nth(arguments), None


def _here_or_beyond(test: Test, step: Step) -> Test:
    """Whether the test holds of an element or of any that `step` leads to from it."""
    known: dict[StyledElement, bool] = {}

    def holds(start: StyledElement) -> bool:
        passed = []
        answer = False
        for element in _along(start, step):
            if element in known:
                answer = known[element]
                break
            passed.append(element)
            if answer := test(element):
                break
        known.update(dict.fromkeys(passed, answer))
        return answer

    return holds


def _somewhere_inside(test: Test) -> Test:
    known: dict[StyledElement, bool] = {}

    def holds(top: StyledElement) -> bool:
        searched = [] if top in known else [top]
        for element in searched:
            if any(known.get(child) or test(child) for child in element.children):
                upwards = _along(element, attrgetter("parent"))
                known.update(dict.fromkeys(takewhile(lambda e: e not in known, upwards), True))
                return True
            searched += [child for child in element.children if child not in known]
        known.update(dict.fromkeys(searched, False))
        return known[top]

    return holds


def _along(element: StyledElement | None, step: Step) -> Iterator[StyledElement]:
    while element is not None:
        yield element
        element = step(element)
