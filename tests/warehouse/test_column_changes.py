import pytest

from html2xml import RecipeError
from html2xml.model.errors import InputError
from tests.warehouse.support import prices, quotes, table, warned

FIRST = table("Item|Price|Stock", "Hinge|$2.50|14", "Latch|$4.00|3", title="Prices")
RECIPE = '[[table]]\nname = "shop"\nmatch = "Prices"\nexpect = { Price = "number" }\n'


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        (("Item|Cost|Stock", "Hinge|$2|1", "Latch|$4|9"), "'Price' (in its place is 'Cost')"),
        (("Item|Stock", "Hinge|1", "Latch|9"), "no column 'Price' (the columns are 'Stock')"),
        (("Item|Price|Stock", "Hinge|ask|1", "Latch|ask|9"), "'Price' is not number but text"),
    ],
)
def test_refresh_stores_a_changed_column_and_warns_once(house, rows, said):
    house.add(FIRST)
    (outcome,) = house.refresh(page := table(*rows, title="Prices"))
    assert outcome.snapshot == 2
    assert warned(outcome, "'Prices' has changed since snapshot 1")
    assert warned(outcome, said)
    assert not warned(house.refresh(page.replace(">9", ">8"))[0], "has changed")


@pytest.mark.parametrize(
    "rows",
    [
        ("Item|Stock|Colour|Price", "Hinge|1|red|$2", "Latch|9|blue|$4"),
        ("Item|Price|Stock", "Hinge|$2|n/a", "Latch|$4|n/a"),
    ],
)
def test_a_new_column_another_order_and_missing_values_are_no_change(house, rows):
    house.add(FIRST)
    assert house.refresh(table(*rows, title="Prices"))[0].warnings == ()


def test_the_first_page_of_a_source_is_held_to_its_collection(house):
    house.add(FIRST)
    assert warned(house.add(FIRST.replace(">Price<", ">Cost<"), "next.html"), "no column 'Price'")


def test_refresh_follows_the_stored_recipe_once_its_file_is_gone(house):
    recipe = house.write(RECIPE + 'locale = "de_DE"\n[[table]]\nmatch = "Quotes"', "r.toml")
    house.add(prices("Tea|1.500") + quotes("A|2024-01-02|1.5"), recipe=recipe, at="2024-01-01")
    (house.folder / "r.toml").unlink()
    house.refresh(quotes("A|2024-01-03|1.6", title="Late Quotes") + prices("Tea|2.500"))
    assert house.column("SELECT Price FROM shop ORDER BY Date") == [1500, 2500]
    assert house.column("SELECT Last FROM Quotes ORDER BY 1") == [1.5, 1.6]


def test_a_page_that_no_longer_fits_its_recipe_gives_no_snapshot(house):
    house.add(FIRST, recipe=house.write(RECIPE, "r.toml"))
    with pytest.raises(RecipeError, match="the columns there are 'Item', 'Cost', 'Stock'"):
        house.refresh(page := FIRST.replace(">Price<", ">Cost<"))
    assert house.snapshots() == 1
    assert "no column 'Price'" in house.warehouse.listing("sources")[0]["error"]
    house.add(page, recipe=house.write(RECIPE.replace("Price =", "Cost ="), "r.toml"))
    assert [each.snapshot for each in house.refresh()] == [None]


def test_a_recipe_may_not_select_one_table_twice(house):
    with pytest.raises(InputError, match="selects table 1 twice"):
        house.add(FIRST, recipe=house.write(RECIPE + "[[table]]", "r.toml"))
