"""One way to use a page in Chromium and in Firefox: with the real mouse and keyboard."""

import json
import time
from contextlib import contextmanager
from pathlib import Path

PATIENCE = 60

FIND = """(selector, text) => [...document.querySelectorAll(selector)].filter((node) =>
    node.checkVisibility() && (text === null || node.textContent.trim() === text))"""
TEXTS = f"""(selector) => ({FIND})(selector, null).map((node) =>
    (node.matches("textarea, input") ? node.value : node.textContent).trim())"""
CENTRE = f"""(selector, text, scroll) => {{
    const [node] = ({FIND})(selector, text);
    if (!node) return null;
    if (scroll) node.scrollIntoView({{ block: "nearest", inline: "nearest" }});
    const {{ left, top, width, height }} = node.getBoundingClientRect();
    const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
    return node.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}}"""


def eventually(observe, is_right=bool):
    """The first thing observed that is right."""
    end = time.monotonic() + PATIENCE
    while not is_right(seen := observe()):
        assert time.monotonic() < end, f"last seen: {seen!r}"
        time.sleep(0.05)
    return seen


class Window:
    """Elements are named by a CSS selector, and perhaps by their whole text."""

    def texts(self, selector):
        """Of the elements that are displayed."""
        return self.call(TEXTS, selector)

    def shows(self, selector, *parts):
        """Wait for one element for each of the `parts`, that has it in its text."""

        def is_right(texts):
            return len(texts) == len(parts) and all(map(str.__contains__, texts, parts))

        return eventually(lambda: self.texts(selector), is_right)

    def is_in_sight(self, selector, text=None):
        """Without scrolling, and with nothing over its middle."""
        return self.call(CENTRE, selector, text, False) is not None

    def centre(self, selector, text=None):
        """A table that is on its way may yet move the element."""
        eventually(lambda: "Reading…" not in self.texts("#status"))
        return eventually(lambda: self.call(CENTRE, selector, text, True))

    def hover(self, selector, text=None):
        self.move_to(*self.centre(selector, text))

    def click(self, selector, text=None):
        self.hover(selector, text)
        self.press_button()

    def fill(self, selector, text):
        self.click(selector)
        self.press("Control+a", "Backspace")
        self.type(text)

    def settled(self):
        """Wait until the table and its XML have come."""
        ready = "() => !!document.querySelector('[aria-busy=false] #xpath')"
        eventually(lambda: self.call(ready))

    def download(self, kind):
        """The file's name and its bytes."""
        self.click("#download-menu summary")
        name, path = self.saved_by(lambda: self.click(f"#downloads [value={kind}]"))
        return name, path.read_bytes()


class ChromiumWindow(Window):
    def __init__(self, page):
        self.page = page
        self.reload, self.back, self.type = page.reload, page.go_back, page.keyboard.type
        self.move_to = page.mouse.move

    def call(self, function, *arguments):
        return self.page.evaluate(f"(given) => ({function})(...given)", list(arguments))

    def press_button(self):
        self.page.mouse.down()
        self.page.mouse.up()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def saved_by(self, action):
        with self.page.expect_download() as download:
            action()
        return download.value.suggested_filename, download.value.path()


class FirefoxWindow(Window):
    def __init__(self, marionette, downloads: Path):
        self.marionette, self.downloads = marionette, downloads
        self.reload, self.back = marionette.refresh, marionette.go_back

    @contextmanager
    def own_tab(self):
        """With no history, and nothing stored."""
        first = self.marionette.current_window_handle
        self.marionette.switch_to_window(self.marionette.open("tab", focus=True)["handle"])
        yield
        self.marionette.close()
        self.marionette.switch_to_window(first)

    def open(self, url, width, height):
        frame = self.call("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.marionette.set_window_rect(width=width + frame[0], height=height + frame[1])
        self.move_to(0, 0)
        self.marionette.navigate(url)

    def call(self, function, *arguments):
        return self.marionette.execute_script(f"return ({function})(...{json.dumps(arguments)})")

    def move_to(self, x, y):
        self._mouse().pointer_move(x, y, duration=0).perform()

    def press_button(self):
        self._mouse().pointer_down().pointer_up().perform()

    def type(self, text):
        self._keyboard().send_keys(text).perform()

    def press(self, *keys):
        from marionette_driver.keys import Keys

        names = {"Backspace": "BACK_SPACE"}
        for key in keys:
            chord = [
                name if len(name) == 1 else getattr(Keys, names.get(name, _constant(name)))
                for name in key.split("+")
            ]
            keyboard = self._keyboard()
            for each in chord:
                keyboard.key_down(each)
            for each in reversed(chord):
                keyboard.key_up(each)
            keyboard.perform()

    def saved_by(self, action):
        """Firefox makes an empty file first, and writes to a `.part` beside it."""
        for old in self.downloads.iterdir():
            old.unlink()
        action()
        [path] = eventually(
            lambda: list(self.downloads.iterdir()),
            lambda paths: (
                len(paths) == 1 and paths[0].suffix != ".part" and paths[0].stat().st_size
            ),
        )
        return path.name, path

    def _mouse(self):
        return self.marionette.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})

    def _keyboard(self):
        return self.marionette.actions.sequence("key", "keyboard")


def _constant(name):
    return name.replace("Arrow", "Arrow_").upper()
