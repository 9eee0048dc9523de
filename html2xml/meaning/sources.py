"""Where a number's scale can come from, strongest first."""

from enum import Enum
from typing import NamedTuple

from html2xml.model.evidence import Tier
from html2xml.values.scale import Scale


class ScaleSource(Enum):
    """Each is a rule, with its tier and its reason."""

    SCALE_FLAG = Tier.USER, "--scale gives it"
    XBRL_TAG = Tier.MARKUP, "its inline XBRL tag gives it"
    OWN_TEXT = Tier.CONTENT, "its own text gives it"
    FIGURE_ABOVE = Tier.CONTENT, "a figure above it gives it"
    ROW_LABEL = Tier.CONTENT, "its row or section states it"
    COLUMN_HEADING = Tier.CONTENT, "its column states it"
    CORNER_OR_TITLE = Tier.CONTENT, "the table's corner, title or foot states it"
    BAND_BESIDE = Tier.STYLE, "it is stated over other columns of the same kind"
    LINES_ABOVE = Tier.CONTENT, "a line above the table states it"
    LINE_BELOW = Tier.CONTENT, "a line just below the table states it"
    TABLE_BEFORE = Tier.STYLE, "it is stated for the table that this one follows"
    STANDING_IN_PART = Tier.DEFAULT, "it is stated for this part of the document"
    STANDING_IN_DOCUMENT = Tier.DEFAULT, "it is stated for the whole document"
    REPEATED_FIGURES = Tier.STYLE, "the same figures have it in another table"
    CUSTOM = Tier.STYLE, "the other tables that state none turn out to have it"
    EARNINGS_PER_SHARE = Tier.CONTENT, "it makes the amounts per share come out right"
    TOO_LARGE = Tier.CONTENT, "the figures would be too large with the stated scale"

    def __init__(self, tier: Tier, reason: str) -> None:
        self.tier, self.reason = tier, reason

    @property
    def rule(self) -> str:
        return self.name.lower().replace("_", "-")

    @property
    def is_standing(self) -> bool:
        """It was not written for this table, so it covers only what it plainly names."""
        return self.tier is Tier.DEFAULT

    @property
    def is_borrowed(self) -> bool:
        """It was written for other figures, so any check may overrule it."""
        return self.tier is Tier.STYLE


class Stated(NamedTuple):
    """A statement of scale, and where it stands."""

    scale: Scale
    source: ScaleSource

    @property
    def reason(self) -> str:
        text = self.scale.text if len(self.scale.text) < 120 else f"{self.scale.text[:117]}..."
        return f"{self.source.reason}: {text}" if text else self.source.reason
