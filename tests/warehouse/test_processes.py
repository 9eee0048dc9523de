"""What holds when real processes race, die or run out of room."""

import json
import resource
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tests.source.http_server import Answer
from tests.warehouse.support import prices, table

pytestmark = pytest.mark.slow

WIDE = "Item|" + "|".join(f"c{n}" for n in range(10))


def command(*arguments):
    return [sys.executable, "-m", "html2xml", "warehouse", *map(str, arguments)]


def large_page(rows):
    return table(WIDE, *(f"item{n}" + f"|{n}.25" * 10 for n in range(rows)), title="Large")


def dump(house):
    assert house.sql("PRAGMA integrity_check") == [("ok",)]
    assert house.sql("PRAGMA foreign_key_check") == []
    with house.reading() as db:
        return list(db.iterdump())


def test_four_writers_and_a_reader_lose_nothing(house, server, cli):
    writers, pages, rows = range(4), range(12), 20
    for writer in writers:
        for day in pages:
            lines = (f"k{writer}-{n}|2024-01-{day + 1:02}|{day}|1" for n in range(rows))
            html = table(f"Symbol|Date|Last|Only {writer} {day}", *lines)
            server.page(f"/{writer}/{day}", Answer(html.encode()))

    def write(writer):
        urls = [f"{server.url}/{writer}/{day}" for day in pages]
        return cli("warehouse", "add", house.path, *urls, "--key", "Symbol", "--date", "Date")

    whole = (
        "SELECT (SELECT count(*) FROM html2xml_snapshot) AS snapshots, count(Last) AS n FROM Quotes"
    )
    seen = []
    with ThreadPoolExecutor(4) as pool:
        runs = [pool.submit(write, writer) for writer in writers]
        while not (seen and all(run.done() for run in runs)):
            was_over = all(run.done() for run in runs)
            read = cli("warehouse", "sql", house.path, whole, "--to", "jsonl")
            if read.returncode and not (seen or was_over):  # There is no snapshot yet.
                assert any(words in read.stderr for words in ("no such", "is empty")), read.stderr
                continue
            assert read.returncode == 0, read.stderr
            seen.append(json.loads(read.stdout))
    assert [run.result().returncode for run in runs] == [0] * 4
    assert all(state["n"] == state["snapshots"] * rows for state in seen)
    assert sorted(house.sql("SELECT Symbol, Last FROM Quotes")) == sorted(
        (f"k{writer}-{n}", day) for writer in writers for n in range(rows) for day in pages
    )
    assert len(house.columns_of("k0-0")) == 3 + len(writers) * len(pages)


def test_four_writers_of_one_page_store_it_once(house, server):
    url = server.page("/", Answer(prices("Tea|3").encode()))
    writers = [subprocess.Popen(command("add", house.path, url)) for _ in range(4)]
    assert [writer.wait(60) for writer in writers] == [0] * 4
    assert house.snapshots() == 1


def test_a_writer_killed_in_the_middle_leaves_no_trace(house, server):
    house.add(prices("Tea|3"))
    before = dump(house)
    url = server.page("/", Answer(large_page(15_000).encode()))
    log = house.path.with_name(house.path.name + "-wal")
    with subprocess.Popen(command("add", house.path, url)) as writer:
        # The log grows once the transaction no longer fits in SQLite's cache.
        while writer.poll() is None:
            with suppress(FileNotFoundError):
                if log.stat().st_size > 200_000:
                    writer.kill()
            time.sleep(0.002)
    assert writer.returncode == -signal.SIGKILL
    assert dump(house) == before
    assert house.add(prices("Tea|4")).snapshot == 2


def test_a_full_disk_leaves_each_snapshot_whole_or_absent(house, server):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (700_000, 700_000))

    house.add(prices("Tea|3"))
    large = server.page("/large", Answer(large_page(3000).encode()))
    small = server.page("/small", Answer(prices("Rum|4").encode()))
    done = subprocess.run(
        command("add", house.path, large, small),
        preexec_fn=limit_file_size,
        capture_output=True,
        text=True,
        check=False,
    )
    failure, success = done.stderr.splitlines()
    assert done.returncode == 1
    assert "disk is not full" in failure
    assert "snapshot 2" in success
    assert not any("Large" in line for line in dump(house))
    assert house.texts() == ["3", "4"]
    assert house.add_from(large)[0].new_values == 30_000
