"""The `schema` and `validate` commands."""

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

import click

from html2xml.api.files import is_stream, refuse_overwriting
from html2xml.api.options import SHAPES, OutputOptions, Shape, checked_output
from html2xml.cli import printing
from html2xml.cli.options import PATH, inputs_argument, loading_options, out_option, reading_options
from html2xml.model.errors import OutputError
from html2xml.model.options import ReadOptions
from html2xml.output.terminal import printable

if TYPE_CHECKING:
    from html2xml.api.xml_input import XmlInput


@click.command()
@inputs_argument
@out_option
@click.option(
    "--to", type=click.Choice(["dtd", "xsd"]), help="The language (by OUT's suffix, else xsd)."
)
@click.option(
    "--shape", type=click.Choice(SHAPES), default="tree", help="The shape for HTML samples (tree)."
)
@click.option("--root", metavar="NAME", help="The root for HTML samples, as in `convert`.")
@reading_options
def schema(
    inputs: tuple[str, ...],
    out: str | None,
    to: str | None,
    shape: Shape,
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

    checked_output(OutputOptions(shape=shape, root=root))
    out = None if out == "-" else out
    language = language_of(out, to)
    if out is not None:
        refuse_overwriting(out, inputs)
    samples = _samples(inputs, options, shape, root)
    first = next(samples, None)
    if first is None:
        return
    inferred = schema_of(chain([first], samples), language, options, shape, out)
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


@click.command()
@click.argument("inputs", metavar="XML...", nargs=-1, required=True, type=PATH)
@click.option(
    "--schema", "path", type=PATH, metavar="FILE", help="A DTD or XSD, in place of the DOCTYPE."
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
    from html2xml.source.http_url import is_url, without_credentials

    check = checker(path, options)
    for source, problems in printing.each_input(inputs, lambda source: (source, check(source))):
        name = without_credentials(source) if is_url(source) else source
        lines = [str(problem) for problem in problems] or [f"{name}: valid"]
        printing.emit(f"{printable(line)}\n" for line in lines)
        if problems:
            printing.fail()


def _samples(
    inputs: tuple[str, ...], options: ReadOptions, shape: Shape, root: str | None
) -> Iterator["XmlInput"]:
    from html2xml.api.xml_input import xml_of

    for sample in printing.each_input(inputs, lambda source: xml_of(source, options, shape, root)):
        if sample.document is not None:
            printing.warn_about(sample.document)
        yield sample
