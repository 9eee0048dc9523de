"""Timing whole processes. Needs Linux or macOS."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[object]

_LAUNCHER = Path(__file__).with_name("launcher.py")


class Cost(NamedTuple):
    seconds: float
    cpu: float
    """Seconds in user and system mode, with those of the children that it waited for."""
    megabytes: float
    """The peak resident size of the largest process."""

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.cpu:.2f} s CPU, {self.megabytes:.0f} MB"


class Run(NamedTuple):
    cost: Cost
    status: int
    output: str
    """stdout and stderr together."""


def html2xml(*arguments: object) -> Command:
    script = shutil.which("html2xml", path=Path(sys.executable).parent)
    return [script, *arguments] if script else [sys.executable, "-m", "html2xml", *arguments]


def run(command: Command, *, check: bool = True, memory_cap: int = 0) -> Run:
    """Python may cache its bytecode, as it does for users, whatever this shell says."""
    words = list(map(str, command))
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    done = subprocess.run(
        [sys.executable, "-IS", _LAUNCHER, str(memory_cap), *words],
        capture_output=True,
        env=environment,
        check=False,
    )
    output = done.stderr.decode(errors="replace")
    status, *figures = done.stdout.split() or [b"1"]
    if not figures or (check and int(status)):
        sys.exit(f"{' '.join(words)} failed:\n{output}")
    return Run(Cost(*map(float, figures)), int(status), output)


def in_turns(commands: Sequence[Command], repeats: int, remove: Iterable[Path] = ()) -> list[Cost]:
    """The best of each command's runs. They alternate, so a slow spell falls on all alike.

    What `remove` names is deleted before every run.
    """
    remove = list(remove)
    costs: list[list[Cost]] = [[] for _ in commands]
    for _ in range(repeats):
        for command, own in zip(commands, costs, strict=True):
            for path in remove:
                _delete(path)
            own.append(run(command).cost)
    return [Cost(*map(min, zip(*own, strict=True))) for own in costs]


def total(costs: Iterable[Cost]) -> Cost:
    """Of processes that ran one after another."""
    seconds, cpu, megabytes = zip(*costs, strict=True)
    return Cost(sum(seconds), sum(cpu), max(megabytes))


def _delete(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
