"""What a batch must know of its stylesheet before it applies it."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from html2xml.model.errors import InputError
from html2xml.query.named_files import XSL
from html2xml.query.stylesheets import find_stylesheet
from html2xml.xmlio.parser import parse

_SUFFIX_BY_NAME = {"csv": ".csv", "markdown": ".md"}
_SUFFIX_BY_METHOD = {"html": ".html", "xhtml": ".html", "text": ".txt", "json": ".json"}


class StylesheetSurvey(NamedTuple):
    place: str
    """A bundled name, or an absolute path."""
    suffix: str
    digest: str
    """Of its text, and that of the files it includes and imports."""


def survey(name: str) -> StylesheetSurvey:
    sheet = find_stylesheet(name)
    root = parse(sheet.data, f"stylesheet {name}").getroot()
    methods = [output.get("method", "") for output in root.iterchildren(f"{XSL}output")]
    suffix = _SUFFIX_BY_METHOD.get(next(filter(None, methods), ""), ".xml")
    if sheet.is_bundled:
        return StylesheetSurvey(name, _SUFFIX_BY_NAME.get(name, suffix), _digest(sheet.path))
    return StylesheetSurvey(str(sheet.path), suffix, _digest(sheet.path))


def _digest(stylesheet: Path) -> str:
    digest = hashlib.sha256()
    waiting, seen = [stylesheet], set()
    while waiting:
        path = waiting.pop()
        # A module that cannot be read is reported when the stylesheet runs.
        with suppress(OSError, InputError):
            if path.is_file() and path.resolve() not in seen:
                seen.add(path.resolve())
                digest.update(data := path.read_bytes())
                modules = parse(data, str(path)).iter(f"{XSL}include", f"{XSL}import")
                links = (unquote(each.get("href", "")).removeprefix("file://") for each in modules)
                waiting += [path.parent / link for link in links]
    return digest.hexdigest()
