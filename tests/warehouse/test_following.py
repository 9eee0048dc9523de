import pytest

from html2xml.model.errors import NoTableError
from tests.warehouse.support import prices, table, warned

ADVERT = table("Offer|Saving", "Socks|90", "Hats|91", title="Offers")
LOGIN = """<title>Sign in</title><h1>Prices</h1><form><table>
<tr><td>User<td><input name=u><tr><td>Password<td><input type=password></table></form>"""


@pytest.mark.parametrize("flags", [{}, {"table": 1}, {"match": "Tea"}, {"name": "Shop"}])
def test_a_table_is_found_below_a_new_one(house, flags):
    house.add(prices("Tea|3"), **flags)
    (outcome,) = house.refresh(ADVERT + prices("Tea|4"))
    assert not outcome.warnings
    house.refresh(ADVERT + ADVERT + prices("Tea|5"))
    assert house.texts() == ["3", "4", "5"]


@pytest.mark.parametrize(
    "changed",
    [
        table("Item|Price|Tax", "Rum|4|", title="Prices"),
        table("Item|Price in May", "Tea|4", title="Prices"),
        prices("Tea|4", title="Prices in May"),
    ],
    ids=["a new column", "a new heading", "a new title"],
)
def test_a_table_that_changed_a_little_is_found_and_keeps_its_collection(house, changed):
    house.add(prices("Tea|3"))
    house.refresh(ADVERT + changed)
    assert house.sql("SELECT collection, text FROM html2xml_values ORDER BY 2") == [
        ("Prices", "3"),
        ("Prices", "4"),
    ]


def test_the_only_table_may_change_its_title_and_rows(house):
    house.add(prices("Tea|3", title="Monday"))
    (outcome,) = house.refresh(prices("Rum|4", title="Tuesday"))
    assert warned(outcome, "'Monday' is taken to be the one now titled 'Tuesday'")
    assert house.texts() == ["3", "4"]


def test_a_new_table_with_the_same_title_and_headings_is_told_by_its_rows(house):
    house.add(prices("Tea|3", "Milk|3", title=""), table=1)
    house.refresh(prices("Socks|90", "Hats|91", title="") + prices("Tea|4", "Milk|4", title=""))
    assert house.texts() == ["3", "3", "4", "4"]


def test_twins_keep_their_order(house):
    house.add(prices("Tea|90") + prices("Tea|3"), table=2)
    house.refresh(ADVERT + prices("Tea|91") + prices("Tea|4"))
    assert house.texts() == ["3", "4"]


def test_a_table_in_pieces_may_gain_a_piece(house):
    house.add(prices("Tea|1") + prices("Rum|2"))
    house.refresh(prices("Tea|3") + prices("Rum|4") + prices("Gin|5"))
    assert house.texts() == ["1", "2", "3", "4", "5"]


EUROPE, ASIA = prices("Tea|3", title="Europe"), prices("Tea|90", title="Asia")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (prices("Tea|3"), LOGIN),
        (prices("Tea|3"), "<p>Please sign in"),
        (prices("Tea|3"), ADVERT),
        (EUROPE + ASIA, ASIA),
        (EUROPE + ASIA, table("Item|Price|Tax", "Tea|90|1", title="Asia")),
        (EUROPE + ASIA, prices("Tea|90", title="Asia in May")),
        (EUROPE + ASIA, prices("Tea|90", title="Africa") + ASIA),
        (prices("Tea|3") + prices("Rum|90"), prices("Rum|91")),
        (prices("Tea|3"), prices("Tea|90") + prices("Tea|4")),
    ],
    ids=[
        "a login form",
        "no table",
        "another table",
        "its neighbour",
        "its neighbour with a new column",
        "its neighbour renamed",
        "a new neighbour",
        "its twin",
        "two that fit",
    ],
)
def test_another_table_is_never_taken_for_it(house, before, after):
    house.add(before, table=1)
    with pytest.raises(NoTableError, match="cannot find the table"):
        house.refresh(after)
    assert house.texts() == ["3"]
    assert house.refresh(before.replace("<td>3", "<td>4"))[0].snapshot == 2


def test_one_of_two_tables_may_go_and_come_back(house):
    house.add(EUROPE + ASIA)
    (outcome,) = house.refresh(prices("Tea|91", title="Asia"))
    assert warned(outcome, "the table 'Europe' is no longer found")
    house.refresh(prices("Tea|4", title="Europe") + prices("Tea|91", title="Asia"))
    assert house.column("SELECT Price FROM Europe ORDER BY Date") == [3, 4]


def test_like_tables_whose_titles_all_change_keep_their_collections(house):
    house.add(prices("Tea|3", title="Europe, May") + prices("Tea|90", title="Asia, May"))
    house.refresh(prices("Tea|91", title="Asia, June") + prices("Tea|4", title="Europe, June"))
    assert house.column('SELECT Price FROM "Europe, May" ORDER BY Date') == [3, 4]
