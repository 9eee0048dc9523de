"""The files that the page offers: one table, as the controls stand."""

from collections.abc import Callable
from typing import NamedTuple

from html2xml.api.options import OutputOptions
from html2xml.api.writing import xsd_for
from html2xml.model.errors import UsageError
from html2xml.viewer.choice import Choice
from html2xml.viewer.session import Session

Maker = Callable[[Session, Choice], bytes]


class Download(NamedTuple):
    name: str
    suffix: str
    make: Maker


def download(session: Session, choice: Choice, kind: str) -> bytes:
    if kind not in DOWNLOADS:
        raise UsageError(f"no download {kind!r}", f"use {', '.join(DOWNLOADS)}")
    return DOWNLOADS[kind].make(session, choice)


def _converted(session: Session, choice: Choice, output: OutputOptions) -> bytes:
    return session.rendered([session.table(choice)], session.options_for(choice), output)


def _format(to: str) -> Maker:
    return lambda session, choice: _converted(session, choice, OutputOptions(to=to))


def _xml(session: Session, choice: Choice) -> bytes:
    return _converted(session, choice, OutputOptions(choice.shape))


def _dtd(session: Session, choice: Choice) -> bytes:
    return _xml(session, choice).partition(b" [\n")[2].partition(b"\n]>\n")[0] + b"\n"


def _xsd(session: Session, choice: Choice) -> bytes:
    return xsd_for(_xml(session, choice))[0].encode()


DOWNLOADS = {
    "xml": Download("XML", ".xml", _xml),
    "dtd": Download("DTD", ".dtd", _dtd),
    "xsd": Download("XSD", ".xsd", _xsd),
    "csv": Download("CSV of values", ".csv", _format("csv")),
    "jsonl": Download("JSON Lines of values", ".jsonl", _format("jsonl")),
}
