"""Fetch a URL: redirects, proxies, time-outs and bounded retries."""

import math
import os
import threading
import time
from concurrent.futures import Future, wait
from typing import NamedTuple, Self

import httpx
import tenacity

from html2xml.model.errors import InputError, UsageError
from html2xml.model.options import ReadOptions
from html2xml.source.http_body import ACCEPT_ENCODING, read_body
from html2xml.source.http_errors import (
    TIMEOUT_VARIABLE,
    HttpError,
    connection_error,
    require_whole,
    status_error,
)
from html2xml.source.http_headers import (
    Headers,
    header,
    user_headers,
    with_basic_auth,
    with_cookies,
)
from html2xml.source.http_proxies import ProxyTransport
from html2xml.source.http_url import without_credentials
from html2xml.version import __version__

MAX_REDIRECTS = 20
DEFAULT_TIMEOUT = 30.0
TIMEOUTS_PER_ATTEMPT = 20
"""A server that sends a byte now and then never times out, so an attempt has a deadline too."""


class Response(NamedTuple):
    """A page, or word that it has not changed."""

    url: str
    """The address after redirects, without credentials."""
    data: bytes
    content_type: str | None
    etag: str | None
    last_modified: str | None
    not_modified: bool = False


class Policy(NamedTuple):
    """How hard a client tries, and how fast. Times are in seconds."""

    retry_statuses: frozenset[int] = frozenset({408, 429, 500, 502, 503, 504})
    attempts: int = 4
    backoff: float = 0.5
    """The first wait, doubled each time. A longer `Retry-After` replaces it."""
    patience: float = 60.0
    """No attempt at a URL starts later than this after the first."""
    interval: float = 0.0
    """The least time between two requests, retries and redirects included."""
    retry_if_asked: frozenset[int] = frozenset()
    """Statuses that are tried again only where `Retry-After` says when."""


def fetch(
    url: str, options: ReadOptions, etag: str | None = None, last_modified: str | None = None
) -> Response:
    """Get one page. With `etag` or `last_modified`, the answer may be `not_modified`."""
    with Client(options) as client:
        return client.get(url, etag, last_modified)


