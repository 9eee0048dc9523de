"""`html2xml convert`."""

import click

from html2xml.api.options import OutputOptions
from html2xml.cli import printing
from html2xml.cli.memory import never_freed
from html2xml.cli.options import inputs_argument, out_option, output_options, reading_options
from html2xml.model.options import ReadOptions


@click.command()
@inputs_argument
@out_option
@output_options
@reading_options
def convert(
    inputs: tuple[str, ...], out: str | None, output: OutputOptions, options: ReadOptions
) -> None:
    """Convert the data tables of each input to XML, JSON Lines or CSV.

    \b
    Examples:
      html2xml convert page.html -o out.xml      # and out.dtd beside it
      html2xml convert 10k.htm --match "net sales" --shape records
      html2xml convert *.html -o cells.jsonl
    """
    from html2xml.api.conversion import write

    documents = printing.documents(inputs, options)
    if len(inputs) == 1:
        documents = never_freed(documents)
    if out is None or out == "-":
        with printing.opened(None) as stdout:
            warnings = write(documents, options, output, stdout, inputs=inputs)
    else:
        warnings = write(documents, options, output, out, inputs=inputs)
    for warning in warnings:
        printing.warn(warning)
