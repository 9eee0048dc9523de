"""What one text says of a period. `meaning.periods` puts the texts of a table together."""
