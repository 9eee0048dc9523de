"""`html2xml repair`."""

import click

from html2xml.cli import printing
from html2xml.cli.help import ReadingCommand
from html2xml.cli.options import input_argument, loading_options, out_option
from html2xml.model.options import ReadOptions
from html2xml.model.xml_text import with_controls_escaped
from html2xml.source.load import input_name


@click.command(cls=ReadingCommand)
@input_argument
@out_option
@loading_options
def repair(source: str, out: str | None, options: ReadOptions) -> None:
    """Write the whole page as well-formed XHTML, and list each repair on stderr with its line.

    \b
    Example:
      html2xml repair page.html -o page.xhtml
    """
    from html2xml.api.markup import repaired

    result = repaired(source, options)
    printing.emit(with_controls_escaped(result.xhtml), out, inputs=[source])
    for line, column, text in result.repairs:
        printing.message(f"{input_name(source)}:{line}:{column}: {text}")
