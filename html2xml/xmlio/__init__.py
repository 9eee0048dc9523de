"""The one safely configured XML parser."""
