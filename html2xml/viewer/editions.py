"""The input as it was last read, which a reload of the page brings up to date."""

from datetime import datetime
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from html2xml.api.options import options_from
from html2xml.model.errors import Html2XmlError, UsageError
from html2xml.model.files_read import files_read, one_run
from html2xml.model.options import ReadOptions
from html2xml.source.http_url import is_url
from html2xml.viewer.session import Session, doubts_allowed
from html2xml.viewer.views import Views

Stamp = tuple[int, int] | None
"""When a file was written, and its size. None where it is gone, or is a pipe."""


class Edition(NamedTuple):
    number: int
    views: Views
    stamps: dict[str, Stamp]
    """Of every file that was read: the input, its stylesheets and frames, a mapping, a recipe."""
    time: str


class Editions:
    """Safe to use from several threads."""

    def __init__(self, source: str, options: ReadOptions) -> None:
        self._source, self._options = source, options
        self._lock = Lock()
        self._was_shown = False
        self._is_stream = not is_url(source) and (source == "-" or not _stamp(source))
        self.current = self._read(1, [source])

    def is_current(self, number: int) -> bool:
        """Whether a page that shows this edition shows what the files now hold."""
        return number == self.current.number and not self._files_changed()

    def for_new_page(self) -> tuple[Edition, str]:
        """With what the user is to be told. Only fetching a URL shows whether it has changed."""
        with self._lock:
            old, notice = self.current, ""
            is_edited = self._files_changed()
            if is_edited or (is_url(self._source) and self._was_shown):
                try:
                    with doubts_allowed():
                        self.current = self._read(old.number + 1, list(old.stamps))
                    notice = "The input has changed, and was read again." * is_edited
                except Html2XmlError as error:
                    notice = f"This is the input as it was at {old.time}. It now fails: {error}"
            self._was_shown = True
            return self.current, notice

    def _files_changed(self) -> bool:
        stamps = self.current.stamps.items()
        return not self._is_stream and any(_stamp(path) != stamp for path, stamp in stamps)

    def _read(self, number: int, known_paths: list[str]) -> Edition:
        """Known files are stamped first, so that an edit during the reading is not missed."""
        before = {path: _stamp(path) for path in known_paths}
        with one_run():
            session = Session(self._source, _with_present_recipe(self._options))
            stamps = {path: before.get(path) or _stamp(path) for path in files_read()}
        return Edition(number, Views(session), stamps, f"{datetime.now().astimezone():%H:%M}")


def _with_present_recipe(options: ReadOptions) -> ReadOptions:
    """The flags that it has for the whole input are mixed with the command line's for good."""
    if not (old := options.recipe) or not _stamp(old.source):
        return options
    new = options_from({"recipe": old.source}).recipe
    if new and new.flags != old.flags:
        cause = "a flag that holds for all its tables has changed"
        raise UsageError(cause, "start `html2xml view` again", old.source)
    return options._replace(recipe=new)


def _stamp(name: str) -> Stamp:
    path = Path(name)
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return (status.st_mtime_ns, status.st_size) if path.is_file() else None
