"""A content model from the sequences of child names that were seen.

The base is CRX (Bex, Neven, Schwentick and Tuyls): collapse the cycles of the graph in which a
child points to the next, sort it, and count. Three steps tighten its chain of factors:

    a b | c d       names that never meet are alternatives     (a, b) | (c, d)
    x | x a b       names that come and go together, a group   x, (a, b)?
    a b a b b       a cycle always entered at one name         (a, b+)+

No name stands twice in a model, which makes every model deterministic.
"""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import chain, groupby, pairwise
from typing import NamedTuple

Names = tuple[str, ...]

# Each level may add two groups, and xmlschema refuses groups nested over 15 deep.
MAX_LEVELS = 5


class Group(NamedTuple):
    """A sequence of particles, or a choice of one."""

    members: tuple["Particle", ...]
    choice: bool = False


class Particle(NamedTuple):
    """An element or a group, and how often it stands."""

    term: str | Group
    optional: bool = False
    repeated: bool = False


def infer_content(sequences: Collection[Names]) -> Particle:
    """The model of `sequences`, of which at least one holds a name."""
    first = next(iter(sequences))
    if len(sequences) == 1 and len(set(first)) == len(first):
        # The usual case: a row of a sparse table may have a name and a pattern of its own.
        members = tuple(map(_once, first))
        return Particle(Group(members)) if len(members) > 1 else members[0]
    return _infer(sequences, MAX_LEVELS)


def any_order(names: Iterable[str], optional: bool) -> Particle:
    """Any number of `names`, in any order."""
    return grouped(map(Particle, names), choice=True)._replace(optional=optional, repeated=True)


def names_in(sequences: Iterable[Names]) -> list[str]:
    """The distinct names, in order of first appearance."""
    return list(dict.fromkeys(chain.from_iterable(sequences)))


@lru_cache(maxsize=4096)
def _once(name: str) -> Particle:
    return Particle(name)


def _infer(sequences: Collection[Names], levels: int) -> Particle:
    filled = [sequence for sequence in dict.fromkeys(sequences) if sequence]
    families = _families(filled) if levels > 0 else [filled]
    model = grouped((_chain(family, levels) for family in families), choice=True)
    return model._replace(optional=True) if () in sequences else model


def grouped(particles: Iterable[Particle], choice: bool = False) -> Particle:
    """A sequence or choice, with no needless brackets."""
    members: list[Particle] = []
    for particle in particles:
        term = particle.term
        once = not (particle.optional or particle.repeated)
        if once and isinstance(term, Group) and term.choice == choice:
            members += term.members
        else:
            members.append(particle)
    return members[0] if len(members) == 1 else Particle(Group(tuple(members), choice))


def _families(sequences: list[Names]) -> list[list[Names]]:
    """Split the sequences so that no two families have a name in common."""
    graph = _graph(sequences)
    for sequence in sequences:
        graph[sequence[-1]][sequence[0]] = None
    family = {name: n for n, names in enumerate(_components(graph)) for name in names}
    families: dict[int, list[Names]] = {}
    for sequence in sequences:
        families.setdefault(family[sequence[0]], []).append(sequence)
    return list(families.values())


def _graph(sequences: list[Names]) -> dict[str, dict[str, None]]:
    graph: dict[str, dict[str, None]] = {name: {} for name in names_in(sequences)}
    for sequence in sequences:
        for name, following in pairwise(sequence):
            graph[name][following] = None
    return graph


def _components(graph: dict[str, dict[str, None]]) -> list[list[str]]:
    """The strongly connected components in topological order, by Kosaraju's two searches."""
    backward: dict[str, dict[str, None]] = {name: {} for name in graph}
    for name, followers in graph.items():
        for following in followers:
            backward[following][name] = None
    # Searching backwards first keeps unrelated names in the order that they were seen in.
    seen: set[str] = set()
    finished = [name for start in graph for name in _search(backward, start, seen)]
    seen.clear()
    components = [_search(graph, start, seen) for start in reversed(finished)]
    return [component for component in reversed(components) if component]


def _search(graph: dict[str, dict[str, None]], start: str, seen: set[str]) -> list[str]:
    """The unseen names that `start` leads to, in depth-first postorder."""
    if start in seen:
        return []
    seen.add(start)
    found, stack = [], [(start, iter(graph[start]))]
    while stack:
        name = next((name for name in stack[-1][1] if name not in seen), None)
        if name is None:
            found.append(stack.pop()[0])
        else:
            seen.add(name)
            stack.append((name, iter(graph[name])))
    return found


def _chain(sequences: list[Names], levels: int) -> Particle:
    """One factor for each component. Those between two required ones are inferred again."""
    components = _components(_graph(sequences))
    place = {name: n for n, names in enumerate(components) for name in names}
    runs: list[dict[int, Names]] = [{} for _ in components]
    for number, sequence in enumerate(sequences):
        for n, run in groupby(sequence, place.__getitem__):
            runs[n][number] = tuple(run)
    particles = []
    for required, neighbours in groupby(runs, lambda run: len(run) == len(sequences)):
        stretch = list(neighbours)
        if required:
            particles += [_factor(run.values(), levels) for run in stretch]
        elif len(stretch) < len(runs) and levels > 0:
            particles.append(_infer(_rejoined(stretch, len(sequences)), levels - 1))
        else:
            particles += _optional_factors(stretch, levels)
    return grouped(particles)


def _rejoined(stretch: list[dict[int, Names]], count: int) -> list[Names]:
    """What each of the `count` sequences has in a stretch of components."""
    parts: list[list[str]] = [[] for _ in range(count)]
    for runs in stretch:
        for number, run in runs.items():
            parts[number] += run
    return [tuple(part) for part in parts]


def _optional_factors(stretch: list[dict[int, Names]], levels: int) -> list[Particle]:
    """Neighbours that stand in just the same sequences are optional as one."""
    return [
        grouped(_factor(runs.values(), levels) for runs in together)._replace(optional=True)
        for _, together in groupby(stretch, dict.keys)
    ]


def _factor(runs: Collection[Names], levels: int) -> Particle:
    """The model of one component, from its run in each sequence that has it."""
    names = names_in(runs)
    head = names[0]
    if len(names) == 1:
        return Particle(head, repeated=any(len(run) > 1 for run in runs))
    if levels <= 0 or any(run[0] != head for run in runs):
        return any_order(names, optional=False)
    rests: dict[Names, None] = {}
    for run in runs:
        starts = [n for n, name in enumerate(run) if name == head]
        rests.update((run[start + 1 : end], None) for start, end in pairwise([*starts, len(run)]))
    return grouped([Particle(head), _infer(rests, levels - 1)])._replace(repeated=True)
