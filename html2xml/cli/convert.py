"""`html2xml convert`."""

from contextlib import nullcontext

import click

from html2xml.api.options import OutputOptions, reading_for, settled
from html2xml.cli import printing
from html2xml.cli.formats import chosen_format
from html2xml.cli.help import ReadingCommand
from html2xml.cli.memory import never_freed
from html2xml.cli.options import inputs_argument, out_option, output_options, reading_options
from html2xml.cli.progress import tracked
from html2xml.model.options import ReadOptions
from html2xml.output.formats import FORMATS, format_for


@click.command(cls=ReadingCommand)
@inputs_argument
@out_option
@output_options
@reading_options
def convert(
    inputs: tuple[str, ...], out: str | None, output: OutputOptions, options: ReadOptions
) -> None:
    """Convert the data tables of each input to XML, CSV, JSON Lines, Excel, Parquet or SQLite.

    \b
    Examples:
      html2xml convert page.html -o out.xml      # and out.dtd beside it
      html2xml convert 10k.htm --match "net sales" --shape records
      html2xml convert *.html -o cells.jsonl
      html2xml convert 10k.htm -o 10k.xlsx       # a sheet for each table
      html2xml convert page.html --wide -o 'out/{table}.csv'
      html2xml convert *.html --match Prices --stack -o prices.parquet
    """
    from html2xml.api.conversion import write

    out = None if out == "-" else out
    if not output.xslt:
        is_wide = output.wide or output.stack
        formats = sorted(FORMATS.keys() - {"xml"}) if is_wide else list(FORMATS)
        to = chosen_format(output.to or (format_for(out) if out else None), out, formats)
        if to == "csv" and not is_wide and output.shape in ("tree", "records"):
            printing.warn("--shape is for XML; for the table as seen, use --xslt csv")
    with tracked(inputs, "Converting", printing=out is None) as steps:
        documents = printing.documents(steps, reading_for(settled(output, out, inputs), options))
        if len(inputs) == 1:
            documents = never_freed(documents)
        with printing.opened(None) if out is None else nullcontext(out) as target:
            warnings = write(documents, options, output, target, inputs=inputs)
    for warning in warnings:
        printing.warn(warning)
