"""What validation finds."""

from typing import NamedTuple


class Problem(NamedTuple):
    """One place where a document breaks its schema."""

    source: str
    line: int
    path: str
    """The XPath of the element."""
    message: str

    def __str__(self) -> str:
        return f"{self.source}:{self.line}: {self.path}: {self.message}"
