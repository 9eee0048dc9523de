"""The flags that several commands share."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from html2xml.api.options import SHAPES, OutputOptions, checked_output, options_from
from html2xml.model.bundled import BUNDLED_SCHEMAS
from html2xml.model.limits import MEASURES, Limits
from html2xml.model.options import ReadOptions
from html2xml.model.phrases import flag_of
from html2xml.output.formats import FORMATS

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]

PATH = click.Path(readable=False)
"""Unchecked, so that the library words the error; the type lets a shell complete file names."""


class _NameOrPath(click.Path):
    """A shell completes a bundled name, or else a file's."""

    def __init__(self, names: Callable[[], Sequence[str]]) -> None:
        super().__init__(readable=False)
        self.names = names

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> Any:
        from click.shell_completion import CompletionItem

        names = [CompletionItem(name) for name in self.names() if name.startswith(incomplete)]
        return names if incomplete and names else super().shell_complete(ctx, param, incomplete)


def _stylesheet_names() -> Sequence[str]:
    from html2xml.query.stylesheets import bundled_names

    return bundled_names()


STYLESHEET = _NameOrPath(_stylesheet_names)
SCHEMA = _NameOrPath(lambda: BUNDLED_SCHEMAS)


def _pairs(separator: str) -> Callable[..., tuple[tuple[str, str], ...]]:
    def split(_: click.Context, flag: click.Option, texts: Sequence[str]) -> Any:
        parts = [text.partition(separator) for text in texts]
        if not all(name.strip() and found for name, found, _ in parts):
            # The text is not quoted: it may hold a secret.
            raise click.BadParameter(f"write it as {flag.metavar}")
        return tuple((name.strip(), value.strip()) for name, _, value in parts)

    return split


def _flag(name: str, help: str) -> Decorator:
    return click.option(name, is_flag=True, help=help)


def _text(name: str, metavar: str, help: str) -> Decorator:
    return click.option(name, metavar=metavar, help=help)


def _file(name: str, help: str) -> Decorator:
    return click.option(name, type=PATH, metavar="FILE", help=help)


def _count(name: str, help: str, default: int | None = None) -> Decorator:
    return click.option(name, type=int, default=default, metavar="N", help=help)


def _repeatable(*names: str, help: str, **settings: Any) -> Decorator:
    return click.option(*names, multiple=True, help=f"{help} Repeatable.", **settings)


def params_option(help: str = "Give $NAME this value.") -> Decorator:
    return _repeatable("-p", "--param", "params", nargs=2, metavar="NAME VALUE", help=help)


def _limit(field: str) -> Decorator:
    default = Limits._field_defaults[field]
    return click.option(
        flag_of(field),
        type=int,
        default=default,
        metavar="N",
        help=f"Refuse more than N {MEASURES[field]} ({default:,}).",
    )


