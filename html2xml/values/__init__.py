"""Cell text to number, date, missing or text, decided per column."""
