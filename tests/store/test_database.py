import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from html2xml.model.errors import StoreError
from html2xml.store.database import Store, uri_of
from html2xml.store.format import Format, Kind

FIRST = "CREATE TABLE note (text DEFAULT 'a;b'); -- c; d\nCREATE TABLE other (x)"
V1 = Format(Kind.FILINGS, [FIRST])
V2 = Format(Kind.FILINGS, [FIRST, "ALTER TABLE note ADD COLUMN size DEFAULT 7;"])


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "a ?#%.db"
    with Store(path, V1, "create") as store, store.writing() as db:
        db.execute("INSERT INTO note DEFAULT VALUES")
    return path


def rows(path, statement="SELECT * FROM note"):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(statement).fetchall()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def assert_refused_untouched(path, format, message):
    before = contents(path.parent)
    for mode in ("read", "write", "create"):
        with pytest.raises(StoreError, match=message):
            Store(path, format, mode)
        assert contents(path.parent) == before


def test_a_new_file_is_marked_and_stands_alone(path):
    assert list(contents(path.parent)) == [path.name]
    assert path.read_bytes()[68:72] == b"H2XF"
    assert rows(path, "PRAGMA user_version") == [(1,)]
    assert rows(path, "PRAGMA journal_mode") == [("wal",)]
    assert rows(path) == [("a;b",)]


@pytest.mark.parametrize("mode", ["read", "write"])
def test_only_create_makes_a_file(tmp_path, mode):
    with pytest.raises(StoreError, match="no such database of filings"):
        Store(tmp_path / "a.db", V1, mode)
    assert not contents(tmp_path)


def test_a_folder_and_a_missing_folder(tmp_path):
    with pytest.raises(StoreError, match="is a folder"):
        Store(tmp_path, V1, "create")
    with pytest.raises(StoreError, match="folder exists"):
        Store(tmp_path / "none" / "a.db", V1, "create")


@pytest.mark.parametrize("content", [b"\n", b"ab", b"<table></table>" * 500])
def test_a_file_that_is_no_database(tmp_path, content):
    (tmp_path / "a.db").write_bytes(content)
    assert_refused_untouched(tmp_path / "a.db", V1, "not an html2xml database of filings")


def test_another_programs_database_with_a_log_left_by_a_crash(tmp_path):
    (tmp_path / "live").mkdir()
    with closing(sqlite3.connect(tmp_path / "live" / "a.db")) as db:
        db.executescript("CREATE TABLE t (x); PRAGMA journal_mode = WAL; INSERT INTO t VALUES (1)")
        shutil.copytree(tmp_path / "live", tmp_path / "crashed")
    assert "a.db-wal" in contents(tmp_path / "crashed")
    assert_refused_untouched(tmp_path / "crashed" / "a.db", V1, "not an html2xml")


def test_a_file_holds_one_format(path):
    warehouse = Format(Kind.WAREHOUSE, [FIRST])
    assert_refused_untouched(path, warehouse, "not an html2xml warehouse but a database of filings")


def test_an_older_file_is_migrated_and_then_too_new_for_the_older_release(path):
    Store(path, V2, "read").close()
    assert rows(path) == [("a;b", 7)]
    assert_refused_untouched(path, V1, r"newer html2xml \(format 2; this one reads 1\); upgrade")


def test_a_failed_migration_changes_nothing(path):
    def fail(db):
        db.execute("DELETE FROM note")
        db.execute("SELECT * FROM absent")

    with pytest.raises(StoreError, match="absent"):
        Store(path, Format(Kind.FILINGS, [*V2.migrations, fail]), "write")
    assert (rows(path), rows(path, "PRAGMA user_version")) == ([("a;b",)], [(1,)])


def test_an_interrupted_transaction_is_undone(path):
    with Store(path, V1, "write") as store:
        with pytest.raises(KeyboardInterrupt), store.writing() as db:
            db.execute("DELETE FROM note")
            raise KeyboardInterrupt
        with store.writing() as db:
            db.execute("INSERT INTO note VALUES ('next')")
    assert rows(path) == [("a;b",), ("next",)]


def test_a_reader_sees_one_state_and_cannot_write(path):
    with Store(path, V1, "read") as reader, reader.reading() as db:
        before = db.execute("SELECT * FROM note").fetchall()
        with Store(path, V1, "write") as writer, writer.writing() as other:
            other.execute("DELETE FROM note")
        assert db.execute("SELECT * FROM note").fetchall() == before == [("a;b",)]
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            db.execute("DELETE FROM other")


def test_a_full_database_is_one_line(path):
    with (
        pytest.raises(StoreError, match="disk is full; free some space"),
        Store(path, V1, "write") as store,
        store.writing() as db,
    ):
        db.execute("PRAGMA max_page_count = 5")
        db.execute("DELETE FROM note")
        db.execute("INSERT INTO note VALUES (zeroblob(100000))")
    assert rows(path) == [("a;b",)]


@pytest.mark.slow
def test_writers_that_race_to_create_the_file_all_get_in(tmp_path):
    def write(path):
        with Store(path, V1, "create") as store, store.writing() as db:
            db.execute("INSERT INTO note SELECT count(*) FROM note")

    for attempt in range(10):
        path = tmp_path / f"{attempt}.db"
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(write, [path] * 6))
        assert rows(path) == [(n,) for n in range(6)]


def test_a_windows_share_is_named_as_sqlite_takes_it(path):
    assert uri_of(PureWindowsPath(r"\\files\team\a #1.db")) == "file:////files/team/a%20%231.db"
    assert uri_of(PureWindowsPath(r"C:\a.db")) == "file:///C:/a.db"
    # Two slashes and a folder are how this system spells the same path.
    as_share = uri_of(PureWindowsPath(f"/{path}"))
    with closing(sqlite3.connect(f"{as_share}?mode=ro", uri=True)) as db:
        assert db.execute("SELECT * FROM note").fetchall() == [("a;b",)]


def test_an_older_file_that_may_not_be_changed_is_read_through_a_copy(path, monkeypatch):
    def read_only(name, connect=sqlite3.connect, **settings):
        """As SQLite opens a write-protected file, which no file is for root."""
        return connect(name.replace("mode=rw", "mode=ro"), **settings)

    before = path.read_bytes()
    monkeypatch.setattr(sqlite3, "connect", read_only)
    with Store(path, V2, "read") as store, store.reading() as db:
        assert db.execute("SELECT size FROM note").fetchall() == [(7,)]
    with pytest.raises(StoreError, match="readonly"):
        Store(path, V2, "write")
    assert path.read_bytes() == before
