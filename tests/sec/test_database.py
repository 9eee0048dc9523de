import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from html2xml.model.errors import StoreError
from html2xml.sec.database import open_database, store_filing
from html2xml.sec.records import Person
from html2xml.source.submission import CUT_SHORT
from tests.sec.filing_samples import FILING

COUNTS = "SELECT " + ", ".join(
    f"(SELECT count(*) FROM {table})" for table in ("filings", "items", "people", "compensation")
)
PAY = """SELECT company, name, salary, typeof(salary), other, adds_up,
    json_extract(found, '$[0].row') FROM compensation JOIN filings ON id = filing_id"""
PAY_ROW = ("=Quill <Mills>", "Zoë O'Hara", 100000, "integer", -12.5, 0, 3)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "sec.db"


def store(path, *filings):
    with open_database(path) as database:
        return [store_filing(database, filing) for filing in filings]


def ask(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchall()


def test_amounts_are_numbers(path):
    store(path, FILING)
    assert ask(path, PAY) == [PAY_ROW]


@pytest.mark.parametrize(
    ("first", "again"),
    [
        (FILING, FILING._replace(source="copy.nc", sha256="cd")),
        (FILING._replace(accession=None), FILING._replace(source="moved.htm", accession=None)),
    ],
)
def test_the_same_filing_replaces_itself_under_its_id(path, first, again):
    store(path, first, FILING._replace(accession=None, sha256="ef"), again)
    assert ask(path, COUNTS) == [(2, 2, 2, 2)]
    assert ask(path, "SELECT source FROM filings WHERE id = 1") == [(again.source,)]


def test_a_cut_copy_gives_way_to_the_whole_one(path):
    cut = FILING._replace(sha256="cd", people=[], warnings=[CUT_SHORT])
    assert store(path, cut, FILING, cut) == [True, True, False]
    assert ask(path, COUNTS) == [(1, 1, 1, 1)]


def test_a_failure_leaves_the_filing_as_it_was(path):
    with pytest.raises(StoreError):
        store(path, FILING, FILING._replace(company="Changed", people=[Person(None)]))
    assert ask(path, PAY) == [PAY_ROW]


def test_a_file_of_version_1_still_opens(path):
    shutil.copy(Path(__file__).with_name("version-1.db"), path)
    store(path, FILING._replace(accession=None, sha256="cd"))
    assert ask(path, PAY) == [PAY_ROW, PAY_ROW]
    store(path, FILING)
    assert ask(path, COUNTS) == [(2, 2, 2, 2)]
