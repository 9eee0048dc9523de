"""Derives from a regular expression the pieces of text without which it cannot match.

Looking for these costs far less than compiling the pattern, let alone running it.
"""

from collections.abc import Iterator

from html2xml.model.patterns import regex

_ANYTHING = frozenset({""})
_PLAIN = r"(?:[^\\\[(){|?*+.^$]|\\\W)"
_TOKEN = regex(
    rf"(?:((?:{_PLAIN}(?![?*+{{]))++|{_PLAIN})"  # Text.
    r"|\[([^\\\]^-]+)\]"  # One of a few characters.
    r"|(\((?:\?(?:<?[=!]|[-a-z]*:))?|\[\^?\]?(?:\\.|[^\]])*\]|\\(?:u....|x..|.)|.))"
    r"((?:[?*+]|\{[\d,]+\})[?+]?)?"
)
Tokens = Iterator[tuple[str, str, str, str]]


def hints_of(pattern: str) -> frozenset[str]:
    """Every match holds one of these, once its case is folded. The empty text if none is sure."""
    return _of_group(iter(_TOKEN.findall(f"{pattern})")))


def _of_group(tokens: Tokens) -> frozenset[str]:
    """Each item of a branch must match, so the most telling of them stands for the branch."""
    hints: frozenset[str] = frozenset()
    items = [_ANYTHING]
    for text, characters, sign, repeat in tokens:
        if sign in ("|", ")"):
            hints, items = hints | max(items, key=_worth), [_ANYTHING]
            if sign == ")":
                return _ANYTHING if _is_optional(repeat) else hints
        elif sign.startswith("("):
            inner = _of_group(tokens)
            items.append(_ANYTHING if sign.endswith(("=", "!")) else inner)
        elif not (sign or _is_optional(repeat)):
            items.append(frozenset(map(str.casefold, characters or [_unescaped(text)])))
    raise ValueError("a pattern has a bracket that is not closed")


def _is_optional(repeat: str) -> bool:
    return repeat.startswith(("?", "*", "{0", "{,"))


def _unescaped(text: str) -> str:
    return "\\".join(piece.replace("\\", "") for piece in text.split("\\\\"))


def _worth(hints: frozenset[str]) -> tuple[int, int]:
    return min(map(_rarity, hints)), -len(hints)


def _rarity(hint: str) -> int:
    """A sign such as `%` or `円` is as rare as three letters."""
    return len(hint) * (1 if hint.isascii() and hint[:1] not in "%$#<>&" else 3)
