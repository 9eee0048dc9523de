"""Every word that a rule knows: one data file for each language."""
