"""Where wide tables go: one file, a file each, a stack, or a database that has other tables."""

import gc
import sqlite3
import sys
import weakref
from contextlib import closing

import openpyxl
import polars
import pytest

import html2xml
from html2xml.api.conversion import write
from html2xml.api.options import OutputOptions
from html2xml.model.options import ReadOptions
from tests.output.support import page

PRICES = page("Item|Price", "Hinge|$2.50", "Latch|$4.00", title="Prices")
STOCK = page("Item|Stock", "Hinge|14", "Latch|3", title="Stock")


@pytest.fixture(autouse=True)
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save(**pages):
        for name, markup in pages.items():
            (tmp_path / f"{name}.html").write_text(markup, encoding="utf-8")
        return [f"{name}.html" for name in pages]

    return save


def sql(query, path="out.db"):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(query).fetchall()


def table_names():
    return {name for (name,) in sql("SELECT name FROM sqlite_master")}


def test_a_stack_matches_columns_by_name_and_warns_of_the_rest(saved):
    later = page("Item|Stock|PRICE", "Bolt|7|3", "Nut|8|sold out", "Pin|9|1")
    with pytest.warns(html2xml.Html2XmlWarning) as caught:
        found = html2xml.convert(saved(a=PRICES, b=later), stack=True)
    assert found.splitlines() == [
        "Source,Item,Price,Price (text),Stock",
        "a.html,Hinge,2.50,,",
        "a.html,Latch,4.00,,",
        "b.html,Bolt,3,,7",
        "b.html,Nut,,sold out,8",
        "b.html,Pin,1,,9",
    ]
    [warning] = (str(each.message) for each in caught if "--stack" in str(each.message))
    assert "'Stock' is in 1 of 2 tables, and not in table 1 of a.html" in warning


@pytest.mark.filterwarnings("error")
def test_a_mapping_comes_before_the_stack(saved, tmp_path):
    (tmp_path / "m.toml").write_text('[columns]\nPrice = ["Cost"]\nItem = ["Part"]')
    pages = saved(a=PRICES, b=page("Part|Cost", "Bolt|$3", "Nut|$1"))
    html2xml.convert(pages, "out.parquet", stack=True, mapping="m.toml")
    assert polars.read_parquet("out.parquet").rows()[1:3] == [
        ("a.html", "Latch", 4.0),
        ("b.html", "Bolt", 3.0),
    ]


def test_a_stack_tells_the_tables_of_one_page_apart(saved):
    html2xml.convert(saved(a=PRICES + PRICES, b=PRICES), "out.xlsx", stack=True)
    sheet = openpyxl.load_workbook("out.xlsx")["Prices"]
    assert [cell.value for cell in sheet["A"]][::2] == ["Source", "a.html#1", "a.html#2", "b.html"]


def test_many_partial_columns_give_few_warnings(saved):
    pages = {f"p{n}": page(f"Item|C{n}", "a|1", "b|2") for n in range(15)}
    with pytest.warns(html2xml.Html2XmlWarning) as caught:
        html2xml.convert(saved(**pages), stack=True)
    assert (len(caught), str(caught[-1].message)[:23]) == (10, "--stack: 6 more columns")


@pytest.mark.parametrize("out", ["a.csv", "a.jsonl", "a.parquet", "a.xlsx", "a.sqlite"])
def test_a_stack_lets_go_of_each_table(out):
    seen, alive = [], []

    def documents():
        for _ in range(8):
            gc.collect(0)
            alive.append(sum(each() is not None for each in seen))
            document = html2xml.read_string(PRICES)
            seen.append(weakref.ref(document[0]))
            yield document

    write(documents(), ReadOptions(), OutputOptions(stack=True), out)
    assert len(alive) == 8
    assert max(alive) <= 2


@pytest.mark.parametrize("to", ["csv", "jsonl", "parquet"])
def test_several_tables_for_one_file_leave_the_old_one(to, saved, tmp_path):
    (old := tmp_path / f"out.{to}").write_text("old")
    with pytest.raises(
        html2xml.OutputError, match=r"a.html: several .*--table N.*--stack.*{table}"
    ):
        html2xml.convert(saved(a=PRICES + STOCK), old, wide=True)
    assert old.read_text() == "old"
    assert len(list(tmp_path.iterdir())) == 2


def test_each_table_gets_a_file(saved, tmp_path):
    html2xml.convert(saved(a=PRICES + STOCK), "one/{table}.csv", wide=True)
    assert (tmp_path / "one/2.csv").read_text() == "Item,Stock\nHinge,14\nLatch,3\n"
    html2xml.convert(["a.html", *saved(b=STOCK), "b.html"], "two/{table}.xml")
    names = {path.stem for path in (tmp_path / "two").glob("*.xml")}
    assert names == {"a-1", "a-2", "b-1", "b-1 (2)"}


