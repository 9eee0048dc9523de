"""Dated snapshots of tables in one SQLite file: section 4.3 of the paper."""
