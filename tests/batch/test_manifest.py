"""The manifest is a stored format."""

import json
import sqlite3
from contextlib import closing, contextmanager

import pytest

from html2xml.batch.manifest import opened
from html2xml.batch.record import Record
from html2xml.model.errors import OutputError
from tests.batch.support import manifest, results

VERSION_1 = (
    b'{"version": 1, "input": "q1/a.htm", "status": "ok", "outputs": {"q1/a.htm.xml": 210},'
    b' "tables": 2, "records": null, "warnings": ["table 1: odd"], "error": null, "seconds": 0.5,'
    b' "stale": [], "size": 99, "stamp": "1/2", "sha256": "ab", "settings": "cd"}\n'
)
RECORD = Record(
    "q1/a.htm",
    "ok",
    {"q1/a.htm.xml": 210},
    2,
    None,
    ["table 1: odd"],
    None,
    0.5,
    [],
    99,
    "1/2",
    "ab",
    "cd",
)


@contextmanager
def holding(folder, data):
    (folder / "manifest.jsonl").write_bytes(data)
    with closing(sqlite3.connect("")) as index, opened(folder, index) as book:
        yield book


@pytest.mark.parametrize(
    "data",
    [
        VERSION_1,
        b"\xef\xbb\xbf" + VERSION_1.replace(b"\n", b"\r\n\r\n"),
        VERSION_1.replace(b'"ok"', b'"failed"') + VERSION_1,
        VERSION_1.replace(b'"size"', b'"added later": 1, "size"'),
        json.dumps(json.loads(VERSION_1), sort_keys=True).encode(),
    ],
)
def test_version_1_opens(data, tmp_path):
    with holding(tmp_path, data) as book:
        assert (book.visit("q1/a.htm"), book.damaged_lines) == (RECORD, 0)


@pytest.mark.parametrize("before", [b"", VERSION_1])
@pytest.mark.slow
def test_a_line_torn_anywhere_costs_that_line_alone(before, tmp_path):
    last = VERSION_1.replace(b"a.htm", b"b.htm")
    for torn in [*(last[:cut] for cut in range(1, len(last) - 1)), b"\0" * 50]:
        with holding(tmp_path, before + torn) as book:
            book.add(Record("c.htm", "failed"))
            # As a killed run would leave it.
            assert list(manifest(tmp_path)) == ["q1/a.htm"] * bool(before) + ["c.htm"]
            assert book.damaged_lines == 1


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (VERSION_1.replace(b'"version": 1', b'"version": 2'), "upgrade html2xml"),
        (b'{"url": "a", "key": "b"}\n', "not a manifest"),
        (b'{"version": 1, "files": []}\n', "not a manifest"),
        (b"My notes\n", "not a manifest"),
    ],
)
def test_a_newer_or_foreign_file_is_left_as_it_is(data, words, tmp_path):
    with pytest.raises(OutputError, match=words), holding(tmp_path, data):
        pass
    assert (tmp_path / "manifest.jsonl").read_bytes() == data


def test_the_file_of_a_torn_line_is_done_again(pages, out, run):
    run()
    before, path = results(out), out / "manifest.jsonl"
    path.write_bytes(path.read_bytes()[:-20])
    said = run()
    assert "a damaged line was dropped\n3 files: 1 done, 2 up to date\n" in said
    assert (results(out), len(manifest(out))) == (before, 3)


def test_an_edited_manifest_cannot_remove_other_files(pages, out, run):
    run()
    record = manifest(out)["a.htm"] | {"stale": ["../in/a.html", "a.html.xml"]}
    with (out / "manifest.jsonl").open("a") as file:
        print(json.dumps(record), file=file)
    run("--include", "a.htm", "--typed")
    assert (pages / "a.html").exists()
    assert (out / "a.html.xml").exists()
