"""Download a company's filings from EDGAR, within its rules of fair access."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from html2xml.model.errors import InputError, OutputError, UsageError
from html2xml.output.files import replacing
from html2xml.sec.forms import family_of, standard_name
from html2xml.source.http import Client, Policy
from html2xml.source.http_errors import HttpError
from html2xml.source.http_url import is_url, without_credentials
from html2xml.source.submission import CUT_SHORT, split
from html2xml.version import __version__

ARCHIVE_URL = "https://www.sec.gov"
INDEX_URL = "https://data.sec.gov"
REFUSALS = frozenset({403, 429})

# EDGAR allows 10 requests a second. It blocks a client that asks faster for about ten minutes,
# and longer if it keeps asking, so a refusal is final unless it says when to come back.
FAIR_ACCESS = Policy(
    retry_statuses=frozenset(range(500, 600)),
    retry_if_asked=REFUSALS,
    attempts=4,
    backoff=10.0,
    patience=900.0,
    interval=0.125,
)

_EMAIL = re.compile(r"[^@\s]@[^@\s]+\.\w")
_ACCESSION = re.compile(r"[0-9]{10}-[0-9]{2}-[0-9]{6}")
_PAGE_NAME = re.compile(r"[\w-]+\.json", re.ASCII)
_CONTESTED = {"DEFC14A": "DEF 14A", "PREC14A": "PRE 14A"}
"""In a year when seats are contested, the proxy statement is filed under another name."""


class RefusedError(InputError):
    """EDGAR refuses. More requests would only lengthen the block."""


class Listed(NamedTuple):
    """A filing as the index lists it."""

    cik: int
    accession: str
    form: str
    filed: date

    @property
    def filename(self) -> str:
        form = re.sub(r"[^A-Z0-9]+", "-", self.form)
        return f"{self.cik:010}_{self.filed}_{form}_{self.accession}.txt"


class Edgar:
    """A connection to EDGAR, or to a mirror at `base_url` that has the paths of both its hosts."""

    def __init__(
        self, contact: str, base_url: str | None = None, policy: Policy = FAIR_ACCESS
    ) -> None:
        if not _EMAIL.search(contact):
            raise UsageError(
                "the SEC requires a contact with an email address in every request",
                'give --contact "Your Firm you@example.com", or set HTML2XML_SEC_CONTACT',
            )
        if base_url is not None and not is_url(base_url):
            raise UsageError("--base-url is not a URL", "write it as https://host/path")
        self._archive = (base_url or ARCHIVE_URL).rstrip("/")
        self._index = (base_url or INDEX_URL).rstrip("/")
        self._client = Client(policy=policy, user_agent=f"{contact} html2xml/{__version__}")

    def close(self) -> None:
        self._client.close()

    def filings(
        self,
        company: str,
        forms: Sequence[str],
        since: date | None = None,
        limit: int | None = None,
    ) -> list[Listed]:
        """The filings of a ticker or CIK, newest first. Older pages are read only if needed."""
        wanted = {_current_name(form) for form in forms}
        listed = self._listed(self._cik(company), since or date.min)
        return list(islice((entry for entry in listed if _is_wanted(entry.form, wanted)), limit))

    def download(self, filing: Listed, folder: Path) -> bool:
        """Save the whole submission in `folder`, or return False if it is there already."""
        path = folder / filing.filename
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if path.is_file():
                return False
        except OSError as error:
            cause = f"cannot be used as a folder ({error.strerror})"
            raise OutputError(cause, "name another with -o", str(folder)) from error
        directory = f"{filing.cik}/{filing.accession.replace('-', '')}"
        url = f"{self._archive}/Archives/edgar/data/{directory}/{filing.accession}.txt"
        data = self._get(url)
        submission = split(data.decode("latin-1"))
        if submission is None or any(CUT_SHORT in warning for warning in submission.warnings):
            cause = "the answer is not a whole submission, and was not saved"
            raise InputError(cause, "try again later", without_credentials(url))
        with replacing(path) as file:
            file.write(data)
        return True

    def _cik(self, company: str) -> int:
        if number := re.fullmatch(r"(?:CIK)? ?([0-9]{1,10})", company.strip(), re.IGNORECASE):
            return int(number[1])
        ticker = re.sub(r"[./ ]", "-", company.strip().upper())  # EDGAR writes BRK.B as BRK-B.
        with self._reading(f"{self._archive}/files/company_tickers.json") as companies:
            for entry in companies.values():
                if entry["ticker"].upper() == ticker:
                    return int(entry["cik_str"])
        raise InputError(
            "EDGAR lists no such ticker",
            "check it, or give the CIK, which companies that are no longer listed keep",
            company,
        )

    def _listed(self, cik: int, since: date) -> Iterator[Listed]:
        seen = set()
        for page in self._pages(cik, since):
            for entry in sorted(page, key=lambda entry: entry.filed, reverse=True):
                if entry.filed >= since and entry.accession not in seen:
                    seen.add(entry.accession)
                    yield entry

    def _pages(self, cik: int, since: date) -> Iterator[list[Listed]]:
        try:
            with self._reading(f"{self._index}/submissions/CIK{cik:010}.json") as index:
                entries = _entries(cik, index["filings"]["recent"])
                older = [
                    (date.fromisoformat(page["filingTo"]), _checked(_PAGE_NAME, page["name"]))
                    for page in index["filings"].get("files", ())
                ]
        except HttpError as error:
            if error.status == 404:
                raise InputError("EDGAR has no such CIK", "check the number", str(cik)) from error
            raise
        yield entries
        for stated_end, name in sorted(older, reverse=True):
            # A page may run past its stated end, up to where the newer one starts.
            if stated_end >= since or all(entry.filed >= since for entry in entries):
                with self._reading(f"{self._index}/submissions/{name}") as page:
                    entries = _entries(cik, page)
                yield entries

    @contextmanager
    def _reading(self, url: str) -> Iterator[Any]:
        """A JSON answer. What the block finds missing or malformed in it is an input error."""
        data = self._get(url)
        try:
            yield json.loads(data)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            cause = "the answer is not an index in EDGAR's format"
            remedy = "try again later, and check any --base-url"
            raise InputError(cause, remedy, without_credentials(url)) from error

    def _get(self, url: str) -> bytes:
        try:
            return self._client.get(url).data
        except HttpError as error:
            if error.status not in REFUSALS:
                raise
            remedy = "check that --contact names you, wait ten minutes and run it again"
            raise RefusedError(error.cause, remedy, error.source) from error


def _entries(cik: int, arrays: Any) -> list[Listed]:
    rows = zip(arrays["accessionNumber"], arrays["form"], arrays["filingDate"], strict=True)
    return [
        Listed(cik, _checked(_ACCESSION, accession), standard_name(form), date.fromisoformat(filed))
        for accession, form, filed in rows
    ]


def _checked(pattern: re.Pattern[str], text: str) -> str:
    """The index's words go into addresses and file names."""
    if not pattern.fullmatch(text):
        raise ValueError(text)
    return text


def _is_wanted(form: str, wanted: set[str]) -> bool:
    """`10-K` takes variants such as `10-K405`, and `10-K/A` their amendments."""
    family = family_of(form) or _CONTESTED.get(form)
    amendment = "/A" if form.endswith("/A") else ""
    return _current_name(form) in wanted or (family is not None and family + amendment in wanted)


def _current_name(form: str) -> str:
    """`SC 13D` and `SC 13G` became `SCHEDULE 13D` and `SCHEDULE 13G` in December 2024."""
    return re.sub(r"^SC(?:HEDULE)? ?(?=13[DG])", "SCHEDULE ", standard_name(form))
