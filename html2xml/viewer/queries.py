"""Queries from the page, run in a child process so that a long one can be stopped."""

import faulthandler
import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Sequence
from concurrent.futures import CancelledError, Future
from dataclasses import replace
from pathlib import Path
from threading import Lock

from pebble import ProcessExpired, ProcessPool

from html2xml.api.options import OutputOptions
from html2xml.api.queries import Question, Subject, ask
from html2xml.model.errors import QueryError
from html2xml.model.grid import Grid
from html2xml.model.table import Table
from html2xml.query.answers import Answer, Match
from html2xml.query.inputs import Input
from html2xml.query.mistakes import without_flags
from html2xml.tree.content import content_tree
from html2xml.viewer.choice import Choice, command_line
from html2xml.viewer.grid_view import Json
from html2xml.viewer.session import Session
from html2xml.xmlio.parser import parse

MOST_ANSWERS = 500
_LONGEST_TEXT = 2000
_GRACE = 10


class Queries:
    """One query runs at a time: a new one stops the one before."""

    def __init__(self, session: Session, timeout: float) -> None:
        self._session = session
        self._timeout = timeout
        # A fork would copy the locks of the server's threads.
        spawn = multiprocessing.get_context("spawn")
        self._pool = ProcessPool(1, initializer=_prepare_child, context=spawn)
        self._running: Future[Json] | None = None
        self._lock = Lock()

    def run(self, question: Question, choice: Choice | None) -> Json:
        """On the chosen table, or with None on all that the command line selected."""
        session, shape = self._session, question.shape or "tree"
        options = choice.applied_to(session.options) if choice else session.options
        tables = [session.table(choice)] if choice else session.document
        source = session.document.source
        subject: bytes | list[Table]
        if question.language == "select":
            subject = [replace(t, grid=Grid(t.number, ()), evidence=()) for t in tables]
        else:
            output = OutputOptions(shape, doctype="none")
            subject = session.rendered(tables, options._replace(typed=True), output)
        # On the command line, a leading @ names a file.
        text = f" {question.text}" if question.text.startswith("@") else question.text
        command = command_line("query", source, options, shape, f"--{question.language}", text)
        try:
            with without_flags("the viewer", takes_parameters=False):
                result = self._answer(question, source, subject)
        except QueryError as error:
            result = {"error": str(error)}
        return result | {"command": command}

    def stop(self) -> None:
        if self._running:
            self._running.cancel()

    def close(self) -> None:
        self.stop()
        self._pool.stop()  # type: ignore[no-untyped-call]
        self._pool.join()

    def _answer(self, question: Question, source: str, subject: bytes | list[Table]) -> Json:
        with self._lock:
            self.stop()
            arguments = [question, source, subject, self._timeout]
            future = self._running = self._pool.schedule(_work, arguments, timeout=self._timeout)
        try:
            return future.result()
        except TimeoutError:
            cause = f"the query was stopped after {self._timeout:g} s"
            raise QueryError(cause, "narrow it, or raise --timeout") from None
        except CancelledError:
            raise QueryError("the query was stopped") from None
        except (ProcessExpired, MemoryError):
            raise QueryError("the query crashed or ran out of memory", "narrow it") from None


def collect_seldom() -> None:
    """A large table is millions of objects, and searching them for cycles only stalls answers."""
    gc.freeze()
    gc.set_threshold(200_000)


def _prepare_child() -> None:
    collect_seldom()
    # The pool's own handler is Python, which waits for an engine written in C.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # A query may not take all the memory before its time is up.
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY:
            half = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2
            resource.setrlimit(resource.RLIMIT_DATA, (half, hard))


def _work(
    question: Question, source: str, subject: bytes | Sequence[Table], timeout: float
) -> Json:
    """In the child, which ends by itself if a killed viewer leaves it with an endless query."""
    with Path(os.devnull).open("w") as nowhere:
        faulthandler.dump_traceback_later(timeout + _GRACE, exit=True, file=nowhere)
        try:
            return _result(question, source, subject)
        finally:
            faulthandler.cancel_dump_traceback_later()


def _result(question: Question, source: str, subject: bytes | Sequence[Table]) -> Json:
    if isinstance(subject, bytes):
        result = ask(question, [Subject(source, Input(source, parse(subject, source)))])
    else:
        result = ask(question, [Subject(source, trees=list(map(content_tree, subject)))])
    records = [_record(answer) for answer in result.require()[:MOST_ANSWERS]]
    names = list(dict.fromkeys(name for record in records for name in record))
    rows = [[_cut(record.get(name, "")) for name in names] for record in records]
    return {"count": len(result.answers), "hint": result.hint, "names": names, "rows": rows}


def _record(answer: Answer) -> dict[str, str]:
    if isinstance(answer.value, Match):
        return {**answer.value.bindings, "Long name": answer.value.long_name}
    return {"Result": answer.text, **({"Path": answer.path} if answer.path else {})}


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…"
