"""Tidying up when the process is told to stop, which would otherwise skip every `finally`."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


@contextmanager
def before_stopping(tidy: Callable[[], object]) -> Iterator[None]:
    """SIGTERM and SIGHUP still end the process. One that the program handles is left to it."""

    def stop(number: int, _: object) -> None:
        try:
            tidy()
        finally:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    taken = []
    with suppress(ValueError):  # Only the main thread may handle signals.
        for number in (n for n in signal.Signals if n.name in ("SIGTERM", "SIGHUP")):
            if signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, stop)
                taken.append(number)
    try:
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)
