"""What `sec extract` finds in a filing. The fields are those of its JSON Lines."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

FORMATS = ("xml", "jsonl", "csv")
KINDS = ("people", "compensation", "items")
"""The lists of records in a `Filing`."""

AMOUNTS = (
    "salary",
    "bonus",
    "stock_awards",
    "option_awards",
    "non_equity_incentive",
    "pension_change",
    "other",
    "total",
)
"""The standard dollar fields of `Compensation`, in the order of the table."""
OLD_FIELDS = ("other_annual", "restricted_stock", "option_count", "ltip_payouts")
"""Those of the table before 2006. Each repeats a column of `extra`, or `stock_awards`."""


class Location(NamedTuple):
    """Where a record was found. Everything counts from 1."""

    document: int = 1
    """Which readable document of a submission; any other input has only one."""
    table: int | None = None
    """The table's number, as `--table` takes it. None in prose."""
    row: int | None = None
    """The row of that table's source grid."""
    paragraph: int | None = None
    """Which block of that document's prose. None in a table."""


class Item(NamedTuple):
    """One numbered item of an 8-K, 10-K or 10-Q."""

    number: str
    title: str
    text: str
    """One paragraph or table row to a line, with tabs between cells."""
    part: str | None = None
    """`I` to `IV`. A 10-Q uses the same item numbers in both its parts."""
    found: tuple[Location, ...] = ()


class Person(NamedTuple):
    """A director, nominee or executive officer."""

    name: str
    age: int | None = None
    position: str | None = None
    director_since: int | None = None
    found: tuple[Location, ...] = ()


class Compensation(NamedTuple):
    """One person's year in the Summary Compensation Table. Amounts are dollars, None if blank."""

    name: str
    position: str | None
    year: int
    salary: Decimal | None = None
    bonus: Decimal | None = None
    stock_awards: Decimal | None = None
    option_awards: Decimal | None = None
    non_equity_incentive: Decimal | None = None
    pension_change: Decimal | None = None
    other: Decimal | None = None
    """All Other Compensation."""
    total: Decimal | None = None
    adds_up: bool | None = None
    """The parts give the total. None where no total is printed."""
    extra: Mapping[str, Decimal | str | None] = {}
    """Columns with no standard field, under their own wording. Some hold counts, not dollars."""
    found: tuple[Location, ...] = ()
    other_annual: Decimal | None = None
    restricted_stock: Decimal | None = None
    option_count: Decimal | None = None
    """The securities underlying options and SARs: a number of shares, not dollars."""
    ltip_payouts: Decimal | None = None


class Filing(NamedTuple):
    """One filing. What it does not state is None or empty."""

    source: str
    form: str | None = None
    company: str | None = None
    cik: str | None = None
    """Ten digits."""
    filed: str | None = None
    """An ISO date, as is `period`."""
    period: str | None = None
    accession: str | None = None
    sha256: str = ""
    """Of the input's bytes. It stands for a filing that has no accession number."""
    items: Sequence[Item] = ()
    people: Sequence[Person] = ()
    compensation: Sequence[Compensation] = ()
    warnings: Sequence[str] = ()
