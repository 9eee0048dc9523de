import subprocess

import pytest

from html2xml.warehouse.sql_names import quoted
from tests.warehouse.support import prices, table, warned


def test_a_collection_is_typed_and_a_key_is_as_printed(house):
    headings = "Symbol|Date|Last|Volume|Listed|Note"
    page = table(headings, "NOVL|11/17/98|15 3/4|3,201,400|Jan 17, 1985|up", "X|11/17/98|n/a|7||")
    house.add(page, key="Symbol", date="Date")
    assert house.columns_of("NOVL") == ["Date", "Date_iso", "Last", "Volume", "Listed", "Note"]
    assert house.sql("SELECT * FROM novl") == [
        ("11/17/98", "1998-11-17", "15 3/4", "3,201,400", "Jan 17, 1985", "up")
    ]
    assert house.sql(f"SELECT {headings.replace('|', ', ')}, Date_text FROM Quotes") == [
        ("NOVL", "1998-11-17", 15.75, 3201400, "1985-01-17", "up", "11/17/98"),
        ("X", "1998-11-17", None, 7, None, None, "11/17/98"),
    ]


def test_a_word_among_numbers_is_neither_zero_nor_the_greatest(house):
    outcome = house.add(prices("Tea|3", "Milk|5", "Rum|ask us"))
    assert warned(outcome, "'Price' holds mostly numbers")
    assert house.sql("SELECT avg(Price), max(Price) FROM Prices") == [(4, 5)]
    assert house.column("SELECT Price FROM Rum") == ["ask us"]


def test_a_number_among_words_still_sums(house):
    house.add(prices("Tea|closed", "Rum|closed", "Gin|closed"), header_rows=1, table=1)
    house.add(prices("Tea|$1,234.50"))
    assert house.column("SELECT sum(Price) FROM Prices") == [1234.5]


def test_a_column_takes_its_type_from_later_values_too(house):
    house.add(prices("Tea|closed"), table=1)
    house.add(prices("Tea|3", "Milk|5"))
    assert house.column("SELECT sum(Price) FROM Prices WHERE typeof(Price) = 'integer'") == [8]


def test_new_dropped_and_reordered_columns_lose_nothing(house):
    house.add(table("Item|Price|Stock", "Tea|3|70"), at="2024-01-01")
    house.add(table("Item|Tax|Price", "Tea|1|4"), at="2024-01-02")
    house.add(table("Item|Stock|Price|Price", "Tea|60|5|6"), at="2024-01-03")
    assert house.sql("SELECT Price, Stock, Tax, Price_2 FROM Tea") == [
        ("3", "70", None, None),
        ("4", None, "1", None),
        ("5", "60", None, "6"),
    ]


def test_a_heading_of_the_page_keeps_its_name(house):
    house.add(table("Item|Date|Date_iso", "Tea|soon|never"), at="2024-01-01")
    assert house.sql("SELECT snapshot_date, Date, Date_iso FROM Tea") == [
        ("2024-01-01", "soon", "never")
    ]


NAMES = [
    '"; DROP TABLE html2xml_value; --',
    "it's [a] `b` ?1 :c",
    "select",
    "html2xml_value",
    "html2xml_key",
    "sqlite_master",
    "SQLITE",
    "pragma_user_version",
    "日本",
    "x" * 300,
]


@pytest.mark.parametrize("name", NAMES, ids=lambda name: name[:20])
def test_any_text_stays_a_name(house, name):
    house.add(table(f"Item|{name}", f"{name}|3", "Milk|4", title=name), header_rows=1)
    house.add(table(f"Item|{name}|Tax", f"{name}|5|1", title=name), header_rows=1)
    (view,) = house.column("SELECT view FROM html2xml_key WHERE text = ?", name)
    assert [row[2] for row in house.sql(f"SELECT * FROM {quoted(view)}")] == ["3", "5"]
    (view,) = house.column("SELECT view FROM html2xml_collection")
    assert sorted(row[2] for row in house.sql(f"SELECT * FROM {quoted(view)}")) == [3, 4, 5]
    first = next(value for value in house.values() if value["text"] == "3")
    assert (first["collection"], first["key"], first["column_path"]) == (name, name, [name])


