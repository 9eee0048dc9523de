"""A file, stdin, a .gz or a URL to text; an EDGAR submission to its documents."""
