"""What a POSIX shell does to a path, for the shells of Windows, which do not.

Click would do it to every argument, and so take the XPath `/*` for a pattern of files.
"""

import os
from typing import Any

import click

from html2xml.source.http_url import is_url


def expand_paths_of(command: click.Command) -> None:
    for parameter in command.params:
        if isinstance(parameter.type, click.Path):
            parameter.callback = _expanded


def _expanded(_: click.Context, parameter: click.Parameter, given: Any) -> Any:
    if given is None:
        return None
    if not isinstance(given, str):
        return tuple(path for pattern in given for path in _matches(pattern))
    if isinstance(parameter, click.Option):
        return _spelled_out(given)
    first, *others = _matches(given)
    if others:
        raise click.BadParameter(f"it takes one path, and {len(others) + 1} match {given}")
    return first


def _matches(pattern: str) -> list[str]:
    """A name that exists, or that nothing matches, stays as it is."""
    from glob import glob

    path = _spelled_out(pattern)
    if is_url(path) or os.path.lexists(path):
        return [path]
    return sorted(glob(path, recursive=True)) or [path]  # noqa: PTH207 (it may be absolute)


def _spelled_out(path: str) -> str:
    return path if is_url(path) else os.path.expandvars(os.path.expanduser(path))  # noqa: PTH111
