"""A running `html2xml view`, and real browsers to look at it."""

import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from tests.viewer.windows import ChromiumWindow, FirefoxWindow

ROUTES = ("", "table", "xml", "download", "query", "stop", "skipped", "current")
QUIET_CHROMIUM = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def running_viewer(*arguments):
    command = [sys.executable, "-m", "html2xml", "view", "--no-browser", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        try:
            url = process.stdout.readline().strip()
            assert url, process.stderr.read()
            yield url
        finally:
            process.terminate()
            messages = process.communicate(timeout=60)[1]
    assert process.returncode == 0, messages
    assert "error" not in messages and "Traceback" not in messages, messages


@pytest.fixture
def view():
    """`view(path, *flags)` gives the address of a viewer that must also stop cleanly."""
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(running_viewer(*arguments))


@pytest.fixture(scope="module")
def results_url(examples):
    with running_viewer(examples / "results.html") as url:
        yield url


@pytest.fixture(scope="module")
def browser(program):
    api = pytest.importorskip("playwright.sync_api", reason="needs playwright: pip install it")
    path = program("chromium", "chromium")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM)


@pytest.fixture(scope="module")
def firefox(program, tmp_path_factory):
    """Playwright drives only its own build of Firefox, and Marionette any."""
    driver = pytest.importorskip("marionette_driver.marionette", reason="needs marionette-driver")
    path = program("firefox-esr", "firefox-esr")
    downloads, workspace = tmp_path_factory.mktemp("downloads"), tmp_path_factory.mktemp("firefox")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    marionette = driver.Marionette(
        bin=path,
        app="fxdesktop",
        port=port,
        headless=True,
        workspace=str(workspace),
        gecko_log=str(workspace / "log"),
        prefs={
            "browser.download.folderList": 2,
            "browser.download.dir": str(downloads),
            "browser.download.alwaysOpenPanel": False,
            "browser.download.viewableInternally.enabledTypes": "",
        },
    )
    try:
        marionette.start_session()
        yield FirefoxWindow(marionette, downloads)
    finally:
        marionette.cleanup()


@pytest.fixture
def in_chromium(browser, view):
    """As `visit`. A script's error, a dialog or a foreign request also fails the test.

    It asks for `view` so that its pages close before their servers stop.
    """
    contexts, problems = [], []

    def open_page(url, width=1366, height=650, **settings):
        context = browser.new_context(viewport={"width": width, "height": height}, **settings)
        contexts.append(context)
        page = context.new_page()
        own = {url.partition("#")[0] + route for route in ROUTES}

        def on_request(request):
            if request.url.partition("#")[0].partition("?")[0] not in own:
                problems.append(request.url)

        def on_message(message):
            if "status of 400" not in message.text:  # The page shows the server's reason.
                problems.append(message.text)

        page.on("request", on_request)
        page.on("console", on_message)
        page.on("pageerror", lambda error: problems.append(error))
        page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
        page.goto(url)
        window = ChromiumWindow(page)
        window.settled()
        return window

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def in_firefox(firefox):
    def open_page(url, width=1366, height=650):
        firefox.open(url, width, height)
        firefox.settled()
        return firefox

    with firefox.own_tab():
        yield open_page


@pytest.fixture(params=["chromium", "firefox"])
def visit(request):
    """`visit(url)` gives a `Window` with the loaded page, in each browser in turn."""
    return request.getfixturevalue(f"in_{request.param}")
