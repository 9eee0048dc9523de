"""What a path keeps of its labels."""

from collections.abc import Sequence

from html2xml.model.label import Label
from html2xml.model.table import Position

__all__ = ["Label", "positions", "texts"]


def texts(labels: Sequence[Label]) -> tuple[str, ...]:
    return tuple([label.text for label in labels])


def positions(labels: Sequence[Label]) -> tuple[Position, ...]:
    return tuple([(c.row + 1, c.column + 1) for label in labels for c in label.cells])
