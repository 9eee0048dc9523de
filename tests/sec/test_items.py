import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from html2xml.sec.records import Location
from tests.sec.filing_samples import page, read, table

BODY = (
    "Item 1. Business",
    "We make paper.",
    "Item 2. Properties",
    "One mill.",
    "Item 3. Legal Proceedings",
    "None.",
)
FOUND = [
    ("1", "Business", "We make paper."),
    ("2", "Properties", "One mill."),
    ("3", "Legal Proceedings", "None."),
]


def items(form, *blocks):
    return read(page("Washington, D.C. 20549", f"FORM {form}", *blocks)).items


def brief(form, *blocks):
    return [item[:3] for item in items(form, *blocks)]


@pytest.mark.parametrize(
    "heading",
    [
        ("Item 8.01 Other Events.",),
        ("<b>Item&nbsp;8.01.</b>&nbsp;&nbsp;<u>Other Events</u>",),
        ("ITEM 8.01—Other Events",),
        ("Item 8.01Other Events",),
        ("Item 8.01(a): Other Events",),
        ("Item 8.01(a), (b) and (c) Other Events",),
        ("Item. 8.01 Other Events",),
        ("Item 8.01", "Other Events"),
        ("Section 8 – Other Events", "8.01 Other Events"),
        (table("Item 8.01|Other Events"),),
        (table("Item|8.01|Other Events"),),
        (table(table("Item 8.01|Other Events")),),
    ],
)
def test_each_way_to_set_a_heading(heading):
    found = brief("8-K", *heading, "It rained.", "SIGNATURE", "By: the secretary")
    assert found == [("8.01", "Other Events", "It rained.")]


def test_heading_and_text_in_one_paragraph_or_cell():
    cell = table("Item 9.01|<p>Exhibits</p><p>None.</p>")
    assert brief("8-K", "Item 8.01. Other Events. It rained. It stopped.", cell) == [
        ("8.01", "Other Events", "It rained. It stopped."),
        ("9.01", "Exhibits", "None."),
    ]


def test_an_exhibit_number_is_no_page_number():
    assert brief("8-K", "Item 7. Exhibits. See Exhibit 99") == [("7", "Exhibits", "See Exhibit 99")]


def test_an_answer_is_no_title():
    assert brief("8-K", "Item 4.", "Not applicable.") == [("4", "", "Not applicable.")]


def test_old_numbers_and_any_order_in_an_8k():
    found = items("8-K/A", "Item 7. Exhibits", "One.", "ITEM 5. OTHER EVENTS", "Two.")
    assert [item.number for item in found] == ["7", "5"]


def test_proposals_put_to_a_vote_are_not_items():
    found = items("8-K", "Item 5.07 Submission of Matters", "Item 1. Election of Directors", "All.")
    assert [(item.number, item.text) for item in found] == [
        ("5.07", "Item 1. Election of Directors\nAll.")
    ]


@pytest.mark.parametrize(
    "reference",
    [
        "Item 1.01 of our last report is incorporated here.",
        "Item 1.01, Entry into a Material Definitive Agreement, is restated.",
        "ITEM 1.01 OF THE LAST REPORT IS RESTATED.",
        "Item 1.01 (Entry into a Material Definitive Agreement) of our last report is restated.",
        "Item 1.01 “Entry into a Material Definitive Agreement” is restated.",
        "Item 1.01 Entry into a Material Definitive Agreement is hereby amended.",
        "Item 404(a) Transactions",
        "1.01 Underwriting Terms",
    ],
)
def test_a_cross_reference_is_text(reference):
    assert brief("8-K", "Item 8.01 Other Events", reference) == [
        ("8.01", "Other Events", reference)
    ]


@pytest.mark.parametrize(
    "contents",
    [
        (table("Item 1.|Business|3", "Item 2.|Properties|7", "Item 3.|Legal Proceedings|9"),),
        ("<b>Item 1. Business.....3</b>", "<b>Item 2. Properties.....F-7</b>"),
        [f"<b>{heading}</b>" for heading in BODY[::2]],
        [f'<b><a href="#at">{heading}</a></b>' for heading in BODY[::2]],
    ],
)
def test_the_table_of_contents_gives_no_items(contents):
    assert brief("10-K", *contents, "A word of caution.", *BODY) == FOUND
    assert brief("10-K", *contents, *BODY) == FOUND


def test_an_index_of_pages_alone_gives_a_warning():
    index = table(
        "Item 1.|Business|3-9", "Item 1B.|Unresolved Comments|None", "Item 2.|Mills|7, 12"
    )
    filing = read(page("Washington, D.C. 20549", "FORM 10-K", index))
    assert filing.items == []
    assert "no item" in filing.warnings[0]


def test_headings_that_link_back_to_the_contents():
    linked = [f'<a href="#toc">{b}</a>' if b.startswith("Item") else b for b in BODY]
    assert brief("10-K", *linked) == FOUND


