"""The documents that one input holds, as text.

Most inputs are one page. A submission, a MIME file, a workbook or a page with frames is several.
"""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from html2xml.model.errors import InputError
from html2xml.model.options import ReadOptions
from html2xml.model.patterns import regex
from html2xml.source.decoding import decode
from html2xml.source.folder import Folder, SavedFile, SavedFiles
from html2xml.source.frames import FrameLink, frames_in, is_workbook
from html2xml.source.http_url import is_url
from html2xml.source.load import Loaded
from html2xml.source.submission import split

MAX_FRAME_DEPTH = 10

_EDGAR_LANGUAGE = "en-US"
_REST_OF_LINE = r"[^\r\n]*+(?:\r\n?|\n)"
_MIME_HEADERS = regex(
    rf"(?:\xef\xbb\xbf)?\s*+(?:From {_REST_OF_LINE})?"
    rf"(?:[A-Za-z][\w-]*+:{_REST_OF_LINE}(?:[ \t]{_REST_OF_LINE})*+)++"
)
_MIME_TYPE = regex(r"(?i)(?<![\w-])(?:content-type:\s*(?:multipart|text)/|mime-version:)")
_PAGE_NAME = regex(r"\.[sx]?html?$", re.IGNORECASE)
_NEIGHBOUR = regex(r"[^/:][^:]*\.html?", re.IGNORECASE)
_MARKUP = regex(r"<(?:!doctype|html|body|div|table|script|i?frame)\b", re.IGNORECASE)


class SourceDocument(NamedTuple):
    text: str
    url: str | None = None
    """What its links are relative to."""
    stylesheet: Callable[[str], str | None] | None = None
    """The text of the stylesheet with this `href`, if it was saved with the page."""
    type: str = ""
    filename: str = ""
    lang: str = ""
    """For a page that states none."""
    heading: str = ""
    """A sheet's name."""
    unread_frames: int = 0


class SourceContents(NamedTuple):
    documents: list[SourceDocument]
    header: Mapping[str, str]
    warnings: list[str]


def contents_of(loaded: Loaded, options: ReadOptions) -> SourceContents:
    """With `render`, a page is run in a browser. What no browser would run is read as it is."""
    headers = _MIME_HEADERS.match(loaded.data[:65536].decode("latin-1"))
    if headers and _MIME_TYPE.search(headers[0]):
        return _mime_contents(loaded, options)
    text, warnings = loaded.decoded(options.encoding)
    if submission := split(text):
        documents = [
            SourceDocument(each.text, loaded.url, None, each.type, each.filename, _EDGAR_LANGUAGE)
            for each in submission.documents
        ]
        return SourceContents(documents, submission.header, [*warnings, *submission.warnings])
    folder = Folder(loaded.path, options.limits, loaded.name) if loaded.path else None
    is_workbook_here = folder and is_workbook(text)
    if (options.render or options.wait_for) and _MARKUP.search(text) and not is_workbook_here:
        from html2xml.source.browser import render

        frames, notices = render(loaded, text, folder, options)
        return SourceContents(
            [SourceDocument(*frame) for frame in frames], {}, [*warnings, *notices]
        )
    reader = _FrameReader(folder, loaded.name, options.encoding)
    reader.contents.warnings.extend(warnings)
    reader.add(SourceDocument(text, loaded.url), folder.location if folder else "")
    return reader.contents


def _mime_contents(loaded: Loaded, options: ReadOptions) -> SourceContents:
    from html2xml.source.mime import MimeFile

    mime = MimeFile(loaded.data, loaded.name)
    reader = _FrameReader(mime, loaded.name, options.encoding)
    for page in mime.pages:
        reader.add(reader.decoded(page), page.location)
    return reader.contents


class _FrameReader:
    """Collects pages, each followed by the frames that were saved with it."""

    def __init__(self, files: SavedFiles | None, source: str, encoding: str | None) -> None:
        self._files, self._source, self._encoding = files, source, encoding
        self._seen: set[str] = set()
        self.contents = SourceContents([], {}, [])

    def add(self, document: SourceDocument, location: str, depth: int = 0) -> None:
        self._seen.add(location)
        links = frames_in(document.text)
        saved = {link: self._saved_page(link, location) for link in links if not link.markup}
        unread = sum(file is None for file in saved.values())
        stylesheet = partial(self._stylesheet, location)
        self.contents.documents.append(
            document._replace(stylesheet=stylesheet, unread_frames=unread)
        )
        for link in links if depth < MAX_FRAME_DEPTH else ():
            if link.markup:
                self.add(SourceDocument(link.markup, document.url), location, depth + 1)
            elif (file := saved[link]) and file.location not in self._seen:
                frame = self.decoded(file)._replace(
                    filename=link.reference, heading=link.sheet or ""
                )
                self.add(frame, file.location, depth + 1)

    def decoded(self, file: SavedFile) -> SourceDocument:
        url = file.location if is_url(file.location) else None
        text, warnings = decode(file.data, file.content_type, url, self._encoding)
        known = self.contents.warnings
        known += [each for each in warnings if each not in known]
        return SourceDocument(text, url)

    def _saved_page(self, link: FrameLink, location: str) -> SavedFile | None:
        if file := self._find(location, link.reference):
            return file if _is_page(file) else None
        if link.sheet is not None:
            cause = f"the sheet {link.reference!r} of this Excel workbook is not with it"
            remedy = "keep the file beside its folder of sheets, or give a sheet as the input"
            raise InputError(cause, remedy, self._source)
        if self._files and _NEIGHBOUR.fullmatch(link.reference):
            self.contents.warnings.append(f"the frame {link.reference!r} was not saved with it")
        return None

    def _stylesheet(self, location: str, reference: str) -> str | None:
        file = self._find(location, reference)
        return decode(file.data, file.content_type, None, None).text if file else None

    def _find(self, location: str, reference: str) -> SavedFile | None:
        return self._files.find(location, reference) if self._files else None


def _is_page(file: SavedFile) -> bool:
    """A frame may hold an image or a PDF, and must not bring in a neighbour that is no page."""
    if file.content_type:
        return "html" in file.content_type.lower()
    return bool(_PAGE_NAME.search(file.location))