_ENCODING = _text("--encoding", "NAME", "Decode with this, whatever the page declares.")
_HEADERS = [
    _repeatable(
        "--header",
        "headers",
        metavar='"NAME: VALUE"',
        callback=_pairs(":"),
        help="An HTTP header for URLs.",
    ),
    _repeatable(
        "--header-env",
        metavar="NAME=VARIABLE",
        callback=_pairs("="),
        help="An HTTP header whose value is in an environment variable.",
    ),
]
_LIMITS = [_limit(field) for field in Limits._fields]
_READING = [
    _repeatable("--table", type=int, metavar="N", help="Select the table with this number."),
    _text("--match", "TEXT", "Select tables with TEXT in the title or a cell, in any case."),
    _text("--css", "SELECTOR", "Select tables that match, or lie in an element that does."),
    _flag("--all", "Include layout, empty and one-row tables."),
    _file("--recipe", "Select, override and check each table as this TOML file says."),
    _count("--header-rows", "Take the first N rows as column headings."),
    _count("--row-headers", "Take the first N columns as row labels."),
    _count("--skip-rows", "Take the first N rows as notes.", default=0),
    _flag("--transpose", "Swap rows and columns."),
    _flag("--join", "Append a table that continues an earlier one to that one."),
    _repeatable("--ignore", metavar="SELECTOR", help="Leave matching elements out of the page."),
    _flag("--comments", "Read the tables inside HTML comments too."),
    _flag("--render", "Run the page in a browser first."),
    _text("--wait-for", "SELECTOR", "With --render, wait until an element matches."),
    _ENCODING,
    _text("--locale", "LOCALE", "Read numbers and dates as in this locale, such as de_DE."),
    _repeatable("--null-value", "null_values", metavar="TEXT", help="A mark for a missing value."),
    _file("--mapping", "Rename columns by the [columns] of this TOML file."),
    _flag("--typed", "Give numbers and dates their value and unit in the tree shape too."),
    _flag("--apply-scale", 'Multiply a scale such as "in millions" into the values.'),
    _count("--scale", "Take amounts to be stated in 10 to the power N: 3 for thousands."),
    _text("--fiscal-year-end", "MM-DD", "Take years and quarters to be those of this fiscal year."),
    _flag("--strict", "Fail if any value has a doubt."),
    _flag("--facts", "As --typed, and give periods and doubts in the XML too."),
    _flag("--inline", "Keep links, emphasis and lists in the cells shape."),
    *_HEADERS,
    *_LIMITS,
]
_OUTPUT = [
    click.option("--shape", type=click.Choice(SHAPES), help="The shape of the XML (tree)."),
    click.option(
        "--to",
        type=click.Choice(FORMATS),
        help="The format (by the output's suffix, else xml).",
    ),
    _flag("--wide", "Write the ordinary table: one record for each row."),
    _flag("--stack", "As --wide, with all the tables of all inputs as one."),
    click.option(
        "--doctype",
        type=click.Choice(["external", "internal", "none"]),
        help="Where the DTD goes (external for a file, internal for stdout).",
    ),
    _file("--dtd", "Write the DTD here; {root} stands for the root element's name."),
    _file("--xsd", "Also infer an XML Schema and write it here."),
    click.option(
        "--xslt",
        type=STYLESHEET,
        metavar="NAME|FILE",
        help="Write what this stylesheet makes of the XML; `transform --list` gives the names.",
    ),
    params_option("A parameter for --xslt."),
    _flag("--allow-files", "Let the stylesheet read and write other files."),
    _text("--root", "NAME", "Wrap the tables in an element of this name, even a single one."),
]


def with_flags(flags: Sequence[Decorator], command: Command) -> Command:
    """Help lists them in the order given."""
    for flag in reversed(flags):
        command = flag(command)
    return command


def _adding(flags: Sequence[Decorator], gather: Callable[[dict[str, Any]], None]) -> Decorator:
    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(*arguments: Any, **values: Any) -> Any:
            gather(values)
            return command(*arguments, **values)

        return with_flags(flags, run)

    return decorate


def _take(values: dict[str, Any], fields: Sequence[str]) -> dict[str, Any]:
    return {field: values.pop(field) for field in fields if field in values}


def _gather_reading(values: dict[str, Any]) -> None:
    values["options"] = options_from(_take(values, (*ReadOptions._fields, *Limits._fields)))


def _gather_output(values: dict[str, Any]) -> None:
    values["output"] = checked_output(OutputOptions(**_take(values, OutputOptions._fields)))


reading_options = _adding(_READING, _gather_reading)
"""Adds every reading and limit flag, and passes them as one `options: ReadOptions`."""

loading_options = _adding([_ENCODING, *_HEADERS, *_LIMITS], _gather_reading)
"""The same for a command that takes the whole page, and so selects no tables."""

output_options = _adding(_OUTPUT, _gather_output)
"""Adds `convert`'s own flags but `-o`, and passes them as one `output: OutputOptions`."""

inputs_argument = click.argument("inputs", metavar="IN...", nargs=-1, required=True, type=PATH)
input_argument = click.argument("source", metavar="IN", type=PATH)
out_option = click.option(
    "-o", "--output", "out", type=PATH, metavar="OUT", help="Write to this file, not to stdout."
)
shape_option = click.option(
    "--shape", type=click.Choice(SHAPES), help="The shape that a page is converted to (tree)."
)
root_option = _text("--root", "NAME", "Wrap a page's tables in this element, as `convert` does.")
