import pytest

from html2xml.model.errors import QueryError
from html2xml.warehouse.diff import differences
from tests.warehouse.support import fields, prices, table


def report(house, *snapshots):
    with house.reading() as db:
        return differences(db, *snapshots)


def diff(house, *snapshots):
    return fields(report(house, *snapshots), "change", "key", "column", "old_text", "new_text")


def test_added_removed_and_changed(house):
    house.add(table("Item|Price|Stock", "Tea|3|70", "Milk|2|", "Rum|9|"))
    house.add(table("Item|Tax|Price", "Gin||8", "Milk||2", "Tea|1|4"))
    assert diff(house, 1, 2) == [
        ("removed", "Rum", "Price", "9", None),
        ("changed", "Tea", "Price", "3", "4"),
        ("removed", "Tea", "Stock", "70", None),
        ("added", "Tea", "Tax", None, "1"),
        ("added", "Gin", "Price", None, "8"),
    ]
    assert diff(house, 2, 2) == []


def test_a_key_with_one_date_on_each_side_is_compared_across_them(house):
    house.add_quotes("A|2024-01-02|1")
    house.add_quotes("A|2024-01-03|2")
    assert fields(report(house), "change", "old_date", "new_date") == [
        ("changed", "2024-01-02", "2024-01-03")
    ]


def test_a_series_is_compared_date_by_date(house):
    house.add_quotes("A|2024-01-01|1", "A|2024-01-02|2", "A|2024-01-03|3")
    house.add_quotes("A|2024-01-02|2", "A|2024-01-03|30", "A|2024-01-04|4")
    assert diff(house) == [
        ("removed", "A", "Last", "1", None),
        ("changed", "A", "Last", "3", "30"),
        ("added", "A", "Last", None, "4"),
    ]


def test_equal_rows_of_one_key_cancel_out(house):
    house.add(prices("Tea|1", "Tea|2", "Tea|3"))
    house.add(prices("Tea|2", "Tea|3"))
    assert diff(house) == [("removed", "Tea", "Price", "1", None)]


def test_the_default_is_the_last_snapshot_and_the_one_before_from_its_source(house):
    house.add(prices("Tea|3"))
    house.add(prices("Rum|9"), "other.html")
    house.add(prices("Tea|4"))
    assert diff(house) == [("changed", "Tea", "Price", "3", "4")]


def test_text_shows_a_change_that_the_printed_text_hides(house):
    house.add(prices("Tea|1.500"))
    house.add(prices("Tea|1.500"), locale="de")
    assert list(report(house).lines("text"))[1].split()[-2:] == ["1.500", "1500"]


def test_a_snapshot_that_is_not_there(house):
    house.add(prices("Tea|3"))
    with pytest.raises(QueryError, match="no snapshot comes before snapshot 1"):
        report(house)
    with pytest.raises(QueryError, match=f"there is no snapshot {10**30}"):
        report(house, 1, 10**30)
