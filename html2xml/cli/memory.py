"""A command is one short process, so it can skip tidying that a library could not."""

import atexit
import gc
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TypeVar

Item = TypeVar("Item")


def run_as_process(main: Callable[[], object]) -> None:
    """Leave it to the system to take the modules apart at the end."""
    statuses: list[int] = []
    atexit.register(_leave, statuses)  # Registered first, so it runs after the others.
    try:
        main()
    except SystemExit as ending:
        if isinstance(ending.code, int):
            statuses.append(ending.code)
        raise


def _leave(statuses: list[int]) -> None:
    with suppress(OSError, ValueError, AttributeError):  # Python reports a dead stream itself.
        for status in statuses:
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status)


def never_freed(items: Iterable[Item]) -> Iterator[Item]:
    """For a command's only input. Freeing a million cells one by one is wasted before an exit."""
    gc.disable()
    cycle: list[object] = []
    cycle.append(cycle)  # Only the collector could free it.
    for item in items:
        cycle.append(item)
        yield item
