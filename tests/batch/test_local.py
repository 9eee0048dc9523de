import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from html2xml.batch import convert_folder
from tests.batch.support import PATIENCE, needs_proc, reader_of, results


@pytest.fixture
def ctrl_c_heard():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@needs_proc
def test_ctrl_c_that_does_not_wake_the_main_thread_still_stops_the_run(ctrl_c_heard, tmp_path):
    """As when another thread takes the signal, or it comes just before the main one sleeps."""
    pages, out, stopped = tmp_path / "in", tmp_path / "out", threading.Event()
    pages.mkdir()
    os.mkfifo(pages / "hung.htm")

    def stops_while_the_file_hangs():
        with reader_of(pages / "hung.htm"):
            signal.pthread_kill(threading.get_ident(), signal.SIGINT)
            return stopped.wait(PATIENCE)

    with ThreadPoolExecutor(1) as bystander:
        verdict = bystander.submit(stops_while_the_file_hangs)
        with pytest.raises(KeyboardInterrupt):
            convert_folder(pages, out, timeout=0)
        stopped.set()
    assert verdict.result()
    assert not results(out)
