"""Recipes: reading the file, following it on an input, and writing one."""
