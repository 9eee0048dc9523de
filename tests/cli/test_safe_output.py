"""A command harms no file that it reads, and leaves nothing behind when it is stopped."""

import shutil
import signal
import subprocess
import sys
import time

import pytest

import html2xml

MAPPING = '[columns]\nYear = ["2024"]\n'


@pytest.fixture
def page(examples, tmp_path):
    return shutil.copy(examples / "filings/harbor-proxy-2024.htm", tmp_path / "a.html")


@pytest.mark.parametrize(
    "command",
    [
        "convert a.html -o",
        "convert a.html --xsd",
        "tables a.html -o",
        "tree a.html -o",
        "query a.html --xpath 1 -o",
        "transform a.html --xslt csv -o",
        "schema a.html --to dtd -o",
        "sec extract a.html -o",
        "view a.html --export",
    ],
)
def test_the_mapping_is_not_overwritten(command, cli, page, tmp_path):
    (mapping := tmp_path / "m.toml").write_text(MAPPING)
    done = cli(*command.split(), "./m.toml", "--mapping", "m.toml")
    assert (done.returncode, mapping.read_text()) == (2, MAPPING)
    assert "m.toml: it is an input too" in done.stderr
    assert sorted(tmp_path.iterdir()) == [page, mapping]


def test_the_library_does_not_overwrite_the_mapping(page, tmp_path):
    (mapping := tmp_path / "m.toml").write_text(MAPPING)
    with pytest.raises(html2xml.UsageError, match="input too"):
        html2xml.convert(page, mapping, mapping=mapping)
    assert mapping.read_text() == MAPPING


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_stopped_run_leaves_the_old_file_and_no_other(number, page, tmp_path):
    (out := tmp_path / "out.xml").write_text("old")
    command = [sys.executable, "-m", "html2xml", "convert", page, "-", "-o", out]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    ) as process:
        while not any(tmp_path.glob(".*.tmp")):  # Then it waits for its second input.
            assert process.poll() is None
            time.sleep(0.01)
        process.send_signal(number)
        assert process.wait(60) == -number
    assert (sorted(tmp_path.iterdir()), out.read_text()) == ([page, out], "old")


def test_repair_prints_no_control_character(cli):
    done = cli("repair", "-", input="<p title='\x9b'>a\x9b31m\x7f<!-- \x9b --><x\x9b>\x1b")
    assert (done.stdout + done.stderr).replace("\n", "").isprintable()
    assert '<p title="&#x9B;">a&#x9B;31m&#x7F;' in done.stdout


IMPORTING = """<stylesheet version="1.0" xmlns="http://www.w3.org/1999/XSL/Transform">
<import href="base.xsl"/></stylesheet>"""


def test_an_imported_stylesheet_is_not_overwritten(cli, page, tmp_path):
    (tmp_path / "main.xsl").write_text(IMPORTING)
    (tmp_path / "base.xsl").write_text(base := IMPORTING.replace('<import href="base.xsl"/>', ""))
    done = cli("convert", page, "--xslt", "main.xsl", "--allow-files", "-o", "base.xsl")
    assert (done.returncode, (tmp_path / "base.xsl").read_text()) == (2, base)
