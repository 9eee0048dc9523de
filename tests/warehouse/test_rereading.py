"""`misread-by-0.1.0.db` was written by that release, and is never written again. It ran:

html2xml warehouse add DB sales.html --key Mill --date Day
html2xml warehouse add DB split.html
"""

import shutil
from pathlib import Path

import pytest

from html2xml.warehouse.format import open_warehouse
from tests.warehouse.support import warned

SALES = """<table><caption>Sales</caption>
<tr><th>Mill<th>Day<th>Sales (Bil.)
<tr><td>Quay<td>2024-01-02<td>$1,200
<tr><td>Upland<td>2024-01-02<td>$950
</table>"""
"""That release saw no scale."""
SPLIT = """<div><table><thead><tr><th>Mill<th>Looms<th>Hands</table></div>
<div><table><tr><td>Quay<td>12<td>31<tr><td>Upland<td>7<td>19<tr><td>Weir<td>4<td>11</table></div>"""
"""That release saw no headings."""
DATED = {"key": "Mill", "date": "Day"}


@pytest.fixture
def old(house):
    shutil.copy(Path(__file__).with_name("misread-by-0.1.0.db"), house.path)
    with open_warehouse(house.path, "write") as store, store.writing() as db:
        for number, (page, file) in enumerate([(SALES, "sales.html"), (SPLIT, "split.html")], 1):
            statement = "UPDATE html2xml_source SET location = ? WHERE id = ?"
            db.execute(statement, (house.write(page, file), number))
    assert [house.warehouse.page(n).decode() for n in (1, 2)] == [SALES, SPLIT]
    return house


def scales(house):
    query = (
        "SELECT key, date, scale FROM html2xml_all_values WHERE unit = 'USD' ORDER BY snapshot, 1"
    )
    return house.sql(query)


AS_STORED = [("Quay", "2024-01-02", 0), ("Upland", "2024-01-02", 0)]


@pytest.mark.parametrize("around", ["", "<p>Made at 16:02"])
def test_refresh_stores_nothing_and_says_once_that_it_reads_differently(old, around):
    old.write(SALES + around, "sales.html")
    old.write(SPLIT + around, "split.html")
    for outcome in old.refresh():
        assert (outcome.snapshot, len(outcome.warnings)) == (None, 1)
        assert warned(outcome, "--revise")
    assert [(each.snapshot, each.warnings) for each in old.refresh()] == [(None, ())] * 2
    assert scales(old) == AS_STORED


def test_add_stores_nothing_either(old):
    assert old.add(SPLIT, "split.html").snapshot is None
    assert old.add(SALES, "sales.html", **DATED).snapshot is None
    assert old.add(SALES, "copy.html", **DATED).snapshot is None


def test_of_a_changed_page_only_the_changed_rows_are_stored(old):
    page = SALES.replace("$950", "$960").replace(
        "</table>", "<tr><td>Weir<td>2024-01-03<td>$5</table>"
    )
    old.write(page, "sales.html")
    assert old.refresh()[0].new_values == 2
    old.write(page.replace("$5", "$6"), "sales.html")
    assert old.refresh()[0].new_values == 1
    later = [("Upland", "2024-01-02", 9), ("Weir", "2024-01-03", 9), ("Weir", "2024-01-03", 9)]
    assert scales(old) == AS_STORED + later


def test_a_table_that_now_has_other_headings_is_still_followed(old):
    old.write(SPLIT.replace("31", "32"), "split.html")
    outcome = old.refresh()[1]
    assert outcome.new_values == 6
    assert warned(outcome, "'Looms', 'Hands'")


@pytest.mark.parametrize("flags", [{"revise": True}, {"scale": 9}])
def test_revise_or_another_flag_stores_the_new_reading(old, flags):
    assert old.add(SALES, "sales.html", **DATED, **flags).new_values == 2
    assert scales(old) == AS_STORED + [(key, day, 9) for key, day, _ in AS_STORED]


def test_what_this_release_stored_is_not_read_again(house):
    mapping = house.write('[columns]\nSales = ["Turnover"]', "m.toml")
    house.add(SALES, mapping=mapping)
    house.write('[columns]\nTurnover = ["Day"]', "m.toml")
    assert house.refresh()[0].snapshot == 2
