"""Several `<table>` elements that a reader sees as one table."""
