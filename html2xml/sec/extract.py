"""One input to the records of its filing."""

import hashlib
import re

from html2xml.api.reading import read_document
from html2xml.model.options import ReadOptions
from html2xml.sec.filing_lines import lines_of
from html2xml.sec.forms import family_of
from html2xml.sec.identify import identify
from html2xml.sec.items import find_items
from html2xml.sec.mapping import PayMapping
from html2xml.sec.people.find import find_officers
from html2xml.sec.records import Filing
from html2xml.source.load import Loaded, Source, load

_HTML_START = re.compile(rb"<html\b", re.IGNORECASE)
_HTML_END = re.compile(rb"</(?:html|body|SEC-DOCUMENT|SUBMISSION)\s*>", re.IGNORECASE)
_EDGE = 20_000


def extract(source: Source | Loaded, options: ReadOptions) -> Filing:
    """Raises `InputError` if the input is no filing. `options.mapping` extends the pay columns."""
    mapping = PayMapping(options.mapping)
    loaded = source if isinstance(source, Loaded) else load(source, options)
    # Pay is scaled and its pages are joined by its own rules, so that each row keeps its place.
    document = read_document(loaded, options._replace(mapping=None, apply_scale=False, join=False))
    lines = lines_of(document.parts[0]) if document.parts else []
    filing = identify(document, lines)
    family = family_of(filing.form)
    items = find_items(lines, family) if family else []
    warnings = list(document.warnings)
    if not warnings and not document.header and _lacks_closing_tags(loaded.data):
        warnings.append("the page has no </html>, so it may be cut short")
    if family and not items:
        warnings.append(f"no item of the {filing.form} has a heading with its number")
    officers = find_officers(document, filing.company, mapping)
    return filing._replace(
        sha256=hashlib.sha256(loaded.data).hexdigest(),
        items=items,
        people=officers.people,
        compensation=officers.compensation,
        warnings=[*warnings, *officers.warnings],
    )


def _lacks_closing_tags(data: bytes) -> bool:
    return bool(_HTML_START.search(data[:_EDGE])) and not _HTML_END.search(data[-_EDGE:])
