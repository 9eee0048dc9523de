"""Why a fetch failed, in words that a user can act on."""

import re
import ssl
import time
from email.utils import mktime_tz, parsedate_tz
from http.client import responses

import httpx

from html2xml.model.errors import InputError

TIMEOUT_VARIABLE = "HTML2XML_HTTP_TIMEOUT"

_SIGN_IN = "if it needs a login, pass the header with --header-env NAME=VARIABLE"
_REMEDIES = {
    401: _SIGN_IN,
    403: _SIGN_IN,
    404: "check the address",
    407: "put the proxy's user and password in HTTP_PROXY or HTTPS_PROXY",
    410: "check the address",
}


class HttpError(InputError):
    """A URL could not be fetched."""

    status: int | None = None
    """The server's answer; None if there was none."""
    retry_after: float = 0.0
    """The seconds that the server asked us to wait."""
    transient: bool = False
    """The connection failed in a way that another attempt may not."""


def status_error(response: httpx.Response, source: str) -> HttpError:
    status = response.status_code
    wait = _retry_after(response.headers.get("Retry-After", ""))
    # The standard's phrase, not the server's, which may echo a header.
    cause = f"the server answered {status} {responses.get(status, '')}".rstrip()
    if wait:
        cause += f" and asks to wait {wait:.0f} s"
    later = status >= 500 or status in (408, 429)
    remedy = _REMEDIES.get(
        status, "try again later" if later else "open it in a browser to see why"
    )
    error = HttpError(cause, remedy, source)
    error.status, error.retry_after = status, wait
    return error


def require_whole(response: httpx.Response, source: str) -> None:
    """Refuse a 206 whose range is not all of the page: its last rows would be missing."""
    whole = re.fullmatch(
        r"bytes 0-(\d{1,18})/(\d{1,18})", response.headers.get("Content-Range", "")
    )
    if response.status_code == 206 and not (whole and int(whole[1]) + 1 == int(whole[2])):
        cause = "the server sent only a part of the page (206 Partial Content)"
        raise HttpError(cause, "send no Range header, or save the page from a browser", source)


def _retry_after(header: str) -> float:
    """RFC 9110, section 10.2.3: seconds, or a date."""
    try:
        if header.isdecimal():
            return float(header[:12])
        date = parsedate_tz(header)
        return max(0.0, mktime_tz(date) - time.time()) if date else 0.0
    except (ValueError, OverflowError):
        return 0.0


def connection_error(failure: httpx.TransportError, source: str) -> HttpError:
    if _is_certificate_failure(failure):
        remedy = "if it is from your own authority, name that one's certificate in SSL_CERT_FILE"
        return HttpError(f"the server's certificate is not trusted ({failure})", remedy, source)
    if isinstance(failure, httpx.TimeoutException):
        cause, remedy = "timed out", f"try again later, or raise {TIMEOUT_VARIABLE} (seconds)"
    elif isinstance(failure, httpx.ProxyError):
        cause, remedy = f"the proxy refused ({failure})", "check HTTPS_PROXY and NO_PROXY"
    elif isinstance(failure, httpx.ConnectError):
        cause, remedy = f"cannot connect ({failure})", "check the address, network and proxy"
    else:
        # The library's own words can quote headers.
        cause, remedy = "the answer was cut short or is not HTTP", "try again later"
    error = HttpError(cause, remedy, source)
    error.transient = True
    return error


def _is_certificate_failure(failure: BaseException | None) -> bool:
    while failure and not isinstance(failure, ssl.SSLCertVerificationError):
        failure = failure.__cause__ or failure.__context__
    return failure is not None
