import tomllib
from html import escape

import pytest

import html2xml
from html2xml import DoubtError, NoTableError, RecipeError, UsageError
from html2xml.api.options import options_from
from html2xml.api.reading import read_tables
from html2xml.api.recipes.writing import recipe_text


def table(title, *rows, attributes=""):
    lines = (
        "<tr>" + "".join(f"<{'td' if n else 'th'}>{escape(cell)}" for cell in row.split("|"))
        for n, row in enumerate(rows)
    )
    caption = f"<caption>{escape(title)}</caption>" if title else ""
    return f"<table {attributes}>{caption}{''.join(lines)}</table>"


PRICES = table("Prices", "Item|Price|Stock", "Hinge|$2.50|14", "Latch|$4.00|3")
MILLS = table("Mills", "Mill|Tons", "Quay|1.250", "Upland|3.500", attributes="id=mills")
EXPECTING = """[[table]]
name = "prices"
match = "Prices"
expect = { Item = "text", Price = "number", Stock = "number" }
"""


@pytest.fixture
def read(tmp_path):
    def read(page, recipe, **flags):
        (tmp_path / "r.toml").write_bytes(recipe if isinstance(recipe, bytes) else recipe.encode())
        return html2xml.read(page.encode(), recipe=tmp_path / "r.toml", **flags)

    return read


def written(page, folder=None, **flags):
    options = options_from(flags)
    document = read_tables(page.encode(), options)
    return recipe_text(document, [(t, options.under(t.entry)) for t in document], folder)


def values(table):
    return [cell.value for cell in table.cells()]


def test_each_table_has_its_own_name_and_flags_and_they_come_in_the_recipes_order(read):
    recipe = '[[table]]\nname = "m"\ncss = "#mills"\nlocale = "de_DE"\n[[table]]\ntable = 1\n'
    mills, prices = read(PRICES + MILLS + table("Other", "A|B", "x|1", "y|2"), recipe)
    assert (mills.name, values(mills)) == ("m", ["1250", "3500"])
    assert (prices.name, values(prices)) == (None, ["2.50", "14", "4.00", "3"])


def test_one_table_may_be_read_in_two_ways(read):
    plain, turned = read(MILLS, "[[table]]\n[[table]]\ntranspose = true\n")
    assert [row.path for row in plain.rows] == [("Quay",), ("Upland",)]
    assert [row.path for row in turned.rows] == [("Tons",)]


def test_the_rest_of_the_document_is_read_without_an_entrys_flags(read):
    document = read(PRICES + MILLS, "[[table]]\ntable = 2\ntranspose = true\n")
    assert [each.is_transposed for each in document.all_tables] == [False, True]


def test_an_entry_wins_over_the_top_of_the_file_and_the_command_line_over_both(read):
    recipe = 'locale = "de_DE"\n[[table]]\n[[table]]\nlocale = "en_US"\n'
    assert [values(t)[0] for t in read(MILLS, recipe)] == ["1250", "1.250"]
    assert [values(t)[0] for t in read(MILLS, recipe, locale="de_DE")] == ["1250", "1250"]


def test_lists_add_up(read):
    (prices,) = read(PRICES, '[[table]]\nnull_values = "14"\n', null_values="3")
    assert values(prices) == ["2.50", None, "4.00", None]


def test_flags_for_the_whole_input_and_result_are_taken_from_an_entry(read):
    (found,) = read(f"<!--{MILLS}-->", "[[table]]\ncomments = true\ntyped = true\n")
    assert 'value="1.250"' in found.to_xml()
    with pytest.raises(html2xml.LimitError):
        read(MILLS, "[[table]]\nmax_cells = 2\n")


def test_strict_is_for_its_own_entry(read):
    recipe = "[[table]]\ntable = {}\nstrict = true\n[[table]]\ntable = {}\n"
    assert len(read(PRICES + MILLS, recipe.format(1, 2))) == 2
    with pytest.raises(DoubtError):
        read(PRICES + MILLS, recipe.format(2, 1))


def test_a_mapping_is_beside_the_recipe_and_comes_before_the_check(read, tmp_path):
    (tmp_path / "m.toml").write_text('[columns]\nPrice = ["Unit price"]')
    (prices,) = read(PRICES.replace(">Price<", ">Unit price<"), EXPECTING + 'mapping = "m.toml"')
    assert prices.columns[0].path == ("Price",)


