"""A table to its content tree; long names; the lexical form."""
