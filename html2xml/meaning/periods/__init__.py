"""Gives each value its period, from its labels, the texts around its table and the fiscal year."""
