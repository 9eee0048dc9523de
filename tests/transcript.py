"""Runs the examples of a Markdown page, in order, in one folder.

In a ```console block, a line that starts with `$ ` is run by bash, with any `> ` lines after it
and lines that a backslash continues. The lines after that are its stdout and stderr, where `...`
stands for anything. A ```pycon block is a doctest. Other blocks are not run.
"""

import contextlib
import doctest
import os
import re
import subprocess
import sysconfig
import textwrap
from dataclasses import dataclass

PROGRAMS = {"xmllint": "libxml2-utils", "xsltproc": "xsltproc", "sqlite3": "sqlite3"}

_BLOCK = re.compile(r"^( *)```(console|pycon)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
_FLAGS = doctest.ELLIPSIS | doctest.DONT_ACCEPT_TRUE_FOR_1
_AFTER_EACH = r'_status=$?; printf "\036%s\036" $_status; (exit $_status)'


@dataclass
class Step:
    command: str
    expected: str = ""


def run_page(page, folder, program):
    text = page.read_text(encoding="utf-8")
    names = {}
    for block in _BLOCK.finditer(text):
        body, line = textwrap.dedent(block[3]), text.count("\n", 0, block.start()) + 1
        if block[2] == "pycon":
            _run_python(body, names, folder, page, line)
            continue
        for name, package in PROGRAMS.items():
            if re.search(rf"^\$ .*\b{name} ", body, re.MULTILINE):
                program(name, package)
        _run_shell(_steps(body), folder, f"{page.name}:{line}")


def _steps(body):
    steps = []
    for line in body.splitlines():
        if line.startswith("$ "):
            steps.append(Step(line[2:]))
        elif not steps[-1].expected and (line[:2] in ("> ", ">") or steps[-1].command[-1] == "\\"):
            steps[-1].command += "\n" + re.sub(r"^> ?", "", line)
        else:
            steps[-1].expected += line + "\n"
    return steps


def _run_shell(steps, folder, where):
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    done = subprocess.run(
        ["bash", "-c", "".join(f"{step.command}\n{_AFTER_EACH}\n" for step in steps)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=folder,
        env={**os.environ, "PATH": path, "COLUMNS": "100"},
        timeout=300,
        check=False,
    )
    *results, rest = done.stdout.decode().split("\x1e")
    assert len(results) == 2 * len(steps), f"{where}: the shell stopped early: {rest}"
    for step, printed, status in zip(steps, results[::2], results[1::2], strict=True):
        report = f"{where}: $ {step.command}\nExpected:\n{step.expected}Got ({status}):\n{printed}"
        assert _matches(step.expected, printed), report
        assert "Traceback" not in printed or "--debug" in step.command, report
        if not step.expected.replace("...", "").strip():
            assert status == "0", report


def _matches(expected, printed):
    """A line that is only `...` stands for any lines, whatever its indent."""
    expected = re.sub(r"(?m)^ *\.\.\.$\n?", "...", _trimmed(expected))
    return doctest.OutputChecker().check_output(expected, _trimmed(printed), _FLAGS)


def _trimmed(text):
    return "\n".join(line.rstrip() for line in text.rstrip().splitlines())


def _run_python(body, names, folder, page, line):
    test = doctest.DocTestParser().get_doctest(body, names, page.name, str(page), line)
    report = []
    with contextlib.chdir(folder):
        runner = doctest.DocTestRunner(
            verbose=False, optionflags=_FLAGS | doctest.NORMALIZE_WHITESPACE
        )
        failed, _ = runner.run(test, out=report.append, clear_globs=False)
    names.update(test.globs)
    assert not failed, "".join(report)
