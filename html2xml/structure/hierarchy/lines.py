"""The old name of `body_lines`."""

from html2xml.structure.hierarchy.body_lines import BodyLine as Line

__all__ = ["Line"]