@pytest.mark.parametrize(
    ("name", "file"), [("prices", "prices"), ("../a/b", "_._a_b"), ("NUL", "_NUL"), ("..", "__")]
)
def test_a_recipe_s_name_stays_one_name(name, file, saved, tmp_path):
    (tmp_path / "r.toml").write_text(f'[[table]]\nname = "{name}"')
    for out in ("out/{table}.csv", "out.db"):
        html2xml.convert(saved(a=PRICES), out, wide=True, recipe="r.toml")
    assert [path.name for path in (tmp_path / "out").iterdir()] == [f"{file}.csv"]
    assert table_names() == {name}


def test_the_files_of_a_failed_run_stay_as_they_were(saved, tmp_path):
    (tmp_path / "a-1.csv").write_text("old")
    with pytest.raises(html2xml.NoTableError):
        html2xml.convert(saved(a=PRICES, b="<p>None"), "{table}.csv", wide=True)
    assert (tmp_path / "a-1.csv").read_text() == "old"


def test_a_database_keeps_its_other_tables_and_ours_are_replaced(saved):
    sql("CREATE TABLE mine AS SELECT 1")
    for markup in (PRICES + STOCK, PRICES.replace("2.50", "9")):
        html2xml.convert(saved(a=markup), "out.db")
    assert table_names() == {"mine", "Prices", "Stock"}
    assert sql("SELECT sum(Price) FROM Prices") == [(13,)]


def test_a_table_of_the_user_s_with_the_same_name_is_kept(saved):
    sql("CREATE TABLE prices AS SELECT 1")
    for _ in range(2):
        with pytest.warns(html2xml.Html2XmlWarning, match=r"is kept; .* 'Prices \(2\)'"):
            html2xml.convert(saved(a=PRICES), "out.db")
    assert table_names() == {"prices", "Prices (2)"}
    assert sql("SELECT * FROM prices") == [(1,)]


def test_untitled_and_reserved_names_in_a_database(saved):
    untitled = page("Item|N", "a|1", "b|2")
    for source in saved(a=untitled, b=untitled, c=PRICES.replace("Prices", "sqlite_master")):
        html2xml.convert(source, "out.db")
    assert table_names() == {"a_1", "b_1", "_sqlite_master"}


@pytest.mark.slow
def test_a_failed_run_leaves_a_database_as_it_was_and_makes_none(saved, tmp_path):
    too_wide = page(*("|".join(f"{start}{n}" for n in range(2001)) for start in "c12"))
    html2xml.convert(saved(a=PRICES), "out.db")
    before = (tmp_path / "out.db").read_bytes()
    for out in ("out.db", "new.db"):
        with pytest.raises(html2xml.LimitError, match=r"2,001 columns.*write CSV"):
            html2xml.convert(saved(a=STOCK + too_wide), out)
    assert (tmp_path / "out.db").read_bytes() == before
    assert not (tmp_path / "new.db").exists()


@pytest.mark.parametrize("old", ["x", "Some notes of mine.\n" * 20])
def test_a_file_that_is_no_database_is_left_alone(old, saved, tmp_path):
    (tmp_path / "out.db").write_text(old)
    with pytest.raises(html2xml.OutputError, match=r"not a database; name a new file"):
        html2xml.convert(saved(a=PRICES), "out.db")
    assert (tmp_path / "out.db").read_text() == old


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"wide": True, "output": "a.xml"}, "--wide gives the ordinary table, which is not XML"),
        ({"stack": True, "shape": "records"}, "--stack gives the ordinary table"),
        ({"to": "xlsx"}, "xlsx is not text; name a file"),
        ({"stack": True, "output": "{table}.csv"}, "--stack makes one file"),
        ({"xsd": "a.xsd", "output": "{table}.xml"}, "--xsd makes one file"),
        ({"wide": True, "root": "R"}, "--root is for XML"),
    ],
)
def test_wrong_usage_is_found_before_any_input_is_read(arguments, message):
    with pytest.raises(html2xml.UsageError, match=message):
        html2xml.convert("absent.html", **arguments)


def test_a_missing_extra_is_named(monkeypatch):
    [prices] = html2xml.read_string(PRICES)
    for library in ("pyarrow", "pandas"):
        monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(
        html2xml.UsageError, match=r"--to parquet needs pyarrow.*pip install pyarrow"
    ):
        html2xml.convert("absent.html", "out.parquet")
    with pytest.raises(ImportError, match="pip install pyarrow"):
        prices.to_arrow()
    with pytest.raises(ImportError, match="pip install pandas"):
        prices.to_frame()


@pytest.mark.parametrize("to", ["csv", "jsonl", "xlsx", "parquet", "sqlite"])
def test_the_limit_on_output_holds(to, saved, tmp_path):
    with pytest.raises(html2xml.LimitError, match="--max-output-bytes"):
        html2xml.convert(saved(a=PRICES), f"out.{to}", wide=True, max_output_bytes=10)
    assert not (tmp_path / f"out.{to}").exists()


def test_a_table_with_no_column_is_left_out_with_a_warning(saved):
    with pytest.warns(html2xml.Html2XmlWarning, match="table 2: it has no column"):
        html2xml.convert(saved(a=PRICES + "<table></table>"), "out.db", all=True)
    assert table_names() == {"Prices"}
