"""A company's name as the cover, the EDGAR header and a statement's heading each spell it."""

from collections.abc import Iterable

from html2xml.model.patterns import regex
from html2xml.sec.statements.wording import bundled

_SUBSIDIARIES = regex(r"(?i),? (?:and|&) (?:its )?(?:\w+[ -]){0,2}(?:subsidiar|affiliate).*")
_INSIDE_A_WORD = regex(r"['’]|(?<=\b\w)\.(?=\w\b)")
_WORD = regex(r"[^\W_]+")


def names_in(heading: Iterable[str]) -> list[str]:
    """Such as "Quill Mills, Inc." of the line "Quill Mills, Inc. and Subsidiaries"."""
    names = (_SUBSIDIARIES.sub("", text) for text in heading if not text.startswith("("))
    return [name for name in names if _ends_in_a_legal_form(name)]


def name_keys(name: str) -> set[str]:
    """Unspaced, for "Wal-Mart" and "Walmart", and in any order, for EDGAR's "SMITH J M CO"."""
    words = [word for word in _words(name) if not _legal_form(word) and word not in ("the", "and")]
    return {"".join(words), " ".join(sorted(words))}


def same_name(one: str | None, other: str | None) -> bool:
    """ "Quill Corp" is "Quill Corporation" and "Quill", but not "Quill LLC"."""
    if not one or not other or name_keys(one).isdisjoint(name_keys(other)):
        return False
    forms = [set(filter(None, map(_legal_form, _words(name)))) for name in (one, other)]
    return forms[0] <= forms[1] or forms[1] <= forms[0]


def _words(name: str) -> list[str]:
    return _WORD.findall(_INSIDE_A_WORD.sub("", name.casefold()))


def _legal_form(word: str) -> str | None:
    forms: dict[str, list[str]] = bundled()["legal_forms"]
    return next((form for form, spellings in forms.items() if word in (form, *spellings)), None)


def _ends_in_a_legal_form(name: str) -> bool:
    words = _words(name)
    return len(words) > 1 and _legal_form(words[-1]) is not None
