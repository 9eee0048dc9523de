"""`html2xml recipe`."""

from pathlib import Path

import click

from html2xml.cli import printing
from html2xml.cli.help import ReadingCommand
from html2xml.cli.options import input_argument, out_option, reading_options
from html2xml.model.options import ReadOptions


@click.command(cls=ReadingCommand)
@input_argument
@out_option
@reading_options
def recipe(source: str, out: str | None, options: ReadOptions) -> None:
    """Write the selected tables, the flags and the columns found as a recipe for --recipe.

    Given --recipe, it keeps that one's names and flags, and takes the columns as they now are.

    \b
    Examples:
      html2xml recipe prices.html --match Prices --locale de_DE -o prices.toml
      html2xml convert tomorrow.html --recipe prices.toml -o prices.xlsx
    """
    from html2xml.api.recipes.writing import recipe_text

    if options.recipe:
        entries = tuple(entry._replace(expect=()) for entry in options.recipe.entries)
        options = options._replace(recipe=options.recipe._replace(entries=entries))
    folder = None if out in (None, "-") else Path(out or "").parent
    for document in printing.documents([source], options):
        readings = [(table, options.under(table.entry)) for table in document]
        printing.emit(recipe_text(document, readings, folder), out, [source])
        if options.headers:
            printing.warn("--header is left out, since it may hold a secret; --header-env is kept")