def test_table_and_match_choose_among_the_recipes_tables(read):
    page, recipe = PRICES + MILLS + MILLS, "[[table]]\ntable = [1, 2]\n"
    assert [t.number for t in read(page, recipe, match="quay")] == [2]
    assert [t.number for t in read(page, recipe, table=1)] == [1]
    with pytest.raises(NoTableError, match="it has table 1 'Prices', table 2 'Mills'"):
        read(page, recipe, table=3)


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        (("Item|Cost|Stock", "a|1|2", "b|3|4"), "no column 'Price' (in its place is 'Cost')"),
        (("Item|Stock", "a|1", "b|3"), "no column 'Price' (the columns are 'Item', 'Stock')"),
        (("Item|A|B", "a|1|2", "b|3|4"), "'Price', 'Stock' (in their place are 'A', 'B')"),
        (("Name|Price|Stock|New", "a|1|2|3", "b|3|4|5"), "'Item' (in its place is 'Name')"),
        (
            ("Item|Price|Stock", "a|ask|2", "b|call|4"),
            "'Price' is not number but text such as 'ask'",
        ),
        (
            ("Item|Price|Stock", "a|1|2024-01-02", "b|2|2024-01-03"),
            "'Stock' is not number but date",
        ),
    ],
)
def test_a_changed_column_fails_the_input(read, rows, said):
    with pytest.raises(RecipeError) as caught:
        read(table("Prices", *rows), EXPECTING)
    assert said in str(caught.value)
    assert caught.value.source == "<bytes>"


def test_more_columns_and_tables_and_another_order_fit(read):
    page = MILLS + table("Prices", "Item|Stock|Note|Price", "a|1|new|2", "b|3|old|4")
    (prices,) = read(page, EXPECTING)
    assert (prices.number, prices.warnings) == (2, ())


def test_nulls_in_an_expected_column_are_warned_of(read):
    page = table("Prices", "Item|Price|Stock", "a|1|n/a", "b|2|n/a", "c|3|n/a", "d|ask|n/a")
    assert read(page, EXPECTING)[0].warnings[-2:] == (
        "some of 'Price' is not number, such as 'ask'",
        "'Stock' has no values, though the recipe expects number",
    )
    assert not any("Stock" in w for w in read(page, '[[table]]\nexpect.Stock = "any"')[0].warnings)


@pytest.mark.parametrize(
    ("page", "entry", "said"),
    [
        (MILLS, 'match = "Prices"', "no table fits --match 'Prices' (found table 1 'Mills')"),
        (MILLS, "table = [1, 2]", "no table 2"),
        (table("", "A|B", "x|1", "y|2"), 'css = "#p"', "(found table 1 headed 'A | B')"),
        ("<p>Please sign in", "", "no table found"),
        (MILLS, "header_rows = 9", "no values are left"),
    ],
)
def test_an_entry_that_gives_nothing_fails_the_input(read, page, entry, said):
    with pytest.raises(RecipeError) as caught:
        read(page, f"[[table]]\n{entry}")
    assert "entry 1: " in str(caught.value)
    assert said in str(caught.value)


@pytest.mark.parametrize(
    ("recipe", "said"),
    [
        (
            "[[table]]\nheader_row = 1",
            "unknown key 'header_row' in entry 1; did you mean 'header_rows'",
        ),
        ("[[table]]\nHeader-Rows = 1", "did you mean 'header_rows'?"),
        ("[[table]]\nflavour = 1", "an entry takes name, expect and the reading flags"),
        ('[[table]]\nrecipe = "r.toml"', "unknown key 'recipe'"),
        ("[[tables]]", "did you mean [[table]]?"),
        ('name = "x"\n[[table]]', "put it under a [[table]]"),
        ("", "has no [[table]]"),
        ("table = 3", "has no [[table]]"),
        ("[[table]]\nmatch = Prices", "not TOML"),
        ('[[table]]\ntranspose = "no"', "give true or false"),
        ("[[table]]\nheader_rows = true", "give a whole number"),
        ("[[table]]\nheader_rows = -1", "entry 1: --header-rows takes a whole number from 0"),
        ('[[table]]\nexpect = ["Price"]', "give names with texts"),
        ('[[table]]\nexpect = { Price = "float" }', "unknown type 'float' for 'Price'"),
        ('[[table]]\n[table.expect]\nmatch = "x"', "match in entry 1 is under expect"),
        ('[[table]]\nname = " "', "is empty"),
        ('[[table]]\nname = "a"\n[[table]]\nname = "A"', "entries 1 and 2 are both named"),
        ('[[table]]\nencoding = "big5"\n[[table]]\nencoding = "gbk"', "differ in encoding"),
        ("[[table]]".encode("utf-16"), "save it as UTF-8"),
    ],
)
def test_a_wrong_recipe_is_refused(read, recipe, said):
    with pytest.raises(UsageError) as caught:
        read(PRICES, recipe)
    assert said in str(caught.value)
    assert caught.value.source.endswith("r.toml")


