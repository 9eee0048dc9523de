"""What `query` and `warehouse query` share: the query, and the printing of its answers."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import click

from html2xml.cli import printing
from html2xml.cli.formats import chosen_format, to_option
from html2xml.cli.options import Command, params_option, with_flags
from html2xml.model.limits import Limits

if TYPE_CHECKING:
    from html2xml.query.answers import Result

_FORMATS = ("text", "xml", "jsonl", "csv")
_FLAGS = [
    click.option("--xpath", metavar="Q", help="An XPath, up to 3.1."),
    click.option("--xquery", metavar="Q", help="An XQuery 3.1."),
    click.option("--select", metavar="Q", help="A SELECT over the content trees."),
    params_option(),
    to_option(_FORMATS),
]


def question_options(command: Command) -> Command:
    """Adds `xpath`, `xquery`, `select`, `params` and `to`."""
    return with_flags(_FLAGS, command)


def the_query(queries: Mapping[str, str | None]) -> tuple[Any, str]:
    """The one language that is given, with its argument."""
    given = [(language, text) for language, text in queries.items() if text is not None]
    if len(given) != 1:
        raise click.UsageError("give one of --xpath, --xquery and --select")
    return given[0]


def files_of(argument: str) -> list[str]:
    """The file that a query is read from, which its answers may not replace."""
    return [argument[1:]] if argument.startswith("@") else []


def print_answers(
    result: "Result",
    to: str | None,
    out: str | None,
    inputs: Iterable[str],
    limits: Limits | None = None,
) -> None:
    from html2xml.api.queries import format_answers

    answers = result.require()
    if result.hint:
        printing.warn(result.hint)
    text = format_answers(answers, chosen_format(to, out, _FORMATS))
    printing.emit(text, out, inputs, limits=limits)
