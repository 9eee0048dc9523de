"""The markup inside a cell that `--inline` keeps, in a fixed vocabulary."""

from typing import Literal, NamedTuple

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


class Inline(NamedTuple):
    """One element. A list holds only items; paragraphs and lists stand only at the top or in an
    item, and have no bare text beside them; no other kind holds itself."""

    kind: InlineKind
    content: "InlineContent" = ()
    href: str = ""
    """Of a link: relative, or with a scheme that runs no code."""


InlineContent = tuple[Inline | str, ...]
