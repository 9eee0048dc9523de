"""What a filing is. Each field comes from the header, else inline XBRL, else the cover page."""

import re
from collections.abc import Mapping, Sequence
from datetime import date

from html2xml.api.document import Document
from html2xml.languages.years import is_year
from html2xml.model.errors import InputError
from html2xml.sec.filing_lines import FilingLine
from html2xml.sec.forms import family_of, form_on_cover, standard_name
from html2xml.sec.records import Filing
from html2xml.sec.registrant import company_on_cover
from html2xml.values.conventions import Conventions
from html2xml.values.dates import period_of

_COVER_LINES = 250
_COVER_LINE_LENGTH = 600
_FILLER = re.compile(r" {2,}|[-_=]{4,}")
_COMMISSION = re.compile(r"(?:United States )?Securities and Exchange Commission", re.IGNORECASE)
# EDGAR tells companies of one name apart by a state or a word between slashes.
_NAME_TAG = re.compile(r"(?:\s*[/\\]\s?[A-Z]{2,3}\s?[/\\]?)+$|\s*[/\\]$", re.IGNORECASE)
_DATE = re.compile(
    r"\b(?:[A-Z]{3,9}\.?\s*\d\d?(?:st|nd|rd|th)?\s*,?\s*|\d\d?\s+[A-Z]{3,9},?\s+|\d\d?/\d\d?/)\d{4}"
    r"|\d{4}-\d\d-\d\d",
    re.IGNORECASE,
)
_PERIOD_ENDED = re.compile(r"\b(?:year|period|quarter)\s+end(?:ed|ing)[\s:_]*", re.IGNORECASE)
_DATE_OF_REPORT = re.compile(r"Date\s+of\s+(?:Report|earliest\s+event)", re.IGNORECASE)


def identify(document: Document, lines: Sequence[FilingLine]) -> Filing:
    """A filing with no records yet. `lines` are those of the main document."""
    header = document.header
    main = document.parts[0] if document.parts else None
    facts = main.page.facts if main else {}
    cover, printed_form = _find_cover(lines)
    stated_form = (
        header.get("CONFORMED SUBMISSION TYPE")
        or (main.type if main else None)
        or facts.get("dei:DocumentType")
        or printed_form
    )
    if not stated_form:
        raise InputError(
            "not an SEC filing: no EDGAR header, inline XBRL or cover page names its form",
            "give a filing's main document or whole submission, or use `html2xml convert`",
            document.source,
        )
    form = standard_name(stated_form)
    if form.startswith("EX-"):
        raise InputError(
            f"an exhibit ({form}), not a filing",
            "give the main document, or read its tables with `html2xml convert`",
            document.source,
        )
    return Filing(
        document.source,
        form,
        company=_stated_company(header, facts) or company_on_cover(cover),
        cik=_cik(header.get("CENTRAL INDEX KEY") or facts.get("dei:EntityCentralIndexKey", "")),
        filed=_header_date(header.get("FILED AS OF DATE", "")),
        period=_header_date(header.get("CONFORMED PERIOD OF REPORT", ""))
        or _date(facts.get("dei:DocumentPeriodEndDate", ""))
        or _period_on_cover(_text_of(cover), form),
        accession=header.get("ACCESSION NUMBER"),
    )


def _find_cover(lines: Sequence[FilingLine]) -> tuple[Sequence[FilingLine], str | None]:
    """The cover opens the document, unless a glossy annual report is bound in front of it."""
    opening = lines[:_COVER_LINES]
    if form := form_on_cover(_text_of(opening)):
        return opening, form
    start = next((n for n, line in enumerate(lines) if _COMMISSION.fullmatch(line.text)), 0)
    cover = lines[start : start + _COVER_LINES]
    form = form_on_cover(_text_of(cover)) if start else None
    return cover if form else opening, form


def _text_of(cover: Sequence[FilingLine]) -> str:
    return "\n".join(_FILLER.sub(" ", line.text[:_COVER_LINE_LENGTH]) for line in cover)


def _stated_company(header: Mapping[str, str], facts: Mapping[str, str]) -> str:
    name = header.get("COMPANY CONFORMED NAME") or facts.get("dei:EntityRegistrantName", "")
    return _NAME_TAG.sub("", " ".join(name.split())[:200])


def _cik(text: str) -> str | None:
    return text.strip().zfill(10) if re.fullmatch(r"[0-9]{1,10}", text.strip()) else None


def _header_date(text: str) -> str | None:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        return None


def _period_on_cover(cover: str, form: str) -> str | None:
    if family_of(form) == "8-K":
        return _earliest_event(cover)
    ended = _PERIOD_ENDED.search(cover) if "14" not in form else None
    printed = _DATE.match(cover, ended.end()) if ended else None
    return _date(printed[0]) if printed else None


def _earliest_event(cover: str) -> str | None:
    """The caption stands before or under its dates, of which the event's is the earlier."""
    caption = _DATE_OF_REPORT.search(cover)
    if caption is None:
        return None
    nearby = cover[max(0, caption.start() - 60) : caption.end() + 110]
    return min(filter(None, map(_date, _DATE.findall(nearby))), default=None)


def _date(text: str) -> str | None:
    spaced = re.sub(r"\s*,\s*", ", ", " ".join(text.split())).strip(" ,.")
    iso = period_of(spaced, Conventions(locale="en_US"))
    return None if iso is None or is_year(iso) else iso
