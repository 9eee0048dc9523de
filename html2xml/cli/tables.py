"""`html2xml tables`."""

from collections.abc import Iterable, Iterator

import click

from html2xml.cli import printing
from html2xml.cli.formats import chosen_format, to_option
from html2xml.cli.help import ReadingCommand
from html2xml.cli.options import inputs_argument, out_option, reading_options
from html2xml.cli.progress import tracked
from html2xml.model.options import ReadOptions

_FORMATS = ("text", "jsonl")


@click.command(cls=ReadingCommand)
@inputs_argument
@click.option("--explain", is_flag=True, help="Show which rule gave each row and column its role.")
@click.option("--show", is_flag=True, help="Show each table as it was understood.")
@to_option(_FORMATS)
@out_option
@reading_options
def tables(
    inputs: tuple[str, ...],
    explain: bool,
    show: bool,
    to: str | None,
    out: str | None,
    options: ReadOptions,
) -> None:
    """List each data table's number, size (rows x columns), kind, title and warnings.

    \b
    Examples:
      html2xml tables page.html --all            # skipped ones too, with the reason
      html2xml tables page.html --table 3 --show --explain
    """
    from html2xml.output.json_lines import json_line
    from html2xml.output.listing import listing, record
    from html2xml.output.terminal import printable

    to = chosen_format(to, out, _FORMATS)

    def lines(steps: Iterable[str]) -> Iterator[str]:
        gap = ""
        for document in printing.documents(steps, options, table_warnings=False):
            if to == "jsonl":
                yield from (json_line(record(t, explain=explain, show=show)) for t in document)
                continue
            if len(inputs) > 1:
                yield f"{gap}{printable(document.source)}\n"
                gap = "\n"
            yield from (line + "\n" for line in listing(document, explain=explain, show=show))

    with tracked(inputs, "Reading", printing=out in (None, "-")) as steps:
        printing.emit_any(lines(steps), out, inputs, limits=options.limits)
