"""The markup inside a cell that `--inline` keeps, in a fixed vocabulary."""

from collections.abc import Iterator
from typing import Literal, NamedTuple
from unicodedata import normalize

InlineKind = Literal[
    "link",
    "bold",
    "italic",
    "code",
    "subscript",
    "superscript",
    "break",
    "paragraph",
    "list",
    "numbered-list",
    "item",
]
BLOCKS = ("paragraph", "list", "numbered-list")
SAFE_SCHEMES = ("http", "https", "ftp", "mailto", "tel")
LONGEST_OPENER = 5
"""Characters that may have joined a figure from the cells before it, such as `(US$`."""


class Inline(NamedTuple):
    """One element. A list holds only items; paragraphs and lists stand only at the top or in an
    item, and have no bare text beside them; no other kind holds itself."""

    kind: InlineKind
    content: "InlineContent" = ()
    href: str = ""
    """Of a link: relative, or with a scheme that runs no code."""


InlineContent = tuple[Inline | str, ...]


def is_safe_link(href: str) -> bool:
    """Whether it is relative, or has a scheme that runs no code, spelled without tricks."""
    scheme, colon, _ = href.strip().partition(":")
    return not colon or any(map(scheme.__contains__, "/?#")) or scheme.lower() in SAFE_SCHEMES


def fitted(content: InlineContent, text: str) -> InlineContent:
    """The cell's markup around the text that a later stage made of it, or nothing if none is left.

    Footnote marks and a closing colon may have left the text, and `$` or `)` may have joined it.
    """
    if not content:
        return ()
    fitting = _Fitting(text, next(_texts(content), ""))
    before = text[: fitting.done]
    kept = fitting.kept(content, is_raised=False)
    after = text[fitting.done :]
    has_blocks = any(isinstance(part, Inline) and part.kind in BLOCKS for part in kept)
    if (has_blocks and (before or after)) or all(isinstance(part, str) for part in kept):
        return ()
    return tuple(part for part in (before, *kept, after) if part)


def _texts(content: InlineContent) -> Iterator[str]:
    for part in content:
        yield from [part] if isinstance(part, str) else _texts(part.content)


def _on_the_baseline(character: str) -> str:
    return normalize("NFKC", character).replace("−", "-")


class _Fitting:
    """Follows the text through the markup, and drops from the markup what the text lacks."""

    def __init__(self, text: str, first: str) -> None:
        self._text = text
        self.done = max(text.find(first, 0, len(first) + LONGEST_OPENER), 0)

    def kept(self, content: InlineContent, is_raised: bool) -> InlineContent:
        parts: list[Inline | str] = []
        for part in content:
            if isinstance(part, str):
                parts.append(self._followed(part, is_raised))
                continue
            inner = self.kept(part.content, is_raised or part.kind == "superscript")
            if inner or not part.content:
                parts.append(part._replace(content=inner))
        return tuple(filter(None, parts))

    def _followed(self, piece: str, is_raised: bool) -> str:
        """As much of the piece as comes next in the text. A superscript is kept whole or not."""
        text, at = self._text, self.done
        for index, character in enumerate(piece):
            if character == " ":
                continue
            start = at
            while at < len(text) and text[at] in " ^_" and text[at] != character:
                at += 1
            if _on_the_baseline(text[at : at + 1]) != _on_the_baseline(character):
                if is_raised:
                    return ""
                self.done = start
                return piece[:index].rstrip()
            at += 1
        self.done = at
        return piece if at < len(text) else piece.rstrip()
