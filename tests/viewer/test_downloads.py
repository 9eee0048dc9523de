"""Downloads are what `convert` and `recipe` give, and a recipe sets the controls."""

import io
import sqlite3
import sys
import tomllib
from contextlib import closing

import openpyxl
import pyarrow.parquet
import pytest

import html2xml
from html2xml.api.options import options_from
from html2xml.model.errors import UsageError
from html2xml.viewer.choice import Choice
from html2xml.viewer.downloads import download
from html2xml.viewer.session import Session
from html2xml.viewer.views import Views
from tests.viewer.support import DOUBTED, MANY, saved

TURNED = Choice(2, transpose=True, scale=3)
ADVERTS = DOUBTED.replace("$110", "$110<span class=ad> 7 days free</span>")
RECIPE = """
[[table]]
name = "costs"
match = "Costs"
ignore = ".ad"
scale = 3
"""


def session_of(folder, markup, **flags):
    return Session(str(saved(folder, markup)), options_from(flags))


def test_the_wide_formats_follow_the_controls(tmp_path):
    session = session_of(tmp_path, DOUBTED)
    lines = download(session, "wide-csv", TURNED).decode().splitlines()
    assert lines[:2] == ["Label,Rent,Wages,Total", "2024,110000,215000,325000"]
    assert b'"Rent": 110000' in download(session, "wide-jsonl", TURNED).splitlines()[0]
    assert len(download(session, "jsonl", TURNED).splitlines()) == 9
    parquet = pyarrow.parquet.read_table(io.BytesIO(download(session, "parquet", TURNED)))
    assert parquet["Rent"].to_pylist() == [110000, 120000, 130000]
    (tmp_path / "a.db").write_bytes(download(session, "sqlite", TURNED))
    with closing(sqlite3.connect(tmp_path / "a.db")) as db:
        [(name,)] = db.execute("SELECT name FROM sqlite_master")
        assert db.execute(f'SELECT sum(Rent) FROM "{name}"').fetchone() == (360000,)


def test_a_workbook_of_all_tables_has_each_with_its_overrides(tmp_path):
    session = session_of(tmp_path, DOUBTED)
    book = openpyxl.load_workbook(io.BytesIO(download(session, "all-xlsx", Choice(1), TURNED)))
    rows = [row for sheet in book for row in sheet.iter_rows(values_only=True)]
    assert ("Rye", 1, 2) in [row[:3] for row in rows]
    assert (110000, 215000, 325000) in [row[1:4] for row in rows]
    assert (
        len(openpyxl.load_workbook(io.BytesIO(download(session, "xlsx", TURNED))).worksheets) == 1
    )


def test_a_missing_library_is_named_without_a_flag(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(UsageError, match=r"^Parquet needs pyarrow.*pip install pyarrow"):
        download(session_of(tmp_path, DOUBTED), "parquet", TURNED)


def test_a_recipe_repeats_what_the_viewer_shows(tmp_path):
    session = session_of(tmp_path, MANY, locale="en_GB")
    choices = [Choice(1), TURNED._replace(typed=True), Choice(3), Choice(4, header_rows=0)]
    text = download(session, "all-recipe", choices[0], choices[1], choices[3]).decode()
    entries = tomllib.loads(text)["table"]
    assert [entry.get("match") or entry["table"] for entry in entries] == [
        *(1, "Owners’ loans", "Stock", 4)
    ]
    again = html2xml.read(tmp_path / "page.html", recipe=saved(tmp_path, text, "all.toml"))
    assert [list(table.cells()) for table in again] == [
        list(session.table(choice).cells()) for choice in choices
    ]
    [entry] = tomllib.loads(download(session, "recipe", TURNED).decode())["table"]
    assert (entry["transpose"], entry["scale"], entry["locale"]) == (True, 3, "en_GB")


def test_a_recipe_selects_the_tables_and_sets_their_controls(tmp_path):
    session = session_of(tmp_path, ADVERTS, recipe=saved(tmp_path, RECIPE, "costs.toml"))
    views = Views(session)
    [listed] = views.index()["tables"]
    assert (listed["number"], listed["given"]["scale"]) == (2, 3)

    shown = views.table(TURNED, 0)
    assert shown["grid"]["values"][0]["text"] == "$110"
    assert shown["commands"]["tree"].endswith("--table 2 --transpose --scale 3 --ignore .ad")
    [entry] = tomllib.loads(download(session, "recipe", TURNED).decode())["table"]
    del entry["expect"]
    assert entry == tomllib.loads(RECIPE)["table"][0] | {"ignore": [".ad"], "transpose": True}
