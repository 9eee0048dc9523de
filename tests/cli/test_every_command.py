"""What holds from one command to the next."""

import os
import subprocess
import sys
from contextlib import suppress

import pytest

PAGE = "<table><tr><th>Mill<th>Tons<tr><td>Quay<td>31<tr><td>Upland<td>12</table>"


@pytest.fixture(autouse=True)
def page(tmp_path):
    (tmp_path / "a.html").write_text(PAGE)


@pytest.mark.parametrize("command", ["tables", "tree"])
def test_a_file_gets_what_stdout_would(cli, tmp_path, command):
    assert cli(command, "a.html", "-o", "out.txt").stdout == ""
    assert (tmp_path / "out.txt").read_text() == cli(command, "a.html").stdout != ""
    assert cli(command, "gone.html", "-o", "out.txt").returncode == 1
    assert (tmp_path / "out.txt").read_text() != ""
    assert cli(command, "a.html", "-o", "a.html").returncode == 2


def test_the_suffix_chooses_the_format_of_a_listing(cli, tmp_path):
    cli("tables", "a.html", "-o", "out.ndjson")
    assert (tmp_path / "out.ndjson").read_text().startswith('{"source": "a.html"')


@pytest.mark.parametrize("command", [["convert"], ["tables"], ["query", "--xpath", "//Tons"]])
def test_a_suffix_of_another_format_is_warned_of(cli, command):
    done = cli(*command, "a.html", "-o", "out.xls")
    assert done.returncode == 0
    assert "out.xls: the format is" in done.stderr
    assert cli(*command, "a.html", "-o", "out.json", "--to", "jsonl").stderr == ""
    assert cli(*command, "a.html", "-o", "year.2024").stderr == ""


def test_csv_has_no_shape(cli):
    assert "--xslt csv" in cli("convert", "a.html", "--to", "csv", "--shape", "records").stderr


def test_a_root_is_the_same_in_schema_query_and_transform(cli, tmp_path):
    cli("schema", "a.html", "--root", "Mills", "-o", "a.xsd")
    query = ["--xpath", "sum(/Mills//Tons/@value)", "--schema", "a.xsd"]
    assert cli("query", "a.html", "--root", "Mills", *query).stdout == "43\n"
    (tmp_path / "root.xsl").write_text(
        '<stylesheet version="1.0" xmlns="http://www.w3.org/1999/XSL/Transform">'
        '<output method="text"/><template match="*"><value-of select="name()"/></template>'
        "</stylesheet>"
    )
    assert cli("transform", "a.html", "--root", "Mills", "--xslt", "root.xsl").stdout == "Mills"


@pytest.mark.parametrize(
    "command",
    [
        ["schema"],
        ["query", "--xpath", "1"],
        ["query", "--select", "SELECT *.X"],
        ["transform", "--xslt", "csv"],
    ],
)
def test_flags_that_xml_cannot_obey_are_warned_of(cli, command):
    cli("convert", "a.html", "--shape", "cells", "-o", "a.xml")
    assert cli(*command, "a.xml").stderr == ""
    done = cli(*command, "a.xml", "--table", "1", "--apply-scale")
    assert "a.xml: XML is taken as it is, without --table, --apply-scale" in done.stderr


def test_the_bundled_schemas_have_names(cli, examples):
    cli("convert", "a.html", "--shape", "cells", "--doctype", "none", "-o", "a.xml")
    cli("sec", "extract", examples / "filings", "-o", "sec.xml")
    assert "--schema sec" in cli("validate", "sec.xml").stderr
    assert cli("validate", "sec.xml", "--schema", "sec").returncode == 0
    assert cli("validate", "a.xml", "--schema", "cells").returncode == 0
    assert cli("validate", "a.xml", "--schema", "sec").returncode == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, where a name is any bytes")
def test_a_dtd_is_found_whatever_its_name_and_the_locale(cli):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for name, env in (os.fsdecode(b"caf\xe9.xml"), {}), ("café.xml", ascii_only):
        cli("convert", "a.html", "-o", name, env=env)
        assert cli("validate", name, env=env).stdout.endswith(": valid\n")


def test_an_argument_that_is_no_text(cli):
    cli("warehouse", "add", "a.db", "a.html")
    done = cli("warehouse", "history", "a.db", os.fsdecode(b"Qu\xe4y"))
    assert (done.returncode, "UTF-8" in done.stderr) == (2, True)


def test_a_warehouse_query_spares_its_own_file(cli, tmp_path):
    cli("warehouse", "add", "a.db", "a.html")
    (tmp_path / "q.sql").write_text("SELECT 1")
    assert cli("warehouse", "sql", "a.db", "@q.sql", "-o", "q.sql").returncode == 2
    assert (tmp_path / "q.sql").read_text() == "SELECT 1"


def test_help_is_no_command(cli):
    assert "`html2xml convert --help`" in cli("help", "convert").stderr


def test_a_commands_own_flags_come_before_the_shared_ones(cli):
    text = cli("sec", "extract", "--help").stdout.partition("Options:")[2]
    marks = ["--into", "--help", "Reading:", "--table", "Limits:", "--max-cells"]
    assert sorted(marks, key=text.index) == marks


@pytest.mark.parametrize(
    ("words", "completion"),
    [
        ("convert --xslt mark", "plain,markdown"),
        ("transform --xslt my", "file,my"),
        ("validate --schema ce", "plain,cells"),
    ],
)
def test_a_shell_completes_bundled_names_or_else_files(cli, words, completion):
    env = {"_HTML2XML_COMPLETE": "bash_complete", "COMP_WORDS": f"html2xml {words}"}
    assert cli(env={**env, "COMP_CWORD": "3"}).stdout == completion + "\n"


def test_several_inputs_show_progress_on_a_terminal(tmp_path):
    pty = pytest.importorskip("pty", reason="needs a POSIX terminal")
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "html2xml", "convert", "a.html", "gone.html", "-o", "a.xml"]
    env = {**os.environ, "TERM": "xterm"}
    done = subprocess.run(command, cwd=tmp_path, stderr=theirs, env=env, timeout=120, check=False)
    os.close(theirs)
    shown = b""
    with suppress(OSError):  # The end of a terminal's text is an error on Linux.
        while piece := os.read(ours, 1 << 16):
            shown += piece
    os.close(ours)
    assert done.returncode == 1
    assert b"Converting" in shown
    assert b"gone.html: no such file" in shown
