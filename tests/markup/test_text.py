import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from html2xml.markup.text import is_plain_text, parse_text
from html2xml.model.errors import LimitError
from html2xml.model.grid import Grid
from html2xml.model.limits import Limits
from tests.markup.fixed.support import blocks, drawn, grids, prose, table

MILLS = (
    "Division       Revenue   Staff\n"
    "-----------   --------   -----\n"
    "Paper mills     12,480     310\n"
    "Sawmills         7,905     142\n"
)


@pytest.mark.parametrize(
    ("text", "is_plain"),
    [
        (MILLS, True),
        ("a < b, <ida@example.com>", True),
        ("<PAGE>\n<TABLE>\n<CAPTION>\n<S>  <C>\n</TABLE>", True),
        ("<TABLE>\n<TR><TD>a", False),
        ("<pre>\n<PAGE>", False),
        ("See <b>this</b>", False),
        ("<?xml version='1.0'?><a/>", False),
    ],
)
def test_is_plain_text(text, is_plain):
    assert is_plain_text(text) is is_plain


@pytest.mark.parametrize(
    "saved",
    [
        MILLS.replace("\n", "\r"),
        MILLS.replace("\n", "\r\n"),
        MILLS.replace("\n", "   \n\n"),
        MILLS.replace(" ", "\u00a0"),
        MILLS.replace("\n--", "\n- --"),
        MILLS.replace("Sawmills", "\x1b[32mSawmills\x1b[0m"),
        f"\ufeffMills\n\n{MILLS}",
    ],
)
def test_the_same_table_saved_another_way(saved):
    expected = ["Division|Revenue|Staff", "=", "Paper mills|12,480|310", "Sawmills|7,905|142"]
    assert table(saved) == expected


def test_new_headings_start_a_new_table_with_the_next_number():
    found = parse_text(f"{MILLS}\n{MILLS}", 7, Limits())
    assert [(grid.number, grid.fixed_width) for grid in found] == [(7, True), (8, True)]
    assert drawn(found[0]) == drawn(found[1])


def test_notes_and_paragraphs_end_a_table():
    text = f"{MILLS}(1) Includes the mill at Saltby.\n\n          12\n"
    assert [block.text for block in prose(text)] == ["(1) Includes the mill at Saltby.", "12"]


NO_TABLES = {
    "justified": """
        Pursuant  to  the  requirements  of  the  Securities  Exchange  Act  of   1934,
        the  registrant  has  duly  caused  this  report  to  be  signed.   It  was  12
        days  late,   and   the   undersigned   is   duly   authorized   to   say   so.
    """,
    "list": """
        1.   To elect three directors.
        2.   To ratify the auditors.
        3.   To transact other business.
    """,
    "footnotes": """
        a/    At the date of grant.
        b/    At several prices.
        c/    Under two plans.
    """,
    "code": """
        width   = 10     # columns
        height  = 22     # rows
        depth   = 33     # layers
    """,
    "addresses": """
        Harbor Bank                Tern Lines, Inc.
        12 Quay Street             400 Lake Avenue
        Saltby, Ohio 44101         Erie, Pennsylvania 16501
    """,
    "cover page": """
              Delaware               0-12345
        --------------------     ---------------
        (State or other          (Commission
         jurisdiction)            File Number)
    """,
    "signatures": """
        Date:  May 1, 1998          By:  /s/ Ida Marsh
                                         Chairman
        Date:  May 1, 1998          By:  /s/ Tom Reyes
    """,
}


@pytest.mark.parametrize("kind", NO_TABLES)
def test_text_with_gaps_is_no_table(kind):
    assert not grids(NO_TABLES[kind])


def test_paragraphs_headings_and_pages():
    found = blocks(
        "                              HARBOR BANK, INC.\n"
        "                               Proxy Statement\n"
        "Election of Directors\n"
        "     Three directors are to be elected at the meeting, each to serve for a\n"
        "term of  three years.\n"
        "     The Board has named them.\n"
        "<PAGE>   2\n"
        "Auditors\n"
        "--------\n"
        "\fThe end.\n"
    )
    assert [(block.text[:21], block.style.align, block.new_page) for block in found] == [
        ("HARBOR BANK, INC.", "center", False),
        ("Proxy Statement", "center", False),
        ("Election of Directors", "", False),
        ("Three directors are t", "", False),
        ("The Board has named t", "", False),
        ("Auditors", "", True),
        ("The end.", "", True),
    ]
    assert [block.style.bold for block in found[2:5]] == [True, False, False]
    assert found[3].lines[1] == "term of  three years."
    assert found[5].style.underline


def test_a_wrapped_heading_and_an_indented_first_line_stay_whole():
    heading, sentence = blocks(
        "NOTE 3.  Net Receivables and Lease\n"
        "         Investments\n"
        "----------------------------------\n"
        "            Receivables and investments in operating leases of ships\n"
        "were as follows at the dates that the columns below indicate:\n"
    )
    assert (len(heading.lines), heading.style.underline) == (2, True)
    assert (len(sentence.lines), sentence.style.align) == (2, "")


def test_the_cell_limit_holds():
    with pytest.raises(LimitError, match="--max-cells"):
        parse_text(MILLS, 1, Limits(max_cells=5))


BITS = [
    *("  ", "    ", "          ", " ", "\n", "\n", "\n\n", "\t", "\f", "---", "----------", "...."),
    *("$", "(1)", "1,234", "1996", "55", "%", ")", "(", "1/2", "Name", "Age", "and", "Total", "a:"),
    *("(In thousands)", "<S>  <C>", "<TABLE>\n", "</TABLE>", "|", "+--", "東京", MILLS),
]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(BITS), max_size=50).map("".join))
def test_no_letter_or_digit_is_lost_or_doubled(text):
    kept = []
    for block in parse_text(text, 1, Limits()):
        if isinstance(block, Grid):
            assert {len(row) for row in block.rows} == {block.width}
            kept += [cell.text for cell in {cell for row in block.rows for cell in row}]
        else:
            kept.append(block.text)
    given_text = re.sub("<[/A-Z]+>", "", text)
    assert Counter(filter(str.isalnum, "".join(kept))) == Counter(filter(str.isalnum, given_text))
