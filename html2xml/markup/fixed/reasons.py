"""The named reasons for which text that has been found to be a table is read as it is."""

from enum import Enum

from html2xml.model.evidence import Evidence, Target, Tier


class Reason(Enum):
    """Each is the role that it gives, and why."""

    DRAWN_WITH_BARS = "text-table", "bars part its cells"

    MARKER_UNDER_HEADINGS = "last-heading", "EDGAR's <S> <C> line stands under it"
    RULE_UNDER_HEADINGS = "last-heading", "a rule across the columns stands under it"
    COLUMN_NAMES = "last-heading", "it has words that name columns"
    ABOVE_FIRST_AMOUNTS = "last-heading", "the first amounts come next"
    OVER_THE_VALUES = "last-heading", "it stands alone over the values"

    CLEAR_GUTTER = "text-column", "no text touches the gap before it"
    CROSSED_GUTTER = "text-column", "most lines have a gap before it"
    HEADING_OF_ITS_OWN = "text-column", "it has a heading of its own"
    NOTE_MARKS_BESIDE = "one-column", "the marks after its amounts have no heading"
    ONE_STROKE_ABOVE = "one-column", "one stroke of the rule runs over its gap"

    LABEL_RUNS_ON = "wrapped", "its label runs on to the next line"
    LABEL_ENDS_BELOW = "wrapped", "the line under it ends its label"
    CELLS_RUN_ON = "wrapped", "its cells run on to the next line"
    NEXT_PARAGRAPH = "wrapped", "a paragraph under a cell of text goes on with it"
    BETWEEN_BORDERS = "wrapped", "its lines stand between the same two borders"

    def about(self, target: Target) -> Evidence:
        role, reason = self.value
        return Evidence(target, role, Tier.CONTENT, reason, self.name.lower().replace("_", "-"))
