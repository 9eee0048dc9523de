"""Numbers whose minus sign is only a pair of brackets."""

from html2xml.model.table import Value

FEWEST_FOR_A_HABIT = 3


def is_bracketed(value: Value | None) -> bool:
    """A sign of its own leaves no doubt. Nor does a currency, unless it is the yen."""
    return (
        value is not None
        and value.text[0] in "(（"
        and value.type == "number"
        and value.unit in (None, "%", "JPY")
        and value.text[1] not in "+-−－△▲▼"
    )
