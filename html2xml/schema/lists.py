"""A content model for children that come as one of a few fixed lists, as a row's columns do.

    a b c | a b d | e        (a, b, (c | d)) | e

Lists share their common start, so the next child always decides the way: it is deterministic.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby

from html2xml.schema.content import MAX_LEVELS, Names, Particle, grouped


@dataclass(slots=True)
class _Step:
    following: dict[str, "_Step"] = field(default_factory=dict)
    repeated: bool = False
    last: bool = False

    @property
    def forks(self) -> bool:
        return len(self.following) + self.last > 1


def list_content(sequences: Iterable[Names], most_particles: int) -> Particle | None:
    """The model of just these sequences, or None if it would be too large or too deep."""
    start, size = _Step(), 0
    for sequence in sequences:
        step = start
        for name, run in groupby(sequence):
            size += name not in step.following
            step = step.following.setdefault(name, _Step())
            step.repeated |= len(list(run)) > 1
        step.last = True
    if size > most_particles or _most_forks(start) > MAX_LEVELS + 1:
        return None
    return _rest(start)


def _most_forks(start: _Step) -> int:
    paths = [(start, int(start.forks))]
    for step, forks in paths:
        paths += [(following, forks + following.forks) for following in step.following.values()]
    return max(forks for _, forks in paths)


def _rest(step: _Step) -> Particle:
    ways = grouped((_way(*following) for following in step.following.items()), choice=True)
    return ways._replace(optional=step.last)


def _way(name: str, step: _Step) -> Particle:
    particles = [Particle(name, repeated=step.repeated)]
    while step.following and not step.forks:
        [(name, step)] = step.following.items()
        particles.append(Particle(name, repeated=step.repeated))
    return grouped([*particles, _rest(step)] if step.following else particles)
