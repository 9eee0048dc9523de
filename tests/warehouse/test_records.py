import pytest

from html2xml.model.errors import InputError
from tests.warehouse.support import prices, quotes, table, warned

SECTIONS = """<table><caption>Assets</caption><tr><th>Item<th>Amount
<tr><th colspan=2>Current<tr><td>Cash<td>1<tr><td>Other<td>2
<tr><th colspan=2>Fixed<tr><td>Land<td>3<tr><td>Other<td>4</table>"""
GROUPED = """<table><caption>Flies</caption>
<tr><th rowspan=2>Sex<th colspan=2>Average<th colspan=2>Most
<tr><th>height<th>weight<th>height<th>age
<tr><th>Males<td>1.9<td>0.003<td>2.2<td>9<tr><th>Females<td>1.7<td>0.002<td>2.1<td>8</table>"""


@pytest.mark.parametrize("row_headers", [0, 1, 2, 3])
def test_key_and_date_may_be_row_headers_or_data(house, row_headers):
    page = table("Rank|Symbol|Date|Last", "1|A|11/17/98|1.5", "2|B|11/17/98|2.5")
    house.add(page, key="symbol", date=" DATE ", row_headers=row_headers)
    assert house.sql("SELECT Symbol, Date, Rank, Last FROM Quotes ORDER BY 1") == [
        ("A", "1998-11-17", 1, 1.5),
        ("B", "1998-11-17", 2, 2.5),
    ]


def test_without_a_key_the_row_path_is_the_key(house):
    house.add(SECTIONS)
    assert house.sql("SELECT Item, Amount FROM Assets ORDER BY 2") == [
        ("Current > Cash", 1),
        ("Current > Other", 2),
        ("Fixed > Land", 3),
        ("Fixed > Other", 4),
    ]


def test_with_a_key_the_sections_become_a_column(house):
    house.add(SECTIONS, key="Item")
    assert house.sql("SELECT Amount, Section FROM Other") == [("2", "Current"), ("4", "Fixed")]


def test_a_date_in_the_row_path_is_not_part_of_the_key(house):
    house.add(table("Day|Rate", "2024-01-02|1.1", "2024-01-03|1.2"), date="Day")
    assert house.sql("SELECT key, Day, Rate FROM Quotes") == [
        ("", "2024-01-02", 1.1),
        ("", "2024-01-03", 1.2),
    ]


def test_rows_that_share_a_key_and_date_are_all_kept(house):
    outcome = house.add_quotes("A|2024-01-02|1", "A|2024-01-02|2", "A|2024-01-02|1")
    assert warned(outcome, "3 rows share the key 'A'")
    assert house.column("SELECT Last FROM A") == ["1", "2", "1"]
    assert house.add_quotes("A|2024-01-02|1", "A|2024-01-02|1", "A|2024-01-02|2").snapshot is None
    house.add_quotes("A|2024-01-02|1", "A|2024-01-02|2")
    assert house.column("SELECT Last FROM A") == ["1", "2"]


def test_two_tables_under_one_name_lose_nothing(house):
    house.add(prices("Tea|3") + table("Item|Stock", "Tea|70", title="Stock"), name="Shop")
    assert house.sql("SELECT Price, Stock FROM Tea") == [("3", None), (None, "70")]


def test_each_title_is_a_collection(house):
    house.add(prices("Tea|3") + quotes("A|2024-01-02|1"))
    assert house.column("SELECT name FROM html2xml_collection") == ["Prices", "Quotes"]


def test_several_key_columns(house):
    page = table("Market|Symbol|Last", "NY|A|1", "LN|A|2")
    assert not house.add(page, key=("Market", "Symbol")).warnings
    assert house.sql("SELECT key, Last FROM Quotes WHERE Market = 'LN'") == [("LN > A", 2)]


def test_a_key_value_table_is_one_record(house):
    page = "<table><caption>Quote</caption><tr><th>Symbol<td>A<tr><th>Date<td>11/17/98"
    house.add(page + "<tr><th>Last<td>15</table>", key="Symbol", date="Date")
    assert house.sql("SELECT * FROM A") == [("11/17/98", "1998-11-17", "15")]


def test_rows_without_a_key_or_a_readable_date_are_kept(house):
    outcome = house.add_quotes("A|2024-01-02|1", "|2024-01-02|2", "B||3", "C|soon|4")
    assert warned(outcome, "2 of 4 dates cannot be read")
    assert house.texts() == ["1", "2", "3", "4"]
    assert house.sql("SELECT * FROM C") == [("soon", None, "4")]


def test_years_and_times_are_dates(house):
    house.add_quotes("A|2023|1", "B|2024-01-02 10:00|2", "B|2024-01-02 11:00|3")
    assert house.column("SELECT Date FROM Quotes ORDER BY Last") == [
        "2023",
        "2024-01-02T10:00:00Z",
        "2024-01-02T11:00:00Z",
    ]


@pytest.mark.parametrize("flag", ["key", "date"])
def test_a_missing_column_is_named_and_no_file_is_made(house, flag):
    message = f"no column 'Ticker' for --{flag}; the columns are 'Symbol', 'Date', 'Last'"
    with pytest.raises(InputError, match=message):
        house.add(quotes("A|2024-01-02|1"), **{flag: "Ticker"})
    assert not house.path.exists()


def test_a_table_without_the_key_is_left_out_if_another_has_it(house):
    outcome = house.add(prices("Tea|3") + quotes("A|2024-01-02|1"), key="Symbol", date="Date")
    assert warned(outcome, "table 1 left out: no column 'Symbol'")
    assert house.texts() == ["1"]


@pytest.mark.parametrize("key", ["Most > height", "most height", "4"])
def test_a_column_is_named_by_its_path_or_place(house, key):
    house.add(GROUPED, key=key)
    assert house.column("SELECT text FROM html2xml_key ORDER BY id") == ["2.2", "2.1"]


def test_a_heading_that_fits_two_columns_is_refused(house):
    with pytest.raises(InputError, match=r"2 \(Average > height\), 4 \(Most > height\)"):
        house.add(GROUPED, key="height")
