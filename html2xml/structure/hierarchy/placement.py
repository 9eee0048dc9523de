"""What a rule of the hierarchy answers: the labels that a line stands under, and why."""

from typing import NamedTuple

from html2xml.model.evidence import Tier
from html2xml.model.label import Label
from html2xml.structure.findings import Finding

Parents = tuple[Label, ...]
"""Outermost first."""


class Placement(NamedTuple):
    parents: Parents
    finding: Finding


Placements = dict[int, Placement]
"""By the line's index."""


def nesting(name: str, tier: Tier, reason: str) -> Finding:
    return Finding(name, "nested", tier, reason)
