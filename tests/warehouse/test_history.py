import pytest

from html2xml.model.errors import QueryError
from html2xml.warehouse.history import history_of
from html2xml.warehouse.rows import collection_scope
from tests.warehouse.support import fields, prices, table


def history(house, *arguments, name=None, **flags):
    with house.reading() as db:
        return history_of(db, collection_scope(db, name), *arguments, **flags)


def test_history_is_by_date_and_shows_replaced_revisions(house):
    house.add_quotes("A|1/15/99|3", "A|12/31/98|1", "B|12/31/98|9")
    house.add_quotes("A|12/31/98|2")
    assert fields(history(house, "a", "last"), "date", "text", "snapshot", "is_current") == [
        ("12/31/98", "1", 1, False),
        ("12/31/98", "2", 2, True),
        ("1/15/99", "3", 1, True),
    ]


def test_changes_leaves_out_repeats_and_shows_a_value_that_went(house):
    for day, price in enumerate(["3", "3", "", "4", "4"], 1):
        house.add(table("Item|Price|Day", f"Tea|{price}|{day}"), at=f"2024-01-0{day}")
    assert fields(history(house, "Tea", "Price", changes=True), "date", "text") == [
        ("2024-01-01", "3"),
        ("2024-01-03", None),
        ("2024-01-04", "4"),
    ]
    assert len(history(house, "Tea").rows) == 10


def test_a_key_in_two_collections_needs_a_name(house):
    house.add(prices("Tea|3"))
    house.add(prices("Tea|4"), name="Wholesale")
    with pytest.raises(QueryError, match="'Tea' in 'Prices', 'Tea' in 'Wholesale'"):
        history(house, "Tea", "Price")
    assert fields(history(house, "Tea", "Price", name="wholesale"), "text") == [("4",)]


def test_an_exact_spelling_wins_and_another_is_not_guessed(house):
    house.add(table("Symbol|Last|LAST", "novl|1|2", "NOVL|3|4"))
    assert fields(history(house, "NOVL", "LAST"), "text") == [("4",)]
    for key, column, message in [
        ("Novl", "Last", "could be"),
        ("NOVL", "last", "more than one column"),
        ("MSFT", "Last", "no key 'MSFT'"),
        ("NOVL", "Open", "no column 'Open'; the choices are 'Last', 'LAST_2'"),
    ]:
        with pytest.raises(QueryError, match=message):
            history(house, key, column)
