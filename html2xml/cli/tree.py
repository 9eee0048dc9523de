"""`html2xml tree`."""

from collections.abc import Iterator

import click

from html2xml.cli import printing
from html2xml.cli.help import ReadingCommand
from html2xml.cli.options import input_argument, out_option, reading_options
from html2xml.model.options import ReadOptions
from html2xml.output.terminal import printable


@click.command(cls=ReadingCommand)
@input_argument
@click.option("--long-names", is_flag=True, help="One line for each value: its whole path.")
@click.option("--lexical", is_flag=True, help="One line for each table, in the form A.(B,C).")
@click.option("--syntactic", is_flag=True, help="The hierarchy of the tags instead.")
@out_option
@reading_options
def tree(
    source: str,
    long_names: bool,
    lexical: bool,
    syntactic: bool,
    out: str | None,
    options: ReadOptions,
) -> None:
    """Print each table's content tree: title, row path, column path, value.

    \b
    Examples:
      html2xml tree page.html --table 2
      html2xml tree page.html --long-names | grep -i total
    """
    if long_names + lexical + syntactic > 1:
        raise click.UsageError("give only one of --long-names, --lexical and --syntactic")
    lines: Iterator[str]
    if syntactic:
        from html2xml.api.markup import syntactic_trees

        lines = (line for text in syntactic_trees(source, options) for line in text.splitlines())
    else:
        lines = _content_lines(source, options, long_names, lexical)
    printing.emit_any(
        (printable(line) + "\n" for line in lines), out, [source], limits=options.limits
    )


def _content_lines(source: str, options: ReadOptions, long: bool, lexical: bool) -> Iterator[str]:
    from html2xml.tree.notation import indented_lines, lexical_form, long_names

    for document in printing.documents([source], options):
        for table in document:
            if lexical:
                yield lexical_form(table.tree())
            else:
                yield from (long_names if long else indented_lines)(table.tree())
