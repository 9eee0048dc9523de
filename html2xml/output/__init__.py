"""Element names, the three XML shapes, JSON Lines and CSV."""
