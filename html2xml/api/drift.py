"""How a table's columns differ from those that were expected, in words."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from html2xml.model.phrases import listed
from html2xml.model.recipe import ANY_TYPE

_LONGEST_SAMPLE = 40


class Found(NamedTuple):
    """What a column holds."""

    type: str
    """`missing` where it has no value, and so may be of any type."""
    sample: str = ""


def changes(expected: Mapping[str, str], found: Mapping[str, Found]) -> Iterator[str]:
    """Each column that is gone, renamed or of another type. Both are by name, in order."""
    newcomers = _runs_outside(found, expected)
    for before, gone in _runs_outside(expected, found).items():
        lack = f"no column{'s' * (len(gone) > 1)} {_quoted(gone)}"
        instead = newcomers.get(before, [])
        if len(instead) == len(gone):
            place = "in their place are" if len(gone) > 1 else "in its place is"
        else:
            place = "the columns there are" if instead else "the columns are"
        yield f"{lack} ({place} {_quoted(instead or found) or 'none'})"
    for name, kind in expected.items():
        now = found.get(name)
        if now and kind != ANY_TYPE and now.type not in (kind, "missing"):
            sample = f" such as {now.sample[:_LONGEST_SAMPLE]!r}" if now.sample else ""
            yield f"{name!r} is not {kind} but {now.type}{sample}"


def _quoted(names: Iterable[str]) -> str:
    return listed(list(map(repr, names)))


def _runs_outside(
    names: Mapping[str, object], others: Mapping[str, object]
) -> dict[str | None, list[str]]:
    """The names that `others` lacks, each run of them by the shared name that it follows."""
    runs, before = {}, None
    for is_shared, group in groupby(names, others.__contains__):
        if is_shared:
            *_, before = group
        else:
            runs[before] = list(group)
    return runs
