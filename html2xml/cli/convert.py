"""`html2xml convert`."""

from contextlib import nullcontext

import click

from html2xml.api.options import OutputOptions
from html2xml.cli import printing
from html2xml.cli.formats import chosen_format
from html2xml.cli.help import ReadingCommand
from html2xml.cli.memory import never_freed
from html2xml.cli.options import inputs_argument, out_option, output_options, reading_options
from html2xml.cli.progress import tracked
from html2xml.model.options import ReadOptions
from html2xml.output.formats import FORMATS


@click.command(cls=ReadingCommand)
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

    out = None if out == "-" else out
    if not output.xslt:
        to = chosen_format(output.to, out, list(FORMATS))
        if to == "csv" and output.shape in ("tree", "records"):
            printing.warn("--shape is for XML; for the table as seen, use --xslt csv")
    with tracked(inputs, "Converting", printing=out is None) as steps:
        documents = printing.documents(steps, options)
        if len(inputs) == 1:
            documents = never_freed(documents)
        with printing.opened(None) if out is None else nullcontext(out) as target:
            warnings = write(documents, options, output, target, inputs=inputs)
    for warning in warnings:
        printing.warn(warning)
