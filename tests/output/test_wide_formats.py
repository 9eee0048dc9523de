"""The ordinary table in each format, read back by the libraries that users have."""

import csv
import io
import json
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from decimal import Decimal

import duckdb
import openpyxl
import pandas
import polars
import pyarrow.parquet
import pytest
from hypothesis import given, settings

import html2xml
from html2xml.api.conversion import render
from html2xml.api.document import Document
from html2xml.api.options import OutputOptions
from html2xml.model.options import ReadOptions
from tests.output.support import page, row, table, tables, value

QUOTES = page(
    "Date|Close|Volume", "03.12.2020|665,89|10", "04.12.2020|675,37|3", "07.12.2020|677,13|8"
).replace("en-US", "de")


def written(source, to):
    return render(
        [Document([source], "", [], {}, ())], ReadOptions(), OutputOptions(to=to, wide=True)
    )


def from_csv(data):
    return list(csv.reader(io.StringIO(data.decode(), newline="")))


def from_jsonl(data):
    records = [json.loads(line, parse_float=Decimal) for line in data.decode().splitlines()]
    return [list(records[0]), *(list(record.values()) for record in records)]


def from_parquet(data):
    frame = polars.read_parquet(data)
    return [frame.columns, *map(list, frame.rows())]


def from_xlsx(data):
    return list(map(list, openpyxl.load_workbook(io.BytesIO(data)).active.values))


def from_sqlite(data):
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(data)
        [(name,)] = db.execute("SELECT replace(name, '\"', '\"\"') FROM sqlite_master")
        cursor = db.execute(f'SELECT * FROM "{name}"')
        return [[column[0] for column in cursor.description], *map(list, cursor)]


READERS = {
    "csv": from_csv,
    "jsonl": from_jsonl,
    "parquet": from_parquet,
    "xlsx": from_xlsx,
    "sqlite": from_sqlite,
}


def read_back(source, to):
    return READERS[to](written(source, to))


def one_column(*cells):
    return table(["X"], *(row("r", cell) for cell in cells))


@pytest.mark.parametrize(
    ("to", "first"),
    [
        ("csv", ["2020-12-03", "665.89", "10"]),
        ("jsonl", ["2020-12-03", Decimal("665.89"), 10]),
        ("parquet", [date(2020, 12, 3), 665.89, 10]),
        ("xlsx", [datetime(2020, 12, 3), 665.89, 10]),
        ("sqlite", ["2020-12-03", 665.89, 10]),
    ],
)
def test_each_format_has_its_own_types(to, first):
    [quotes] = html2xml.read_string(QUOTES)
    assert read_back(quotes, to)[:2] == [["Date", "Close", "Volume"], first]


@pytest.mark.parametrize("to", READERS)
@pytest.mark.parametrize(
    "long",
    ["9007199254740993", "-9223372036854775809", "1" * 39, "0.1234567890123456789", "9" * 400],
)
def test_long_numbers_keep_their_digits(to, long):
    _, first, gap, short = read_back(one_column(long, None, "7"), to)
    assert (Decimal(first[1]), gap[1] or None, Decimal(short[1])) == (Decimal(long), None, 7)


@pytest.mark.parametrize("to", READERS)
def test_codes_keep_their_zeros(to):
    [towns] = html2xml.read_string(page("Town|Zip", "Holtsville|00501", "Omaha|68102"))
    assert [record[1] for record in read_back(towns, to)] == ["Zip", "00501", "68102"]


TEXTS = ["=1+1", "@SUM(A1)", "-x", 'a,"b"\r\nc', "<r>&</r>", "{=1}", "http://x.test", "100%s"]


@pytest.mark.parametrize("to", ["jsonl", "parquet", "sqlite"])
def test_texts_and_names_stay_as_they_are(to):
    name = 'x"); DROP TABLE t; -- %d'
    source = table([name], *(row("r", text) for text in TEXTS), title=name)
    assert [record[1] for record in read_back(source, to)] == [name, *TEXTS]


def test_csv_runs_no_formula_and_leaves_negative_numbers():
    found = read_back(table(["=A", "N"], *(row("r", text, "-5") for text in TEXTS)), "csv")
    assert [text for _, text, _ in found] == ["'=A", "'=1+1", "'@SUM(A1)", "'-x", *TEXTS[3:]]
    assert found[1][2] == "-5"


