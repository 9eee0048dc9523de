"""Filings as XML, JSON Lines or CSV, one filing at a time."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import chain

from html2xml.model.xml_text import escape_attribute, escape_text
from html2xml.output.csv import csv_lines
from html2xml.sec.plain import plain, to_json
from html2xml.sec.records import OLD_FIELDS, Compensation, Filing, Item, Location, Person

RECORDS: dict[str, tuple[str, ...]] = {
    "people": Person._fields,
    "compensation": Compensation._fields,
    "items": Item._fields,
}
"""The lists of a filing, with the fields of their records."""

_FILING_COLUMNS = ("source", "form", "company", "cik", "filed", "period", "accession")
_MEMBER_NAMES = {"items": "item", "people": "person", "warnings": "warning"}


def render(filings: Iterable[Filing], to: str, only: str | None = None) -> Iterator[str]:
    """The output in pieces. `only` names the one list to keep; without it CSV lists the filings."""
    if to == "csv":
        return _csv(filings, only)
    if only:
        filings = (_with_only(filing, only) for filing in filings)
    if to == "jsonl":
        return (to_json(filing) + "\n" for filing in filings)
    return _xml(filings)


def _with_only(filing: Filing, only: str) -> Filing:
    return filing._replace(
        items=filing.items if only == "items" else (),
        people=filing.people if only == "people" else (),
        compensation=filing.compensation if only == "compensation" else (),
    )


def _csv(filings: Iterable[Filing], only: str | None) -> Iterator[str]:
    heading = (*_FILING_COLUMNS, *(RECORDS[only] if only else ()))
    rows = (
        [*(getattr(filing, column) for column in _FILING_COLUMNS), *map(plain, record)]
        for filing in filings
        for record in (getattr(filing, only) if only else [()])
    )
    return csv_lines(chain([heading], rows))


def _xml(filings: Iterable[Filing]) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<filings version="1">\n'
    for filing in filings:
        fields = filing._asdict()
        yield f'  <filing source="{escape_attribute(fields.pop("source"))}">\n'
        for name, value in fields.items():
            yield from _elements(name, value, "    ")
        yield "  </filing>\n"
    yield "</filings>\n"


def _elements(name: str, value: object, indent: str) -> Iterator[str]:
    """Nothing for None, and one element for each member of a list or mapping."""
    if isinstance(value, Location):
        places = "".join(f' {key}="{at}"' for key, at in value._asdict().items() if at is not None)
        yield f"{indent}<{name}{places}/>\n"
    elif isinstance(value, Item | Person | Compensation):
        yield f"{indent}<{name}>\n"
        for field, content in value._asdict().items():
            # Schemas that users inferred do not have the old table's fields, and `extra` does.
            if field not in OLD_FIELDS:
                yield from _elements(field, content, indent + "  ")
        yield f"{indent}</{name}>\n"
    elif isinstance(value, Mapping):
        for label, content in value.items():
            yield f'{indent}<{name} label="{escape_attribute(label)}">{_text(content)}</{name}>\n'
    elif isinstance(value, list | tuple):
        for member in value:
            yield from _elements(_MEMBER_NAMES.get(name, name), member, indent)
    elif value is not None:
        yield f"{indent}<{name}>{_text(value)}</{name}>\n"


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Decimal):
        return f"{value:f}"
    return "" if value is None else escape_text(str(value))
