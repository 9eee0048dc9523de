"""What an XML writer tells the DTD inferencer, so that the XML need not be parsed again."""

from typing import NamedTuple


class ElementForm(NamedTuple):
    """The outline of an element. Many elements share one, and it is reported once per name."""

    attributes: tuple[str, ...]
    children: tuple[str, ...]
    """The names of the child elements in order. A run of one name may be cut to two."""
    has_text: bool