def test_a_csv_record_of_one_null_is_no_blank_line():
    rows = [row("", cell, labels=()) for cell in ("1", None)]
    assert written(table(["X"], *rows, label_headings=()), "csv") == b'X\n1\n""\n'


@settings(max_examples=25, deadline=None)
@given(tables().filter(lambda each: each.columns))
def test_every_format_takes_any_table(source):
    size = sum(not each.section for each in source.rows)
    for to in ("csv", "parquet", "sqlite"):
        assert len(read_back(source, to)) == size + 1
    assert written(source, "jsonl").count(b"\n") == size
    assert len(read_back(source, "xlsx")[0]) == source.to_arrow().num_columns
    assert source.to_frame().shape == source.to_arrow().shape


def test_a_frame_computes_and_is_saved(tmp_path):
    frame = html2xml.read_string(QUOTES)[0].to_frame()
    assert (frame["Close"] - frame["Volume"]).tolist() == [655.89, 672.37, 669.13]
    assert frame["Date"].dt.day.tolist() == [3, 4, 7]
    frame.to_parquet(tmp_path / "a.parquet")
    assert pandas.read_parquet(tmp_path / "a.parquet").equals(frame)


@pytest.mark.parametrize(
    ("cells", "in_pandas", "in_arrow"),
    [
        (["1", "2"], "int64", "int64"),
        (["9007199254740993", None], "Int64", "int64"),
        (["1", "0.30000000000000004", None], "float64", "double"),
        (["1" * 20, "0.25"], "object", "decimal128(38, 2)"),
        ([None, None], "float64", "double"),
    ],
)
def test_frames_have_the_narrowest_exact_type(cells, in_pandas, in_arrow):
    frame, arrow = one_column(*cells).to_frame()["X"], one_column(*cells).to_arrow()["X"]
    assert (str(frame.dtype), str(arrow.type)) == (in_pandas, in_arrow)
    assert [None if pandas.isna(x) else x for x in frame.tolist()] == arrow.to_pylist()


@pytest.mark.parametrize(
    ("texts", "first"),
    [
        (["2024-03-18 00:15", "2024-03-18 00:30:05"], datetime(2024, 3, 18, 0, 15)),
        (
            ["2024-03-18 02:15+02:00", "2024-03-18 00:30 UTC"],
            datetime(2024, 3, 18, 0, 15, tzinfo=UTC),
        ),
        (["March 18, 1066", "March 19, 1166"], datetime(1066, 3, 18)),
    ],
)
def test_moments_are_the_same_in_both_frames(texts, first):
    [times] = html2xml.read_string(page("Row|When", *(f"r|{text}" for text in texts)))
    assert times.to_frame()["When"][0] == first
    assert times.to_arrow()["When"][0].as_py() in (first, first.date())


def test_polars_and_duckdb_take_a_table():
    [firms] = html2xml.read_string(page("Firm|Cap", "Alder|1.2B", "Birch|27.3B", "Cedar|950M"))
    assert polars.DataFrame(firms)["Cap"].to_list() == [1_200_000_000, 27_300_000_000, 950_000_000]
    assert duckdb.sql("SELECT Firm FROM firms ORDER BY Cap LIMIT 1").fetchall() == [("Cedar",)]


@pytest.mark.parametrize("method", ["to_frame", "to_arrow"])
def test_a_frame_does_not_hide_a_doubt(method, examples):
    [rainfall] = html2xml.read(examples / "rainfall.html")
    with pytest.warns(html2xml.Html2XmlWarning, match="rainfall.html: table 1: .*--locale"):
        getattr(rainfall, method)()


def test_a_frame_and_a_parquet_file_know_their_units_and_warnings():
    prices = table(["X"], row("r", value("5", unit="EUR")), warnings=("Look.",))
    with pytest.warns(html2xml.Html2XmlWarning):
        facts = prices.to_frame().attrs
    assert (facts["units"], facts["warnings"]) == ({"X": "EUR"}, ["Look."])
    metadata = pyarrow.parquet.read_schema(io.BytesIO(written(prices, "parquet"))).metadata
    assert json.loads(metadata[b"html2xml"]) == facts


def test_an_uncertain_reading_of_the_labels_is_warned_of():
    markup = page("Day|N", "01/02/2024|5", "03/07/2024|6").replace(" lang=en-US", "")
    with pytest.warns(html2xml.Html2XmlWarning, match="--locale"):
        html2xml.convert(markup.encode(), wide=True)
