"""When two labels are the same to a query, and which ones a wrong label was meant to be."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# A space between digits stays: `1 1/2` is not `11/2`.
_IDLE_SPACE = re.compile(r"(?<!\d) | (?!\d)")
_MOST_CANDIDATES = 20_000


@lru_cache(maxsize=65_536)
def label_key(label: str) -> str:
    """A label without case and spacing, so that `Red eyes` also finds the element `RedEyes`."""
    folded = unicodedata.normalize("NFC", " ".join(label.split())).casefold()
    return _IDLE_SPACE.sub("", folded) if " " in folded else folded


def nearest(wanted: str, known: Iterable[str], count: int = 3) -> list[str]:
    """The known names most like `wanted`, best first."""
    from difflib import get_close_matches
    from itertools import islice

    by_key: dict[str, str] = {}
    for name in islice(known, _MOST_CANDIDATES):
        by_key.setdefault(label_key(name), name)
    key = label_key(wanted)
    close = get_close_matches(key, by_key, count)
    containing = [other for other in by_key if key in other and other not in close]
    return [by_key[other] for other in (close + containing)[:count]]
