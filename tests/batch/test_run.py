"""What a batch writes, and what it says."""

import gzip
import os
import pty
import resource
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest

import html2xml
from tests.batch.support import fill, manifest, page, results, started, statuses


def test_the_tree_is_mirrored_with_the_bytes_of_convert(pages, out, run, tmp_path):
    (pages / "C.HTM.gz").write_bytes(gzip.compress(page(9).encode()))
    fill(pages, "logo.png", ".git/d.html", "._a.htm", "café & <co>.htm")
    said = run()
    names = "a.htm", "a.html", "2024/q1/b.htm", "C.HTM.gz", "café & <co>.htm"
    (tmp_path / "single/2024/q1").mkdir(parents=True)
    for name in names:
        html2xml.convert(pages / name, tmp_path / "single" / f"{name}.xml")
    assert results(out) == results(tmp_path / "single")
    assert statuses(out) == dict.fromkeys(names, "ok")
    assert said.startswith("5 files: 5 done\n5 tables from 0.0 MB in ")
    assert "1 other file passed by" in said
    record = manifest(out)["2024/q1/b.htm"]
    assert record["outputs"] == {n: len(b) for n, b in results(out).items() if "/b.htm" in n}
    assert (record["version"], record["tables"], record["warnings"]) == (1, 1, [])
    assert record["seconds"] > 0


@pytest.mark.parametrize(
    ("flags", "suffix"),
    [
        (["--to", "jsonl"], ".jsonl"),
        (["--to", "csv", "--transpose"], ".csv"),
        (["--shape", "cells", "--doctype", "internal"], ".xml"),
        (["--xslt", "markdown"], ".md"),
        (["--xslt", "html"], ".html"),
        (["--xslt", "csv", "-p", "delimiter", ";"], ".csv"),
    ],
)
def test_flags_are_those_of_convert(flags, suffix, tmp_path, out, run, cli):
    fill(tmp_path / "in", "x/a.htm")
    run(*flags)
    expected = cli("convert", "in/x/a.htm", *flags).stdout.encode()
    assert results(out) == {f"x/a.htm{suffix}": expected}


def test_each_result_can_have_its_schemas(pages, out, run):
    run("--xsd", "{name}.xsd", "--dtd", "{name}.types.dtd", "--include", "2024/*")
    assert sorted(results(out)) == [f"2024/q1/b.htm.{end}" for end in ("types.dtd", "xml", "xsd")]
    assert not html2xml.validate(out / "2024/q1/b.htm.xml")
    assert not html2xml.validate(out / "2024/q1/b.htm.xml", out / "2024/q1/b.htm.xsd")


def test_a_dtd_that_is_not_ours_is_left_alone(pages, out, run):
    out.mkdir()
    (out / "a.htm.dtd").write_text("mine")
    assert "1 file with warnings; see out/manifest.jsonl" in run()
    assert (out / "a.htm.dtd").read_text() == "mine"
    assert "<!DOCTYPE Coffee [" in (out / "a.htm.xml").read_text()
    assert "left alone" in manifest(out)["a.htm"]["warnings"][0]


def test_filings_are_extracted_as_by_sec_extract(tmp_path, examples, out, run, cli):
    shutil.copytree(examples / "filings", tmp_path / "in")
    fill(tmp_path / "in", "page.htm")
    flags = "--to", "csv", "--only", "compensation"
    assert "error: in/page.htm: not an SEC filing" in run("--sec", *flags, status=1)
    name = "harbor-proxy-2024.htm"
    expected = cli("sec", "extract", f"in/{name}", *flags).stdout
    assert results(out)[f"{name}.csv"].decode() == expected
    assert manifest(out)[name]["records"]["compensation"] == len(expected.splitlines()) - 1 > 0


