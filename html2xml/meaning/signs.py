"""Signs that may be wrong."""

from collections.abc import Iterator, Sequence

from html2xml.languages.wording import says
from html2xml.meaning.scaling import SAMPLE_ROWS, Values
from html2xml.values.brackets import FEWEST_FOR_A_HABIT, is_bracketed


def bracket_doubts(columns: Values, headings: Sequence[tuple[str, ...]]) -> Iterator[str]:
    """A column with nothing but bracketed numbers, in a table with no sign of being accounts."""
    samples = [[v for v in column[:SAMPLE_ROWS] if v and v.type == "number"] for column in columns]
    if any(v.scale or v.unit not in (None, "%") for sample in samples for v in sample):
        return
    for sample, path in zip(samples, headings, strict=True):
        is_habit = len(sample) >= FEWEST_FOR_A_HABIT and all(map(is_bracketed, sample))
        if is_habit and not says("may_be_negative", " ".join(path)):
            yield (
                f"a column has only numbers in brackets, and {sample[0].text!r} was read as"
                f" {sample[0].value}; if they are not negative, use their text"
            )
            return
