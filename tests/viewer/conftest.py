"""A running `html2xml view`, and a real Chromium to look at it."""

import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

ROUTES = ("", "table", "xml", "download", "query", "stop")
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
    api.expect.set_options(timeout=30_000)
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM)


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def visit(browser):
    """`visit(url)` gives the loaded page. A console error or a foreign request fails the test."""
    contexts, problems = [], []

    def open_page(url, width=1400, **settings):
        viewport = {"width": width, "height": 900}
        context = browser.new_context(viewport=viewport, **settings)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        contexts.append(context)
        page = context.new_page()
        own = {url.partition("#")[0] + route for route in ROUTES}

        def on_request(request):
            if request.url.partition("#")[0].partition("?")[0] not in own:
                problems.append(request.url)

        page.on("request", on_request)
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", problems.append)
        page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
        page.goto(url)
        page.locator("#xpath").wait_for()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []
