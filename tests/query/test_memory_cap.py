import resource
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

STYLESHEET = """<a xsl:version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"/>"""


def capped(kind, megabytes, *arguments):
    def cap():
        resource.setrlimit(kind, (megabytes << 20, megabytes << 20))

    command = [sys.executable, "-m", "html2xml", *map(str, arguments)]
    return subprocess.run(command, preexec_fn=cap, capture_output=True, text=True, check=False)


def assert_one_line(done):
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    assert line.startswith("error: ")
    assert "Saxon ran out of memory under a cap" in line


def test_saxon_cannot_start(examples, tmp_path):
    (tmp_path / "a.xsl").write_text(STYLESHEET)
    page = examples / "coffee.xml"
    assert_one_line(capped(resource.RLIMIT_AS, 2000, "query", page, "--xquery", "1"))
    assert_one_line(
        capped(resource.RLIMIT_AS, 2000, "transform", page, "--xslt", tmp_path / "a.xsl")
    )


def test_saxon_runs_out_on_the_way(examples):
    query = "count(reverse((1 to 90000000) ! string(.)))"
    assert_one_line(
        capped(resource.RLIMIT_DATA, 200, "query", examples / "coffee.xml", "--xquery", query)
    )


def test_answers_and_errors_within_the_cap_are_as_without_one(examples):
    start = (resource.RLIMIT_DATA, 1000, "query", examples / "coffee.xml", "--xquery")
    assert capped(*start, "<n>{count(//Cups)}</n>").stdout == "<n>3</n>\n"
    assert "column 1: Cannot find" in capped(*start, "nope(1)").stderr
