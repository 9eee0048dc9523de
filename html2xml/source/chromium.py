"""Finds an installed Chromium, and says how to start it."""

import os
import shutil
from typing import Any

from html2xml.model.errors import Html2XmlError

BROWSER_VARIABLE = "HTML2XML_BROWSER"

_USUAL_NAMES = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    *("microsoft-edge", "msedge", "/snap/bin/chromium", "/opt/google/chrome/chrome"),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)
_QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
# Refusing requests is not enough: WebSockets, WebRTC and preconnections make none.
_OFF_THE_NETWORK = (
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
)


def launch_options(*, is_online: bool) -> dict[str, Any]:
    """The arguments of Playwright's `launch`."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return {
        "executable_path": _program(),
        "args": [*_QUIET, *(() if is_online else _OFF_THE_NETWORK)],
        "chromium_sandbox": not is_root,  # Under root it does not start with one.
    }


def _program() -> str:
    chosen = os.environ.get(BROWSER_VARIABLE)
    for name in [chosen] if chosen else map(os.path.expandvars, _USUAL_NAMES):
        if path := shutil.which(name):
            return path
    cause = f"{BROWSER_VARIABLE} names no program" if chosen else "--render found no browser"
    remedy = f"install Chromium, Chrome or Edge, or give its path in {BROWSER_VARIABLE}"
    raise Html2XmlError(cause, remedy)
