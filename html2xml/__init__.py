"""Every value of an HTML table under its full header path, as XML that validates."""

from html2xml.version import __version__

__all__ = ["__version__"]
