"""One record for each person, however many places and spellings name them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from html2xml.sec.name_words import NICKNAMES
from html2xml.sec.people.mention import Basis, PersonMention
from html2xml.sec.person_names import PersonName
from html2xml.sec.records import Location, Person

MOST_NAMESAKES = 50


def distil(mentions: Iterable[PersonMention]) -> list[list[PersonMention]]:
    """Each person's mentions, the most trusted first. One that fits two people joins neither."""
    families: dict[str, list[list[PersonMention]]] = defaultdict(list)
    people: list[list[PersonMention]] = []
    for mention in sorted(
        mentions, key=lambda m: (m.basis is Basis.ASIDE, not m.name.given, m.basis)
    ):
        family = families[mention.name.surname]
        fits = [(_fit(mention, person), person) for person in family[-MOST_NAMESAKES:]]
        best = max((fit for fit, _ in fits), default=0)
        matches = [person for fit, person in fits if fit == best > 0]
        if len(matches) == 1:
            matches[0].append(mention)
        elif mention.basis is not Basis.ASIDE and (mention.name.given or not family):
            family.append([mention])
            people.append(family[-1])
    return people


def _fit(mention: PersonMention, person: Sequence[PersonMention]) -> int:
    """0 for someone else; else higher for the closer spelling."""
    known = person[:MOST_NAMESAKES]
    age = next((other.age for other in known if other.age), None)
    gap = abs(age - mention.age) if age and mention.age else None
    name = mention.name
    spellings = [other.name for other in known if other.name.given]
    if any(name.suffix and other.suffix and name.suffix != other.suffix for other in spellings):
        return 0
    if any(name.key == other.key for other in spellings):
        return 6
    if any(_are_father_and_son(mention, other) for other in known):
        return 0
    if gap is not None and gap > 1:
        return 0
    if not name.given or not spellings:
        return 1 + (gap == 0)
    if not any(_may_be_one(name, other, same_age=gap == 0) for other in spellings):
        # A list and a card that agree in surname and age differ by a nickname, not by a person.
        return int(gap == 0 and all(other.basis != mention.basis for other in known))
    return 2 + 2 * (gap == 0) + any(name.suffix == other.suffix for other in spellings)


def _are_father_and_son(one: PersonMention, other: PersonMention) -> bool:
    """One table names both, and only one of them with a suffix."""
    is_one_table = one.basis is other.basis is Basis.PAY and one.found.table == other.found.table
    return is_one_table and one.name.suffix != other.name.suffix


def _may_be_one(one: PersonName, other: PersonName, same_age: bool) -> bool:
    """The given names agree as far as both go, or one is known by a middle name or nickname."""
    if _is_form_of(one.given[0], other.given[0]):
        middles = zip(one.given[1:2], other.given[1:2], strict=False)
        return same_age or all(_is_form_of(a, b) for a, b in middles)
    for short, full in ((one, other), (other, one)):
        called = short.given[0]
        others = [full.nickname, *full.given[1:]]
        if len(called) > 1 and any(len(x) > 1 and _is_form_of(called, x) for x in others):
            return True
        if same_age and (called[0] == full.given[0][0] or called[0] in full.given[1:]):
            return len(short.given) == 1 < len(full.given)
    return False


def _is_form_of(one: str, other: str) -> bool:
    if one.startswith(other) or other.startswith(one):
        return True
    return any(one in forms and other in forms for forms in NICKNAMES)


def person_of(mentions: Sequence[PersonMention]) -> Person:
    """Each field from the most trusted place that has it."""
    since = next((m.director_since for m in mentions if m.director_since), None)
    positions = [m.position for m in mentions if m.position] or ["Director"] * bool(since)
    if positions[:1] == ["Director"]:
        positions[:0] = [m.position for m in mentions if m.position and m.basis is Basis.PAY]
    return Person(
        _spelling(mentions),
        next((m.age for m in mentions if m.age), None),
        next(iter(positions), None),
        since,
        tuple(sorted({m.found for m in mentions}, key=_order)),
    )


def _spelling(mentions: Sequence[PersonMention]) -> str:
    """The most trusted spelling, unless it is in initials or capitals and another is not."""
    given = [mention.name for mention in mentions if mention.name.given] or [mentions[0].name]
    alike = [name for name in given if name.initial == given[0].initial]
    return min(alike, key=lambda name: (name.is_initialled, _is_in_capitals(name))).text


def _is_in_capitals(name: PersonName) -> bool:
    return 2 * sum(map(str.islower, name.text)) < sum(map(str.isupper, name.text))


def _order(found: Location) -> tuple[int, ...]:
    return tuple(place or 0 for place in found)
