"""Whose turn it is, while a large table is still being written for a query."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest

from html2xml.api.queries import Question
from html2xml.model.options import ReadOptions
from html2xml.viewer.choice import Choice
from html2xml.viewer.queries import Queries
from html2xml.viewer.session import Session
from tests.viewer.support import ENDLESS, MANY

pytestmark = pytest.mark.slow

STOPPED = "the query was stopped"


class SlowSession(Session):
    """It writes a table only when it is let."""

    def __init__(self):
        super().__init__(MANY.encode(), ReadOptions())
        self.is_writing, self.may_go_on = Event(), Event()

    def rendered(self, *arguments):
        self.is_writing.set()
        self.may_go_on.wait()
        return super().rendered(*arguments)


@pytest.fixture
def queries():
    with closing(Queries(timeout=60)) as queries:
        yield queries


def answer(queries, text, name, session=None):
    session = session or Session(MANY.encode(), ReadOptions())
    result = queries.run(session, Question("xpath", text), Choice(1), name)
    return result.get("error") or result["rows"][0][0]


def test_a_stop_counts_before_its_query_has_started(queries):
    slow = SlowSession()
    with ThreadPoolExecutor() as pool:
        running = pool.submit(answer, queries, "1", "early", slow)
        slow.is_writing.wait()
        queries.stop()
        slow.may_go_on.set()
    assert running.result() == STOPPED


def test_a_stop_may_overtake_its_query_and_harms_no_other(queries):
    slow = SlowSession()
    with ThreadPoolExecutor() as pool:
        running = pool.submit(answer, queries, "2", "new", slow)
        slow.is_writing.wait()
        queries.stop("late")
        late = answer(queries, "1", "late")
        slow.may_go_on.set()
    assert (late, running.result()) == (STOPPED, "2")


def test_an_earlier_query_cannot_take_the_turn_back(queries):
    first, second = SlowSession(), SlowSession()
    with ThreadPoolExecutor() as pool:
        old = pool.submit(answer, queries, "1", "old", first)
        first.is_writing.wait()
        new = pool.submit(answer, queries, "2", "new", second)
        second.is_writing.wait()
        first.may_go_on.set()
        old.result()
        second.may_go_on.set()
    assert (old.result(), new.result()) == (STOPPED, "2")


def test_a_new_query_ends_an_endless_one(queries):
    slow = SlowSession()
    slow.may_go_on.set()
    with ThreadPoolExecutor() as pool:
        endless = pool.submit(answer, queries, ENDLESS, "endless", slow)
        slow.is_writing.wait()
        assert [answer(queries, f"{n} * 7", f"q{n}") for n in (5, 6)] == ["35", "42"]
    assert endless.result() == STOPPED
