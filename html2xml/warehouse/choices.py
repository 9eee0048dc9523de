"""Which of several paths a user means."""

from collections.abc import Sequence

from html2xml.warehouse.format import PATH_SEPARATOR, folded


def matching_paths(paths: Sequence[Sequence[str]], wanted: str) -> list[int]:
    """Which a user means: by the whole path, then in any case and spacing, then by its end."""
    attempts = (
        (wanted, map(PATH_SEPARATOR.join, paths)),
        (folded(wanted), (folded(PATH_SEPARATOR.join(path)) for path in paths)),
        (folded(wanted), (folded("".join(path)) for path in paths)),
        (wanted, ("".join(path[-1:]) for path in paths)),
        (folded(wanted), (folded("".join(path[-1:])) for path in paths)),
    )
    for target, spellings in attempts:
        if found := [n for n, spelling in enumerate(spellings) if spelling == target]:
            return found
    return []
