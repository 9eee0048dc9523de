"""The grid, the tree and the XML agree with one another and with `convert`."""

import os
import shlex
import subprocess
import sys
from collections import Counter

import pytest
from lxml import etree

import html2xml
from html2xml.api.options import SHAPES
from html2xml.cli.convert import convert
from html2xml.model.errors import NoTableError
from html2xml.model.limits import Limits
from html2xml.model.options import ReadOptions
from html2xml.model.recipe import Recipe
from html2xml.output.listing import listing
from html2xml.tree.notation import long_names
from html2xml.viewer.choice import Choice, command_line
from html2xml.viewer.downloads import download
from tests.viewer.support import (
    CONTINUED,
    MANY,
    PAIRS,
    SPANS,
    STATEMENT,
    long_table,
    saved,
    views_of,
)

PAGES = {
    "statement": STATEMENT,
    "continued": CONTINUED,
    "pairs": PAIRS,
    "spans": SPANS,
    "long": long_table(900),
}


def cells_of(shown):
    rows = shown["grid"]["rows"]
    return {cell["id"]: cell for row in rows for cell in row["cells"] if "id" in cell}


def texts(shown, ids):
    cells = cells_of(shown)
    return [cells[each]["text"] for each in ids]


def value_of(shown, text):
    return next(value for value in shown["grid"]["values"] if value["text"] == text)


def pages_of(views, choice):
    return [views.table(choice, page) for page in range(views.table(choice, 0)["pages"])]


@pytest.mark.parametrize("transpose", [False, True])
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("name", PAGES)
@pytest.mark.slow
def test_each_value_has_its_own_cells_xpath_and_line(name, shape, transpose):
    views, choice = views_of(PAGES[name], join=True), Choice(1, transpose=transpose, shape=shape)
    data = download(views.session, "xml", choice)
    root, lines, found = etree.fromstring(data), data.decode().split("\n"), set()
    for shown in pages_of(views, choice):
        xml = views.xml(choice, shown["page"])
        numbered = {n: line for first, run in xml["runs"] for n, line in enumerate(run, first)}
        assert all(lines[n - 1] == line for n, line in numbered.items())
        cells = cells_of(shown)
        for value in shown["grid"]["values"]:
            line, xpath = xml["values"][value["id"]]
            [element] = root.xpath(xpath)
            assert (element.text, element.sourceline) == (value["text"], line)
            assert line in numbered
            assert "".join(cells[each]["text"] for each in value["cells"]) == value["text"]
            found.add(element)
    assert len(found) == len(list(views.session.table(choice).cells())) > 0


@pytest.mark.parametrize("name", PAGES)
def test_long_names_are_those_of_the_tree_command(name):
    views = views_of(PAGES[name], join=True)
    nodes = [node for shown in pages_of(views, Choice(1)) for node in shown["tree"]]
    expected = list(long_names(views.session.table(Choice(1)).tree()))
    assert [node["long_name"] for node in nodes if "value" in node] == expected


@pytest.mark.parametrize("name", PAGES)
def test_cells_cover_the_grid_once(name):
    grid = views_of(PAGES[name], join=True).table(Choice(1), 0)["grid"]
    covered = Counter(
        (y + down, cell["x"] + across)
        for y, row in enumerate(grid["rows"])
        for cell in row["cells"]
        for down in range(cell["height"])
        for across in range(cell["width"])
    )
    assert set(covered.values()) == {1}
    assert len(covered) == len(grid["rows"]) * len(grid["columns"])


def test_roles_headers_and_rules_of_a_statement():
    shown = views_of(STATEMENT).table(Choice(1), 0)
    roles = {cell["text"]: cell["role"] for cell in cells_of(shown).values()}
    assert [roles[text] for text in ("2024", "Sales:", "Rye's", "1,250", "1,270")] == [
        *("column", "section", "row", "value", "total")
    ]
    assert [row["number"] for row in shown["grid"]["rows"]] == [1, 3, 4, 5, 6, 7, 8]
    value = value_of(shown, "$(1,100)")
    assert texts(shown, value["cells"]) == ["$", "(1,100", ")"]
    assert texts(shown, value["headers"]) == ["Sales:", "Rye's", "2023"]
    total = cells_of(shown)[value_of(shown, "$1,270")["cells"][0]]
    claims = [shown["grid"]["claims"][each] for each in total["claims"]]
    won = {(claim["target"], claim["role"]) for claim in claims if claim["won"]}
    assert {("row 8", "total"), ("row 8", "nested")} <= won
    assert value_of(shown, "$1,270")["addends"][0] == (1, "Rye's")


