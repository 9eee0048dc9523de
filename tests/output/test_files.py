import os
import stat
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, wait

import pytest

import html2xml
from html2xml.model.errors import OutputError, UsageError
from html2xml.model.files_read import note_read, one_run
from html2xml.output import files
from html2xml.output.files import Drafts, refuse_overwriting, replace, replacing


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "out.xml"
    path.write_text("old")
    return path


def test_an_interrupted_write_leaves_the_old_file_and_nothing_else(old):
    with pytest.raises(KeyboardInterrupt), replacing(old) as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert old.read_text() == "old"
    assert list(old.parent.iterdir()) == [old]


def test_permissions_stay_and_a_new_file_gets_the_usual_ones(old):
    new = old.with_name("n" * 250)
    replace(new, "new")
    assert new.stat().st_mode == old.stat().st_mode
    old.chmod(0o640)
    replace(old, "new")
    assert stat.S_IMODE(old.stat().st_mode) == 0o640


def test_a_link_is_written_through(old):
    link = old.with_name("link.xml")
    link.symlink_to(old.name)
    replace(link, "new")
    assert link.is_symlink()
    assert old.read_text() == "new"


def test_a_named_pipe_is_written_to(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with ThreadPoolExecutor() as pool:
        reading = pool.submit(pipe.read_bytes)
        replace(pipe, "new")
        assert reading.result(10) == b"new"
    assert pipe.is_fifo()


def test_an_open_descriptor_is_appended_to(old):
    with old.open("ab") as file:
        replace(f"/dev/fd/{file.fileno()}", " and new")
    assert old.read_text() == "old and new"


@pytest.mark.parametrize(
    ("name", "cause"),
    [("none/out.xml", "create its folder"), (".", "folder"), ("new/", "folder"), ("out.xml/x", "")],
)
def test_an_unwritable_place_is_named(old, name, cause):
    with pytest.raises(OutputError, match=f"{name}: cannot write.*{cause}"):
        replace(f"{old.parent}/{name}", "new")


def test_an_input_is_known_under_another_name(old):
    other = old.with_name("hard-link")
    other.hardlink_to(old)
    refuse_overwriting(old.with_name("third"), ["-", old])
    with pytest.raises(UsageError, match="input"):
        refuse_overwriting(other, ["-", old])


def test_no_file_that_the_run_read_is_replaced(old):
    with one_run(), pytest.raises(UsageError, match="input too"), Drafts() as drafts:
        drafts.write(old.with_name("other.xml"), "new")
        drafts.write(old, "new")
        note_read(old)
    assert {path.name: path.read_text() for path in old.parent.iterdir()} == {"out.xml": "old"}


def test_a_draft_that_is_removed_meanwhile_is_an_error(old):
    with pytest.raises(OutputError, match="cannot write"), replacing(old):
        next(old.parent.glob(".*.tmp")).unlink()


def test_a_run_waits_for_the_one_that_is_publishing(old):
    def write_both():
        with Drafts() as drafts:
            drafts.write(old.with_suffix(".dtd"), "new")
            drafts.write(old, "new")

    (lock := old.with_name(".html2xml.lock")).touch()
    with ThreadPoolExecutor() as pool:
        writing = pool.submit(write_both)
        assert not wait([writing], timeout=0.2).done
        assert not old.with_suffix(".dtd").exists()
        lock.unlink()
        writing.result()
    assert sorted(path.name for path in old.parent.iterdir()) == ["out.dtd", "out.xml"]


def test_the_lock_of_a_killed_run_is_taken_over(old, monkeypatch):
    monkeypatch.setattr(files, "_LONGEST_TURN", 0.05)
    old.with_name(".html2xml.lock").touch()
    html2xml.convert(page_of("A"), old)
    assert sorted(path.name for path in old.parent.iterdir()) == ["out.dtd", "out.xml"]


def page_of(heading):
    return f"<table><tr><th>Mill<th>{heading}<tr><td>Quay<td>1<tr><td>Upland<td>2</table>".encode()


@pytest.mark.slow
def test_four_writers_never_leave_xml_beside_another_dtd(old):
    with ProcessPoolExecutor(4) as pool:
        for _ in range(100):
            list(pool.map(html2xml.convert, map(page_of, "ABCD"), [old] * 4))
            assert html2xml.validate(old) == []
