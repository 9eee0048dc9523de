"""What one place in a filing says of one person."""

from enum import IntEnum
from typing import NamedTuple

from html2xml.sec.person_names import PersonName
from html2xml.sec.records import Location


class Basis(IntEnum):
    """Where two places disagree, the lower is believed."""

    LIST = 1
    LOOSE_ROW = 2
    PROFILE = 3
    MATRIX = 4
    PAY = 5
    ASIDE = 6
    """It adds to a person who is found elsewhere, and makes no record by itself."""


class PersonMention(NamedTuple):
    name: PersonName
    basis: Basis
    found: Location
    age: int | None = None
    position: str | None = None
    director_since: int | None = None
