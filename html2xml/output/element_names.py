"""A label as an element name that every XML parser accepts: the paper's camel case, made safe."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

LONGEST_NAME = 100
# xmllint and xsltproc 2.9 look 250 bytes ahead, and may cut a longer name within a character.
LONGEST_NAME_BYTES = 240
UNNAMED = "Item"

_SMALL_INITIAL = re.compile(" ([^ A-Z0-9])")
_SPELLED = {"%": " Percent ", "&": " And ", "<": " Under ", ">": " Over "}


@lru_cache(maxsize=2048)
def element_name(label: str) -> str:
    """`Red eyes` is `RedEyes`, `2024` is `_2024`, and `€` is `Item`."""
    return _finished(_in_camel_case(label.translate(_FOLDED)))


def element_names(labels: Sequence[str]) -> list[str]:
    """The `element_name` of each, sooner."""
    names = _in_camel_case("\n".join(labels).translate(_FOLDED_LINES)).split("\n")
    if len(names) != len(labels):
        return list(map(element_name, labels))
    return list(map(_finished, names))


def says_it_all(name: str, label: str) -> bool:
    """The name differs from its label in nothing but spaces and case."""
    return name == label.replace(" ", "") or name.lower() == "".join(label.split()).lower()


def is_name(text: str) -> bool:
    return bool(text) and _starts_name(text[0]) and all(map(_continues_name, text))


def _in_camel_case(words: str) -> str:
    return _SMALL_INITIAL.sub(_capitalised, words).replace(" ", "")


def _finished(name: str) -> str:
    if not name:
        return UNNAMED
    if not _starts_name(name[0]) or (name[0] in "xX" and name[:3].lower() == "xml"):
        name = "_" + name
    name = name[:LONGEST_NAME]
    return name if name.isascii() else name.encode()[:LONGEST_NAME_BYTES].decode(errors="ignore")


def _capitalised(initial: re.Match[str]) -> str:
    capital = initial[1].upper()
    return capital if len(capital) == 1 and _continues_name(capital) else initial[1]


class _Folding(dict[int, str]):
    """A table for `str.translate` that works out each character when it is first met."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if _continues_name(character):
            folded = character
        else:
            parts = [c for c in unicodedata.normalize("NFKD", character) if not _is_accent(c)]
            folded = "".join(c if _continues_name(c) else _SPELLED.get(c, " ") for c in parts)
        self[code] = folded
        return folded


_FOLDED = _Folding()
_FOLDED_LINES = _Folding({ord("\n"): "\n"})


def _is_accent(character: str) -> bool:
    return unicodedata.category(character) == "Mn"


@cache
def _starts_name(character: str) -> bool:
    if character.isascii():
        return character.isalpha() or character == "_"
    return _expat_accepts(character)


@cache
def _continues_name(character: str) -> bool:
    if character.isascii():
        return character.isalnum() or character in "_-."
    return _expat_accepts("a" + character)


def _expat_accepts(name: str) -> bool:
    """Expat keeps to the fourth edition of XML 1.0, whose names every other parser takes too."""
    from xml.parsers import expat

    try:
        expat.ParserCreate().Parse(f"<{name}/>", True)
    except (expat.ExpatError, UnicodeError):
        return False
    return True
