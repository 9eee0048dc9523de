"""Queries from the page, run in a child process so that a long one can be stopped."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from threading import Lock

from html2xml.api.options import OutputOptions
from html2xml.api.queries import Question, Subject, ask
from html2xml.model.errors import QueryError
from html2xml.model.grid import Grid
from html2xml.model.table import Setting, Table
from html2xml.query.answers import Answer, Match
from html2xml.query.inputs import Input
from html2xml.query.mistakes import without_flags
from html2xml.tree.content import content_tree
from html2xml.viewer.child import Child, ChildEndedError
from html2xml.viewer.choice import Choice, command_line
from html2xml.viewer.page import Json
from html2xml.viewer.session import Session
from html2xml.xmlio.parser import parse

MOST_ANSWERS = 500
_LONGEST_TEXT = 2000
_STOPS_KEPT = 100
_STOPPED = "the query was stopped"


class Queries:
    """One query runs at a time: a new one stops the one before.

    A query has the turn from the moment that it arrives, since writing a large table for it
    takes seconds. The page names each, so that a stop can even overtake its query.
    """

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._lock = Lock()
        self._turn: str | None = None
        self._stopped: deque[str] = deque(maxlen=_STOPS_KEPT)
        self._idle: Child | None = None
        self._busy: Child | None = None

    def run(self, session: Session, question: Question, choice: Choice | None, name: str) -> Json:
        """On the chosen table, or with None on all that the command line selected."""
        with self._lock:
            if name not in self._stopped:
                self._give_turn(name)
        source, shape = session.document.source, question.shape or "tree"
        options = session.options_for(choice) if choice else session.options
        tables = [session.table(choice)] if choice else session.document
        subject: bytes | list[Table]
        if question.language == "select":
            subject = list(map(_without_sources, tables))
        else:
            output = OutputOptions(shape, doctype="none")
            subject = session.rendered(tables, options._replace(typed=True), output)
        # On the command line, a leading @ names a file.
        text = f" {question.text}" if question.text.startswith("@") else question.text
        command = command_line("query", source, options, shape, f"--{question.language}", text)
        try:
            with without_flags("the viewer", takes_parameters=False):
                result = self._answer(partial(_result, question, source, subject), name)
        except QueryError as error:
            result = {"error": str(error)}
        return result | {"command": command}

    def stop(self, name: str | None = None) -> None:
        """The query of this name, even if it is yet to come, or else whichever has the turn."""
        with self._lock:
            if name:
                self._stopped.append(name)
            if name in (None, self._turn):
                self._give_turn(None)

    def close(self) -> None:
        self.stop()
        if self._idle:
            self._idle.kill()

    def _give_turn(self, name: str | None) -> None:
        if self._busy:
            self._busy.kill()
        self._turn, self._busy = name, None

    def _answer(self, job: Callable[[], Json], name: str) -> Json:
        with self._lock:
            if name != self._turn:
                raise QueryError(_STOPPED)
            child = self._busy = self._idle or Child()
            self._idle = None
        try:
            return child.run(job, self._timeout)
        except TimeoutError:
            self.stop(name)
            raise QueryError(
                f"{_STOPPED} after {self._timeout:g} s", "narrow it, or raise --timeout"
            ) from None
        except ChildEndedError:
            if name != self._turn:
                raise QueryError(_STOPPED) from None
            self.stop(name)
            raise QueryError("the query crashed or ran out of memory", "narrow it") from None
        finally:
            with self._lock:
                if self._busy is child:
                    self._idle, self._busy = child, None


def _without_sources(table: Table) -> Table:
    """All that a content tree needs, which is far less to send."""
    grid = Grid(table.number, ())
    return replace(table, grid=grid, evidence=(), printed=(), setting=Setting(), label_reader=None)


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
