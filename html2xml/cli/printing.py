"""Data to stdout or `-o`; warnings and errors to stderr; going on past a failed input."""

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import IO, TYPE_CHECKING, TypeVar

import click

from html2xml.api.collector import collector_paused
from html2xml.model.errors import Html2XmlError, LimitError, QueryError, UsageError
from html2xml.model.limits import Limits
from html2xml.model.options import ReadOptions
from html2xml.output.files import refuse_overwriting, replacing, unwritable
from html2xml.output.terminal import printable
from html2xml.source.load import input_name

if TYPE_CHECKING:
    from html2xml.api.document import Document

Result = TypeVar("Result")

_DEBUG, _FAILED, _AFTERWARDS = "html2xml.debug", "html2xml.failed", "html2xml.afterwards"


def message(text: str) -> None:
    """One line on stderr."""
    click.echo(printable(text), err=True)


def warn(text: str, source: str = "") -> None:
    message(f"warning: {source}: {text}" if source else f"warning: {text}")


def warn_afterwards(text: str, source: str) -> None:
    """For a remark on an output, which is noise beside the error that stops it being written."""
    click.get_current_context().meta.setdefault(_AFTERWARDS, []).append((text, source))


def print_held_warnings() -> None:
    for text, source in click.get_current_context().meta.pop(_AFTERWARDS, ()):
        warn(text, source)


def error(problem: Html2XmlError) -> None:
    message(f"error: {problem}")


def fail(problem: Html2XmlError | None = None) -> None:
    """Go on, but exit with 1 in the end."""
    if problem:
        error(problem)
    click.get_current_context().meta[_FAILED] = True


def has_failed() -> bool:
    return bool(click.get_current_context().meta.get(_FAILED))


def set_debugging(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    context.meta[_DEBUG] = wanted or context.meta.get(_DEBUG)


def debugging() -> bool:
    return bool(click.get_current_context().meta.get(_DEBUG))


def show_traceback(problem: Exception) -> None:
    """Under `--debug`."""
    if debugging():
        import traceback

        traceback.print_exception(problem)


def internal_error(cause: Exception, source: str = "") -> Html2XmlError:
    return Html2XmlError(
        f"internal error ({type(cause).__name__}: {cause})",
        "please report it, with the traceback from --debug",
        source,
    )


def each_input(inputs: Iterable[str], work: Callable[[str], Result]) -> Iterator[Result]:
    """The result for each input in turn. One that fails is reported and the rest go on."""
    for source in inputs:
        try:
            yield collector_paused()(work)(source)
        except (UsageError, QueryError, BrokenPipeError, click.ClickException):
            raise  # The next input would fare no better.
        except Exception as problem:
            fail_input(input_name(source), problem)


def fail_input(name: str, problem: Exception) -> None:
    """As `fail`, for whatever an input raised."""
    show_traceback(problem)
    if isinstance(problem, MemoryError):
        problem = LimitError("out of memory", "split the input", name)
    fail(problem if isinstance(problem, Html2XmlError) else internal_error(problem, name))


def documents(
    inputs: Iterable[str], options: ReadOptions, *, table_warnings: bool = True
) -> Iterator["Document"]:
    """Read one input at a time, printing its warnings. One with no selected table fails."""
    from html2xml.api.reading import read_document, require_tables

    def read(source: str) -> "Document":
        document = read_document(source, options)
        warn_about(document, table_warnings=table_warnings)
        require_tables(document, options)
        return document

    return each_input(inputs, read)


def warn_about(document: "Document", *, table_warnings: bool = True) -> None:
    from html2xml.api.notices import warning_lines

    for line in warning_lines(document, table_warnings=table_warnings):
        warn(line)


@contextmanager
def opened(path: str | None, inputs: Iterable[str] = ()) -> Iterator[IO[bytes]]:
    """The `-o` file, replaced when the block ends well, or stdout. It may not be an input."""
    if path is not None and path != "-":
        refuse_overwriting(path, inputs)
        with replacing(path) as file:
            yield file
        return
    try:
        sys.stdout.flush()
        if isinstance(sys.stdout.buffer, io.RawIOBase):
            # Under PYTHONUNBUFFERED each line would be a system call, which may write only a part.
            with open(sys.stdout.fileno(), "wb", closefd=False) as file:
                yield file
        else:
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as problem:
        raise unwritable("stdout", problem) from problem


def emit(
    data: str | bytes | Iterable[str],
    path: str | None = None,
    inputs: Iterable[str] = (),
    *,
    limits: Limits | None = None,
) -> None:
    """Write data, or its pieces, as UTF-8 whatever the locale. No line end is added."""
    size = 0
    with opened(path, inputs) as file:
        for piece in [data] if isinstance(data, str | bytes) else data:
            encoded = piece if isinstance(piece, bytes) else piece.encode(errors="replace")
            size += len(encoded)
            if limits:
                limits.check("max_output_bytes", size)
            file.write(encoded)


def emit_any(
    pieces: Iterator[str], path: str | None, inputs: Iterable[str], *, limits: Limits
) -> None:
    """As `emit`, but where every input failed, an earlier result stays as it is."""
    if (first := next(pieces, None)) is not None:
        emit(chain([first], pieces), path, inputs, limits=limits)
