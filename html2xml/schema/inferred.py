"""The result of inference."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class Inferred(NamedTuple):
    """A DTD or an XSD."""

    text: str
    warnings: tuple[str, ...] = ()
    imports: Mapping[str, str] = MappingProxyType({})
    """The text of each file that must stand beside it, by name: one for each further namespace."""
