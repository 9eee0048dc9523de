"""A real Dask cluster on loopback, started as the manual says."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from html2xml.api.options import OutputOptions
from html2xml.batch.chunk import convert_chunk
from html2xml.batch.cluster import chunks_of
from html2xml.batch.inputs import Input
from html2xml.batch.job import Request, job_for
from html2xml.model.errors import Html2XmlError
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
    started,
    statuses,
    until,
)

pytestmark = needs_proc

LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"


def dask(folder, *arguments):
    """Its own working folder shows that relative paths are the client's."""
    settings = {"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "1"}
    settings["DASK_TEMPORARY_DIRECTORY"] = str(folder)
    command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
    return started(command, cwd=folder, env=os.environ | settings, stderr=subprocess.DEVNULL)


@contextmanager
def scheduler_in(folder):
    def address():
        with suppress(OSError, ValueError):
            return json.loads((folder / "scheduler.json").read_text())["address"]

    with dask(folder, "scheduler", "--port", 0, "--scheduler-file", "scheduler.json") as process:
        yield process, until(address)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """The flag that leads to it."""
    folder = tmp_path_factory.mktemp("dask")
    with (
        scheduler_in(folder) as (_, address),
        dask(folder, "worker", address, "--nworkers", 2, "--nthreads", 1),
    ):
        yield "--scheduler", address


@pytest.fixture
def many(tmp_path):
    return fill(tmp_path / "in", *(f"{n % 3}/{n}.htm" for n in range(24)))


@pytest.fixture
def pipe(many):
    """The smallest file, so it ends the last chunk, which it shares."""
    fill(many, "last.htm")
    os.mkfifo(many / "hung.htm")
    return many / "hung.htm"


def assert_same_as_local(cli, out, *flags):
    local = out.with_name("local")
    cli("batch", "in", "-o", local, *flags)
    assert results(out) == results(local) != {}
    timeless = [{n: r | {"seconds": 0} for n, r in manifest(f).items()} for f in (out, local)]
    assert timeless[0] == timeless[1]


def others(out):
    return [status for name, status in statuses(out).items() if name != "hung.htm"]


def test_the_bytes_are_those_of_a_local_run(cluster, many, examples, tmp_path, out, run, cli):
    shutil.copytree(examples / "filings", many / "filings")
    (many / "empty.htm").touch()
    (tmp_path / "names.toml").write_text('[columns]\nMugs = ["Cups"]')
    flags = "--mapping", "names.toml", "--shape", "cells"
    assert "error: in/empty.htm: it is empty" in run(*cluster, *flags, status=1)
    assert_same_as_local(cli, out, *flags)
    assert b"Mugs" in results(out)["0/0.htm.xml"]
    assert " done" not in run(*flags, status=1)


def test_a_killed_dask_worker_costs_nothing(cluster, pipe, tmp_path, out, cli):
    with batch(tmp_path, "in", "-o", "out", *cluster) as process, reader_of(pipe) as reader:
        pipe.unlink()
        pipe.write_text(page())
        reader.parent().kill()
        assert ending(process)[0] == 0
        until(lambda: is_gone(reader))
    assert set(statuses(out).values()) == {"ok"}
    cli("batch", "in", "-o", "local")
    assert results(out) == results(tmp_path / "local")


def test_a_file_that_dask_gives_up_on_costs_that_file_alone(cluster, pipe, tmp_path, out):
    with batch(tmp_path, "in", "-o", "out", "--jobs", 1, *cluster) as process:
        for _ in range(4):  # Twice in its chunk, and twice alone.
            with reader_of(pipe) as reader:
                reader.parent().kill()
                until(lambda reader=reader: is_gone(reader))
        assert "in/hung.htm: the Dask workers that took it were lost" in ending(process)[1]
    assert others(out) == ["ok"] * 25


def test_a_hung_file_costs_that_file_alone(cluster, pipe, out, run):
    (pipe.parent / "z.htm").touch()
    run(*cluster, "--timeout", 2, status=1)
    assert statuses(out)["hung.htm"] == "timeout"
    assert others(out) == ["ok"] * 25 + ["failed"]
    assert "empty" in manifest(out)["z.htm"]["error"]


def test_a_crash_costs_that_file_alone(cluster, pipe, tmp_path, out):
    with batch(tmp_path, "in", "-o", "out", *cluster) as process, reader_of(pipe) as reader:
        reader.kill()
        assert "25 done, 1 crashed" in ending(process)[1]
    assert statuses(out)["hung.htm"] == "crashed"


def test_ctrl_c_stops_the_work_on_the_workers(cluster, pipe, tmp_path, out):
    with batch(tmp_path, "in", "-o", "out", *cluster) as process, reader_of(pipe) as reader:
        worker = reader.parent()
        os.killpg(process.pid, signal.SIGINT)
        assert ending(process)[0] == 130
        until(lambda: is_gone(reader))
    assert not is_gone(worker)
    assert all(data.endswith(b">\n") for data in results(out).values())


def test_wrong_usage_is_said_once(cluster, many, run):
    said = run(*cluster, "--locale", "zz_ZZ", status=2)
    assert said.count("error: ") == 1


@pytest.mark.slow
def test_a_lost_scheduler_ends_the_run(many, tmp_path, out):
    with (
        scheduler_in(tmp_path) as (scheduler, address),
        batch(tmp_path, "in", "-o", "out", "--scheduler", address) as process,
    ):
        assert "waiting for a worker" in process.stderr.readline()
        scheduler.kill()
        status, said = ending(process)
    assert status == 1
    assert said == f"error: {address}: the scheduler was lost; start it and run again\n"
    assert results(out) == {}


def test_an_address_where_nobody_listens_is_one_line(many, cli):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        quick = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "0.3s"}
        done = cli("batch", "in", "-o", "out", "--scheduler", address, env=quick)
    assert done.returncode == 1
    assert done.stderr.startswith(f"error: {address}: no Dask scheduler answers")
    assert done.stderr.count("\n") == 1


def test_a_worker_without_the_folders_or_the_release_refuses(many, out):
    job = job_for(Request(str(many), str(out), ReadOptions(), OutputOptions(), 0))
    with pytest.raises(Html2XmlError, match=f"does not share {out}"):
        convert_chunk(job, out / "stage", [Input("0/0.htm")])
    with pytest.raises(Html2XmlError, match="install the same release"):
        convert_chunk(job._replace(release="0.0"), many, [Input("0/0.htm")])


def test_large_files_go_alone_and_small_ones_together():
    items = [Input("a", 5_000_000), *[Input("b", 0)] * 120]
    assert [len(chunk) for chunk in chunks_of(iter(items), 1_000_000)] == [1, 50, 50, 20]
