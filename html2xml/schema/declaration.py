"""The schema model that both writers share: what one kind of element may hold."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from html2xml.schema.content import Names, Particle, any_order, infer_content, names_in

# Validators take seconds to load a model of 1,000 optional names, and over 1 GB for 10,000.
MAX_CHILD_NAMES = 200


class Outline(NamedTuple):
    """One way in which an element was seen."""

    attributes: Names
    children: Names
    """In order. A run of one name may be cut to two."""
    has_text: bool
    padded: bool = False
    """It has no text or child, but white space or a comment, so it is not empty."""
    nil: bool = False
    """It has `xsi:nil`, so it says nothing about content."""
    listed: bool = False
    """Its children are one of a few fixed lists, and no mixture of them."""


class Declaration(NamedTuple):
    """What all the outlines of an element come to."""

    attributes: dict[str, bool]
    """Whether each is required."""
    content: Particle | None
    has_text: bool
    wide: bool = False
    """It has too many kinds of child for a content model."""


def declare(outlines: Collection[Outline]) -> Declaration:
    """The tightest declaration that allows all of `outlines`."""
    counts = Counter(name for outline in outlines for name in outline.attributes)
    attributes = {name: count == len(outlines) for name, count in counts.items()}
    has_text = any(outline.has_text for outline in outlines)
    sequences = dict.fromkeys(outline.children for outline in outlines if not outline.nil)
    names = names_in(sequences)
    if not names:
        return Declaration(attributes, None, has_text or any(o.padded for o in outlines))
    if len(names) > MAX_CHILD_NAMES:
        return Declaration(attributes, None, has_text, wide=True)
    if has_text:
        return Declaration(attributes, any_order(names, optional=True), has_text)
    content = None
    if any(outline.listed for outline in outlines):
        from html2xml.schema.lists import list_content

        content = list_content(sequences, MAX_CHILD_NAMES)
    return Declaration(attributes, content or infer_content(sequences), has_text)


def too_wide(names: Collection[str]) -> list[str]:
    """One warning for all the wide declarations, since each row of a table may be one."""
    if not names:
        return []
    first = f"<{next(iter(names))}>"
    subject = f"{first} and {len(names) - 1:,} more have" if len(names) > 1 else f"{first} has"
    return [
        f"{subject} over {MAX_CHILD_NAMES} kinds of child, a content model too large to check:"
        " their order and number are left free"
    ]
