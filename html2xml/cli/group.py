"""The top command: it imports a subcommand when that is called, and makes errors one line."""

import os
import sys
from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple, NoReturn

import click

from html2xml.api.strict import doubts_reported_to
from html2xml.cli import printing
from html2xml.cli.windows import expand_paths_of
from html2xml.model.errors import Html2XmlError, LimitError, OutputError, UsageError
from html2xml.model.files_read import one_run
from html2xml.version import __version__

FAILED, WRONG_USAGE, INTERRUPTED = 1, 2, 130


class CommandEntry(NamedTuple):
    """Where a command is, as `module:attribute`, and its line in `--help`."""

    target: str
    summary: str


class Program(click.Group):
    def __init__(self, entries: Mapping[str, CommandEntry], help: str) -> None:
        super().__init__(
            "html2xml", help=help, context_settings={"help_option_names": ["-h", "--help"]}
        )
        self.entries = entries
        click.version_option(__version__, message="%(prog)s %(version)s")(self)
        _complete(self)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.entries)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in self.entries and cmd_name not in self.commands:
            module, attribute = self.entries[cmd_name].target.split(":")
            command = getattr(import_module(f"html2xml.{module}"), attribute)
            _complete(command)
            self.add_command(command, cmd_name)
        return self.commands.get(cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0]
        if name not in self.entries and not name.startswith("-") and not ctx.resilient_parsing:
            from difflib import get_close_matches

            words = {"help": " ".join([*args[1:], "--help"]), "version": "--version"}
            meant = get_close_matches(name, self.entries, 1) or [words.get(name, f"convert {name}")]
            raise UsageError(f"no command {name!r}", f"did you mean `html2xml {meant[0]}`?")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, entry.summary) for name, entry in self.entries.items()])

    def invoke(self, ctx: click.Context) -> None:
        try:
            try:
                with one_run(), doubts_reported_to(printing.fail):
                    super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except Exception as error:
            printing.show_traceback(error)
            printing.error(explained := _explained(error))
            _abandon_stdout()
            ctx.exit(WRONG_USAGE if isinstance(explained, UsageError) else FAILED)
        printing.print_held_warnings()
        ctx.exit(FAILED if printing.has_failed() else 0)

    def main(self, *args: Any, **settings: Any) -> NoReturn:
        settings = {**settings, "prog_name": "html2xml", "standalone_mode": False}
        settings["windows_expand_args"] = False
        try:
            sys.exit(super().main(*args, **settings))
        except click.exceptions.NoArgsIsHelpError as error:
            error.show()
            sys.exit(WRONG_USAGE)
        except click.ClickException as error:
            context = getattr(error, "ctx", None)
            cause = " ".join(error.format_message().split()).removesuffix(".")
            has_remedy = "Did you mean" in cause
            remedy = "" if has_remedy or not context else f"see `{context.command_path} --help`"
            printing.error(Html2XmlError(cause, remedy))
            sys.exit(error.exit_code)
        except click.Abort:
            sys.exit(INTERRUPTED)


def _complete(command: click.Command) -> None:
    """Every command takes `--debug`, so that it can simply be added to the end of a line."""
    if os.name == "nt":
        expand_paths_of(command)
    click.option(
        "--debug",
        is_flag=True,
        expose_value=False,
        callback=printing.set_debugging,
        help="Show the traceback of an error.",
    )(command)
    if isinstance(command, click.Group):
        for subcommand in command.commands.values():
            _complete(subcommand)


def _explained(error: Exception) -> Html2XmlError:
    if isinstance(error, Html2XmlError):
        return error
    if isinstance(error, BrokenPipeError):
        return OutputError("the pipe closed before the end", "-o FILE keeps it all", "stdout")
    if isinstance(error, MemoryError):
        return LimitError("out of memory", "give fewer or smaller inputs")
    if isinstance(error, UnicodeEncodeError) and any(map(_is_undecoded, sys.argv)):
        return UsageError(
            "an argument is not text in this locale", "give it in UTF-8, with PYTHONUTF8=1"
        )
    if isinstance(error, OSError) and error.strerror:
        return Html2XmlError(error.strerror.lower(), source=str(error.filename or ""))
    return printing.internal_error(error)


def _is_undecoded(argument: str) -> bool:
    """Python keeps each byte that the locale cannot decode as a lone surrogate."""
    return any("\udc80" <= character <= "\udcff" for character in argument)


def _abandon_stdout() -> None:
    """Python flushes stdout as it exits, and would report a dead stream a second time."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
