"""The viewer's one HTML page, with its styles, scripts and data inside it."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from importlib.resources import files
from typing import Any, NamedTuple

Json = dict[str, Any]

_STYLES = ("base", "layout", "grid", "panels")
_SCRIPTS = (
    "dom",
    "backend",
    "memory",
    "list",
    "grid",
    "tree",
    "xml",
    "pointer",
    "rules",
    "inspector",
    "query",
    "controls",
    "pager",
    "app",
)
"""In the order in which they build on one another."""
_SLOT = re.compile(r"<!-- (policy|style|script) -->")


class Shell(NamedTuple):
    """The page around its data."""

    start: str
    end: str
    policy: str
    """The Content-Security-Policy: our own style and script, and nothing else."""

    def around(self, data: Iterable[tuple[str, object]]) -> Iterator[bytes]:
        """Each value is JSON under its key, which the browser parses only when it is needed."""
        yield self.start.encode()
        for key, value in data:
            text = to_json(value).replace(b"<", b"\\u003c")
            yield b'<script type="application/json" id="data-%b">%b</script>\n' % (
                key.encode(),
                text,
            )
        yield self.end.encode()


def shell(*, served: bool) -> Shell:
    style = "".join(_static(f"{name}.css") for name in _STYLES)
    script = '"use strict";\n' + "".join(_static(f"{name}.js") for name in _SCRIPTS)
    policy = (
        f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}';"
        " img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    policy += "; connect-src 'self'" if served else ""
    parts = {
        "policy": f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        "style": f"<style>{style}</style>",
        "script": f"<script>{script}</script>",
    }
    halves = _static("page.html").split("<!-- data -->\n")
    start, end = (_SLOT.sub(lambda slot: parts[slot[1]], half) for half in halves)
    return Shell(start, end, policy)


def to_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def _static(name: str) -> str:
    return files("html2xml.viewer").joinpath("static", name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return "sha256-" + b64encode(sha256(text.encode()).digest()).decode()
