"""The part of CSS that bears on what a table says: rules, selectors and their cascade."""
