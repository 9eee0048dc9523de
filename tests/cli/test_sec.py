import gzip
import json
import shutil
import sqlite3
from contextlib import closing

import pytest
import xmlschema

from html2xml.model.bundled import bundled


@pytest.fixture
def folder(examples, tmp_path):
    return shutil.copytree(examples / "filings", tmp_path / "filings")


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def test_a_folder_gives_valid_xml(cli, folder):
    done = cli("sec", "extract", folder)
    assert (done.returncode, done.stderr, done.stdout.count("<filing ")) == (0, "", 3)
    xmlschema.validate(done.stdout, bundled("schemas") / "sec.xsd")


def test_a_folder_is_read_at_any_depth_but_for_other_files(cli, folder, tmp_path):
    (folder / "old").mkdir()
    (folder / "old/A.HTM.gz").write_bytes(
        gzip.compress((folder / "harbor-8k-2024.htm").read_bytes())
    )
    (folder / "._harbor.htm").write_bytes(b"\0")
    (folder / "logo.png").write_bytes(b"\x89PNG")
    assert cli("sec", "extract", "filings", "-o", "out.jsonl").returncode == 0
    forms = [filing["form"] for filing in lines((tmp_path / "out.jsonl").read_text())]
    assert forms == ["8-K", "DEF 14A", "8-K", "DEF 14A"]


def test_one_bad_input_does_not_stop_the_rest(cli, folder, tmp_path):
    (folder / "a-recipe.htm").write_text("<p>Boil an egg.</p>")
    (tmp_path / "empty").mkdir()
    done = cli("sec", "extract", "empty", "filings", "absent.htm", "--to", "jsonl")
    assert (done.returncode, len(lines(done.stdout))) == (1, 3)
    causes = ["the folder has no", "not an SEC filing", "no such file"]
    assert all(c in line for c, line in zip(causes, done.stderr.splitlines(), strict=True))


@pytest.mark.parametrize("name", ["harbor-proxy-2024.htm", "quill-proxy-2024.txt"])
def test_a_truncated_filing_gives_what_is_there(cli, folder, name):
    done = cli("sec", "extract", "-", "--to", "jsonl", input=(folder / name).read_bytes()[:750])
    (filing,) = lines(done.stdout)
    assert (done.returncode, filing["form"], filing["compensation"]) == (0, "DEF 14A", [])
    assert "cut short" in filing["warnings"][0]
    assert "cut short" in done.stderr


def test_with_no_filing_nothing_is_touched(cli, tmp_path):
    (tmp_path / "out.xml").write_text("earlier")
    assert cli("sec", "extract", "absent.htm", "-o", "out.xml", "--into", "a.db").returncode == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def test_storing_twice_makes_no_duplicates(cli, folder, tmp_path):
    assert cli("sec", "extract", "filings", "--into", "sec.db").stdout == ""
    again = cli("sec", "extract", folder, "--into", "sec.db", "--to", "csv", "--only", "items")
    assert len(again.stdout.splitlines()) == 3
    with closing(sqlite3.connect(tmp_path / "sec.db")) as db:
        counts = "SELECT (SELECT count(*) FROM filings), (SELECT count(*) FROM items)"
        assert db.execute(counts).fetchone() == (3, 2)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--into", "a.db", "--only", "items"], "stores every record"),
        (["--into", "a.db", "-o", "a.db"], "the same file"),
        (["-o", "filings/harbor-8k-2024.htm"], "an input too"),
    ],
)
def test_flags_that_would_lose_data(cli, folder, flags, cause):
    done = cli("sec", "extract", "filings", *flags)
    assert done.returncode == 2
    assert cause in done.stderr
