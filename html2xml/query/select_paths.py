"""Matching a SELECT path against content trees.

A path is run as an automaton: one walk down the tree carries the set of steps that could come
next. Equal states merge, so a path with any number of `*` costs at most nodes times steps.
"""

from collections.abc import Iterator, Mapping, Sequence

from html2xml.query.labels import label_key
from html2xml.query.mistakes import Query
from html2xml.query.select_syntax import Path
from html2xml.tree.content import Node

# Variables, unlike wildcards, multiply the answers themselves, so their work is bounded.
BASE_STEPS = 500_000
STEPS_PER_NODE = 100


class Place:
    """A node with the way up to its root. There is one for each node, compared by identity."""

    __slots__ = ("below", "key", "node", "parent", "root")

    def __init__(self, node: Node, parent: "Place | None") -> None:
        self.node = node
        self.parent = parent
        self.root: Place = parent.root if parent else self
        self.key = label_key(node.label)
        self.below: list[Place] | None = None

    @property
    def labels(self) -> tuple[str, ...]:
        labels = []
        place: Place | None = self
        while place:
            labels.append(place.node.label)
            place = place.parent
        return tuple(reversed(labels))


Bindings = Mapping[str, Place]
Found = tuple[Place, Bindings]
_State = tuple[int, tuple[Place, ...]]
"""The next step, and the places of the variables met so far."""


class Matcher:
    """Finds paths in some trees, for one query."""

    def __init__(self, query: Query, roots: Sequence[Node]) -> None:
        self.query = query
        self.roots = tuple(Place(root, None) for root in roots)
        self._steps_left = BASE_STEPS
        self._automata: dict[Path, _Automaton] = {}
        self._joins: dict[object, dict[tuple[str, ...], list[Found]]] = {}

    def find(self, path: Path, starts: tuple[Place, ...], bound: Bindings) -> Iterator[Found]:
        """Where `path` ends, from `starts` or from the node of its first variable if that is bound.

        Any other variable that is bound must have the same label again.
        """
        if path not in self._automata:
            self._automata[path] = _Automaton(path)
        automaton = self._automata[path]
        shared = tuple(name for name in automaton.variables if name in bound)
        if path[0].kind == "variable" and path[0].text in bound:
            index = self._indexed(automaton, (bound[path[0].text],), shared)
        else:
            # Two places tell all the roots from any one subtree.
            join = automaton, starts[:2], shared
            if join not in self._joins:
                self._joins[join] = self._indexed(automaton, starts, shared)
            index = self._joins[join]
        for end, own in index.get(tuple(bound[name].key for name in shared), ()):
            self.spend(1)
            yield end, {**bound, **{name: own[name] for name in own if name not in bound}}

    def _indexed(
        self, automaton: "_Automaton", starts: Sequence[Place], shared: Sequence[str]
    ) -> dict[tuple[str, ...], list[Found]]:
        index: dict[tuple[str, ...], list[Found]] = {}
        stack = [(start, automaton.first) for start in reversed(starts)]
        while stack:
            place, states = stack.pop()
            self.spend(len(states))
            waiting = []
            for state in automaton.advance(states, place):
                if state[0] < automaton.length:
                    waiting.append(state)
                    continue
                own = dict(zip(automaton.variables, state[1], strict=True))
                index.setdefault(tuple(own[name].key for name in shared), []).append((place, own))
            if waiting and place.node.children:
                stack.extend([(child, waiting) for child in reversed(self.children(place))])
        return index

    def children(self, place: Place) -> list[Place]:
        if place.below is None:
            place.below = [Place(child, place) for child in place.node.children]
            self._steps_left += STEPS_PER_NODE * len(place.below)
        return place.below

    def spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            raise self.query.error(
                "its variables combine in too many ways",
                "use _ for those that you do not need, or join paths by a shared variable",
            )


class _Automaton:
    def __init__(self, path: Path) -> None:
        steps = [s for n, s in enumerate(path) if not (n and s.kind == path[n - 1].kind == "*")]
        self.length = len(steps)
        self.kinds = [step.kind for step in steps] + ["end"]
        self.keys = [label_key(step.text) for step in steps]
        self.variables = tuple(dict.fromkeys(s.text for s in steps if s.kind == "variable"))
        self.slots = [self.variables.index(s.text) if s.kind == "variable" else 0 for s in steps]
        # A path ends at a node, so a `*` alone cannot match no step at all.
        skips_star = self.kinds[0] == "*" and self.length > 1
        self.first: list[_State] = [(0, ()), (1, ())] if skips_star else [(0, ())]

    def advance(self, states: Sequence[_State], place: Place) -> dict[_State, None]:
        """The states after `place` is taken as the next step, in a fixed order."""
        after: dict[_State, None] = {}
        for step, bound in states:
            kind = self.kinds[step]
            if kind == "constant" and self.keys[step] != place.key:
                continue
            if kind == "variable":
                if self.slots[step] == len(bound):
                    bound = (*bound, place)
                elif bound[self.slots[step]].key != place.key:
                    continue
            following = step if kind == "*" else step + 1
            after[following, bound] = None
            if self.kinds[following] == "*":
                after[following + 1, bound] = None
        return after
