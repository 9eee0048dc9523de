"""`html2xml query` and `html2xml transform`."""

from collections.abc import Sequence
from typing import Any

import click

from html2xml.api.options import SHAPES, OutputOptions, Shape
from html2xml.cli import printing
from html2xml.cli.options import PATH, inputs_argument, out_option, reading_options
from html2xml.model.options import ReadOptions

Pairs = Sequence[tuple[str, str]]

params_option = click.option(
    "-p",
    "--param",
    "params",
    nargs=2,
    multiple=True,
    metavar="NAME VALUE",
    help="Give $NAME this value. Repeatable.",
)
_shape = click.option(
    "--shape", type=click.Choice(SHAPES), help="The shape that a page is converted to (tree)."
)
_allow_files = click.option(
    "--allow-files", is_flag=True, help="Let it read and write other local files."
)


@click.command()
@inputs_argument
@click.option("--xpath", metavar="Q", help="An XPath, up to 3.1.")
@click.option("--xquery", metavar="Q", help="An XQuery 3.1.")
@click.option("--select", metavar="Q", help="A SELECT over the content trees.")
@params_option
@_shape
@click.option("--schema", type=PATH, metavar="XSD", help="Give --xpath the types of this schema.")
@click.option(
    "--to",
    type=click.Choice(["text", "xml", "jsonl", "csv"]),
    help="The format (by the output's suffix, else text).",
)
@out_option
@_allow_files
@reading_options
def query(
    inputs: Sequence[str],
    params: Pairs,
    shape: Shape | None,
    schema: str | None,
    to: str | None,
    out: str | None,
    allow_files: bool,
    options: ReadOptions,
    **queries: str | None,
) -> None:
    """Ask a page or XML in XPath, XQuery or SELECT. @FILE reads Q from a file.

    A page is converted first, as with --typed. With no answer, the exit status is 1.

    \b
    Examples:
      html2xml query coffee.html --xpath 'sum(//Cups/@value)'
      html2xml query flies.html --select "SELECT *.'height'.X"
      html2xml query a.html b.html --xquery @join.xq --to csv
    """
    from html2xml.api.answers import format_answers, format_for
    from html2xml.api.queries import Question, ask, query_text, read_subject

    given: list[Any] = [pair for pair in queries.items() if pair[1] is not None]
    if len(given) != 1:
        raise click.UsageError("give one of --xpath, --xquery and --select")
    language, text = given[0]
    question = Question(language, query_text(text), dict(params), shape, schema, allow_files)
    question.checked()
    subjects = list(
        printing.each_input(inputs, lambda one: read_subject(one, question, options, printing.warn))
    )
    if not subjects:
        return
    result = ask(question, subjects, all_read=len(subjects) == len(inputs))
    answers = result.require()
    if result.hint:
        printing.warn(result.hint)
    read = [*inputs, *filter(None, [schema]), *[text[1:]] * text.startswith("@")]
    printing.emit(format_answers(answers, to or format_for(out)), out, read, limits=options.limits)


@click.command()
@click.argument("source", metavar="IN", type=PATH, required=False)
@click.option("--xslt", type=PATH, metavar="NAME|FILE", help="A bundled stylesheet, or your own.")
@click.option("--list", "listing", is_flag=True, help="List the bundled stylesheets.")
@params_option
@_shape
@out_option
@_allow_files
@reading_options
def transform(
    source: str | None,
    xslt: str | None,
    listing: bool,
    params: Pairs,
    shape: Shape | None,
    out: str | None,
    allow_files: bool,
    options: ReadOptions,
) -> None:
    """Apply an XSLT stylesheet to a page or to XML.

    A page is converted first, as with --typed; for a bundled stylesheet, to the cells shape.

    \b
    Examples:
      html2xml transform page.html --xslt markdown
      html2xml transform page.html --xslt cals -p dialect dita -o tables.dita
      html2xml transform data.xml --xslt report.xsl -p year 2024
    """
    from html2xml.api.queries import transformed
    from html2xml.query.stylesheets import listings

    if listing:
        printing.emit(f"{s.name:10} {s.summary}\n{'':10} {s.path}\n" for s in listings())
        return
    if source is None or xslt is None:
        raise click.UsageError("give an input and --xslt NAME|FILE, or --list")
    output = OutputOptions(shape, xslt=xslt, allow_files=allow_files)
    result = transformed(source, options, output, dict(params), printing.warn)
    printing.emit(result.data, out, [source, xslt])
