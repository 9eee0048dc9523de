"""Files from earlier releases open, read the same, and go on where they left off.

`version-1.db` was written by release 0.1.0 and is never written again. A new format version
gets a fixture of its own beside it.
"""

import shutil
from pathlib import Path

import pytest

from html2xml import RecipeError
from html2xml.model.limits import Limits
from html2xml.model.options import ReadOptions
from html2xml.warehouse.diff import differences
from html2xml.warehouse.format import FORMAT, open_warehouse
from html2xml.warehouse.querying import select
from html2xml.warehouse.request import Settings, flags_of, settings_from
from html2xml.warehouse.rows import Scope
from html2xml.warehouse.snapshots import page_of
from tests.source.http_server import Answer
from tests.warehouse.support import House, fields, prices

HERE = Path(__file__).parent


@pytest.fixture
def old(house):
    shutil.copy(HERE / "version-1.db", house.path)
    open_warehouse(house.path).close()
    return house


def test_every_version_has_a_fixture():
    for version in range(1, FORMAT.version + 1):
        header = (HERE / f"version-{version}.db").read_bytes()
        assert (int.from_bytes(header[60:64]), header[68:72]) == (version, b"H2XW")


def test_an_old_file_comes_to_have_the_tables_of_a_new_one(old, tmp_path_factory):
    new = House(tmp_path_factory.mktemp("new"))
    open_warehouse(new.path, "create").close()
    schema = (
        "SELECT sql FROM sqlite_master WHERE name LIKE 'html2xml%' AND name NOT LIKE '%printed%'"
    )
    assert sorted(old.column(schema)) == sorted(new.column(schema))


def test_version_1_reads_the_same(old):
    assert old.sql("SELECT Date, Date_iso, Last, Change FROM NOVL") == [
        ("11/17/98", "1998-11-17", "15 3/4", "+1/2"),
        ("11/18/98", "1998-11-18", "15 1/2", "-1/4"),
    ]
    assert old.sql("SELECT Item, Date, Price FROM Prices ORDER BY Price") == [
        ("Thé", "2024-01-01", 3),
        ("Thé", "2024-01-02", 4),
        ("Thé", "2024-01-01", 5),
    ]
    first = old.values(name="Prices")[0]
    assert (first["notes"], first["links"]) == ([{"mark": "1", "text": "With tax."}], ["/why"])
    with old.reading() as db:
        text = "SELECT _.'Change'.X FROM 'Stock Quotes'.'novl'.'Date'.'11/17/98'"
        (answer,) = select(db, text, Scope(), {}).answers
        assert answer.record == {"X": "+1/2"}
        assert fields(differences(db, 2, 3), "old_text", "new_text") == [("15 5/8", "15 1/2")]
        assert page_of(db, 1).startswith(b"<table>\n<caption>Stock Quotes")


def test_version_1_knows_the_values_that_it_has(old, examples):
    (outcome,) = old.add_from(str(examples / "quotes-17.html"), key="Symbol", date="Date")
    assert outcome.snapshot is None
    assert old.sql('SELECT count(*) FROM "Stock Quotes"') == [(2,)]


def test_version_1_refreshes(old, server, examples):
    page = (examples / "quotes-18.html").read_text()
    pages = [prices("Tea|1") + page, page.replace("11/18/98", "11/19/98")]
    url = server.page("/", [Answer(each.encode()) for each in pages])
    with open_warehouse(old.path, "write") as store, store.writing() as db:
        db.execute("UPDATE html2xml_source SET location = ? WHERE refresh", (url,))
    assert [old.refresh()[0].snapshot for _ in pages] == [None, 6]
    assert server.requests[0][1]["If-None-Match"] == '"3"'
    assert old.column("SELECT Date FROM NOVL") == ["11/17/98", "11/18/98", "11/19/98"]


def test_the_stored_names_of_flags_keep_their_meaning():
    stored = (
        '{"name":"N","keys":["K"],"date":"D","parameters":[["s","v"]],"table":[2],"match":"m",'
        '"css":"c","all":true,"header_rows":1,"row_headers":0,"transpose":true,"join":true,'
        '"encoding":"e","locale":"de","null_values":["x"],"mapping":"/m","typed":true,'
        '"apply_scale":true,"headers":[["A","b"]],"header_env":[["C","D"]],"max_input_bytes":1,'
        '"max_depth":2,"max_cells":3,"max_output_bytes":4}'
    )
    selection = {"table": (2,), "match": "m", "css": "c", "all": True}
    structure = {"header_rows": 1, "row_headers": 0, "transpose": True, "join": True}
    values = {"encoding": "e", "locale": "de", "null_values": ("x",), "mapping": "/m"}
    typing = {"typed": True, "apply_scale": True}
    fetching = {"headers": (("A", "b"),), "header_env": (("C", "D"),), "limits": Limits(1, 2, 3, 4)}
    options = ReadOptions(**selection, **structure, **values, **typing, **fetching)
    settings = Settings(options, "N", ("K",), "D", (("s", "v"),))
    assert settings_from(stored, "") == settings_from(flags_of(settings), "") == settings


def test_version_2_has_periods_and_refreshes_by_its_recipe(house):
    shutil.copy(HERE / "version-2.db", house.path)
    assert (
        house.column("SELECT period_end FROM html2xml_values WHERE type = 'number'")
        == ["2023-12-31"] * 2
    )
    page = house.warehouse.page(1).decode()
    with open_warehouse(house.path, "write") as store, store.writing() as db:
        db.execute("UPDATE html2xml_source SET location = ?", (house.write(page),))
    assert house.refresh()[0].snapshot is None
    with pytest.raises(RecipeError, match="no column '2023'"):
        house.refresh(page.replace("2023", "2024"))
