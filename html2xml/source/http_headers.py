"""A request's headers: the user's own, credentials and cookies."""

import base64
import os
import re

import httpx

from html2xml.model.errors import InputError, UsageError
from html2xml.model.options import ReadOptions

_HEADER_NAME = re.compile(r"[-!#$%&'*+.^_`|~0-9A-Za-z]+")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")

Headers = list[tuple[bytes, bytes]]


def with_basic_auth(headers: Headers, url: httpx.URL) -> Headers:
    """Credentials in a URL become a header, and so stay with their origin and out of logs."""
    if not url.userinfo or any(name.lower() == b"authorization" for name, _ in headers):
        return headers
    token = base64.b64encode(f"{url.username}:{url.password}".encode())
    return [*headers, (b"Authorization", b"Basic " + token)]


def user_headers(options: ReadOptions) -> Headers:
    headers = [header(name, value) for name, value in options.headers]
    for name, variable in options.header_env:
        if not os.environ.get(variable):
            # The variable goes unnamed: `NAME=$TOKEN` by mistake would put the secret here.
            raise InputError(
                f"the environment variable for the header {name} is not set",
                "export it, and give --header-env its name without a $",
            )
        headers.append(header(name, os.environ[variable]))
    return headers


def header(name: str, value: str) -> tuple[bytes, bytes]:
    if not _HEADER_NAME.fullmatch(name):
        raise UsageError("a header's name is not valid", "use letters, digits and hyphens")
    value = value.strip()
    if _CONTROL.search(value):
        cause = f"the value of the header {name} holds a line break or control character"
        raise UsageError(cause, "remove it")
    return name.encode(), value.encode(errors="surrogateescape")


def with_cookies(headers: Headers, plain: httpx.Request) -> Headers:
    """A user's `Cookie` would displace those that the server has set, which `plain` carries."""
    given = [value for name, value in headers if name.lower() == b"cookie"]
    if not given:
        return headers
    line = b";".join([*given, plain.headers.get("Cookie", "").encode()])
    cookies = {pair.partition(b"=")[0]: pair for pair in map(bytes.strip, line.split(b";")) if pair}
    others = [each for each in headers if each[0].lower() != b"cookie"]
    return [*others, (b"Cookie", b"; ".join(cookies.values()))]
