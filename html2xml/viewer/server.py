"""The viewer's HTTP server: on loopback, behind a token, for one document."""

import errno
import re
import secrets
import sys
from collections.abc import Callable, Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any, NamedTuple, cast
from urllib.parse import parse_qsl

from html2xml.api.queries import Question
from html2xml.model.errors import Html2XmlError, UsageError
from html2xml.viewer.choice import Choice, count_in
from html2xml.viewer.downloads import download
from html2xml.viewer.editions import Editions
from html2xml.viewer.page import shell, to_json
from html2xml.viewer.queries import Queries

Fields = Mapping[str, str]

_ADDRESS = "127.0.0.1"
# Any port, since a tunnel may change it. It is the name that stops DNS rebinding.
_OWN_HOST = re.compile(r"(?:127\.0\.0\.1|localhost)(?::\d{1,5})?", re.IGNORECASE)
_LONGEST_BODY = 1_000_000


class Reply(NamedTuple):
    body: bytes
    content_type: str = "application/json"
    status: HTTPStatus = HTTPStatus.OK


class Viewer(ThreadingTCPServer):
    """A context manager that listens at `url`. `serve_forever` answers."""

    daemon_threads = True
    # On Windows the option would let two viewers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(
        self, editions: Editions, port: int, timeout: float, on_bug: Callable[[Exception], str]
    ) -> None:
        """Port 0 is any free one. `on_bug` reports an unforeseen error and words it."""
        self.on_bug = on_bug
        self.token = secrets.token_urlsafe(24)
        self.shell = shell(served=True)
        self._editions = editions
        self._queries = Queries(timeout)
        try:
            super().__init__((_ADDRESS, port), _Handler)
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            cause = "is in use" if busy else f"cannot be opened ({error.strerror})"
            remedy = "name another with --port, or leave it out for any free one"
            raise Html2XmlError(f"port {port} {cause}", remedy) from error
        self.url = f"http://{_ADDRESS}:{self.server_address[1]}/{self.token}/"

    def answer(self, method: str, route: str, fields: Fields) -> Reply:
        views = self._editions.current.views
        match method, route:
            case "GET", "":
                edition, notice = self._editions.for_new_page()
                index = edition.views.index() | {"edition": edition.number, "notice": notice}
                page = b"".join(self.shell.around([("index", index)]))
                return Reply(page, "text/html; charset=utf-8")
            case "GET", "current":
                return Reply(to_json(self._editions.is_current(count_in(fields, "edition") or 0)))
            case "GET", "skipped":
                return Reply(to_json(views.skipped()))
            case "GET", "table" | "xml":
                view = views.table if route == "table" else views.xml
                shown = view(Choice.from_fields(fields), count_in(fields, "page") or 0)
                return Reply(to_json(shown))
            case "GET", "download":
                data = download(views.session, fields.get("kind", ""), *_choices(fields))
                return Reply(data, "application/octet-stream")
            case "POST", "query":
                choice = Choice.from_fields(fields)
                question = _question(fields, choice)
                asked = None if fields.get("scope") == "all" else choice
                name = fields.get("name") or secrets.token_hex()
                return Reply(to_json(self._queries.run(views.session, question, asked, name)))
            case "POST", "stop":
                self._queries.stop(fields.get("name"))
                return Reply(b"{}")
        return _refusal(HTTPStatus.NOT_FOUND, "there is no such page")

    def server_close(self) -> None:
        super().server_close()
        self._queries.close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that goes away in the middle of an answer is no error."""
        if isinstance(error := sys.exception(), Exception) and not isinstance(error, OSError):
            self.on_bug(error)


class _Handler(BaseHTTPRequestHandler):
    timeout = 60

    def do_GET(self) -> None:
        viewer = cast(Viewer, self.server)
        try:
            reply = self._reply(viewer)
        except Html2XmlError as error:
            reply = _refusal(HTTPStatus.BAD_REQUEST, str(error))
        except OSError:
            raise
        except Exception as error:
            reply = _refusal(HTTPStatus.INTERNAL_SERVER_ERROR, viewer.on_bug(error))
        self.send_response(reply.status)
        for name, value in {
            "Content-Type": reply.content_type,
            "Content-Length": str(len(reply.body)),
            "Content-Security-Policy": f"{viewer.shell.policy}; frame-ancestors 'none'",
            "X-Content-Type-Options": "nosniff",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "same-origin",
            "Cache-Control": "no-store",
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    def do_POST(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """Silent: a log would show the token."""

    def _reply(self, viewer: Viewer) -> Reply:
        host = self.headers.get("Host", "")
        origin = f"http://{host}"
        if not _OWN_HOST.fullmatch(host) or self.headers.get("Origin", origin) != origin:
            return _refusal(HTTPStatus.FORBIDDEN, "the viewer answers only its own page")
        path, _, form = self.path.partition("?")
        token, slash, route = path.removeprefix("/").partition("/")
        if not (slash and secrets.compare_digest(token.encode(), viewer.token.encode())):
            cause = "the address is wrong or old; open the one that `html2xml view` printed"
            return _refusal(HTTPStatus.FORBIDDEN, cause)
        if self.command == "POST":
            length = count_in({"length": self.headers.get("Content-Length", "")}, "length") or 0
            if length > _LONGEST_BODY:
                raise UsageError("the query is too long", "use `html2xml query` with @FILE")
            form = self.rfile.read(length).decode(errors="replace")
        return viewer.answer(self.command, route, dict(parse_qsl(form)))


def _choices(fields: Fields) -> list[Choice]:
    """The one that is shown, and then `others`, which has the fields of one on each line."""
    others = (dict(parse_qsl(line)) for line in fields.get("others", "").splitlines())
    return list(map(Choice.from_fields, [fields, *others]))


def _question(fields: Fields, choice: Choice) -> Question:
    text = fields.get("text", "")
    if not text.strip():
        raise UsageError("the query is empty")
    match fields.get("language"):
        case "select":
            return Question("select", text)
        case "xpath":
            return Question("xpath", text, shape=choice.shape)
        case "xquery":
            return Question("xquery", text, shape=choice.shape)
    raise UsageError("no such query language", "use select, xpath or xquery")


def _refusal(status: HTTPStatus, cause: str) -> Reply:
    return Reply(f"{cause}\n".encode(errors="replace"), "text/plain; charset=utf-8", status)
