import copy
import gc
import pickle
import subprocess
import sys

import pytest

import html2xml
from html2xml import NoTableError, UsageError
from html2xml.api.reading import read_again
from html2xml.model.options import ReadOptions


def page(title, *cells):
    first, second = cells or ("1", "2")
    rows = f"<tr><th>Name<th>Base pay<tr><td>Ann<td>{first}<tr><td>Bo<td>{second}"
    return f"<table><caption>{title}</caption>{rows}</table>"


MENU = '<table role="presentation"><tr><td>Home<td>Help</table>'
THREE = f"{MENU}<p>Before.</p>{page('First')}<div id=late>{page('Second', 'Größe  XL', 'S')}</div>"


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ({}, [2, 3]),
        ({"all": True}, [1, 2, 3]),
        ({"table": 1}, [1]),
        ({"table": [3, 2, 3]}, [2, 3]),
        ({"table": None}, [2, 3]),
        ({"match": "FIRST"}, [2]),
        ({"match": "GRÖSSE xl"}, [3]),
        ({"css": "#late"}, [3]),
        ({"match": "ann", "css": "#late"}, [3]),
    ],
)
def test_selection(options, numbers):
    assert [table.number for table in html2xml.read_string(THREE, **options)] == numbers


@pytest.mark.parametrize(
    ("markup", "options", "message"),
    [
        ("<p>Hello", {}, "no table found"),
        ("<p>Hello", {"table": 1}, "no table found"),
        (MENU, {}, "table 1 is skipped.*--all"),
        (THREE, {"table": [2, 4]}, "no table 4: the last is table 3"),
        (THREE, {"match": "zebra"}, "no table fits --match 'zebra'"),
        (THREE, {"match": "home"}, "no data table fits --match 'home'.*--all"),
        (THREE, {"table": 2, "css": "#late"}, "no table fits --table 2 and --css"),
    ],
)
def test_nothing_selected_says_why(markup, options, message):
    with pytest.raises(NoTableError, match=f"^<string>: .*{message}"):
        html2xml.read_string(markup, **options)


@pytest.mark.parametrize(
    "options",
    [
        {"table": 0},
        {"table": "2"},
        {"table": True},
        {"header_rows": -1},
        {"match": " "},
        {"max_cells": 0},
    ],
)
def test_a_wrong_option_is_refused_before_the_input_is_read(options):
    with pytest.raises(UsageError):
        html2xml.read("nowhere.html", **options)


def test_a_misspelt_keyword_gets_a_suggestion():
    with pytest.raises(TypeError, match="did you mean 'header_rows'"):
        html2xml.read_string(THREE, header_row=1)


def test_a_document_offers_its_prose_and_skipped_tables():
    document = html2xml.read_string(THREE)
    assert document.prose == ["Before."]
    assert [table.number for table in document.skipped] == [1]


def test_a_document_can_be_copied_and_sent_to_another_process():
    document = html2xml.read_string(THREE, typed=True)
    for twin in pickle.loads(pickle.dumps(document)), copy.copy(document):
        assert [table.to_xml() for table in twin] == [table.to_xml() for table in document]


def test_reading_again_is_like_reading_afresh_and_leaves_the_first_reading():
    first = html2xml.read_string(THREE)
    [again] = read_again(first, ReadOptions(table=(3,), row_headers=0))
    assert again.to_xml() == html2xml.read_string(THREE, table=3, row_headers=0)[0].to_xml()
    assert again.to_xml() != first[1].to_xml()


def test_a_string_is_not_decoded_again():
    assert html2xml.read_string('<meta charset="koi8-r">' + page("é"))[0].title == "é"


def test_a_limit_met_by_a_later_stage_names_the_input():
    with pytest.raises(html2xml.LimitError, match=r"^<bytes>: .*--max-cells"):
        html2xml.read(THREE.encode(), max_cells=7)
    assert gc.isenabled()


def submission(*texts):
    documents = "".join(
        f"<DOCUMENT>\n<TYPE>EX-{n}\n<TEXT>\n<html>{text}</html>\n</TEXT>\n</DOCUMENT>\n"
        for n, text in enumerate(texts, 1)
    )
    return f"<SEC-DOCUMENT>\n<SEC-HEADER>\n</SEC-HEADER>\n{documents}</SEC-DOCUMENT>\n"


def test_numbers_run_on_through_a_submission():
    document = html2xml.read_string(submission(MENU + page("a"), "<p>None", page("b")))
    assert [(table.number, table.title) for table in document] == [(2, "a"), (3, "b")]
    assert [part.type for part in document.parts] == ["EX-1", "EX-2", "EX-3"]


def test_a_submission_is_in_us_english_unless_a_page_says_otherwise():
    sales = "<table><tr><th>Item<th>Sold<tr><td>Oak<td>9,826<tr><td>Ash<td>1,250</table>"
    assert "--locale" in html2xml.read_string(sales)[0].warnings[0]
    [table] = html2xml.read_string(submission(sales))
    assert (table.warnings, table.rows[0].values[0].value) == ((), "9826")
    [table] = html2xml.read_string(submission(sales).replace("<html>", '<html lang="de">'))
    assert table.rows[0].values[0].value == "9.826"


def test_the_cell_limit_is_for_a_whole_submission():
    with pytest.raises(html2xml.LimitError):
        html2xml.read_string(submission(page("a"), page("b")), max_cells=10)


def test_importing_the_package_loads_no_parser():
    code = "import html2xml, sys; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"lxml", "selectolax", "click", "w3lib", "html2xml.api"} & set(modules)
    assert all(getattr(html2xml, name) for name in html2xml.__all__)
