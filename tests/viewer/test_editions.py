"""A new page shows the input as it now is, or says that it does not."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from html2xml.api.options import options_from
from html2xml.viewer.editions import Editions
from tests.viewer.support import DOUBTED, MANY, saved

READ_AGAIN = "The input has changed, and was read again."


def new_page(editions):
    """The first table's first value, and the notice."""
    edition, notice = editions.for_new_page()
    cell = next(edition.views.session.document[0].cells())
    return (cell.column_path[0], cell.text), notice


def test_an_unchanged_file_is_not_read_again(tmp_path):
    editions = Editions(str(saved(tmp_path, MANY)), options_from({}))
    assert editions.for_new_page() == editions.for_new_page() == (editions.current, "")
    assert editions.is_current(1)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("page.html", DOUBTED, ("Inward", "1")),
        ("page.css", "b { display: inline }", ("Inward", "33 new")),
        ("names.toml", "[columns]\nReceived = ['In']", ("Received", "33")),
        ("recipe.toml", "[[table]]\ntable = 3", ("Inward", "5")),
    ],
)
def test_an_edit_of_any_file_that_was_read_is_followed(name, text, expected, tmp_path):
    markup = "<link rel=stylesheet href=page.css>" + MANY.replace(">33<", ">33 <b>new</b><")
    saved(tmp_path, "b { display: none }", "page.css")
    flags = {
        "mapping": saved(tmp_path, "[columns]\nInward = ['In']", "names.toml"),
        "recipe": saved(tmp_path, "[[table]]\nmatch = 'fraîche'", "recipe.toml"),
    }
    if name == "page.html":
        del flags["recipe"]
    editions = Editions(str(saved(tmp_path, markup)), options_from(flags))
    assert new_page(editions) == (("Inward", "33"), "")
    saved(tmp_path, text, name)
    assert not editions.is_current(1)
    assert new_page(editions) == (expected, READ_AGAIN)
    assert (editions.is_current(1), editions.is_current(2)) == (False, True)


def test_an_input_that_now_fails_is_shown_as_it_was(tmp_path):
    path = saved(tmp_path, MANY)
    editions = Editions(str(path), options_from({"strict": True}))
    path.unlink()
    value, notice = new_page(editions)
    assert value == ("In", "33")
    assert "as it was at" in notice and "no such file" in notice
    saved(tmp_path, DOUBTED)
    assert new_page(editions) == (("In", "1"), READ_AGAIN)


def test_a_reload_fetches_a_url_again(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    saved(tmp_path, MANY)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        editions = Editions(f"http://127.0.0.1:{server.server_port}/page.html", options_from({}))
        saved(tmp_path, DOUBTED)
        values = [new_page(editions)[0] for _ in range(2)]
        server.shutdown()
    assert values == [("In", "33"), ("In", "1")]
