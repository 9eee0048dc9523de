"""An EDGAR submission as its header and its readable documents.

    -----BEGIN PRIVACY-ENHANCED MESSAGE-----     in old files only
    <SEC-DOCUMENT> <SEC-HEADER> KEY: value       or, in a feed file, <SUBMISSION> <KEY>value
    <DOCUMENT> <TYPE>10-K <FILENAME>a.htm <TEXT> ... </TEXT> </DOCUMENT>     once per document

Most of a large submission is encoded attachments, so a body is judged by its first characters
and is not copied unless it can be read.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from html2xml.model.patterns import regex

CUT_SHORT = "the submission is cut short"
"""How each warning of a truncated submission starts."""

_OPENING = regex(
    r"[\s\ufeff]*+(?:(?P<signed>-----BEGIN PRIVACY-ENHANCED MESSAGE-----)"
    r"|<(?:SEC|IMS)-(?:DOCUMENT|HEADER)>|<SUBMISSION>\s*+<ACCESSION-NUMBER>"
    r"|<DOCUMENT>\s*+<TYPE>(?![^<\r\n]*+</TYPE>)"
    r"|(?:\S++ : \d{8}\s++|<ACCEPTANCE-DATETIME>\d*+\s++){0,3}ACCESSION NUMBER:\s++\d{10}-)"
)
_SIGNED_END = "-----END PRIVACY-ENHANCED MESSAGE-----"
_ENVELOPE = regex(r"<((?:SEC|IMS)-DOCUMENT|SUBMISSION)>")
_DOCUMENT = regex(r"<DOCUMENT>\s*+<TYPE>([^<\r\n]*+)")
_DOCUMENT_FIELDS = regex(r"(?:\s*+<(?:SEQUENCE|FILENAME|DESCRIPTION)>(?:(?!<[A-Z]+>)[^\r\n])*+)*+")
_FILENAME = regex(r"<FILENAME>([^<\r\n]*)")
_TEXT = regex(r"\s*+<TEXT>(?:\s*+<XBRL>\s*+|[ \t]*+\r?\n?)")

_MACHINE_TYPE = regex(r"GRAPHIC|ZIP|EXCEL|JSON|PDF|XML|EX-10[01]\..*|EX-27(?:\..*)?")
_MACHINE_BODY = regex(r"\s*+(?:<(?:PDF|XML|JSON)>|begin [0-7]{3} \S|%PDF-)")
_READABLE_NAME = regex(r"[^.]*|.*\.(?:x?html?|txt)", re.IGNORECASE)

_HEADER_LINE = regex(
    r"<(?P<tag>[A-Z][A-Z0-9-]*+)>(?P<tagged>[^<]*)|(?P<key>[A-Z][A-Z0-9 -]*+):(?P<value>.*)"
)
# A feed file's tags under the names that the archive's files give the same fields.
_FEED_NAMES = {
    "TYPE": "CONFORMED SUBMISSION TYPE",
    "PERIOD": "CONFORMED PERIOD OF REPORT",
    "FILING-DATE": "FILED AS OF DATE",
    "CONFORMED-NAME": "COMPANY CONFORMED NAME",
    "CIK": "CENTRAL INDEX KEY",
}
_REPEATING_FIELDS = {"ITEMS", "ITEM INFORMATION"}
_COMPANY_CONCERNED = {"SUBJECT COMPANY", "ISSUER"}
_OTHER_PARTIES = {"FILER", "FILED BY", "REPORTING OWNER"}


class SubmittedDocument(NamedTuple):
    """One HTML or text document, with `\\n` line ends."""

    type: str
    filename: str
    text: str


class Submission(NamedTuple):
    """A submission without its images, archives and machine data."""

    header: dict[str, str]
    """Each field's first value, under the archive's name for it, such as `FILED AS OF DATE`.
    The company is the one that the filing is about. Items are listed one to a line."""
    documents: list[SubmittedDocument]
    warnings: list[str]


def split(text: str) -> Submission | None:
    """The parts of a submission, or None if the text is not one."""
    opening = _OPENING.match(text)
    if opening is None:
        return None
    signed = opening["signed"] is not None
    starts = list(_DOCUMENT.finditer(text))
    head = _unix_lines(text[: starts[0].start()] if starts else text)
    if starts:
        documents, warnings = _tagged_documents(text, starts)
    else:
        head, documents = _untagged_document(head)
        warnings = []
    header = _read_header(head)
    if not starts and not header and not _ENVELOPE.search(head):
        return None
    if signed:
        documents = [d._replace(text=_without_dash_escapes(d.text)) for d in documents]
    if not warnings and _lacks_its_end(text, head, signed):
        warnings.append(f"{CUT_SHORT}: any later documents are missing")
    if not documents:
        warnings.append("the submission has no HTML or text document")
    return Submission(header, documents, warnings)


def _tagged_documents(
    text: str, starts: list[re.Match[str]]
) -> tuple[list[SubmittedDocument], list[str]]:
    documents, warnings = [], []
    limits = [start.start() for start in starts[1:]] + [len(text)]
    for number, (start, limit) in enumerate(zip(starts, limits, strict=True), 1):
        kind = start[1].strip()
        filename, begin = _document_fields(text, start.end(), limit)
        end = text.rfind("</TEXT>", begin, limit)
        if end < 0:
            end = text.rfind("</DOCUMENT>", begin, limit)
        if end < 0:
            end = limit
            warnings.append(f"{CUT_SHORT} in document {number} ({kind})")
        if _is_readable(kind, filename) and not _MACHINE_BODY.match(text, begin, end):
            body = _unix_lines(text[begin:end]).rstrip().removesuffix("</XBRL>")
            documents.append(SubmittedDocument(kind, filename, body))
    return documents, warnings


def _document_fields(text: str, start: int, limit: int) -> tuple[str, int]:
    """The file name, and where the body begins."""
    fields = _DOCUMENT_FIELDS.match(text, start, limit)
    end = fields.end() if fields else start
    filename = _FILENAME.search(text, start, end)
    tag = _TEXT.match(text, end, limit)
    return filename[1].strip() if filename else "", tag.end() if tag else end


def _is_readable(kind: str, filename: str) -> bool:
    # The XBRL viewer's R1.htm, R2.htm... repeat the statements, and have the type XML.
    return not _MACHINE_TYPE.fullmatch(kind) and bool(_READABLE_NAME.fullmatch(filename))


def _untagged_document(text: str) -> tuple[str, list[SubmittedDocument]]:
    """Part the header from the body in a copy that lost its tags, as one saved from a browser."""
    lines = text.split("\n")
    first = next((n for n, line in enumerate(lines) if "ACCESSION" in line), len(lines))
    end = next((n for n in range(first, len(lines)) if not _is_header(lines[n])), len(lines))
    head = "\n".join(lines[:end])
    body = "\n".join(lines[end:]).rstrip().removesuffix(_SIGNED_END)
    kind = _read_header(head).get("CONFORMED SUBMISSION TYPE", "")
    return head, [SubmittedDocument(kind, "", body)] if body.strip() else []


def _is_header(line: str) -> bool:
    line = line.strip()
    return not line or line.startswith("</") or bool(_HEADER_LINE.fullmatch(line))


def _read_header(head: str) -> dict[str, str]:
    fields: dict[str, list[str]] = {}
    concerned: dict[str, str] = {}
    party = ""
    for key, value in _header_fields(head):
        if not value:
            party = key if key in _COMPANY_CONCERNED | _OTHER_PARTIES else party
        elif party in _COMPANY_CONCERNED:
            concerned.setdefault(key, value)
        elif key not in fields or key in _REPEATING_FIELDS:
            fields.setdefault(key, []).append(value)
    return {key: "\n".join(values) for key, values in fields.items()} | concerned


def _header_fields(head: str) -> Iterator[tuple[str, str]]:
    for line in head.split("\n"):
        match = _HEADER_LINE.match(line.strip())
        if match is None:
            continue
        if match["key"]:
            yield match["key"].strip().replace("-", " "), match["value"].strip()
        elif not match["tag"].endswith(("-DOCUMENT", "-HEADER")):
            name = _FEED_NAMES.get(match["tag"], match["tag"].replace("-", " "))
            yield name, match["tagged"].strip()


def _lacks_its_end(text: str, head: str, signed: bool) -> bool:
    envelope = _ENVELOPE.search(head)
    if envelope:
        return text.rfind(f"</{envelope[1]}>") < 0
    return signed and text.rfind(_SIGNED_END) < 0


def _without_dash_escapes(text: str) -> str:
    """Signing put `- ` before each line that starts with a dash, which shifts a table's rules."""
    return f"\n{text}".replace("\n- -", "\n-")[1:]


def _unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
