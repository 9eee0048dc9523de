"""`--render`: runs a page in Chromium, and takes its document and frames as they then stand."""

import asyncio
import mimetypes
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx

from html2xml.model.errors import Html2XmlError, InputError, LimitError, UsageError
from html2xml.model.options import ReadOptions
from html2xml.source.chromium import BROWSER_VARIABLE, launch_options
from html2xml.source.folder import Folder
from html2xml.source.http import seconds_in
from html2xml.source.http_headers import user_headers, with_basic_auth
from html2xml.source.http_url import is_url, without_credentials
from html2xml.source.load import UTF_8, Loaded

try:
    from playwright import async_api as playwright
except ImportError:
    raise Html2XmlError("--render needs Playwright", "pip install playwright") from None

TIMEOUT_VARIABLE = "HTML2XML_RENDER_TIMEOUT"
DEFAULT_TIMEOUT = 60.0
SETTLING_SHARE = 0.25
"""Of the time limit, how much is spent waiting for the page's requests to cease."""

_LOCAL_SITE = "https://saved-page.invalid/"
"""Where a local page seems to be. As a `file:` it could show any file in a frame."""
_WINDOW: playwright.ViewportSize = {"width": 1440, "height": 900}
"""The desktop that media queries are answered for without a browser too."""
_SNAPSHOT = Path(__file__).with_name("snapshot.js").read_text(encoding="utf-8")

RenderedFrame = tuple[str, str | None]
"""Its HTML and its URL."""


def render(
    loaded: Loaded, text: str, folder: Folder | None, options: ReadOptions
) -> tuple[list[RenderedFrame], list[str]]:
    """The page, then its frames; and warnings."""
    visit = _Visit(loaded, text, folder, options)
    # Only Playwright's asynchronous calls can be cut short, and the caller may have its own loop.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(copy_context().run, asyncio.run, visit.run()).result(), visit.warnings


