"""The arguments as a Windows shell hands them over: with no pattern expanded."""

import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

AS_ON_WINDOWS = """
import os, types, click.core
from html2xml.cli import group, run
click.core.os = group.os = types.SimpleNamespace(**{**vars(os), "name": "nt"})
run()
"""


@pytest.fixture
def windows(examples, tmp_path):
    for name in "a.html", "b.html", "[a].htm", "a.htm":
        shutil.copy(examples / "coffee.html", tmp_path / name)

    def run(*arguments):
        command = [sys.executable, "-c", AS_ON_WINDOWS, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    return run


@pytest.mark.parametrize("xpath", ["/*", "*"])
def test_a_query_is_no_pattern_of_files(windows, xpath):
    assert windows("query", "a.html", "--xpath", xpath).stdout.startswith("<CupsOfCoffee")


def test_patterns_among_inputs_are_expanded(windows):
    lines = windows("tables", "*.html", "[a].htm").stdout.splitlines()
    assert [line for line in lines if ".htm" in line] == ["a.html", "b.html", "[a].htm"]
    assert "*.none: no such file" in windows("tables", "*.none").stderr


def test_a_single_input_may_match_one_file(windows):
    assert windows("tree", "b*").returncode == 0
    assert "2 match *.html" in windows("tree", "*.html").stderr
