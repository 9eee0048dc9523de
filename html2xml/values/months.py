"""The names of months and weekdays."""

from functools import lru_cache

from html2xml.values.conventions import babel_locale

_MONTHS = (
    "january february march april may june july august september october november december",
    "januar februar märz april mai juni juli august september oktober november dezember",
    "jänner feber mrz april mai juni juli august september oktober november dezember",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
    "januari februari maart april mei juni juli augustus september oktober november december",
    "januari februari mrt april maj juni juli augusti september oktober november desember",
    "januar februar marts april maj juni juli august september oktober november december",
    "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada "
    "grudnia",
    "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
    "ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık",
)
_WEEKDAYS = (
    "monday tuesday wednesday thursday friday saturday sunday "
    "mon tue tues wed thu thur thurs fri sat sun "
    "montag dienstag mittwoch donnerstag freitag samstag sonntag mo di mi do fr sa so "
    "lundi mardi mercredi jeudi vendredi samedi dimanche "
    "lunes martes miércoles jueves viernes sábado domingo "
    "lunedì martedì mercoledì giovedì venerdì sabato domenica "
    "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag"
)
WEEKDAYS = frozenset(_WEEKDAYS.split())


def month_number(name: str, tag: str = "") -> int | None:
    """The month that a lower-case name or abbreviation means.

    The language of `tag` comes first: `listopada` is October in Croatian, November in Polish.
    """
    if tag and tag.partition("-")[0] != "en" and (number := _months_of(tag).get(name)):
        return number
    return _common_months().get(name)


@lru_cache(maxsize=1)
def _common_months() -> dict[str, int]:
    meanings: dict[str, set[int]] = {}
    for names in _MONTHS:
        for number, name in enumerate(names.split(), 1):
            for spelling in (name, name[:3], name[:4], name[:5]):
                meanings.setdefault(spelling, set()).add(number)
    return {name: min(numbers) for name, numbers in meanings.items() if len(numbers) == 1}


@lru_cache(maxsize=16)
def _months_of(tag: str) -> dict[str, int]:
    locale = babel_locale(tag)
    if locale is None:
        return {}
    return {
        name.lower().rstrip(".").rpartition(" ")[2]: number
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in locale.months[context][width].items()
    }
