"""How a language or a region writes numbers and dates."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from html2xml.languages.choice import UNKNOWN, language_of
from html2xml.languages.files import openings
from html2xml.languages.wording import ENGLISH, Languages, in_force
from html2xml.model.errors import UsageError

if TYPE_CHECKING:
    from babel import Locale

DateOrder = Literal["mdy", "dmy", "ymd"]


class Conventions(NamedTuple):
    """What the user and the page say about how values are written."""

    locale: str | None = None
    """`--locale`. It overrides what the cells show."""
    lang: str = ""
    """The page's `lang`, or the language of its words. It decides what the cells leave open."""
    null_values: tuple[str, ...] = ()
    languages: Languages = ()
    """Those of the page, the main one first. Empty where no page was looked at."""
    decimal: str | None = None
    """The decimal mark that the figures of the whole page show."""


class Customs(NamedTuple):
    """The habits of one locale. None where it has none, or is unknown."""

    decimal: str | None = None
    date_order: DateOrder | None = None


# Known here so that English pages never pay for importing babel.
_ENGLISH: dict[str, Customs] = {
    "en": Customs(".", None),
    "en-ca": Customs(".", None),
    "en-us": Customs(".", "mdy"),
    **{f"en-{region}": Customs(".", "dmy") for region in ("gb", "uk", "au", "nz", "ie", "in")},
}


def user_customs(conventions: Conventions) -> Customs:
    """The habits that `--locale` names."""
    if not conventions.locale:
        return Customs()
    customs = _customs(conventions.locale)
    if customs.decimal is None:
        near = " or ".join(_near_locales(conventions.locale))
        raise UsageError(
            f"--locale {conventions.locale!r} is not a known locale",
            f"did you mean {near}?" if near else "give a tag such as en-US, en-GB, de or fr-CH",
        )
    return customs._replace(date_order=customs.date_order or "mdy")


def page_customs(conventions: Conventions) -> Customs:
    """The habits of the page's language."""
    return _customs(conventions.lang) if conventions.lang else Customs()


def language_tag(conventions: Conventions) -> str:
    """The tag in force, in lower case with hyphens."""
    return _normal_tag(conventions.locale or conventions.lang)


def languages_in(conventions: Conventions) -> Languages:
    """The page's languages, else that of the tag before those in force."""
    if conventions.languages:
        return conventions.languages
    return tuple(dict.fromkeys(filter(None, (language_of(language_tag(conventions)), *in_force()))))


def main_locale() -> "Locale | None":
    """The CLDR data of the main language in force, unless that is English."""
    return None if in_force()[0] == ENGLISH else babel_locale(in_force()[0])


@lru_cache(maxsize=64)
def babel_locale(tag: str) -> "Locale | None":
    """The CLDR data for a tag, else for its language alone."""
    if not re.fullmatch(r"[a-z]{2,3}(?:-[a-z0-9]{1,8}){0,5}", tag) or tag == UNKNOWN:
        return None
    from babel import Locale, UnknownLocaleError

    for name in (tag, tag.partition("-")[0]):
        try:
            return Locale.parse(name, sep="-")
        except (ValueError, UnknownLocaleError):
            continue
    return None


def _near_locales(wanted: str) -> list[str]:
    """By a language's name (`german`), a country's code (`jp`) or a slip in a tag (`dee-DE`)."""
    from difflib import get_close_matches

    from babel import Locale
    from babel.core import get_global
    from babel.localedata import locale_identifiers

    wanted = _normal_tag(wanted)
    tags = {_normal_tag(name): name.replace("_", "-") for name in locale_identifiers()}
    spoken = get_global("likely_subtags").get(f"und_{wanted.partition('-')[0].upper()}", "")
    if (language := spoken.partition("_")[0]) in tags:
        return [language]
    names = {name.lower(): tag for tag, name in Locale("en").languages.items() if tag in tags}
    for language in openings():
        if locale := babel_locale(language):
            names[str(locale.language_name).lower()] = language
    known = tags | names
    if wanted in known:
        return [known[wanted]]
    return list(dict.fromkeys(known[name] for name in get_close_matches(wanted, known, 3, 0.75)))


def _normal_tag(tag: str) -> str:
    """`de_DE.UTF-8` gives `de-de`."""
    return tag.strip().partition(".")[0].lower().replace("_", "-")


@lru_cache(maxsize=64)
def _customs(tag: str) -> Customs:
    tag = _normal_tag(tag)
    if tag in _ENGLISH:
        return _ENGLISH[tag]
    locale = babel_locale(tag)
    if locale is None:
        return Customs()
    from babel.numbers import get_decimal_symbol

    pattern = re.sub("'[^']*'", "", locale.date_formats["short"].pattern).lower()
    orders: dict[str, DateOrder] = {"m": "mdy", "d": "dmy", "y": "ymd"}
    first = next((letter for letter in pattern if letter in orders), "d")
    return Customs(get_decimal_symbol(locale), orders[first])
