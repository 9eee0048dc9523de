"""A batch from Python, with ordinary tables and recipes."""

import sqlite3
from contextlib import closing

import openpyxl
import pyarrow.parquet
import pytest

import html2xml
from html2xml.batch import convert_folder
from tests.batch.support import fill, manifest, page, results

pytestmark = pytest.mark.slow

RECIPE = '[[table]]\nname = "drinks"\nmatch = "Coffee"\nexpect = { %s = "number" }\n'


@pytest.fixture
def one(tmp_path):
    return fill(tmp_path / "in", "a.htm")


def test_progress_is_told_of_the_plan_and_of_each_file(pages, out):
    (pages / "blank.htm").touch()
    told = []
    tally = convert_folder(pages, out, jobs=1, progress=lambda t, r: told.append((t.to_do, r)))
    assert told[0] == (4, None)
    assert {record.input: record.status for _, record in told[1:]}["blank.htm"] == "failed"
    assert (tally.done, tally.tables, tally.all_well) == ({"ok": 3, "failed": 1}, 3, False)


def test_each_format_of_the_ordinary_table(one, out):
    for options in {"wide": True}, {"to": "xlsx"}, {"to": "parquet"}, {"to": "sqlite"}:
        assert convert_folder(one, out, **options).all_well
    assert (out / "a.htm.csv").read_text().split()[:2] == ["Name,Cups,Type", "Ann,1,Espresso"]
    assert openpyxl.load_workbook(out / "a.htm.xlsx").sheetnames == ["Coffee"]
    assert pyarrow.parquet.read_table(out / "a.htm.parquet")["Cups"].to_pylist() == [1, 5]
    with closing(sqlite3.connect(out / "a.htm.sqlite")) as db:
        assert db.execute("SELECT sum(Cups) FROM Coffee").fetchall() == [(6,)]


def test_several_tables_get_a_file_each_and_leave_none_behind(one, out):
    (one / "a.htm").write_text(page(1) + "<h2>Tea</h2>" + page(2))
    convert_folder(one, out, wide=True)
    assert sorted(results(out)) == ["a.htm.1.csv", "a.htm.2.csv"]
    assert convert_folder(one, out, wide=True).up_to_date == {"ok": 1}
    convert_folder(one, out, stack=True)
    assert results(out)["a.htm.csv"].count(b"Espresso") == 2
    assert list(results(out)) == ["a.htm.csv"]


def test_a_changed_recipe_is_applied(one, out, tmp_path):
    recipe = tmp_path / "recipe.toml"
    recipe.write_text(RECIPE % "Cups")
    assert convert_folder(one, out, recipe=recipe, to="xlsx").all_well
    assert openpyxl.load_workbook(out / "a.htm.xlsx").sheetnames == ["drinks"]
    assert convert_folder(one, out, recipe=recipe, to="xlsx").up_to_date == {"ok": 1}
    recipe.write_text(RECIPE % "Mugs")
    assert convert_folder(one, out, recipe=recipe, to="xlsx").done == {"failed": 1}
    assert "no column 'Mugs'" in manifest(out)["a.htm"]["error"]


def test_a_saved_mime_page_is_an_input(one, out):
    (one / "b.MHTML").write_text(f"MIME-Version: 1.0\nContent-Type: text/html\n\n{page(7)}\n")
    convert_folder(one, out, to="jsonl")
    assert b'"value": "7"' in results(out)["b.MHTML.jsonl"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"sec": True, "to": "xlsx"}, "--sec does not write xlsx"),
        ({"sec": True, "only": "pay"}, "no --only 'pay'"),
        ({"wide": True, "to": "xml"}, "which is not XML"),
        ({"jobs": 0}, "--jobs must be at least 1"),
    ],
)
def test_a_mistake_writes_nothing(options, words, one, out):
    with pytest.raises(html2xml.UsageError, match=words):
        convert_folder(one, out, **options)
    assert not out.exists()
