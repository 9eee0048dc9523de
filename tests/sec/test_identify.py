import pytest

from html2xml.model.errors import InputError
from tests.sec.filing_samples import page, read, table

TOP = ("Washington, D.C. 20549", "FORM 10-K", "For the fiscal year ended June 30, 2023")
CAPTION = "(Exact name of registrant as specified in its charter)"
NAME = "Quill Mills, Inc."
FACTS = """<div style="display:none"><ix:header><ix:hidden>
<ix:nonNumeric name="dei:DocumentType">10-K/A</ix:nonNumeric>
<ix:nonNumeric name="dei:EntityRegistrantName">Quill Mills Tagged</ix:nonNumeric>
<ix:nonNumeric name="dei:EntityCentralIndexKey">43</ix:nonNumeric>
<ix:nonNumeric name="dei:DocumentPeriodEndDate">July 1, 2023</ix:nonNumeric>
</ix:hidden></ix:header></div>"""
HEADER = """<SEC-HEADER>
ACCESSION NUMBER: 0000000042-24-000007
CONFORMED SUBMISSION TYPE: 10-K405
CONFORMED PERIOD OF REPORT: 20230702
FILED AS OF DATE: 20230901
COMPANY CONFORMED NAME: QUILL MILLS INC /DE/
CENTRAL INDEX KEY: 0000000042
</SEC-HEADER>
<DOCUMENT>
<TYPE>10-K405
<TEXT>
{}</TEXT></DOCUMENT>"""


def test_the_header_comes_before_inline_xbrl_and_that_before_the_cover():
    cover = page(*TOP, NAME, CAPTION)
    tagged = cover.replace("<body>", "<body>" + FACTS)
    assert [read(text)[1:6] for text in (cover, tagged, HEADER.format(tagged))] == [
        ("10-K", NAME, None, None, "2023-06-30"),
        ("10-K/A", "Quill Mills Tagged", "0000000043", None, "2023-07-01"),
        ("10-K405", "QUILL MILLS INC", "0000000042", "2023-09-01", "2023-07-02"),
    ]


def fact(name, text, context="main", more=""):
    return f'<ix:nonNumeric name="dei:{name}" contextRef="{context}" {more}>{text}</ix:nonNumeric>'


def test_a_co_registrant_lends_neither_its_name_nor_its_number():
    hidden = [
        fact("EntityRegistrantName", "Quill Finance LLC", "sub"),
        fact("EntityCentralIndexKey", "43", "sub"),
        fact("EntityCentralIndexKey", "42"),
        '<xbrli:context id="main"></xbrli:context><xbrli:context id="sub"><xbrli:segment>'
        '<xbrldi:explicitMember dimension="dei:LegalEntityAxis">q:Finance</xbrldi:explicitMember>'
        "</xbrli:segment></xbrli:context>",
    ]
    filing = read(page("".join(hidden), *TOP, fact("EntityRegistrantName", NAME)))
    assert (filing.company, filing.cik) == (NAME, "0000000042")


@pytest.mark.parametrize(
    ("text", "format_name", "period"),
    [
        ("05/03/2024", "ixt:date-day-month-year", "2024-03-05"),
        ("05/03/2024", "ixt:date-month-day-year", "2024-05-03"),
        ("5.3.24", "ixt:datedoteu", "2024-03-05"),
        ("5 March 2024", "ixt:date-day-monthname-year-en", "2024-03-05"),
        ("05-Mar-2024", "ixt:date-day-monthname-year-en", "2024-03-05"),
        ("5th March, 2024", "ixt:date-day-monthname-year-en", "2024-03-05"),
    ],
)
def test_a_tagged_date_is_read_by_its_format(text, format_name, period):
    tagged = fact("DocumentPeriodEndDate", text, more=f'format="{format_name}"')
    assert read(page(*TOP, tagged)).period == period


@pytest.mark.parametrize("tag", [" /DE/", "/NEW", "/"])
def test_edgars_tag_is_no_part_of_the_name(tag):
    assert read(HEADER.replace(" /DE/", tag).format("Text")).company == "QUILL MILLS INC"


