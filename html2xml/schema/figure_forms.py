"""How a figure is written: its runs of digits and its words, as `N` and `W` in their order.

    $(1,234.50)  N          $2.5 million  NW          March 3, 2024  WNN

XSD 1.0 cannot require `value` of just the cells that are not missing. But a cell that is written
like those of the samples has a value, and one in a new form, such as `12 left` or `10-12`, may not.
"""

import re
from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise

_DIGITS = r"\d+(?:[.,'’ \u00a0\u202f\u2009]\d+)*"
# `<5` has no value, so these signs count as a word.
_SIGNS = "<>≤≥~≈±"
_RUN = re.compile(rf"(?P<N>{_DIGITS})|(?P<W>(?:[^\W\d_]|[{_SIGNS}])+)")

# To xmllint 2.9, Chinese characters and Korean syllables are no letters.
_HAN_AND_HANGUL = "\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7a3\U00020000-\U0003134a"
_IN_WORD = rf"\p{{L}}\p{{Nl}}\p{{No}}{_HAN_AND_HANGUL}{_SIGNS}"
_GAP = rf"[^\d{_IN_WORD}]"
_PATTERNS = {"N": r"\d+([.,'’ " + "\u00a0\u202f\u2009" + r"]\d+)*", "W": f"[{_IN_WORD}]+"}

# A longer text is prose, and to match it a validator may take exponential time.
_LONGEST_FORM = 6
_MOST_FORMS = 12


def form_of(text: str) -> str:
    return "".join(run.lastgroup or "" for run in _RUN.finditer(re.sub(r"[ \t\r\n]+", " ", text)))


@lru_cache(maxsize=1024)
def with_form(forms: frozenset[str], form: str) -> frozenset[str]:
    """The cache lets a million elements share a few sets."""
    return forms if len(forms) > _MOST_FORMS else forms | {form}


def patterns_of(forms: Collection[str]) -> list[str]:
    """XSD patterns for the texts of `forms`, or none if they are too varied to promise anything."""
    if len(forms) > _MOST_FORMS or any(len(form) > _LONGEST_FORM for form in forms):
        return []
    return [f"{_GAP}*{_joined(form)}{_GAP}*" for form in sorted(forms)]


def _joined(form: str) -> str:
    """Two runs of one kind have something between them, or they would be one."""
    gaps = ["", *(_GAP + ("+" if a == b else "*") for a, b in pairwise(form))]
    return "".join(gap + _PATTERNS[run] for gap, run in zip(gaps, form, strict=True))
