"""Hung files, killed processes and Ctrl-C, on this machine's cores."""

import os
import signal
from contextlib import closing

import psutil
import pytest

from html2xml.api.options import OutputOptions
from html2xml.batch.inputs import Input
from html2xml.batch.job import Request, job_for
from html2xml.batch.lane import Lane
from html2xml.batch.staging import stage_in
from html2xml.model.options import ReadOptions
from tests.batch.support import (
    batch,
    ending,
    fill,
    is_gone,
    manifest,
    needs_proc,
    page,
    reader_of,
    results,
    statuses,
    until,
)

pytestmark = needs_proc

GOOD = dict.fromkeys(["a.htm", "a.html", "2024/q1/b.htm"], "ok")

# Exponential time inside libxslt.
ENDLESS = """<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
<xsl:template match="/"><done/><xsl:if test="//Cups = 999"><xsl:call-template name="spin"/></xsl:if>
</xsl:template>
<xsl:template name="spin"><xsl:param name="n" select="60"/><xsl:if test="$n">
<xsl:for-each select="//Cups"><xsl:call-template name="spin">
<xsl:with-param name="n" select="$n - 1"/></xsl:call-template></xsl:for-each>
</xsl:if></xsl:template></xsl:stylesheet>"""
SPINNING = "--xslt", "endless.xsl", "--dtd", "{name}.dtd"


@pytest.fixture
def pipe(pages):
    """Files of one size go in order of name, so `z.htm` waits behind it."""
    os.mkfifo(pages / "hung.htm")
    (pages / "z.htm").touch()
    return pages / "hung.htm"


@pytest.fixture
def endless(pages, tmp_path):
    """The largest file, so the first."""
    (tmp_path / "endless.xsl").write_text(ENDLESS)
    (pages / "slow.htm").write_text(page(999))


def test_a_hung_file_costs_that_file_alone(endless, out, run):
    said = run(*SPINNING, "--jobs", 1, "--timeout", 3, status=1)
    assert "error: in/slow.htm: not done after 3 s; raise the limit with --timeout\n" in said
    assert statuses(out) == GOOD | {"slow.htm": "timeout"}
    assert len(results(out)) == 2 * len(GOOD)


def test_a_killed_worker_costs_its_file_alone(pipe, tmp_path, out, run):
    with batch(tmp_path, "in", "-o", "out", "--jobs", 1) as process, reader_of(pipe) as worker:
        worker.kill()
        status, said = ending(process)
    assert (status, "in/hung.htm: its process was killed by signal 9" in said) == (1, True)
    assert statuses(out) == GOOD | {"hung.htm": "crashed", "z.htm": "failed"}
    assert "empty" in manifest(out)["z.htm"]["error"]
    pipe.unlink()
    fill(pipe.parent, "hung.htm", "z.htm")
    assert "5 files: 2 done, 3 up to date" in run()


@pytest.mark.slow
def test_a_worker_killed_between_files_costs_nothing(pages, out):
    job = job_for(Request(str(pages), str(out), ReadOptions(), OutputOptions(), 0))
    out.mkdir()
    others = psutil.Process().children()
    with stage_in(out) as stage, closing(Lane(job, stage)) as lane:
        assert lane.run(Input("a.htm")).status == "ok"
        new = set(psutil.Process().children()) - set(others)
        [worker] = [each for each in new if "spawn_main" in " ".join(each.cmdline())]
        worker.kill()
        until(lambda: is_gone(worker))
        assert lane.run(Input("a.html")).status == "ok"


@pytest.mark.parametrize(
    "stop",
    [
        lambda pid: os.killpg(pid, signal.SIGINT),
        lambda pid: [os.killpg(pid, signal.SIGINT) for _ in range(200)],
        lambda pid: os.kill(pid, signal.SIGTERM),
    ],
    ids=["ctrl-c", "ctrl-c-held-down", "kill"],
)
def test_stopping_leaves_no_partial_output_and_no_process(stop, endless, tmp_path, out, run):
    with batch(tmp_path, "in", "-o", "out", "--jobs", 2, *SPINNING) as process:
        log = out / "manifest.jsonl"
        until(lambda: log.exists() and log.read_text().count("\n") == len(GOOD))
        family = psutil.Process(process.pid).children(recursive=True)
        stop(process.pid)
        assert ending(process) == (
            130,
            "out: interrupted with 1 file to do; run it again to go on\n",
        )
        until(lambda: all(map(is_gone, family)))
    assert statuses(out) == GOOD
    assert len(results(out)) == 2 * len(GOOD)


@pytest.mark.slow
def test_ctrl_c_while_workers_start_is_quiet(pipe, tmp_path, out):
    with batch(tmp_path, "in", "-o", "out", "--jobs", 2) as process:
        until(lambda: len(psutil.Process(process.pid).children()) > 1)
        os.killpg(process.pid, signal.SIGINT)
        status, said = ending(process)
    assert (status, len(said.splitlines())) == (130, 1)
    assert not list(out.glob(".*"))


def test_a_killed_run_takes_its_workers_along_and_is_resumed(pipe, tmp_path, out, run):
    with batch(tmp_path, "in", "-o", "out", "--jobs", 1) as process, reader_of(pipe) as worker:
        until(lambda: len(manifest(out)) == len(GOOD))
        assert "another batch is writing here" in run(status=1)
        process.kill()
        until(lambda: is_gone(worker))
    assert list(out.glob(".*"))
    pipe.unlink()
    fill(pipe.parent, "hung.htm", "z.htm")
    assert "5 files: 2 done, 3 up to date" in run()
    assert len(results(out)) == 10


def test_a_file_in_hand_at_ctrl_c_is_not_taken_as_up_to_date(endless, tmp_path, out, run):
    run()
    with batch(tmp_path, "in", "-o", "out", *SPINNING, "--include", "slow.htm") as process:
        until(lambda: "unfinished" in (out / "manifest.jsonl").read_text())
        os.killpg(process.pid, signal.SIGINT)
        ending(process)
    assert statuses(out)["slow.htm"] == "unfinished"
    assert "4 files: 1 done, 3 up to date" in run()
