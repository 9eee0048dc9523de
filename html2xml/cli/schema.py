"""The `schema` and `validate` commands."""

from itertools import chain

import click

from html2xml.api.options import OutputOptions, Shape, checked_output
from html2xml.cli import printing
from html2xml.cli.help import ReadingCommand
from html2xml.cli.options import (
    PATH,
    SCHEMA,
    inputs_argument,
    loading_options,
    out_option,
    reading_options,
    root_option,
    shape_option,
)
from html2xml.cli.progress import tracked
from html2xml.model.errors import OutputError
from html2xml.model.options import ReadOptions
from html2xml.output.files import is_stream, refuse_overwriting
from html2xml.output.terminal import printable
from html2xml.source.load import input_name


@click.command(cls=ReadingCommand)
@inputs_argument
@out_option
@click.option(
    "--to",
    type=click.Choice(["dtd", "xsd"]),
    help="The language (by the output's suffix, else xsd).",
)
@shape_option
@root_option
@reading_options
def schema(
    inputs: tuple[str, ...],
    out: str | None,
    to: str | None,
    shape: Shape | None,
    root: str | None,
    options: ReadOptions,
) -> None:
    """Infer one DTD or XSD that fits all the samples, which may be HTML or any XML.

    \b
    Examples:
      html2xml schema 2024.html 2025.html --shape records -o results.xsd
      html2xml schema orders/*.xml -o orders.dtd
    """
    from html2xml.api.schemas import language_of, save, schema_of
    from html2xml.api.xml_input import xml_of

    shape = shape or "tree"
    checked_output(OutputOptions(shape=shape, root=root))
    out = None if out == "-" else out
    language = language_of(out, to)
    if out is not None:
        refuse_overwriting(out, inputs)
    with tracked(inputs, "Reading") as steps:
        samples = printing.each_input(steps, lambda source: xml_of(source, options, shape, root))
        if (first := next(samples, None)) is None:
            return
        inferred = schema_of(chain([first], samples), language, options, shape, out, printing.warn)
    if inferred.imports and (out is None or is_stream(out)):
        cause = "an XSD takes a file for each namespace, and the samples have several"
        raise OutputError(cause, "name the main file with -o", out or "stdout")
    for text in inferred.warnings:
        printing.warn(text)
    if out is None:
        printing.emit(inferred.text)
    else:
        save(inferred, out)
    if inferred.imports:
        printing.message(f"{out} imports {', '.join(inferred.imports)}, written beside it")


@click.command(cls=ReadingCommand)
@click.argument("inputs", metavar="XML...", nargs=-1, required=True, type=PATH)
@click.option(
    "--schema",
    "path",
    type=SCHEMA,
    metavar="FILE",
    help="A DTD or XSD in place of the DOCTYPE; `cells` and `sec` name the bundled ones.",
)
@loading_options
def validate(inputs: tuple[str, ...], path: str | None, options: ReadOptions) -> None:
    """Check XML against its DOCTYPE, or a DTD or XSD. Each error has its file, line and path.

    \b
    Examples:
      html2xml validate out.xml
      html2xml validate 2026.xml --schema results.xsd
    """
    from html2xml.api.schemas import checker

    check = checker(path, options)
    for source, problems in printing.each_input(inputs, lambda source: (source, check(source))):
        lines = [str(problem) for problem in problems] or [f"{input_name(source)}: valid"]
        printing.emit(f"{printable(line)}\n" for line in lines)
        if problems:
            printing.fail()