def test_a_bad_file_costs_that_file_alone(pages, out, run):
    (pages / "empty.htm").touch()
    (pages / "report.htm").write_bytes(b"%PDF-1.7")
    (pages / "prose.htm").write_text("<p>No table here.</p>")
    (pages / "deep.htm").write_text("<div>" * 100_000)
    (pages / "dangling.htm").symlink_to("nowhere")
    fill(pages, "n" * 251 + ".htm", "blocked/c.htm")
    out.mkdir()
    (out / "blocked").touch()
    said = run(status=1)
    assert "10 files: 3 done, 1 without a table, 6 failed\n" in said
    assert "error: in/report.htm: it is a PDF, not HTML; save or export it as HTML first\n" in said
    assert "error: in/dangling.htm: no such file" in said
    assert said.count("error: ") == 7
    assert "--max-depth" in manifest(out)["deep.htm"]["error"]
    assert len(results(out)) == 3 * 2 + 1


def test_a_name_that_is_not_utf8_is_remembered(tmp_path, out, run):
    try:
        fill(tmp_path / "in", os.fsdecode(b"caf\xe9.htm"))
    except OSError:
        pytest.skip("needs a file system that takes any bytes in a name")
    run("--to", "jsonl")
    assert list(results(out)) == [os.fsdecode(b"caf\xe9.htm.jsonl")]
    assert run("--to", "jsonl") == "1 file: 1 up to date\n"


def test_results_inside_the_folder_are_not_inputs(pages, cli):
    for summary in "3 files: 3 done", "3 files: 3 up to date":
        done = cli("batch", "in", "-o", "in/2024/../site", "--xslt", "html")
        assert done.stderr.splitlines()[0] == summary


def test_results_may_lie_beside_their_inputs(pages, cli):
    for summary in "3 files: 3 done", "3 files: 3 up to date":
        assert cli("batch", ".", "-o", ".", cwd=pages).stderr.splitlines()[0] == summary
    assert (pages / "2024/q1/b.htm.xml").exists()


def test_no_result_replaces_the_manifest(tmp_path, out, run):
    fill(tmp_path / "in", "manifest")
    assert "would replace the manifest" in run("--include", "*", "--to", "jsonl", status=1)
    assert statuses(out) == {"manifest": "failed"}


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("nowhere -o out", 1, "nowhere: no such folder"),
        ("in/a.htm -o out", 1, "use `html2xml convert`"),
        ("in -o in/a.htm", 2, "-o is not a folder"),
        ("in -o in --xslt html", 2, "could be taken for inputs"),
        ("in -o . --include *", 2, "could be taken for inputs"),
        ("in -o out --include *.xls", 1, "no *.xls files"),
        ("in -o out --xsd all.xsd", 2, "--xsd '{name}.xsd'"),
        ("in -o out --only people", 2, "add --sec"),
        ("in -o out --sec --shape cells", 2, "--shape is for tables"),
        ("in -o out --mapping none.toml", 2, "cannot read the mapping"),
        ("in -o out --xslt none.xsl", 1, "cannot read the stylesheet"),
        ("in -o out --locale zz_ZZ", 2, "zz_ZZ"),
        ("in -o out --css [", 2, "--css"),
    ],
)
def test_a_mistake_is_said_once_and_writes_nothing(arguments, status, words, pages, out, cli):
    done = cli("batch", *arguments.split())
    [line] = done.stderr.splitlines()
    assert (done.returncode, words in line) == (status, True), line
    assert results(out) == {}


@pytest.mark.slow
def test_a_terminal_gets_a_progress_bar(pages, tmp_path):
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "html2xml", "batch", "in", "-o", "out"]
    shown = b""
    with started(command, cwd=tmp_path, stderr=terminal, env=os.environ | {"TERM": "xterm"}):
        os.close(terminal)
        with suppress(OSError):
            while piece := os.read(screen, 4096):
                shown += piece
    os.close(screen)
    assert b"0 of 3 files" in shown
    assert b"3 files: 3 done" in shown


@pytest.mark.slow
def test_a_full_disk_is_named_with_its_remedy(tmp_path):
    fill(tmp_path / "in", *(f"{n}.htm" for n in range(9)))
    done = subprocess.run(
        [sys.executable, "-m", "html2xml", "batch", "in", "-o", "out", "--jobs", "1"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        check=False,
    )
    assert done.returncode == 1
    assert "manifest.jsonl: cannot write: file too large; the disk is full" in done.stderr
