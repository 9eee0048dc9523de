"""How a line is set, and how much a section stands out."""

from html2xml.languages.wording import says
from html2xml.model.patterns import regex
from html2xml.structure.features import SMALLEST_INDENT
from html2xml.structure.hierarchy.body_lines import BodyLine

NUMBERED = regex(r"([0-9]{1,2})\.? [^\W\d]")


def is_centred(line: BodyLine) -> bool:
    return line.is_band or (line.is_section and line.style.align == "center")


def indent_of(line: BodyLine) -> float:
    return 0.0 if line.style.align in ("center", "right") else line.style.indent


def rank_of(line: BodyLine) -> tuple[bool, ...]:
    """How much a section stands out."""
    is_capitals = line.text.isupper() and len(line.text) > 4
    style = line.style
    if is_period(line):
        return (True,)
    return False, line.is_band, is_centred(line), style.bold, is_capitals, style.underline


def is_period(line: BodyLine) -> bool:
    """A bare year counts only if it is emphasised: else it is a heading like any other."""
    is_plain_year = len(line.text) < 6 and not (
        line.style.bold or line.style.underline or line.is_band
    )
    return line.is_section and not is_plain_year and says("period", line.text)


def are_peers(one: BodyLine, other: BodyLine) -> bool:
    """Two sections that are set alike, or numbered in turn."""
    if not (one.is_section and other.is_section):
        return False
    is_level = is_centred(one) or abs(indent_of(one) - indent_of(other)) <= SMALLEST_INDENT
    is_alike = rank_of(one) == rank_of(other) and one.style.italic == other.style.italic
    are_periods = is_period(one) and is_period(other) and (one.is_band or other.is_band)
    return (is_level and is_alike) or are_periods or are_numbered_in_turn(one, other)


def are_numbered_in_turn(one: BodyLine, other: BodyLine) -> bool:
    first, second = NUMBERED.match(one.text), NUMBERED.match(other.text)
    return first is not None and second is not None and int(second[1]) == int(first[1]) + 1
