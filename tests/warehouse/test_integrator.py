import gzip
import hashlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from html2xml.model.errors import UsageError
from tests.warehouse.support import House, prices, quotes, table, warned


def test_a_snapshot_holds_source_time_hash_flags_page_and_tables(house):
    page = prices("Tea|3", "Milk|2")
    house.add(page, at="2024-03-25", key="Item", locale="en_US")
    ((location, at, flags, sha256, packed, title, headings),) = house.sql(
        "SELECT location, at, s.flags, sha256, gzip, title, headings FROM html2xml_snapshot s,"
        " html2xml_source, html2xml_page, html2xml_snapshot_table"
    )
    assert (location, at, title) == (str(house.folder / "page.html"), "2024-03-25", "Prices")
    assert json.loads(flags) == {"keys": ["Item"], "locale": "en_US"}
    assert json.loads(headings) == ["Item", "Price"]
    assert gzip.decompress(packed) == page.encode()
    assert sha256 == hashlib.sha256(page.encode()).hexdigest()


def test_equal_values_add_nothing_whatever_the_order_or_source(house):
    house.add_quotes("A|2024-01-02|1", "B|2024-01-02|2")
    again = table("Date|Last|Symbol", "2024-01-02|2|B", "2024-01-02|1|A") + "<p>An advert"
    assert house.add(again, "other.html", key="Symbol", date="Date").snapshot is None
    assert house.snapshots() == 1


def test_other_values_are_a_revision_and_the_old_one_is_kept(house):
    house.add_quotes("A|2024-01-02|1", "B|2024-01-02|2")
    assert house.add_quotes("A|2024-01-02|5", "B|2024-01-02|2").new_values == 1
    assert house.add_quotes("A|2024-01-02|1").snapshot == 3
    assert house.sql("SELECT Symbol, Last FROM Quotes ORDER BY 1") == [("A", 1), ("B", 2)]
    revisions = "SELECT text, is_current FROM html2xml_all_values WHERE key = 'A' ORDER BY snapshot"
    assert house.sql(revisions) == [("1", 0), ("5", 0), ("1", 1)]


def test_without_a_date_a_b_a_keeps_all_three(house):
    outcomes = [house.add(prices(f"Tea|{price}")) for price in (3, 3, 4, 3, 3)]
    assert [outcome.snapshot for outcome in outcomes] == [1, None, 2, 3, None]
    assert house.column("SELECT Price FROM Tea") == ["3", "4", "3"]
    assert house.column("SELECT count(*) FROM html2xml_page") == [2]


def test_without_a_date_each_snapshot_is_the_whole_table(house):
    house.add(prices("Tea|3", "Milk|2"), at="2024-01-01")
    house.add(prices("Tea|4", "Milk|2"), at="2024-01-02")
    assert house.column("SELECT sum(Price) FROM Prices WHERE Date = '2024-01-02'") == [6]


def test_a_backfill_can_be_run_twice(house):
    for _ in range(2):
        for day, price in (1, 3), (2, 4), (3, 3):
            house.add(prices(f"Tea|{price}"), at=f"2024-01-0{day}")
    assert house.snapshots() == 3


def test_an_older_capture_does_not_replace_a_newer_one(house):
    house.add_quotes("A|2024-01-02|5", at="2024-01-03")
    house.add_quotes("A|2024-01-02|1", at="2024-01-02T12:00")
    assert house.column("SELECT Last FROM A") == ["5"]
    assert house.column("SELECT text FROM html2xml_all_values ORDER BY at") == ["1", "5"]


@pytest.mark.parametrize(
    ("at", "iso"),
    [
        ("2024-03-25", "2024-03-25"),
        ("25 March 2024", "2024-03-25"),
        ("2024-03-25 01:30+02:00", "2024-03-24T23:30:00Z"),
    ],
)
def test_at_is_kept_as_typed_and_as_iso(house, at, iso):
    house.add(prices("Tea|3"), at=at)
    assert house.sql("SELECT Date, Date_iso FROM Tea") == [(at, iso)]


@pytest.mark.parametrize("at", ["03/04/24", "yesterday", "2024-13-01T00:00"])
def test_at_must_be_one_date(house, at):
    with pytest.raises(UsageError, match="--at"):
        house.add(prices("Tea|3"), at=at)


def test_a_date_in_another_spelling_is_the_same_date(house):
    house.add_quotes("A|11/17/98|1")
    assert house.add_quotes("A|Nov 17, 1998|1").snapshot is None
    house.add_quotes("A|11/17/1998|2")
    assert house.sql("SELECT * FROM A") == [("11/17/98", "1998-11-17", "2")]


def test_a_guessed_date_does_not_replace_another_days_values(house):
    house.add_quotes("A|02/01/24|1", "A|13/01/24|2")
    assert warned(house.add_quotes("A|01/02/24|3"), "--locale")
    assert house.texts() == ["1", "2", "3"]
    assert warned(house.add_quotes("A|01/02/24|3", locale="en_GB"), "now read as 2024-02-01")
    assert house.column("SELECT Date_iso FROM A") == ["2024-01-02", "2024-01-13", "2024-02-01"]


def test_a_guess_does_not_move_a_stored_date(house):
    house.add_quotes("A|31/01/24|1", "A|01/02/24|2")
    assert warned(house.add_quotes("A|01/02/24|2"), "stays 2024-02-01")
    assert house.column("SELECT Date_iso FROM A") == ["2024-01-31", "2024-02-01"]


def test_one_source_revising_another_is_reported(house):
    house.add_quotes("A|2024-01-02|1")
    outcome = house.add_quotes("A|2024-01-02|2", file="other.html")
    assert warned(outcome, "page.html said of 'A' on 2024-01-02")


def test_a_forgotten_key_flag_is_reported(house):
    house.add_quotes("A|2024-01-02|1")
    assert warned(house.add(quotes("A|2024-01-03|2")), "another --key or --date")


def test_a_change_of_scale_is_a_change_and_is_reported(house):
    house.add(prices("Tea|$3 million", "Milk|$2 million"))
    outcome = house.add(prices("Tea|$3 billion", "Milk|$2 million"))
    assert warned(outcome, "units of 10^6 and 10^9")


ROWS = st.lists(
    st.tuples(st.sampled_from("abA"), st.integers(1, 2), st.integers(0, 2)), min_size=1, max_size=5
)


@settings(derandomize=True, deadline=None, max_examples=15)
@given(st.lists(ROWS, min_size=1, max_size=4))
def test_the_views_hold_what_the_last_page_said_of_each_key_and_date(tmp_path_factory, pages):
    house = House(tmp_path_factory.mktemp("house"))
    expected, snapshots = {}, 0
    for rows in pages:
        said = {}
        for key, day, last in sorted(rows):
            said.setdefault((key, f"2024-01-0{day}"), []).append(last)
        snapshots += expected | said != expected
        expected |= said
        house.add_quotes(*(f"{key}|2024-01-0{day}|{last}" for key, day, last in rows), table=1)
    stored = sorted(house.sql("SELECT Symbol, Date, Last FROM Quotes"))
    assert stored == sorted((*place, last) for place, lasts in expected.items() for last in lasts)
    assert house.snapshots() == snapshots
