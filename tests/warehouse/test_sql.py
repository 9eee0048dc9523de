import pytest

from html2xml.model.errors import QueryError
from html2xml.warehouse.sql import run_sql
from tests.warehouse.support import prices


@pytest.fixture
def ask(house):
    house.add(prices("Tea|3", "=Rum|12.5"))

    def ask(statement, form="csv", **params):
        with house.reading() as db:
            return "".join(run_sql(db, statement, params).lines(form)).splitlines()

    return ask


def test_a_table_csv_and_json_lines(ask):
    statement = "SELECT Item, Price FROM Prices ORDER BY 2"
    assert ask(statement, "text") == ["Item  Price", "Tea       3", "=Rum   12.5"]
    assert ask(statement, "csv") == ["Item,Price", "Tea,3", "'=Rum,12.5"]
    assert ask(statement, "jsonl")[0] == '{"Item": "Tea", "Price": 3}'


def test_json_lines_hold_every_column_and_are_json(ask):
    assert ask("SELECT 1 AS a, NULL AS a, x'ff' AS a_2, 9e999 AS a", "jsonl") == [
        '{"a": 1, "a_3": null, "a_2": "ff", "a_4": "inf"}'
    ]


def test_parameters_are_bound_and_compare_with_numbers(ask):
    assert ask("SELECT Price FROM Prices WHERE Item = :item", item="x' OR '1") == ["Price"]
    assert ask("SELECT Item FROM Prices WHERE Price < :most", most="10") == ["Item", "Tea"]


@pytest.mark.parametrize(
    "statement",
    [
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT 2 FROM n) SELECT count(*) FROM n",
        "SELECT value FROM json_each('[1]')",
        "SELECT name FROM pragma_table_info('Tea')",
        "PRAGMA table_info(Tea)",
        """SELECT "Price", '"a"', "b""`" /* "c" */ FROM (SELECT *, 1 AS [b"`] FROM Tea) -- "d\"""",
        "EXPLAIN QUERY PLAN SELECT * FROM Tea;",
    ],
)
def test_every_way_of_reading_works(ask, statement):
    assert len(ask(statement)) > 1


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM html2xml_value",
        "DELETE FROM Tea",
        "DROP VIEW Tea",
        "CREATE TEMP TABLE t (x)",
        "UPDATE sqlite_master SET sql = ''",
        "PRAGMA user_version = 9",
        "PRAGMA query_only = OFF",
        "COMMIT",
        "ATTACH '{}' AS other",
        "VACUUM INTO '{}'",
    ],
)
def test_nothing_is_written(house, ask, statement):
    before = {file: file.read_bytes() for file in house.folder.iterdir()}
    with pytest.raises(QueryError, match="only reads"):
        ask(statement.format(house.folder / "other.db"))
    assert {file: file.read_bytes() for file in house.folder.iterdir()} == before


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("SELEC 1", "SQL 'SELEC 1': near \"SELEC\": syntax error"),
        ("SELECT * FROM Gin", "no such table: Gin; `warehouse list`"),
        ('SELECT sum("Prise") FROM Prices', "no such column: Prise"),
        ("SELECT 1; SELECT 2", "one statement at a time"),
        ("SELECT :x", "-p NAME VALUE"),
        ("-- nothing", "no SELECT"),
        ("SELECT json(column1) FROM (VALUES (1), (2), ('['))", "malformed JSON"),
    ],
)
def test_a_mistake_is_one_line(ask, statement, message):
    with pytest.raises(QueryError, match=message):
        ask(statement)
