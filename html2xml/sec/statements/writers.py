"""Companies' statements as XML, JSON Lines or CSV."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import chain, groupby

from html2xml.model.xml_text import escape_text
from html2xml.output.csv import csv_lines
from html2xml.output.tags import Attributes, Tag, with_attributes
from html2xml.sec.statements.records import Company, Line, StatementValue


def plain_fields(value: StatementValue) -> dict[str, object]:
    """Amounts are strings, so that no digit is lost."""
    restated = [{"source": source, "value": digits_of(each)} for source, each in value.restated]
    return value._asdict() | {"value": digits_of(value.value), "restated": restated}


def digits_of(amount: Decimal | None) -> str | None:
    return None if amount is None else f"{amount:f}"


def _records(companies: Sequence[Company]) -> Iterator[dict[str, object]]:
    return (plain_fields(value) for company in companies for value in company.values())


def _json_lines(companies: Sequence[Company]) -> Iterator[str]:
    return (json.dumps(record, ensure_ascii=False) + "\n" for record in _records(companies))


def _csv(companies: Sequence[Company]) -> Iterator[str]:
    rows = (record.values() for record in _records(companies))
    return csv_lines(chain([StatementValue._fields], rows))


def _xml(companies: Sequence[Company]) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<statements version="1">\n'
    for company in companies:
        yield f"  {_start('company', {'name': company.name, 'cik': company.cik})}>\n"
        for report in company.reports:
            filing = report.filing._asdict()
            known = {key: filing[key] for key in ("source", "form", "period", "filed", "accession")}
            texts = (f"<warning>{escape_text(text)}</warning>" for text in report.filing.warnings)
            yield f"    {_element('filing', known, ''.join(texts))}\n"
        for kind, lines in groupby(company.lines, key=lambda line: line.statement):
            yield f'    <statement kind="{kind}">\n'
            for line in lines:
                yield from _line_element(line)
            yield "    </statement>\n"
        yield "  </company>\n"
    yield "</statements>\n"


def _line_element(line: Line) -> Iterator[str]:
    attributes = {"number": line.number, "field": line.field, "total": line.total}
    yield f"      {_start('line', attributes)}>\n"
    yield from (f"        <heading>{escape_text(label)}</heading>\n" for label in line.row_path)
    for figure, report, restated, superseded in line.facts():
        attributes = {
            "period-start": figure.period.start,
            "period-end": figure.period.end,
            "value": digits_of(figure.amount),
            "unit": figure.unit,
            "doubt": " ".join(figure.doubts) or None,
            "superseded": superseded,
            "source": report.filing.source,
            "table": figure.table,
        }
        earlier = (_element("restated", {"value": digits_of(x), "source": s}) for s, x in restated)
        yield f"        {_element('amount', attributes, ''.join(earlier))}\n"
    yield "      </line>\n"


def _start(name: str, attributes: Attributes) -> str:
    return with_attributes(Tag(name, f"<{name}", ()), attributes).start


def _element(name: str, attributes: Attributes, content: str = "") -> str:
    return _start(name, attributes) + (f">{content}</{name}>" if content else "/>")


TEXT_FORMATS: Mapping[str, Callable[[Sequence[Company]], Iterator[str]]] = {
    "xml": _xml,
    "jsonl": _json_lines,
    "csv": _csv,
}