def test_an_xpath_prefers_a_label_to_a_position():
    views, choice = views_of(STATEMENT), Choice(1, shape="records")
    xpaths = [xpath for _, xpath in views.xml(choice, 0)["values"].values()]
    assert (
        xpaths[0]
        == """/Tables/Table[@number=1]/Row/Row[@label="Rye's"]/Period[@label='2024']/Value"""
    )
    assert xpaths[2].startswith("/Tables/Table[@number=1]/Row/Row[2]/")


def test_transposing_swaps_the_roles_of_the_headers():
    shown = views_of(SPANS).table(Choice(1, transpose=True), 0)
    roles = {cell["text"]: cell["role"] for cell in cells_of(shown).values()}
    assert (roles["A"], roles["x"]) == ("row", "column")


def test_a_joined_table_shows_the_grids_of_all_its_parts():
    shown = views_of(CONTINUED, join=True).table(Choice(1), 0)
    assert shown["source_rows"] == 7
    assert texts(shown, value_of(shown, "8")["headers"]) == ["Rice", "Out"]


def test_a_continuation_has_its_own_row_numbers_and_reasons():
    grid = views_of(CONTINUED, join=True).table(Choice(1), 0)["grid"]
    assert [(row["table"], row["number"]) for row in grid["rows"]][2:5] == [(1, 3), (2, 1), (2, 2)]
    rules = {n: {grid["claims"][c]["rule"] for c in ids} for n, ids in grid["table_claims"].items()}
    assert "says-continued" in rules[2] - rules[1]


@pytest.mark.parametrize("name", ["results.html", "mills.txt"])
def test_the_rules_are_those_that_explain_prints(name, examples):
    views = views_of(examples / name)
    table = views.session.document[0]
    printed = [line.split() for line in listing([table], explain=True, show=False)]
    shown = views.table(Choice(table.number), 0)["explanation"]
    lines = [" ".join(line).split() for line in (*shown["won"], *shown["overruled"])]
    assert lines == [line for line in printed[4:-1] if line != ["Overruled:"]]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("name", ["results.html", "flies.html", "mills.txt"])
def test_an_xpath_holds_in_the_xml_of_the_whole_input(name, shape, examples):
    views = views_of(examples / name)
    whole = etree.fromstring(html2xml.convert(examples / name, shape=shape).encode())
    for table in views.session.document:
        found = views.xml(Choice(table.number, shape=shape), 0)["values"].values()
        texts = [[element.text for element in whole.xpath(xpath)] for _, xpath in found]
        assert texts == [[cell.text] for cell in table.cells()]


def test_a_hidden_table_is_shown_as_its_command_converts_it():
    views = views_of(MANY.replace("<table>", "<table hidden>", 1))
    assert views.skipped()[0]["rows"] == 2
    assert value_of(views.table(Choice(1), 0), "33")["type"] == "number"


@pytest.mark.slow
def test_a_later_page_is_small_and_repeats_the_header():
    views = views_of(long_table(5000))
    shown = views.table(Choice(1), 20)
    assert [row["number"] for row in shown["grid"]["rows"]] == [1, *range(4001, 4201)]
    assert texts(shown, value_of(shown, "-4100")["headers"]) == ["Item 4100", "Down"]
    assert sum(len(run) for _, run in views.xml(Choice(1), 20)["runs"]) < 1000
    assert views.table(Choice(1), 999)["page"] == 25


@pytest.mark.slow
def test_a_very_wide_table_is_cut_and_says_so():
    row = "<tr>" + "".join(f"<td>{n}" for n in range(600))
    shown = views_of(f"<table>{row * 3}</table>").table(Choice(1), 0)
    assert (len(shown["grid"]["columns"]), shown["hidden_columns"]) == (500, 100)