@pytest.mark.parametrize(
    "blocks",
    [
        (NAME, "__________", CAPTION),
        (f"{NAME} {CAPTION}",),
        ("Quill Mills,<br>Inc.", CAPTION),
        (NAME, "(formerly Quill Paper Co.)", CAPTION),
        (NAME, "12 Weir Road", "Exeter, NH 03833", CAPTION),
        (NAME, "Quill Finance LLC", "(Exact names of registrants as specified in their charters)"),
        (f"Commission file number 1-4242 {NAME}", CAPTION),
        (NAME, "(Name of small business issuer in its charter)"),
        (f"Exact name of registrant as specified in its charter: {NAME}",),
        (CAPTION, NAME),
        (f"☐ Soliciting Material under §240.14a-12 {NAME} {CAPTION}",),
        ("Weir & Dam LLP", f"To the holders of Common Stock of {NAME}:"),
        (NAME, "Incorporated in Delaware"),
        (table(f"Delaware|{NAME}|12-3456789", f"(State of incorporation)|{CAPTION}|(IRS No.)"),),
        (
            table(
                "Commission<br>File Number|Name of Registrant, Address<br>and Telephone|State",
                f"1-4242|{NAME}<br>12 Weir Road|Delaware",
                "1-4243|Quill Finance LLC<br>12 Weir Road|Ohio",
            ),
        ),
        ('<img src="q.png" alt="Logo">', CAPTION, f"To the stockholders of {NAME} and others:"),
    ],
)
def test_the_company_in_each_layout(blocks):
    assert read(page(*TOP, *blocks)).company == NAME


@pytest.mark.parametrize(
    "name", ["Quillworks", "3Q Company", "Definitive Telephone Co.", "eQuill plc"]
)
def test_any_name_above_the_caption(name):
    assert read(page(*TOP, "Commission File No. 1-4242", name, CAPTION)).company == name


@pytest.mark.parametrize("charter", ["An Illinois Corporation", "a New York limited partnership"])
@pytest.mark.parametrize("caption", [CAPTION, "Chicago Stock Exchange, Inc."])
def test_neither_the_state_of_charter_nor_an_exchange_is_the_name(charter, caption):
    blocks = "Commission file number 1-4242", "Quill Laboratories", charter, caption
    assert read(page(*TOP, *blocks)).company == "Quill Laboratories"


def test_no_name_is_made_up():
    assert read(page(*TOP, CAPTION, "Delaware")).company is None


@pytest.mark.parametrize(
    "blocks",
    [
        ("Date of Report (Date of earliest event reported): MARCH 2, 2004",),
        ("Date of report (date of earliest event reported): March 5, 2004 (March 2, 2004)",),
        ("Mar. 2,2004", "Date of Report (Date of earliest event reported)"),
        ("Date of Report: 03/02/2004",),
    ],
)
def test_the_period_of_an_8k_is_its_earliest_event(blocks):
    assert read(page(TOP[0], "FORM 8-K", *blocks)).period == "2004-03-02"


def test_a_cover_in_plain_text():
    lines = (*TOP, f"{NAME}\n{'-' * 30}\n{CAPTION}")
    filing = read("\n\n".join(" " * 20 + line for line in lines))
    assert (filing.form, filing.company, filing.period) == ("10-K", NAME, "2023-06-30")


def test_a_cover_behind_a_glossy_report():
    glossy = ["It was a good year."] * 300
    filing = read(page(*glossy, "SECURITIES AND EXCHANGE COMMISSION", *TOP, NAME, CAPTION))
    assert (filing.form, filing.company) == ("10-K", NAME)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (page("Quill Mills, Inc.", table("Name|Age", "Rex|7")), "not an SEC filing"),
        ("<DOCUMENT>\n<TYPE>EX-21\n<TEXT>\nSubsidiaries\n</TEXT></DOCUMENT>", "an exhibit"),
    ],
)
def test_what_is_no_filing_says_so(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
