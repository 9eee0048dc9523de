"""`html2xml query` and `html2xml transform`."""

from collections.abc import Sequence

import click

from html2xml.api.options import OutputOptions, Shape
from html2xml.cli import printing
from html2xml.cli.help import ReadingCommand
from html2xml.cli.options import (
    PATH,
    SCHEMA,
    STYLESHEET,
    inputs_argument,
    out_option,
    params_option,
    reading_options,
    root_option,
    shape_option,
)
from html2xml.cli.progress import tracked
from html2xml.cli.questions import files_of, print_answers, question_options, the_query
from html2xml.model.options import ReadOptions
from html2xml.source.inputs import query_text

Pairs = Sequence[tuple[str, str]]

_allow_files = click.option(
    "--allow-files", is_flag=True, help="Let it read and write other local files."
)


@click.command(cls=ReadingCommand)
@inputs_argument
@question_options
@shape_option
@root_option
@click.option("--schema", type=SCHEMA, metavar="XSD", help="Give --xpath the types of this schema.")
@out_option
@_allow_files
@reading_options
def query(
    inputs: Sequence[str],
    params: Pairs,
    shape: Shape | None,
    root: str | None,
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
    from html2xml.api.queries import Question, Subject, ask, read_subject

    language, text = the_query(queries)
    question = Question(language, query_text(text), dict(params), shape, schema, allow_files, root)
    question.checked()

    def read(source: str) -> Subject:
        return read_subject(source, question, options, printing.warn)

    with tracked(inputs, "Reading") as steps:
        subjects = list(printing.each_input(steps, read))
    if subjects:
        result = ask(question, subjects, all_read=len(subjects) == len(inputs))
        used = [*inputs, *filter(None, [schema]), *files_of(text)]
        print_answers(result, to, out, used, options.limits)


@click.command(cls=ReadingCommand)
@click.argument("source", metavar="IN", type=PATH, required=False)
@click.option(
    "--xslt", type=STYLESHEET, metavar="NAME|FILE", help="A bundled stylesheet, or your own."
)
@click.option("--list", "listing", is_flag=True, help="List the bundled stylesheets.")
@params_option()
@shape_option
@root_option
@out_option
@_allow_files
@reading_options
def transform(
    source: str | None,
    xslt: str | None,
    listing: bool,
    params: Pairs,
    shape: Shape | None,
    root: str | None,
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
    from html2xml.api.transforms import transformed
    from html2xml.query.stylesheets import listings

    if listing:
        printing.emit(f"{s.name:10} {s.summary}\n{'':10} {s.path}\n" for s in listings())
        return
    if source is None or xslt is None:
        raise click.UsageError("give an input and --xslt NAME|FILE, or --list")
    output = OutputOptions(shape, xslt=xslt, root=root, allow_files=allow_files)
    result = transformed(source, options, output, dict(params), printing.warn)
    printing.emit(result.data, out, [source, xslt])
