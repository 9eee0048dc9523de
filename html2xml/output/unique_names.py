"""Names that differ even where letter case is ignored, as in SQL, Excel and some file systems."""

from collections.abc import Iterable


class UniqueNames:
    """Hands out `Name`, then `Name (2)`, `Name (3)` and so on."""

    def __init__(self, longest: int | None = None, taken: Iterable[str] = ()) -> None:
        """`longest` counts UTF-16 code units, as Excel does."""
        self._longest = longest
        self._counts = {name.casefold(): 1 for name in taken}

    def take(self, wanted: str) -> str:
        name = self._with_end(wanted, "")
        first = name.casefold()
        while name.casefold() in self._counts:
            self._counts[first] += 1
            name = self._with_end(wanted, f" ({self._counts[first]})")
        self._counts[name.casefold()] = 1
        return name

    def _with_end(self, name: str, end: str) -> str:
        if self._longest is None:
            return name + end
        units = name.encode("utf-16-le", "replace")[: 2 * (self._longest - len(end))]
        return units.decode("utf-16-le", "ignore").rstrip(" '") + end
