"""A document's tables and prose to each number's scale, unit and period, and its doubts."""

SAMPLE_ROWS = 200
"""A long table is judged by its first rows."""
