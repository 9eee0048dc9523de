"""Fixtures for every test: system programs, the command line, and the examples."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SLOW_FIXTURES = {"browser", "cli", "cluster", "program", "results_url", "view"}


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parent.parent / "examples"


@pytest.fixture(scope="session")
def program():
    """`program("xmllint", "libxml2-utils")` gives the program's path, or skips the test."""

    def find(name, package):
        return shutil.which(name) or pytest.skip(f"needs {name}: install {package}")

    return find


@pytest.fixture
def cli(tmp_path):
    """`cli("convert", path, input="...", env={...})` runs html2xml in `tmp_path`.

    It gives the finished process, with `stdout` and `stderr` as text. A traceback fails the test.
    """

    def run(*arguments, input=b"", env=None, cwd=tmp_path):
        done = subprocess.run(
            [sys.executable, "-m", "html2xml", *map(str, arguments)],
            input=input.encode() if isinstance(input, str) else input,
            capture_output=True,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            timeout=120,
            check=False,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        if "--debug" not in arguments:
            assert "Traceback" not in done.stderr, done.stderr
            assert "internal error" not in done.stderr, done.stderr
        return done

    return run


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark as slow each test that starts a process, or that tries many random examples."""
    for item in items:
        is_random = getattr(getattr(item, "function", None), "is_hypothesis_test", False)
        if is_random or SLOW_FIXTURES & set(getattr(item, "fixturenames", ())):
            item.add_marker(pytest.mark.slow)


def _fail_skip_in_ci(report):
    """CI installs every program, so a skip there is a test that silently stopped running."""
    if os.environ.get("CI") == "true" and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_skip_in_ci((yield))
