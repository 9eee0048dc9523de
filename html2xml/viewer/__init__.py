"""A document's tables in the browser: served on loopback, or written as one HTML file."""
