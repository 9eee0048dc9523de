"""HTML or fixed-width text to grids and the prose between them. The only code that sees a DOM."""
