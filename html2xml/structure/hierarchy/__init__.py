"""Which rows stand under which: sections, indents, totals and roll-forwards."""
