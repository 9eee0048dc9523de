"""A program written against release 0.1.0 keeps working, and what that release stored opens."""

import csv
import json
import shutil
from pathlib import Path

import pytest

import html2xml
from tests.release import promise

RELEASE = Path(__file__).with_name("0.1.0")


def promised(topic):
    return json.loads((RELEASE / f"{topic}.json").read_text())


def within(old, new):
    """A record has all that it had, and perhaps more."""
    return old.items() <= new.items()


@pytest.fixture
def folder(tmp_path, examples):
    """The examples, and what the release stored of them."""
    shutil.copytree(examples, tmp_path, dirs_exist_ok=True)
    return shutil.copytree(RELEASE, tmp_path, dirs_exist_ok=True)


def test_every_flag_takes_what_it_took():
    before, now = promised("flags"), promise.flags()
    for flag, took in before.items():
        takes = now[flag]
        assert takes["values"] in (took["values"], -1), flag
        assert takes.get("repeats", False) >= took.get("repeats", False), flag
        assert takes.get("required", False) <= took.get("required", False), flag
        assert set(takes.get("choices", ())) >= set(took.get("choices", ())), flag
    commands = {flag.removesuffix(" --debug") for flag in before if flag.endswith(" --debug")}
    for flag in now.keys() - before.keys():
        command = flag.partition(" -")[0].partition(" argument")[0]
        assert not (command in commands and now[flag].get("required")), flag


def test_every_call_still_fits():
    now = promise.signatures()
    for name, before in promised("signatures").items():
        by_place = [each for each in before if each[1].startswith("POSITIONAL")]
        assert now[name][: len(by_place)] == by_place, name
        assert [each for each in before if each not in now[name]] == [], name
        assert all(default for *_, default in (x for x in now[name] if x not in before)), name


def test_no_public_name_is_gone():
    now = promise.names()
    for place, before in promised("names").items():
        assert set(before) - set(now[place]) == set(), place


def test_tuples_grow_only_at_the_end():
    now = promise.tuple_fields()
    for name, before in promised("tuple-fields").items():
        assert now[name][: len(before)] == before, name


@pytest.mark.slow
@pytest.mark.parametrize(("command", "before"), promised("output-fields").items())
def test_json_and_csv_grow_only_at_the_end(command, before, folder):
    now = promise.output_fields(command, folder)
    assert {path: now[path][: len(fields)] for path, fields in before.items()} == before


@pytest.mark.slow
def test_the_viewer_answers_on_its_routes():
    assert promise.routes() == promised("routes")


@pytest.mark.slow
def test_a_stored_warehouse_is_whole_and_knows_its_values(folder):
    export = promise.READING[0]
    promise.run(promise.STORING[0], folder)
    before, now = promised("read-back")[export], promise.run(export, folder).splitlines()
    for old, new in zip(before, now, strict=True):
        assert within(json.loads(old), json.loads(new))


@pytest.mark.slow
def test_a_stored_filings_database_is_whole_and_takes_more(folder):
    promise.run("sec extract filings/quill-proxy-2024.txt --into filings.db", folder)
    before, now = promised("filings"), promise.filings_in(folder / "filings.db")
    for table, rows in before.items():
        assert all(any(within(old, new) for new in now[table]) for old in rows), table
    assert len(now["filings"]) == len(before["filings"]) + 1


@pytest.mark.slow
def test_a_batch_goes_on_from_a_stored_manifest(folder):
    manifest = folder / "batch/manifest.jsonl"
    [before] = map(json.loads, manifest.read_text().splitlines())
    (folder / "queries" / before["input"]).rename(folder / "queries/renamed.html")
    promise.run("batch queries -o batch", folder)
    kept, added = map(json.loads, manifest.read_text().splitlines())
    assert within(before, kept)
    assert (added["input"], added["status"]) == ("renamed.html", "ok")
    assert list(added)[: len(before)] == list(before)


def test_stored_cells_xml_is_valid_and_reads_the_same():
    assert html2xml.validate(RELEASE / "cells.xml", "cells") == []
    lines = html2xml.transform(RELEASE / "cells.xml", "csv").splitlines()
    before = promised("read-back")[promise.READING[1]]
    for old, new in zip(csv.reader(before), csv.reader(lines), strict=True):
        assert new[: len(old)] == old
