"""`convert` to the wide and binary formats, as a process."""

import io
import os
import subprocess
import sys

import openpyxl
import pytest


def run(*arguments, stdout=subprocess.PIPE):
    command = [sys.executable, "-m", "html2xml", "convert", *map(str, arguments)]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, check=False)


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.XLSX", b"PK"), ("a.parquet", b"PAR1"), ("a.db", b"SQLite"), ("a.txt", b"Name,Cups")],
)
def test_the_suffix_chooses_the_format(name, start, cli, examples, tmp_path):
    done = cli("convert", examples / "coffee.html", "--wide", "-o", name)
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / name).read_bytes().startswith(start)


def test_several_tables_for_stdout_give_one_line_and_no_data(cli, examples):
    done = cli("convert", examples / "results.html", "--wide")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)


def test_a_stack_goes_on_past_a_failed_input(cli, examples):
    done = cli("convert", "absent.html", examples / "coffee.html", "--stack")
    assert (done.returncode, done.stdout.count("coffee.html,")) == (1, 3)


@pytest.mark.slow
@pytest.mark.parametrize("to", ["xlsx", "parquet", "sqlite"])
def test_binary_output_to_a_terminal_is_refused(to, examples):
    master, terminal = os.openpty()
    try:
        done = run(examples / "coffee.html", "--to", to, stdout=terminal)
    finally:
        os.close(terminal)
        os.close(master)
    assert done.returncode == 2
    assert done.stderr.decode().startswith(
        f"error: {to} is not for a terminal; name a file with -o"
    )


@pytest.mark.slow
def test_a_workbook_goes_down_a_pipe_and_is_the_same_each_time(examples):
    first, second = (run(examples / "results.html", "--to", "xlsx").stdout for _ in range(2))
    assert first == second
    assert openpyxl.load_workbook(io.BytesIO(first)).sheetnames == ["Contents", "Results", "Mills"]
