"""What the page around a table says about it."""
