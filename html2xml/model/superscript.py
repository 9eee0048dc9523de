"""How raised or lowered text is written on the baseline, so that it never joins a figure."""

from collections.abc import Sequence

PLAIN = "0123456789+-−=()n"
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ"
TO_RAISED = str.maketrans(PLAIN, RAISED)
TO_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
READ_ON_THE_BASELINE = frozenset(
    {"st", "nd", "rd", "th", "er", "re", "ème", "º", "ª", "°", "®", "™", "©", "%", "$"}
)


def written(raised: str) -> str:
    """`3` is `³`; `st` and `®` stay; what Unicode cannot raise gets a caret: `^x`."""
    word = raised.strip()
    if not word or word.lower() in READ_ON_THE_BASELINE or set(word) <= set("*†‡§"):
        return raised
    if word[0] == "[" and word[-1] == "]":
        return raised
    if set(word) <= set(PLAIN):
        return raised.translate(TO_RAISED)
    return raised.replace(word, f"^{word}", 1)


def joined(runs: Sequence[str]) -> str:
    """The text of baseline and raised pieces that come in turn."""
    pieces = (written(run) if index % 2 else run for index, run in enumerate(runs))
    return " ".join("".join(pieces).split())


def lowered(text: str) -> str:
    """A subscript after a digit: `3` is `₃`, and what Unicode cannot lower gets a bar: `_x`."""
    if text.rstrip().isdecimal():
        return text.translate(TO_LOWERED)
    return f"_{text}" if text[:1].isalnum() else text
