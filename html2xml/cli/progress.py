"""Progress bars, on a terminal only. Messages scroll above them."""

import sys
from collections.abc import Generator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress

Step = TypeVar("Step")


def bars() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, soft_wrap=True)
    return Progress(console=console, transient=True, redirect_stdout=False)


def tracked(
    steps: Sequence[Step], label: str, *, printing: bool = False
) -> "closing[Generator[Step, None, None]]":
    """The steps, under a bar. Results that are `printing` on the same terminal get none."""

    def each() -> Generator[Step, None, None]:
        if len(steps) < 2 or not sys.stderr.isatty() or (printing and sys.stdout.isatty()):
            yield from steps
            return
        with bars() as progress:
            yield from progress.track(steps, description=label)

    return closing(each())
