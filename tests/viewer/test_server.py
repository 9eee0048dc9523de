"""The server's guards, and queries in their child process."""

import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor, wait
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest

from html2xml.cli.view import view as view_command
from tests.viewer.support import ENDLESS


def send(url, route="", form=None, headers=None, path=None):
    address = urlsplit(url)
    connection = HTTPConnection(address.netloc, timeout=60)
    method, body = ("GET", None) if form is None else ("POST", urlencode(form))
    connection.request(method, path or address.path + route, body, headers or {})
    response = connection.getresponse()
    response.text = response.read().decode()
    connection.close()
    return response


def query(url, language, text, **more):
    return json.loads(
        send(url, "query", {"table": 2, "language": language, "text": text, **more}).text
    )


def test_the_page_is_on_loopback_under_a_strict_policy(results_url):
    assert urlsplit(results_url).hostname == "127.0.0.1"
    response = send(results_url)
    policy = response.headers["Content-Security-Policy"]
    assert response.status == 200
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("path", ["/", "/table?table=2", "/wrong/table?table=2", "/%C3%A9/"])
def test_nothing_is_served_without_the_token(results_url, path):
    response = send(results_url, path=path)
    assert (response.status, "Flour" in response.text) == (403, False)


def test_each_viewer_has_its_own_token(results_url, view, examples):
    other = view(examples / "flies.html")
    assert send(other, path=urlsplit(results_url).path).status == 403


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.example"}, 403),
        ({"Host": "127.0.0.1.other.example"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:8000", "Origin": "http://localhost:8001"}, 403),
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 200),
    ],
)
def test_host_and_origin_are_checked(results_url, headers, status):
    assert send(results_url, "table?table=2", headers=headers).status == status
    assert send(results_url, "stop", {}, headers).status == status


@pytest.mark.parametrize("route", ["flies.html", "../flies.html", "static/app.js", "query"])
def test_no_file_is_served(results_url, route):
    assert send(results_url, route).status == 404


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ("table?table=9", "no table 9"),
        ("table?table=2&header_rows=-1", "header rows takes a whole number"),
        ("xml?table=2&shape=round", "use tree, records, cells"),
        ("download?table=2&kind=pdf", "no download 'pdf'; use xml, "),
    ],
)
def test_a_wrong_request_gets_its_cause(results_url, route, cause):
    response = send(results_url, route)
    assert response.status == 400
    assert cause in response.text


def test_a_query_follows_the_controls_and_the_scope(results_url):
    assert query(results_url, "xpath", "name(/*/*[1])", transpose="true")["rows"] == [["_2024"]]
    assert query(results_url, "xpath", "count(//Table)", shape="records")["rows"] == [["1"]]
    everywhere = query(results_url, "xpath", "count(//Table)", shape="records", scope="all")
    assert everywhere["rows"] == [["2"]]
    assert "--table" not in everywhere["command"]


def test_only_the_first_answers_are_sent(results_url):
    result = query(results_url, "xpath", "1 to 2000")
    assert (result["count"], len(result["rows"])) == (2000, 500)


@pytest.mark.parametrize("language", ["xpath", "xquery"])
@pytest.mark.parametrize("function", ["doc", "unparsed-text"])
def test_a_query_cannot_read_a_file(results_url, tmp_path, language, function):
    (tmp_path / "own.xml").write_text("<a>private words</a>")
    result = query(results_url, language, f"{function}('{(tmp_path / 'own.xml').as_uri()}')")
    assert "error" in result
    assert "private words" not in json.dumps(result)


@pytest.mark.parametrize("language", ["xpath", "xquery", "select"])
def test_no_error_advises_a_flag_that_the_viewer_lacks(results_url, language):
    texts = ["$limit", "doc('own.xml')", "unparsed-text('own.txt')", "collection('.')", "//Flor"]
    texts += ["SELECT *.$name.X", "declare variable $a external; $a", "sum(//Flour/*)"]
    errors = " ".join(query(results_url, language, text)["error"] for text in texts)
    flags = {flag for option in view_command.params for flag in option.opts}
    assert set(re.findall(r"(?<= )--?[a-z][a-z-]*", errors)) <= flags


def test_a_long_query_is_stopped_and_the_viewer_goes_on(view, examples):
    url = view(examples / "results.html", "--timeout", 2)
    assert "stopped after 2 s" in query(url, "xpath", ENDLESS)["error"]
    assert query(url, "xpath", "/Results/Sales/Flour/_2024")["rows"][0][0] == "$1,250"


def test_the_viewer_answers_while_a_query_runs_and_stops_it_on_request(results_url):
    with ThreadPoolExecutor() as pool:
        running = pool.submit(query, results_url, "xpath", ENDLESS)
        assert send(results_url, "table?table=3").status == 200
        assert not running.done()
        while not wait([running], timeout=0.2).done:
            send(results_url, "stop", {})
    assert running.result()["error"] == "the query was stopped"


def test_a_busy_port_gets_a_clear_message(cli, examples):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = cli("view", examples / "flies.html", "--no-browser", "--port", port)
    assert done.returncode == 1
    assert done.stderr.startswith(f"error: port {port} is in use; name another with --port")


def test_the_browser_is_opened_at_the_address(cli, examples, tmp_path):
    """This browser notes its argument, then ends the viewer as Ctrl-C would."""
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$1" > opened\nkill -TERM $PPID\n')
    browser.chmod(0o755)
    done = cli("view", examples / "flies.html", env={"BROWSER": str(browser)})
    assert (done.returncode, done.stdout) == (0, (tmp_path / "opened").read_text())
