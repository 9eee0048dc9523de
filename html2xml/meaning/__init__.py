"""A document's tables and prose to each number's scale, unit and period, and its doubts."""
