"""The benchmark measures what it says. No test here judges a time."""

import sys

import pytest

import html2xml
from benchmarks import pages
from benchmarks.process import run


def python(code):
    return [sys.executable, "-c", code]


@pytest.mark.slow
def test_the_peak_is_the_childs_own():
    ballast = b"x" * 200_000_000
    assert run(python("pass")).cost.megabytes < 50
    assert 100 < run(python("b'x' * int(1e8)")).cost.megabytes < len(ballast) / 1e6


def test_bytecode_is_cached_whatever_the_shell_says(monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    assert run(python("import sys; print(sys.dont_write_bytecode)")).output == "False\n"


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on address space")
def test_the_memory_cap_holds():
    done = run(python("b'x' * int(5e8)"), check=False, memory_cap=300_000_000)
    assert (done.status, "MemoryError" in done.output) == (1, True)


def test_a_failed_command_is_never_timed():
    with pytest.raises(SystemExit, match="failed"):
        run(python("raise SystemExit(1)"))


def test_generated_tables_are_converted_whole():
    [table] = html2xml.read_string(pages.page(pages.table(50, 25)))
    assert (len(table.rows), len(table.columns)) in [(50, 25), (50, 24)]  # The key may be a label.
    assert len(html2xml.read_string(pages.page(pages.COVER + pages.tables(7)))) == 7
