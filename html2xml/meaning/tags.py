"""Inline XBRL, where the filer has said what a figure means."""

from html2xml.meaning.sources import ScaleSource
from html2xml.model.table import Value


def as_tagged(value: Value) -> Value:
    """The tag's digits, scale and unit, with the printed sign. A scale below 0 marks a rate."""
    tag = value.tag
    if tag is None or tag.number is None or value.value is None:
        return value
    is_negative = value.value.startswith("-")
    is_same = float(tag.number) == abs(float(value.value))
    unit = value.unit if value.unit in ("%", "x", "bps", "¢") else tag.unit
    return value._replace(
        value=value.value if is_same else "-" * is_negative + tag.number,
        unit=unit or ("%" if tag.scale == -2 else None if tag.end else value.unit),
        scale=max(tag.scale, 0),
        doubts=tuple(doubt for doubt in value.doubts if doubt not in ("scale", "digits")),
        scale_reason=ScaleSource.XBRL_TAG.reason,
    )