class Client:
    """Connections that are kept open from one URL to the next. `get` raises `HttpError`.

    The headers in `options` stay with the origin that was asked; `user_agent` goes to all.
    """

    def __init__(
        self,
        options: ReadOptions = ReadOptions(),  # noqa: B008
        policy: Policy = Policy(),  # noqa: B008
        user_agent: str = f"html2xml/{__version__}",
    ) -> None:
        self._limits = options.limits
        self._policy = policy
        self._user_headers = user_headers(options)
        self._timeout = seconds_in(TIMEOUT_VARIABLE, DEFAULT_TIMEOUT)
        self._next_request = 0.0
        headers = [header("User-Agent", user_agent), header("Accept-Encoding", ACCEPT_ENCODING)]
        try:
            self._transport = ProxyTransport()
        except (ValueError, ImportError, httpx.InvalidURL):
            # The library's message would show the proxy's URL, which may hold a password.
            raise InputError(
                "the proxy in HTTP_PROXY, HTTPS_PROXY or ALL_PROXY cannot be used",
                "give it as http://host:port (for SOCKS, pip install socksio)",
            ) from None
        except OSError as error:
            cause = f"cannot load the trusted certificates ({error})"
            raise InputError(cause, "check SSL_CERT_FILE") from error
        self._http = httpx.Client(headers=headers, timeout=self._timeout, transport=self._transport)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def get(self, url: str, etag: str | None = None, last_modified: str | None = None) -> Response:
        source = without_credentials(url)
        target = _parse(url, source)
        private = with_basic_auth(self._user_headers, target)
        validators = {"If-None-Match": etag, "If-Modified-Since": last_modified}
        conditions = [header(name, value) for name, value in validators.items() if value]
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(self._worth_retrying),
            wait=self._wait,
            stop=tenacity.stop_after_attempt(self._policy.attempts)
            | tenacity.stop_before_delay(self._policy.patience),
            reraise=True,
        )
        return retrying(self._attempt_in_time, target, private, conditions, source)

    def _worth_retrying(self, error: BaseException) -> bool:
        if not isinstance(error, HttpError):
            return False
        is_asked = error.retry_after > 0 and error.status in self._policy.retry_if_asked
        return error.transient or is_asked or error.status in self._policy.retry_statuses

    def _wait(self, state: tenacity.RetryCallState) -> float:
        error = state.outcome.exception() if state.outcome else None
        asked = error.retry_after if isinstance(error, HttpError) else 0.0
        return max(asked, self._policy.backoff * 2.0 ** (state.attempt_number - 1))

    def _attempt_in_time(
        self, url: httpx.URL, private: Headers, conditions: Headers, source: str
    ) -> Response:
        """httpx has no deadline, so the attempt runs in a thread that need not be waited for."""
        outcome: Future[Response] = Future()

        def attempt() -> None:
            try:
                outcome.set_result(self._attempt(url, private, conditions, source))
            except BaseException as error:
                outcome.set_exception(error)

        threading.Thread(target=attempt, daemon=True).start()
        seconds = self._timeout * TIMEOUTS_PER_ATTEMPT
        if not wait([outcome], seconds).done:
            self._transport.close()  # That ends the thread. The next request connects anew.
            cause = f"timed out: the answer was still trickling in after {seconds:g} s"
            raise HttpError(cause, f"try again later, or raise {TIMEOUT_VARIABLE}", source)
        return outcome.result()

    def _attempt(
        self, url: httpx.URL, private: Headers, conditions: Headers, source: str
    ) -> Response:
        # httpx could follow redirects itself, but would take the user's headers along.
        for _ in range(MAX_REDIRECTS + 1):
            url = url.copy_with(username="", password="")
            try:
                answer = self._request(url, private, conditions, source)
            except httpx.TransportError as failure:
                raise connection_error(failure, source) from None
            except (httpx.InvalidURL, UnicodeError):
                cause = "the address, or one that it redirects to, is not valid"
                raise HttpError(cause, "open it in a browser to see why", source) from None
            if isinstance(answer, Response):
                return answer
            if answer.scheme not in ("http", "https"):
                cause = f"redirects to a {answer.scheme}: address"
                raise HttpError(cause, "only http and https are followed", source)
            if _origin(answer) != _origin(url):
                private = []
            url = answer
        cause = f"redirects more than {MAX_REDIRECTS} times"
        raise HttpError(cause, "open it in a browser to see why", source)

    def _request(
        self, url: httpx.URL, private: Headers, conditions: Headers, source: str
    ) -> Response | httpx.URL:
        """One request: the page, or where it redirects to."""
        time.sleep(max(0.0, self._next_request - time.monotonic()))
        self._next_request = time.monotonic() + self._policy.interval
        headers = with_cookies(private, self._http.build_request("GET", url)) + conditions
        with self._http.stream("GET", url, headers=headers) as response:
            if response.next_request:
                return response.next_request.url
            unchanged = response.status_code == 304 and bool(conditions)
            if not (response.is_success or unchanged):
                raise status_error(response, source)
            require_whole(response, source)
            data = b"" if unchanged else read_body(response, self._limits, source)
            field = response.headers.get
            fields = field("Content-Type"), field("ETag"), field("Last-Modified")
            return Response(str(url), data, *fields, unchanged)


def _parse(url: str, source: str) -> httpx.URL:
    try:
        parsed = httpx.URL(url)
        if parsed.scheme in ("http", "https") and parsed.host and (parsed.port or 0) < 1 << 16:
            return parsed
    except (httpx.InvalidURL, UnicodeError):
        pass  # Its message may quote a password.
    remedy = "write it as https://host/path, with special characters percent-encoded"
    raise HttpError("not a valid URL", remedy, source)


def _origin(url: httpx.URL) -> tuple[str, bytes, int | None]:
    return url.scheme, url.raw_host, url.port


def seconds_in(variable: str, default: float) -> float:
    """The time-out that an environment variable sets."""
    try:
        seconds = float(os.environ.get(variable) or default)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 86_400:
        raise UsageError(f"{variable} is not a time-out", "give seconds, from 1 to 86400")
    return seconds