def test_the_list_follows_the_selecting_flags(examples):
    def listed(**flags):
        tables = views_of(examples / "results.html", **flags).index()["tables"]
        return [(table["number"], bool(table["skipped"])) for table in tables]

    assert listed() == [(1, True), (2, False), (3, False)]
    assert listed(match="upland") == listed(table=(3,)) == [(3, False)]
    with pytest.raises(NoTableError):
        views_of(examples / "results.html", table=(3,)).table(Choice(2), 0)


@pytest.mark.parametrize("markup", ["<table></table>", "<table><tr><td></table>"])
def test_an_empty_table_can_be_shown(markup):
    views = views_of(markup)
    assert views.table(Choice(1), 0)["grid"]["rows"] == []
    assert views.xml(Choice(1), 0)["values"] == {}


@pytest.mark.parametrize(
    ("choice", "flags"),
    [
        (Choice(2), {}),
        (Choice(1, shape="cells"), {}),
        (Choice(2, 2, 0, typed=True), {"apply_scale": True, "null_values": ("-", "310")}),
        (Choice(3, transpose=True, shape="records"), {"match": "quay", "header_rows": 0}),
        (Choice(2, typed=True, skip_rows=1, scale=6), {"facts": True, "fiscal_year_end": "06-30"}),
        (Choice(2), {"facts": True, "typed": True, "ignore": ("sup",), "comments": True}),
        (Choice(3, row_headers=2), {"mapping": "names.toml", "locale": "en_GB"}),
    ],
)
@pytest.mark.slow
def test_the_command_line_gives_the_xml(choice, flags, examples, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = saved(tmp_path, (examples / "results.html").read_text(), "it's $HOME `x`.html")
    saved(tmp_path, '[columns]\nStaff = ["head count"]', "names.toml")
    views = views_of(path, **flags)
    command = views.table(choice, 0)["commands"][choice.shape]
    shell = f"{shlex.quote(sys.executable)} -m {command}"
    printed = subprocess.run(shell, shell=True, capture_output=True, env=os.environ, check=True)
    [(_, lines)] = views.xml(choice, 0)["runs"]
    assert printed.stdout.decode().splitlines() == lines
    assert printed.stdout == download(views.session, "xml", choice)


def test_the_command_line_has_a_flag_of_convert_for_every_option():
    samples = {bool: True, tuple: (("a", "b"),)}
    fields = {k: samples.get(type(v), "1") for k, v in ReadOptions._field_defaults.items()}
    fields |= {"limits": Limits(1, 1, 1, 1), "recipe": Recipe("r.toml", "", ())}
    del fields["periods"]
    words = shlex.split(command_line("convert", "a.html", ReadOptions(**fields), "tree"))
    flags = {word for word in words if word.startswith("--")}
    assert len(flags) == len(fields) - 1 + len(Limits._fields)
    assert flags <= {flag for option in convert.params for flag in option.opts}


def test_the_command_line_keeps_secrets_and_reads_well():
    options = ReadOptions(headers=(("Cookie", "secret"),), header_env=(("Key", "KEY"),))
    assert command_line("query", "-a.html", options, "tree", "--select", "SELECT *.'a'") == (
        "html2xml query ./-a.html --header 'Cookie: ...' --header-env Key=KEY"
        " --select \"SELECT *.'a'\""
    )


@pytest.mark.parametrize("shape", SHAPES)
def test_the_downloaded_schemas_fit_the_downloaded_xml(shape, tmp_path):
    views, choice = views_of(STATEMENT), Choice(1, shape=shape)
    xml = etree.fromstring(download(views.session, "xml", choice))
    etree.XMLSchema(etree.fromstring(download(views.session, "xsd", choice))).assertValid(xml)
    etree.DTD(
        saved(tmp_path, download(views.session, "dtd", choice).decode(), "a.dtd")
    ).assertValid(xml)
    assert len(download(views.session, "csv", choice).splitlines()) == 1 + 9
