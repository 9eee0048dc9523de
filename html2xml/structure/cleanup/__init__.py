"""Passes from the physical grid to the one that a reader sees."""
