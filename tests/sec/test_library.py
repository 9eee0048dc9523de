import shutil
import sqlite3
from contextlib import closing

import pytest

from html2xml import Html2XmlWarning, InputError, UsageError, sec


@pytest.fixture
def folder(examples, tmp_path):
    return shutil.copytree(examples / "reports", tmp_path / "reports")


def test_every_public_name_is_there_and_in_the_manual(examples):
    manual = (examples.parent / "docs/sec-statements.md").read_text(encoding="utf-8")
    assert all(getattr(sec, name) and f"`{name}" in manual for name in sec.__all__)
    assert not hasattr(sec, "absent")


def test_a_bad_file_is_a_warning_in_a_folder_and_an_error_alone(folder):
    (folder / "recipe.htm").write_text("<p>Boil an egg.</p>")
    with pytest.warns(Html2XmlWarning, match="recipe.htm: not an SEC filing"):
        assert len(sec.read_statements(folder)) == 2
    with pytest.raises(InputError, match="not an SEC filing"):
        sec.read_statements([folder / "recipe.htm"])


def test_a_missing_statement_is_a_warning(folder):
    page = (folder / "harbor-10k-2024.htm").read_bytes()
    with pytest.warns(Html2XmlWarning, match="no cash flow statement"):
        (company,) = sec.read_statements(page[: page.rindex(b"<hr>")])
    assert {value.statement for value in company.values()} == {"income", "balance"}


def test_a_filing_is_never_overwritten(folder):
    with pytest.raises(UsageError, match="an input too"):
        sec.write_statements(sec.read_statements(folder), folder / "harbor-10k-2023.htm")


def test_filings_are_read_and_stored(examples, tmp_path):
    sec.store_filings(map(sec.read_filing, sec.filings_in(examples / "filings")), tmp_path / "a.db")
    with closing(sqlite3.connect(tmp_path / "a.db")) as db:
        assert db.execute("SELECT count(*) FROM compensation").fetchall() == [(8,)]
