"""The other pages that a page shows: its frames, or the sheets of an Excel workbook."""

import re
from typing import NamedTuple

from html2xml.model.patterns import regex

_MAY_HAVE_FRAMES = regex(r"<[iI]?(?:frame|FRAME|Frame)\s")
_WORKBOOK = regex(r"""<meta\s+name=["']?Excel Workbook Frameset""", re.IGNORECASE)
_ATTRIBUTE = regex(r"""([^\s=>]++)(?:\s*+=\s*+(?:"([^"]*+)"?|'([^']*+)'?|([^\s>]*+)))?""")
# Comments and raw text are matched so as to be passed over. Nothing here can fail half-way.
_FRAME = regex(
    r"<!--.*?(?:-->|\Z)|<(script|noscript|textarea|template)\b.*?(?:</\1|\Z)"
    r"""|(?P<tag><i?frame\s(?:[^>"']++|"[^"]*+"?|'[^']*+'?)*+>?)""",
    re.IGNORECASE | re.DOTALL,
)
_SHEET = regex(
    r"<x:Name>([^<]*+)</x:Name>\s*+<x:WorksheetSource\s++HRef=\"([^\"]*+)\""
    r"|<link\s++id=\"?shLink\"?\s++href=\"([^\"]*+)\"",
    re.IGNORECASE,
)
_HIDING = regex(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_TAB_STRIP = "tabstrip.htm"


class FrameLink(NamedTuple):
    reference: str
    markup: str | None = None
    """Its `srcdoc`, which is shown in place of the file."""
    sheet: str | None = None
    """In a workbook, its name if that is known. None for any other frame."""


def is_workbook(text: str) -> bool:
    return bool(_WORKBOOK.search(text, 0, 4096))


def frames_in(text: str) -> list[FrameLink]:
    """Those that can be seen, in order. Of a workbook, all its sheets."""
    if not ("rame" in text or "RAME" in text) or not _MAY_HAVE_FRAMES.search(text):
        return []
    tags = (match["tag"] for match in _FRAME.finditer(text))
    frames = [frame for tag in tags if tag and (frame := _frame(tag))]
    return _sheets(text, frames) if is_workbook(text) else frames


def _frame(tag: str) -> FrameLink | None:
    from html import unescape

    given = {name.lower(): unescape("".join(value)) for name, *value in _ATTRIBUTE.findall(tag)}
    is_empty = "0" in (given.get("width"), given.get("height"))
    is_hidden = is_empty or "hidden" in given or _HIDING.search(given.get("style", ""))
    source, markup = given.get("src", "").strip(), given.get("srcdoc")
    has_page = source and not source.startswith(("about:", "javascript:"))
    return FrameLink(source, markup) if (has_page or markup) and not is_hidden else None


def _sheets(text: str, frames: list[FrameLink]) -> list[FrameLink]:
    """A workbook lists its sheets twice, once with their names. Its frames show only one."""
    from html import unescape

    names: dict[str, str] = {}
    for name, named, linked in _SHEET.findall(text):
        reference = unescape(named or linked)
        names[reference] = unescape(name) or names.get(reference, "")
    shown = [frame.reference for frame in frames if not frame.reference.endswith(_TAB_STRIP)]
    return [FrameLink(each, sheet=names.get(each, "")) for each in names or shown]
