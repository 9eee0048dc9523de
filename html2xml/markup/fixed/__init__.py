"""Fixed-width text: lines to pieces, regions, columns, headings and rows, then grids."""
