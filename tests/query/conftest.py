import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest


@pytest.fixture
def without_saxon(monkeypatch):
    """As Python sees a package that is not installed."""
    monkeypatch.setitem(sys.modules, "saxonche", None)


@pytest.fixture
def server():
    """A URL on loopback, and the paths that it has been asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as listening:
        threading.Thread(target=listening.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{listening.server_port}/a.xml", asked
        listening.shutdown()
