import json
import sqlite3
from contextlib import closing

import pytest

IDENTITY = "--key", "Symbol", "--date", "Date"
PAGE = "<table><caption>Prices</caption><tr><th>Item<th>Price<tr><td>Tea<td>3</table>"


@pytest.fixture
def run(cli):
    return lambda command, *arguments, **more: cli("warehouse", command, "q.db", *arguments, **more)


@pytest.fixture
def quotes(run, examples):
    pages = [examples / f"quotes-{day}.html" for day in (17, 18, 17)]
    done = run("add", *pages, *IDENTITY)
    assert (done.returncode, done.stdout) == (0, "")
    assert done.stderr.splitlines()[2] == f"{pages[2]}: nothing new"
    return pages


def test_both_of_the_papers_queries_answer_once(run, quotes):
    select = "SELECT _.'Change'.X FROM 'Stock Quotes'.'novl'.'Date'.'11/17/98'"
    assert run("query", "--select", select).stdout == (
        "'Stock Quotes'.NOVL.Date.11/17/98.Change.+1/2\n"
    )
    assert run("query", "--select", select, "--to", "jsonl").stdout == '{"X": "+1/2"}\n'
    assert run("sql", "SELECT Change FROM NOVL WHERE Date = '11/17/98'").stdout == "Change\n+1/2\n"


def test_queries_from_files_and_results_to_files(run, quotes, tmp_path):
    (tmp_path / "q.sql").write_text("SELECT max(Last) AS most FROM 'Stock Quotes'")
    (tmp_path / "q.xq").write_text("count(//Last)")
    run("sql", "@q.sql", "-o", "out.jsonl")
    run("export", "--page", 2, "-o", "page.html")
    assert json.loads((tmp_path / "out.jsonl").read_text()) == {"most": 15.75}
    assert (tmp_path / "page.html").read_bytes() == quotes[1].read_bytes()
    assert run("query", "--xquery", "@q.xq").stdout == "2\n"


def test_wrong_usage_exits_with_2_and_no_answer_with_1(run, quotes, tmp_path):
    before = (tmp_path / "q.db").read_bytes()
    for status, *arguments in [
        (2, "query"),
        (2, "list", "--keys", "--sources"),
        (2, "export", "-o", "q.db"),
        (2, "add", quotes[0], "--name", " "),
        (1, "query", "--xpath", "//Absent"),
        (1, "export", "--name", "Absent"),
        (1, "refresh", "absent.html"),
    ]:
        done = run(*arguments)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1), arguments
    assert (tmp_path / "q.db").read_bytes() == before


def test_a_failed_input_does_not_stop_the_others_and_stdin_is_not_refreshed(run):
    done = run("add", "absent.html", "-", input=PAGE)
    assert (done.returncode, done.stderr.splitlines()[1]) == (1, "-: snapshot 1 with 1 new value")
    done = run("refresh")
    assert (done.returncode, done.stderr) == (
        0,
        "warning: q.db: it has no file or URL to refresh\n",
    )


def test_a_forgotten_source_keeps_its_snapshots(run, tmp_path):
    (tmp_path / "a.html").write_text(PAGE)
    run("add", "a.html")
    assert run("refresh", "--quiet").stderr == ""
    (tmp_path / "a.html").unlink()
    assert run("refresh", "--quiet").returncode == 1
    assert run("forget", "./a.html").returncode == run("refresh").returncode == 0
    source = json.loads(run("list", "--sources", "--to", "jsonl").stdout)
    assert (source["snapshots"], source["refresh"], source["error"]) == (1, False, "no such file")


@pytest.mark.parametrize("kind", ["a page", "another database", "a newer warehouse"])
def test_a_wrong_file_is_refused_untouched(run, tmp_path, kind):
    path = tmp_path / "q.db"
    if kind == "a page":
        path.write_text(PAGE)
    else:
        if kind == "a newer warehouse":
            run("add", "-", input=PAGE)
        with closing(sqlite3.connect(path)) as db:
            db.executescript("CREATE TABLE t (x); PRAGMA user_version = 999")
    before = path.read_bytes()
    for arguments in ["add", "-"], ["list"]:
        done = run(*arguments, input=PAGE)
        assert done.returncode == 1
        assert ("newer html2xml" if "newer" in kind else "not an html2xml warehouse") in done.stderr
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]