def test_names_that_differ_only_in_case_stay_apart(house):
    outcome = house.add(table("Symbol|Last|LAST", "novl|1|2", "NOVL|3|4", "Novl|5|6"))
    assert warned(outcome, """the key 'NOVL' is named "Quotes_NOVL";""")
    views = ["novl", "Quotes_NOVL", "Quotes_Novl_2"]
    assert [house.sql(f"SELECT Last, LAST_2 FROM {view}") for view in views] == [
        [("1", "2")],
        [("3", "4")],
        [("5", "6")],
    ]


def test_a_clashing_key_gets_its_collection_in_front_and_the_first_keeps_its_name(house):
    house.add(prices("Tea|3"))
    house.add(prices("Tea|4"), name="Wholesale")
    assert house.sql("SELECT a.Price, b.Price FROM Tea a, Wholesale_Tea b") == [("3", "4")]


def test_a_users_own_tables_and_views_are_left_alone(house):
    house.add(prices("Tea|3"))
    house.sql("CREATE TABLE Milk AS SELECT 'mine' AS x")
    house.sql("CREATE VIEW dearest AS SELECT max(Price) FROM Prices")
    house.add(table("Item|Price|Tax", "Milk|4|1", title="Prices"))
    assert house.sql("SELECT * FROM Milk, dearest") == [("mine", 4)]
    assert house.column("SELECT Price FROM Prices_Milk") == ["4"]


def test_per_key_views_stop_at_500_keys(house):
    assert not house.add(prices(*(f"item{n}|{n}" for n in range(500)))).warnings
    outcome = house.add(prices("extra|1"))
    assert warned(outcome, 'per-key views stop at 500 keys; the view "Prices" has every key')
    assert house.column("SELECT count(view) FROM html2xml_key") == [500]
    assert house.column("SELECT Price FROM Prices WHERE Item = 'extra'") == [1]
    house.add_quotes("NOVL|2024-01-02|1")
    assert house.column("SELECT Last FROM NOVL") == ["1"]


@pytest.mark.slow
def test_a_table_wider_than_sqlite_allows_loses_nothing(house):
    numbers = range(2100)
    rows = "|".join(f"c{n}" for n in numbers), "|".join(map(str, numbers))
    outcome = house.add(table(f"Item|{rows[0]}", f"Tea|{rows[1]}"), header_rows=1, row_headers=1)
    assert warned(outcome, "stop at 1,000 columns")
    assert house.column("SELECT c999 FROM Tea") == ["999"]
    assert house.column("SELECT text FROM html2xml_values WHERE column_name = 'c2099'") == ["2099"]


@pytest.mark.slow
def test_a_very_wide_collection_gets_fewer_key_views(house):
    headings = "Item|" + "|".join(f"c{n}" for n in range(1000))
    house.add(table(headings, "Tea" + "|1" * 1000), header_rows=1, row_headers=1)
    outcome = house.add(table("Item|c0", *(f"item{n}|1" for n in range(120))))
    assert warned(outcome, "per-key views stop at 100 keys")
    assert house.column("SELECT count(view) FROM html2xml_key") == [100]


@pytest.mark.slow
def test_views_stop_at_500_collections(house):
    outcome = house.add("".join(prices(f"a{n}|{n}", title=f"List {n}") for n in range(502)))
    assert warned(outcome, "views stop at 500 collections")
    assert house.column("SELECT text FROM html2xml_values WHERE collection = 'List 501'") == ["501"]


def test_the_views_work_in_the_sqlite3_shell(house, program):
    house.add_quotes("NOVL|11/17/98|15 3/4")
    script = "SELECT * FROM NOVL; SELECT Last * 2 FROM Quotes; SELECT key FROM html2xml_values;"
    shell = [program("sqlite3", "sqlite3"), "-readonly", "-list", house.path, script]
    done = subprocess.run(shell, capture_output=True, text=True, check=True)
    assert done.stdout.splitlines() == ["11/17/98|1998-11-17|15 3/4", "31.5", "NOVL"]