def test_a_recipe_saved_on_windows_is_the_same(read):
    assert read(PRICES, EXPECTING.replace("\n", "\r\n").encode("utf-8-sig"))[0].name == "prices"


def test_the_recipe_is_never_overwritten(tmp_path):
    (recipe := tmp_path / "r.toml").write_text(EXPECTING)
    with pytest.raises(UsageError, match="it is an input too"):
        html2xml.convert(PRICES.encode(), recipe, recipe=recipe)
    assert recipe.read_text() == EXPECTING


def test_a_written_recipe_is_the_plain_one():
    assert written(PRICES) == EXPECTING


@pytest.mark.parametrize(
    ("page", "flags", "selections"),
    [
        (PRICES + MILLS, {"match": "quay"}, [{"match": "quay"}]),
        (PRICES + MILLS, {"css": "#mills"}, [{"css": "#mills"}]),
        (PRICES + MILLS, {"table": 2}, [{"table": 2}]),
        (PRICES + MILLS, {"match": "n"}, [{"match": "Prices"}, {"match": "Mills"}]),
        (MILLS + MILLS, {}, [{"table": 1}, {"table": 2}]),
        (MILLS.replace("Mills", "Mills in May 2024"), {}, [{"table": 1}]),
    ],
)
def test_each_entry_selects_its_table_alone(read, page, flags, selections):
    entries = tomllib.loads(text := written(page, **flags))["table"]
    assert [{k: e[k] for k in e.keys() - {"name", "expect"}} for e in entries] == selections
    before = html2xml.read_string(page, **flags)
    assert [t.number for t in read(page, text)] == [t.number for t in before]


def test_the_flags_are_written_but_for_secrets(read, tmp_path):
    (tmp_path / "m.toml").write_text('[columns]\nWeight = ["Tons"]')
    flags = {"locale": "de_DE", "null_values": "x", "row_headers": 1, "max_cells": 99}
    secrets = {"headers": {"Cookie": "s3cret"}, "header_env": {"X-Key": "KEY"}}
    text = written(MILLS, tmp_path / "sub", mapping=tmp_path / "m.toml", **flags, **secrets)
    assert tomllib.loads(text)["table"] == [
        flags
        | {"name": "mills", "match": "Mills", "null_values": ["x"], "mapping": "../m.toml"}
        | {"header_env": {"X-Key": "KEY"}, "expect": {"Mill": "text", "Weight": "number"}}
    ]


@pytest.mark.parametrize(
    "text", ['a" = "b', "back\\slash", "x.y", "[[table]] #", "😀 \x9b\U000e0001", "é" * 120]
)
def test_a_pages_text_stays_text(read, text):
    page = table(text, f"Item|{text}", "a|1", "b|2")
    (plain,) = html2xml.read_string(page)
    (entry,) = tomllib.loads(recipe := written(page))["table"]
    assert entry["expect"] == {"Item": "text", plain.columns[0].path[0]: "number"}
    assert values(read(page, recipe)[0]) == ["1", "2"]


def test_misfits_and_empty_columns_may_be_gone_tomorrow(read):
    today = table("Prices", "Item|Price|Note", "a|1|n/a", "b|2|n/a", "c|ask|n/a")
    (tomorrow,) = read(table("Prices", "Item|Price|Note", "a|1|x", "b|2|y"), written(today))
    assert tomorrow.warnings == ()


@pytest.mark.parametrize(
    "command",
    [
        ("convert",),
        ("tables",),
        ("tree",),
        ("query", "--xpath", "count(//Hinge)"),
        ("query", "--select", "SELECT *.'Price'.X"),
        ("transform", "--xslt", "csv"),
        ("schema", "-o", "s.xsd"),
        ("view", "--export", "v.html"),
    ],
    ids=" ".join,
)
def test_every_command_follows_a_recipe(cli, examples, tmp_path, command):
    (tmp_path / "r.toml").write_text(EXPECTING)
    assert cli(*command, examples / "prices/march.html", "--recipe", "r.toml").returncode == 0
    failed = cli(*command, examples / "prices/april.html", "--recipe", "r.toml")
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "'Unit price'" in failed.stderr
