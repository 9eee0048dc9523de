"""A command is one short process, so it can skip tidying that a library could not."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Item = TypeVar("Item")

_NEW_OBJECTS_PER_COLLECTION = 50_000
"""Python's few hundred make it search the modules for cycles again and again as they load."""


@contextmanager
def collecting_rarely() -> Iterator[None]:
    """For the whole of a process: nothing is searched for cycles as it exits, either."""
    gc.set_threshold(_NEW_OBJECTS_PER_COLLECTION)
    try:
        yield
    finally:
        gc.freeze()


def never_freed(items: Iterable[Item]) -> Iterator[Item]:
    """For a command's only input. Freeing a million cells one by one is wasted before an exit."""
    gc.disable()
    cycle: list[object] = []
    cycle.append(cycle)  # Only the collector could free it.
    for item in items:
        cycle.append(item)
        yield item
