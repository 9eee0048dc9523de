import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from html2xml.source.submission import SubmittedDocument, split

HEADER = """\
<SEC-DOCUMENT>0000000042-24-000007.txt : 20240301
<SEC-HEADER>0000000042-24-000007.hdr.sgml : 20240301
ACCESSION NUMBER:\t\t0000000042-24-000007
CONFORMED SUBMISSION TYPE:\t8-K
ITEM INFORMATION:\t\tOther Events
ITEM INFORMATION:\t\tFinancial Statements and Exhibits
FILED AS OF DATE:\t\t20240301

FILER:
\tCOMPANY DATA:\t
\t\tCOMPANY CONFORMED NAME:\t\t\tQUILL MILLS INC
\t\tCENTRAL INDEX KEY:\t\t\t0000000042
FILER:
\tCOMPANY DATA:\t
\t\tCOMPANY CONFORMED NAME:\t\t\tQUILL FINANCE LLC
\t\tCENTRAL INDEX KEY:\t\t\t0000000043
</SEC-HEADER>
"""
FEED = """\
<SUBMISSION>
<ACCESSION-NUMBER>0000000042-24-000007
<TYPE>8-K
<PERIOD>20240228
<FILING-DATE>20240301
<FILER>
<COMPANY-DATA>
<CONFORMED-NAME>QUILL MILLS INC
<CIK>0000000042
</COMPANY-DATA>
</FILER>
"""
BEGIN = "-----BEGIN PRIVACY-ENHANCED MESSAGE-----\nProc-Type: 2001,MIC-CLEAR\n\n"
END = "-----END PRIVACY-ENHANCED MESSAGE-----\n"


def document(kind, filename, body):
    name = f"<FILENAME>{filename}\n" if filename else ""
    return f"<DOCUMENT>\n<TYPE>{kind}\n<SEQUENCE>1\n{name}<TEXT>\n{body}\n</TEXT>\n</DOCUMENT>\n"


def submission(*documents):
    return f"{HEADER}{''.join(documents)}</SEC-DOCUMENT>\n"


REPORT = document("8-K", "report.htm", "<p>One</p>\n<p>Two</p>")
EXHIBIT = document("EX-99.1", "", "   Indented text")
WHOLE = submission(REPORT, EXHIBIT)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_header_and_documents_with_any_line_end(line_end):
    header, documents, warnings = split(WHOLE.replace("\n", line_end))
    assert documents == [
        SubmittedDocument("8-K", "report.htm", "<p>One</p>\n<p>Two</p>"),
        SubmittedDocument("EX-99.1", "", "   Indented text"),
    ]
    assert header == {
        "ACCESSION NUMBER": "0000000042-24-000007",
        "CONFORMED SUBMISSION TYPE": "8-K",
        "ITEM INFORMATION": "Other Events\nFinancial Statements and Exhibits",
        "FILED AS OF DATE": "20240301",
        "COMPANY CONFORMED NAME": "QUILL MILLS INC",
        "CENTRAL INDEX KEY": "0000000042",
    }
    assert warnings == []


def test_a_feed_file_has_the_same_field_names():
    header, documents, warnings = split(f"{FEED}{REPORT}</SUBMISSION>")
    assert header.pop("CONFORMED PERIOD OF REPORT") == "20240228"
    assert len(header) == 5
    assert header.items() <= split(WHOLE).header.items()
    assert (len(documents), warnings) == (1, [])


def test_the_company_is_the_subject_not_the_party_that_files():
    text = WHOLE.replace("FILER:", "FILED BY:", 1).replace("FILER:", "SUBJECT COMPANY:")
    assert split(text).header["COMPANY CONFORMED NAME"] == "QUILL FINANCE LLC"


def test_signing_is_undone():
    table = document("10-K", "", "- ------  ---\n- a bullet")
    result = split(BEGIN + submission(table) + END)
    assert result.documents[0].text == "------  ---\n- a bullet"
    assert result.warnings == []


def test_a_lone_document_wrapper():
    assert split(REPORT) == ({}, [("8-K", "report.htm", "<p>One</p>\n<p>Two</p>")], [])


def test_the_xbrl_wrapper_goes():
    text = document("10-K", "a.htm", "<XBRL>\n<?xml version='1.0'?><html/></XBRL>")
    assert split(text).documents[0].text == "<?xml version='1.0'?><html/>"


def test_a_copy_that_lost_its_tags():
    header = "\n".join(line for line in HEADER.splitlines() if not line.startswith("<"))
    result = split(f"{BEGIN}{header}\n\n   FORM 8-K\nNOTE: this is the body\n{END}")
    assert result.header["CENTRAL INDEX KEY"] == "0000000042"
    assert result.documents == [("8-K", "", "   FORM 8-K\nNOTE: this is the body\n")]


@pytest.mark.parametrize(
    "attachment",
    [
        ("GRAPHIC", "logo.jpg", "begin 644 logo.jpg\nM_]C_X  02D9)1@\nend"),
        ("EX-99", "", "begin 644 chart.gif\nM_]C_X  02D9)1@\nend"),
        ("8-K", "copy.pdf", "<PDF>\nbegin 644 copy.pdf\nend\n</PDF>"),
        ("XML", "R1.htm", "<html><table><tr><td>1</table></html>"),
        ("EX-101.SCH", "a.xsd", "<XBRL>\n<schema/>\n</XBRL>"),
        ("EX-27", "", "<TABLE> <S> <C>\n<CASH> 12\n</TABLE>"),
        ("JSON", "MetaLinks.json", "{}"),
    ],
)
def test_attachments_are_left_out(attachment):
    result = split(submission(REPORT, document(*attachment), EXHIBIT))
    assert [d.type for d in result.documents] == ["8-K", "EX-99.1"]


def test_a_submission_of_machine_data_says_so():
    result = split(submission(document("4", "form4.xml", "<XML>\n<a/>\n</XML>")))
    assert result.warnings == ["the submission has no HTML or text document"]


def test_a_cut_document_is_kept_with_a_warning():
    result = split(WHOLE[: WHOLE.index(" text")])
    assert result.documents[1].text == "   Indented"
    assert result.warnings == ["the submission is cut short in document 2 (EX-99.1)"]


def test_every_cut_is_reported():
    for end in range(len("<SEC-DOCUMENT>"), len(WHOLE.rstrip())):
        assert "cut short" in split(WHOLE[:end]).warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "<html><p>A filing starts with <SEC-DOCUMENT></p></html>",
        "<DOCUMENT><TYPE>memo</TYPE></DOCUMENT>",
        f"{BEGIN}A signed letter.\n{END}",
    ],
)
def test_other_text_is_no_submission(text):
    assert split(text) is None


PIECES = [*WHOLE.splitlines(keepends=True), BEGIN, END, FEED, "\r", "<XBRL>", "<DOCUMENT>", "\0"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from([HEADER, FEED, BEGIN, REPORT]), st.lists(st.sampled_from(PIECES)))
def test_shuffled_pieces_give_only_text_that_was_there(opening, pieces):
    text = opening + "".join(pieces)
    result = split(text)
    for found in result.documents if result else ():
        assert found.text in text.replace("\r\n", "\n").replace("\r", "\n")
    assert result is None or result.documents or result.warnings
