"""Small filings for the tests of `sec`."""

from decimal import Decimal

from html2xml.model.options import ReadOptions
from html2xml.sec.extract import extract
from html2xml.sec.records import Compensation, Filing, Item, Location, Person

FILING = Filing(
    source="a & b.txt",
    form="10-K",
    company="=Quill <Mills>",
    cik="0000000042",
    filed="2024-03-01",
    period="2023-12-31",
    accession="0000000042-24-000007",
    sha256="ab" * 32,
    items=[Item("1A", "Risk Factors", "One.\nTwo\t3", "I", (Location(1, paragraph=9),))],
    people=[Person("Zoë O'Hara", 54, "President", None, (Location(1, 4, 2), Location(2, 9, 3)))],
    compensation=[
        Compensation(
            "Zoë O'Hara",
            "President",
            2023,
            salary=Decimal("1E+5"),
            other=Decimal("-12.50"),
            total=Decimal(5),
            adds_up=False,
            extra={'Options "(#)"': Decimal(300), "Other Annual": None},
            found=(Location(1, 7, 3),),
            option_count=Decimal(300),
        )
    ],
    warnings=["a warning"],
)


def read(text):
    return extract(text.encode(), ReadOptions(encoding="utf-8"))


def page(*blocks):
    """Each block is a paragraph, unless it is a table."""
    body = "".join(b if b.startswith(("<table", "<hr")) else f"<p>{b}</p>" for b in blocks)
    return f"<html><body>{body}</body></html>"


def table(*rows):
    """Bars part the cells of a row."""
    cells = "".join(f"<tr><td>{row.replace('|', '</td><td>')}</td></tr>" for row in rows)
    return f"<table>{cells}</table>"
