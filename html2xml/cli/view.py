"""`html2xml view`."""

import signal
import traceback
from contextlib import suppress
from functools import partial
from threading import Thread

import click

from html2xml.cli import printing
from html2xml.cli.help import ReadingCommand
from html2xml.cli.options import PATH, input_argument, reading_options
from html2xml.model.options import ReadOptions
from html2xml.source.load import input_name


@click.command(cls=ReadingCommand)
@input_argument
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="The port (any free one)."
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, 86400, min_open=True),
    default=30,
    metavar="S",
    help="Stop a query after S seconds (30).",
)
@click.option(
    "--export", type=PATH, metavar="FILE", help="Write one self-contained HTML report instead."
)
@reading_options
def view(
    source: str,
    port: int,
    no_browser: bool,
    timeout: float,
    export: str | None,
    options: ReadOptions,
) -> None:
    """See in the browser how each table was read, try overrides, and run queries.

    The page is served to this computer alone, until Ctrl-C.

    \b
    Examples:
      html2xml view page.html
      html2xml view 10-k.htm --match "net sales" --export report.html
    """
    if export is None:
        _serve(source, options, port, timeout, open_browser=not no_browser)
    else:
        _export(source, options, export)


def _export(source: str, options: ReadOptions, path: str) -> None:
    from html2xml.viewer.export import export
    from html2xml.viewer.session import Session

    session = Session(source, options)
    printing.warn_about(session.document, table_warnings=False)
    with printing.opened(path, [source]) as file:
        warnings = export(session, file)
    for warning in warnings:
        printing.warn(warning, session.document.source)


def _serve(
    source: str, options: ReadOptions, port: int, timeout: float, open_browser: bool
) -> None:
    from html2xml.viewer.child import collect_seldom
    from html2xml.viewer.editions import Editions
    from html2xml.viewer.server import Viewer

    editions = Editions(source, options)
    printing.warn_about(editions.current.views.session.document, table_warnings=False)
    collect_seldom()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    on_bug = partial(_report_bug, input_name(source), printing.debugging())
    with Viewer(editions, port, timeout, on_bug) as viewer, suppress(KeyboardInterrupt):
        printing.emit(f"{viewer.url}\n")
        printing.message("The viewer runs until Ctrl-C.")
        if open_browser:
            # A browser in the terminal returns only when it quits.
            Thread(target=_open_browser, args=[viewer.url], daemon=True).start()
        viewer.serve_forever()


def _open_browser(url: str) -> None:
    import webbrowser

    if not webbrowser.open(url):
        printing.warn("no browser was found; open the address yourself")


def _report_bug(source: str, debugging: bool, cause: Exception) -> str:
    if debugging:
        traceback.print_exception(cause)
    printing.error(error := printing.internal_error(cause, source))
    return str(error)