def test_page_furniture_leaves_the_text():
    furniture = "12", "<hr>", '<a href="#toc">Table of Contents</a>', "Item 1. Business (Continued)"
    rows = table("Mill|Tons", "Exeter|40")
    found = brief("10-K", *BODY[:2], *furniture, rows, "PART II", *BODY[2:])
    assert found[0][2] == "We make paper.\nMill\tTons\nExeter\t40"


def test_numbered_footers_leave_the_text_but_other_numbers_stay():
    pages = [(f"Note {n} is long.", f"Quill | 2023 Form 10-K | {n}", "<hr>") for n in (1, 2, 3)]
    (item,) = items("10-K", BODY[0], *sum(pages, ()), "Mills", "9", "Quill | 2023 Form 10-K | 4")
    assert item.text == "Note 1 is long.\nNote 2 is long.\nNote 3 is long.\nMills\n9"


def test_a_reference_that_opens_a_page_loses_to_the_heading_in_order():
    broken = "As we say under", "<hr>", "Item 3. Legal Proceedings", "we were sued."
    assert brief("10-K", *BODY[:2], *broken, *BODY[2:])[1:] == FOUND[1:]


def test_a_full_stop_inside_a_title():
    title = "Departure of Directors. Compensatory Arrangements of Officers"
    assert brief("8-K", f"Item 5.02 {title}.", "She left.") == [("5.02", title, "She left.")]


@pytest.mark.parametrize(
    ("heading", "numbers"),
    [
        ("Items 1 and 2. Business and Properties", ["1", "2"]),
        ("ITEMS 1., 1A. and 2. BUSINESS, RISK FACTORS AND PROPERTIES", ["1", "1A", "2"]),
        ("Items 10 through 13.", ["10", "11", "12", "13"]),
        ("Item 9A(T). Controls and Procedures", ["9A"]),
        ("Item 1.A. Risk Factors", ["1A"]),
        ("Item 1(a). Risk Factors", ["1A"]),
        ("Item 14(a). Exhibits", ["14"]),
        ("PART II - Item 5. Market for Our Stock", ["5"]),
    ],
)
def test_numbers(heading, numbers):
    found = items("10-K", heading, "We have some.")
    assert [(item.number, item.text) for item in found] == [(n, "We have some.") for n in numbers]


def test_two_items_on_one_line():
    found = brief("8-K", "Item 2.02 Results of Operations; Item 7.01 Regulation FD", "We gained.")
    assert found == [
        ("2.02", "Results of Operations", "We gained."),
        ("7.01", "Regulation FD", "We gained."),
    ]


def test_the_parts_of_a_10q():
    first = "PART I. FINANCIAL INFORMATION", "Item 1. Financial Statements", "See below."
    found = items("10-Q", *first, "Item 1. Legal Proceedings", "None.")
    assert [(item.part, item.number, item.text) for item in found] == [
        ("I", "1", "See below."),
        ("II", "1", "None."),
    ]
    assert found[0].found == (Location(1, paragraph=4),)


def test_plain_text():
    text = """\
                        Washington, D.C. 20549

                              FORM 10-K

Item 3.  Legal Proceedings
- - - - - - - - - - - - - -
     The suit over the weir goes on. It is described in full under
Item 1.  Business, which also names the parties.

Item 5.  Market for the Registrant's Common Stock and Related
         Stockholder Matters

     There is none.
"""
    suit = "The suit over the weir goes on. It is described in full under Item 1. Business, which"
    market = "Market for the Registrant's Common Stock and Related Stockholder Matters"
    assert [item[:3] for item in read(text).items] == [
        ("3", "Legal Proceedings", f"{suit} also names the parties."),
        ("5", market, "There is none."),
    ]


WORDS = ["Item", "Items", "PART II", "1", "1A.", "2.02", "and", "-", "(a)", "Business", "."]
WORDS += ["Exhibits", "SIGNATURES", "<p>", "<p>Item", "<table><td>", "<td>", "<pre>", "\n", "7"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(["8-K", "10-K", "10-Q"]), st.lists(st.sampled_from(WORDS), min_size=20))
def test_no_item_comes_twice(form, words):
    found = items(form, " ".join(words))
    assert len({(item.part, item.number) for item in found}) == len(found)


def test_page_numbers_of_preformatted_pages_are_no_text():
    pages = ("Item 5. Other Events\n\nWe sold a mill for\n\n12\n\nmillion.", "We kept one.")
    markup = "<hr>".join(f"<pre>{text}\n\n{n:>40}\n</pre>" for n, text in enumerate(pages, 2))
    (item,) = read(f"<p>Washington, D.C. 20549</p><p>FORM 8-K</p>{markup}").items
    assert item.text == "We sold a mill for\n12\nmillion.\nWe kept one."
