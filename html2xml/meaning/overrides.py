"""`--scale`, which overrules the page and settles every doubt about a scale."""

from collections.abc import Sequence

from html2xml.meaning.groups import Figures
from html2xml.meaning.sources import ScaleSource, Stated
from html2xml.model.errors import UsageError
from html2xml.values.scale import Scale

HIGHEST_POWER = 15


def power_of(scale: int) -> int:
    """The flag takes a power of ten, or the multiplier itself."""
    if scale <= HIGHEST_POWER:
        return scale
    if str(scale).rstrip("0") != "1":
        raise UsageError(
            f"--scale {scale} is no power of ten", "give 3 for thousands, 6 for millions"
        )
    return len(str(scale)) - 1


def overrule(tables: Sequence[Figures], power: int) -> None:
    """It is for amounts, and for the shares that go by the same statement."""
    stated = Stated(Scale(power), ScaleSource.SCALE_FLAG)
    for group in (group for figures in tables for group in figures.groups):
        is_alike = group.stated is not None and group.stated.scale.power == group.power != 0
        if group.measure == "amount" or (group.measure == "shares" and is_alike):
            group.power, group.stated = power, stated
        group.doubts = ()
