import gzip
import json
import subprocess
import sys

import pytest

from html2xml.cli import main


@pytest.fixture
def xmllint(program, tmp_path):
    path = program("xmllint", "libxml2-utils")
    return lambda name: subprocess.run(
        [path, "--valid", "--noout", name],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=False,
    )


@pytest.mark.parametrize("name", ["flies", "coffee"])
def test_the_papers_examples(cli, examples, tmp_path, xmllint, name):
    done = cli("convert", examples / f"{name}.html", "-o", "out.xml")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    _, doctype, body = (tmp_path / "out.xml").read_text().split("\n", 2)
    assert doctype.endswith('SYSTEM "out.dtd">')
    assert body == (examples / f"{name}.xml").read_text()
    verdict = xmllint("out.xml")
    assert (verdict.returncode, verdict.stderr) == (0, "")


def test_the_dtd_refuses_a_copy_without_a_weight(cli, examples, tmp_path, xmllint):
    cli("convert", examples / "flies.html", "-o", "out.xml")
    xml = (tmp_path / "out.xml").read_text()
    (tmp_path / "copy.xml").write_text(xml.replace("<weight>0.003</weight>", ""))
    assert "weight" in xmllint("copy.xml").stderr


@pytest.mark.parametrize(
    ("content", "flags", "status", "words"),
    [
        (None, [], 1, "in.html: no such file; "),
        ("folder", [], 1, "in.html: it is a folder; "),
        (b"", [], 1, "in.html: it is empty; "),
        (b"%PDF-1.4", [], 1, "in.html: it is a PDF, not HTML; "),
        (b"<p>Hello", [], 1, "in.html: no table found; "),
        ("flies", ["--table", 2], 1, "in.html: no table 2: the last is table 1; "),
        ("flies", ["-o", "none/out.xml"], 1, "none/out.xml: cannot write"),
        ("flies", ["-o", "in.html"], 2, "in.html: it is an input too; "),
        ("flies", ["--max-input-bytes", 9], 1, "--max-input-bytes"),
        ("flies", ["--table", 0], 2, "--table"),
        ("flies", ["--css", "a[["], 2, "a[["),
        ("flies", ["--shape", "flat"], 2, "html2xml convert --help"),
        ("flies", ["--mapping", "none.toml"], 2, "none.toml"),
        ("flies", ["--header", "secret"], 2, "NAME: VALUE"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_the_old_output(
    cli, examples, tmp_path, content, flags, status, words
):
    source = tmp_path / "in.html"
    if content == "folder":
        source.mkdir()
    elif content is not None:
        source.write_bytes(
            (examples / "flies.html").read_bytes() if content == "flies" else content
        )
    (tmp_path / "out.xml").write_text("old")
    done = cli("convert", "in.html", "-o", "out.xml", *flags)
    [line] = done.stderr.splitlines()
    assert words in line
    assert "secret" not in line
    assert (done.returncode, done.stdout) == (status, "")
    assert (tmp_path / "out.xml").read_text() == "old"
    assert {path.name for path in tmp_path.iterdir()} <= {"in.html", "out.xml"}


def test_the_good_inputs_are_still_converted(cli, examples, tmp_path, xmllint):
    done = cli("convert", "a.html", examples / "flies.html", "b.html", "-o", "out.xml")
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 2)
    assert "<Tables>" in (tmp_path / "out.xml").read_text()
    assert xmllint("out.xml").stderr == ""


def test_gzip_from_stdin_to_utf_8_in_any_locale(cli):
    page = "<table><tr><th>Dish<th>Price<tr><td>Crème<td>€7<tr><td>Tea<td>€2</table>"
    env = {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    done = cli("convert", "-", "--to", "jsonl", input=gzip.compress(page.encode()), env=env)
    first = json.loads(done.stdout.splitlines()[0])
    assert (first["source"], first["row_path"], first["text"]) == ("-", ["Crème"], "€7")


@pytest.mark.parametrize("out", ["-", "/dev/stdout"])
def test_stdout_by_name_has_an_internal_dtd_and_the_same_bytes(cli, examples, tmp_path, out):
    named = cli("convert", examples / "results.html", "-o", out, env={"PYTHONHASHSEED": "1"})
    plain = cli("convert", examples / "results.html", env={"PYTHONHASHSEED": "2"})
    assert "<!DOCTYPE Tables [" in named.stdout
    assert named.stdout == plain.stdout
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", [["convert"], ["convert", "--to", "csv"], ["tree"]])
@pytest.mark.slow
def test_a_closed_pipe_gets_one_line(examples, command):
    with subprocess.Popen(
        [sys.executable, "-m", "html2xml", *command, "-"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        process.stdout.close()
        process.stdin.write((examples / "flies.html").read_bytes())
        process.stdin.close()
        [line] = process.stderr.read().decode().splitlines()
    assert "pipe closed" in line
    assert process.returncode == 1


@pytest.mark.parametrize("line", ["--debug convert none.html", "convert none.html --debug"])
def test_debug_shows_the_traceback(cli, line):
    done = cli(*line.split())
    assert "Traceback" in done.stderr
    assert done.returncode == 1


def test_a_plain_conversion_imports_no_heavy_library(cli, examples):
    done = cli("convert", examples / "flies.html", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "selectolax" in imported
    assert not {"lxml", "rich", "httpx", "babel", "pandas", "lark", "html5lib"} & imported


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("tr", {"tree", "transform"}),
        ("convert --sh", {"--shape"}),
        ("convert --shape r", {"records"}),
    ],
)
def test_shell_completion(cli, words, expected):
    env = {
        "_HTML2XML_COMPLETE": "bash_complete",
        "COMP_WORDS": f"html2xml {words}",
        "COMP_CWORD": str(len(words.split())),
    }
    assert set(cli(env=env).stdout.replace("plain,", "").split()) == expected


def test_help_lists_every_command(cli):
    text = cli("--help").stdout
    assert all(f"\n  {name} " in text for name in main.entries)
