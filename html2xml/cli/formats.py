"""`-o` and `--to`, and the format that the two settle between them."""

from collections.abc import Sequence

import click

from html2xml.cli import printing
from html2xml.cli.options import Decorator
from html2xml.output.files import suffix_of

_OTHER_FORMATS = {
    *("xml", "csv", "jsonl", "json", "tsv", "xls", "xlsx", "ods", "parquet"),
    *("db", "sqlite", "gz", "zip", "htm", "html", "md", "pdf"),
}


def to_option(formats: Sequence[str]) -> Decorator:
    """The first format is the default."""
    help = f"The format (by the output's suffix, else {formats[0]})."
    return click.option("--to", type=click.Choice(formats), help=help)


def chosen_format(to: str | None, out: str | None, formats: Sequence[str]) -> str:
    """`--to`, else the output's suffix, else the first format."""
    suffix = suffix_of(out)
    if not to and suffix not in formats and suffix in _OTHER_FORMATS:
        choices = ", ".join(formats)
        text = f"the format is {formats[0]} despite the suffix; --to takes {choices}"
        printing.warn_afterwards(text, out or "")
    return to or (suffix if suffix in formats else formats[0])