class _Visit:
    def __init__(self, loaded: Loaded, text: str, folder: Folder | None, options: ReadOptions):
        self._source, self._text, self._folder, self._options = loaded.name, text, folder, options
        self._is_online = loaded.url is not None
        self._address = _LOCAL_SITE + (folder.location if folder else "")
        self._headers: dict[str, str] = {}
        if loaded.url:
            # Without the address that was asked for, there is no origin to trust with a secret.
            asked = loaded.address or (loaded.name if is_url(loaded.name) else None)
            self._address = without_credentials(asked or loaded.url)
            private = with_basic_auth(user_headers(options), httpx.URL(asked)) if asked else []
            for name, value in private:
                self._headers[name.decode().lower()] = value.decode(errors="replace")
        self._seconds = seconds_in(TIMEOUT_VARIABLE, DEFAULT_TIMEOUT)
        self._launch = launch_options(is_online=self._is_online)
        self._delay = "the browser did not start"
        self._received = 0
        self._refusal: LimitError | None = None
        self.warnings: list[str] = []

    async def run(self) -> list[RenderedFrame]:
        try:
            async with playwright.async_playwright() as driver:
                async with asyncio.timeout(self._seconds) as self._time_limit:
                    frames = await self._read(await self._start(driver))
        except TimeoutError:
            cause = f"{self._delay} within {self._seconds:g} s"
            remedy = f"look at the page in a browser, or raise {TIMEOUT_VARIABLE} (seconds)"
            raise self._refusal or InputError(cause, remedy, self._source) from None
        except playwright.Error as error:
            cause = f"the browser could not show it ({error.message.splitlines()[0]})"
            raise InputError(cause, "save the page from a browser", self._source) from None
        if self._refusal:
            raise self._refusal
        size = sum(len(html) for html, _ in frames)
        self._options.limits.check("max_input_bytes", size, self._source)
        return frames

    async def _start(self, driver: playwright.Playwright) -> playwright.Page:
        try:
            browser = await driver.chromium.launch(**self._launch, timeout=0)
        except playwright.Error as error:
            cause = f"the browser {self._launch['executable_path']} did not start"
            remedy = f"check that it runs, or give another in {BROWSER_VARIABLE}"
            raise Html2XmlError(cause, remedy) from error
        context = await browser.new_context(
            viewport=_WINDOW, service_workers="block", accept_downloads=False
        )
        context.set_default_timeout(0)
        page = await context.new_page()
        if self._is_online:
            await self._watch_requests(await context.new_cdp_session(page))
        else:
            await context.route("**/*", self._serve_saved_file)
        return page

    async def _read(self, page: playwright.Page) -> list[RenderedFrame]:
        self._delay = "the page did not load"
        response = await page.goto(self._address, wait_until="domcontentloaded")
        if response and not response.ok:
            cause = f"the server answered the browser with status {response.status}"
            raise InputError(cause, "save the page from a browser", self._source)
        if selector := self._options.wait_for:
            self._delay = f"nothing matched --wait-for {selector!r}"
            await _wait_for(page, selector)
        self._delay = "the page's scripts did not finish"
        try:
            patience = self._seconds * SETTLING_SHARE * 1000
            await page.wait_for_load_state("networkidle", timeout=patience)
        except playwright.TimeoutError:
            if not selector:
                self.warnings.append("it was read while still loading; --wait-for waits longer")
        return await self._snapshots(page.main_frame)

    async def _snapshots(self, frame: playwright.Frame) -> list[RenderedFrame]:
        url = frame.url if self._is_online and is_url(frame.url) else None
        found = [(await frame.evaluate(_SNAPSHOT), url)]
        for element in await frame.query_selector_all("iframe, frame"):
            try:
                child = await element.content_frame() if await element.is_visible() else None
                if child and child.url and not child.url.startswith("chrome-error:"):
                    found += await self._snapshots(child)
            except playwright.Error:
                self.warnings.append("a frame changed while it was read, and is left out")
        return found

    async def _serve_saved_file(self, route: playwright.Route) -> None:
        url = route.request.url
        if url == self._address:
            await route.fulfill(body=self._text, content_type=UTF_8)
            return
        if self._folder and url.startswith(_LOCAL_SITE):
            try:
                if file := self._folder.find("", url.removeprefix(_LOCAL_SITE)):
                    kind = mimetypes.guess_type(file.location.removesuffix(".download"))[0]
                    await route.fulfill(body=file.data, content_type=kind)
                    return
            except LimitError as error:
                self._refuse(error)
        warning = "it asks for scripts or data that were not saved with it; give its URL instead"
        is_needed = route.request.resource_type in ("script", "xhr", "fetch")
        if is_needed and warning not in self.warnings:
            self.warnings.append(warning)
        await route.abort()

    async def _watch_requests(self, session: playwright.CDPSession) -> None:
        """Playwright's own routes would take the user's headers along a redirect to any host."""
        origin = _origin(self._address)

        async def add_headers(event: dict[str, Any]) -> None:
            headers = {name.lower(): value for name, value in event["request"]["headers"].items()}
            if _origin(event["request"]["url"]) == origin:
                headers |= self._headers
            listed = [{"name": name, "value": value} for name, value in headers.items()]
            with suppress(playwright.Error):  # The page has given the request up.
                arguments = {"requestId": event["requestId"], "headers": listed}
                await session.send("Fetch.continueRequest", arguments)

        session.on("Network.dataReceived", self._count_bytes)
        await session.send("Network.enable")
        # The browser sends no cookie but those that it keeps itself.
        for name, _, value in (
            c.partition("=") for c in self._headers.pop("cookie", "").split(";")
        ):
            if value:
                cookie = {"name": name.strip(), "value": value, "url": self._address, "path": "/"}
                await session.send("Network.setCookie", cookie)
        if self._headers:
            session.on("Fetch.requestPaused", add_headers)
            await session.send("Fetch.enable")

    def _count_bytes(self, event: dict[str, Any]) -> None:
        self._received += event["dataLength"]
        try:
            self._options.limits.check("max_input_bytes", self._received, self._source)
        except LimitError as error:
            self._refuse(error)

    def _refuse(self, error: LimitError) -> None:
        """An event's handler cannot raise, so it ends the visit by ending its time."""
        self._refusal = error
        with suppress(RuntimeError):  # It is over already.
            self._time_limit.reschedule(0)


async def _wait_for(page: playwright.Page, selector: str) -> None:
    """Until the page, a shadow root or a frame has a match."""
    try:
        await page.evaluate(
            "selector => void document.createElement('p').matches(selector)", selector
        )
    except playwright.Error as error:
        if "not a valid selector" in error.message:
            cause = f"--wait-for {selector!r} is not a CSS selector"
            raise UsageError(cause, "write one such as 'table tbody tr'") from None
    while not page.is_closed():
        for frame in page.frames:
            with suppress(playwright.Error):  # The frame is on its way to another page.
                if await frame.locator(f"css={selector}").count():
                    return
        await asyncio.sleep(0.1)


def _origin(url: str) -> tuple[str, str | None, int]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)
