"""A web server on loopback whose answers a test sets."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import pytest

PROXY_VARIABLES = [
    spell(f"{name}_proxy")
    for name in ("http", "https", "all", "no")
    for spell in (str.lower, str.upper)
]


class Answer(NamedTuple):
    body: bytes = b""
    status: int = 200
    headers: dict | None = None


def redirect(location):
    return Answer(status=302, headers={"Location": location})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        answer = self.server.answers.get(self.path, Answer(status=404))
        if isinstance(answer, list):
            answer = answer.pop(0) if len(answer) > 1 else answer[0]
        with suppress(ConnectionError):
            if callable(answer):
                answer = answer(self)
            if answer:
                self.send(answer)

    def send(self, answer):
        self.send_response(answer.status)
        headers = {"Content-Type": "text/html", "Content-Length": len(answer.body)}
        for name, value in (headers | (answer.headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer.body)

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    """`answers` maps a path to an Answer, a function of the handler, or a list to use in turn."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answers = {}
        self.requests = []
        self.stopping = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}"

    def page(self, path, answer):
        self.answers[path] = answer
        return self.url + path


def hang(handler):
    handler.server.stopping.wait(30)


@contextmanager
def serving(tls=None):
    with Server() as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
            server.url = server.url.replace("http:", "https:")
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        try:
            yield server
        finally:
            server.stopping.set()
            server.shutdown()
            thread.join()


@pytest.fixture(name="server")
def server_fixture(monkeypatch):
    """Import this to have a `server`, reached without any proxy of the machine's."""
    for variable in PROXY_VARIABLES:
        monkeypatch.delenv(variable, raising=False)
    with serving() as server:
        yield server
