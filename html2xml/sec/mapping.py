"""Which standard field a heading of the Summary Compensation Table stands for."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from html2xml.api.mapping import read_mapping, standard_names
from html2xml.model.patterns import regex
from html2xml.sec.footnote_marks import unmarked
from html2xml.sec.records import AMOUNTS, OLD_FIELDS

EXTRA = "extra"
LABELS = ("name", "position", "year")
FIELDS = (*LABELS, *AMOUNTS, EXTRA)
LONGEST_ACRONYM = 3

_ASIDE = regex(r"\((?:[^()a-z]{0,12}|\w|(?:in )?(?:us ?\$|usd|dollars|\$|thousands)[^()]{0,14})\)")


def _key(text: str) -> str:
    """The letters of a wording, without marks or unit."""
    return "".join(filter(str.isalpha, _ASIDE.sub("", unmarked(text).casefold())))


@cache
def _bundled() -> dict[str, str]:
    mapping = read_mapping(Path(__file__).with_name("mapping.toml"))
    return {_key(wording): field for field, wordings in mapping.items() for wording in wordings}


@cache
def _salary_wordings() -> re.Pattern[str]:
    keys = (key for key, field in _bundled().items() if field == "salary")
    return re.compile("|".join(r"\W{0,3}".join(key) for key in keys), re.IGNORECASE)


class PayMapping:
    """The bundled wordings, and before them those of the user's file."""

    def __init__(self, path: str | None = None) -> None:
        fields = {_key(field): field for field in FIELDS} | {"allothercompensation": "other"}
        given = standard_names(path) if path else {}
        self._own = {_key(text): fields.get(_key(name), name) for text, name in given.items()}
        self._own.pop("", None)

    def own_name(self, path: Sequence[str]) -> str | None:
        """The field, or any other name, that the user gives to a heading or one of its labels."""
        keys = [_key("".join(path)), *map(_key, reversed(path))] if self._own else []
        return next((self._own[key] for key in keys if key in self._own), None)

    def own_old_field(self, path: Sequence[str]) -> str | None:
        """The field of the table before 2006 that the user's name for a heading spells."""
        own = self.own_name(path)
        return next((field for field in OLD_FIELDS if own and _key(field) == _key(own)), None)

    def is_salary(self, path: Sequence[str]) -> bool:
        """Quick, since every column of a filing is asked."""
        if not self._own and not _salary_wordings().search("".join(path)):
            return False
        return self.field_of(path) == "salary"

    def field_of(self, path: Sequence[str]) -> str:
        """One of `FIELDS`, for the labels above a column, outermost first."""
        if own := self.own_name(path):
            return own if own in FIELDS else EXTRA
        wordings = _bundled()
        labels = [key for label in path if (key := _key(label))]
        whole = "".join(labels)
        if whole in wordings or not labels:
            return wordings.get(whole, EXTRA)
        # "Total" or "Other" under "Stock Awards" is a part of that field.
        outer = _contained(path[:-1], wordings)
        if labels[-1] in ("total", "other", "stock") and outer in AMOUNTS:
            return outer
        is_annual = "annualcompensationother" in whole
        return (not is_annual and wordings.get(labels[-1])) or _contained(path, wordings)


def _contained(path: Sequence[str], wordings: Mapping[str, str]) -> str:
    """An amount wins over a label, so "Prior Year Bonus" is no year, and a part over the total."""
    heading = "".join(map(_key, path))
    words = {_key(word).removesuffix("s") for label in path for word in re.split("[ /]", label)}
    found = [
        (field == EXTRA, field not in LABELS, field != "total", field == "name", len(key), field)
        for key, field in wordings.items()
        if key in (heading if len(key) > LONGEST_ACRONYM else words)
    ]
    return max(found)[-1] if found else EXTRA
