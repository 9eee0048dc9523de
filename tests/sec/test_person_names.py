import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from html2xml.sec.footnote_marks import unmarked
from html2xml.sec.person_names import NameReader
from tests.sec.people.support import blocks, officers, table


@pytest.mark.parametrize(
    ("text", "name", "rest"),
    [
        ("Jane Lee Chief Executive Officer", "Jane Lee", " Chief Executive Officer"),
        ("Jane Lee, Group President", "Jane Lee", ", Group President"),
        ("Omar Kay, Jr., President", "Omar Kay, Jr.", ", President"),
        ("Omar Kay, Sr. Vice President", "Omar Kay", ", Sr. Vice President"),
        ("Omar Kay III", "Omar Kay III", ""),
        ("Dr. Jane Lee, M.D., Ph.D.", "Jane Lee", ""),
        ("The Honorable J.W. von der Lippe", "J.W. von der Lippe", ""),
        ("Christopher (Chris) O’Neil-Roe", "Christopher (Chris) O’Neil-Roe", ""),
        ("JANE ANN McKAY Boston", "JANE ANN McKAY", " Boston"),
        ("Anne M. Bank", "Anne M. Bank", ""),
        ("Jane T. Lee. Ms. Lee is", "Jane T. Lee", ". Ms. Lee is"),
        ("Éloïse Müller (54)", "Éloïse Müller", " (54)"),
    ],
)
def test_a_name_is_parted_from_what_follows(text, name, rest):
    parted = NameReader("").leading(text)
    assert (parted.name.text, parted.rest) == (name, rest)


@pytest.mark.parametrize(
    "text",
    [
        "Audit Committee",
        "Acme Widgets, Inc.",
        "Elm Harbor & Co.",
        "General Counsel",
        "Human Resources",
        "PART III",
        "Lee",
    ],
)
def test_what_is_no_name(text):
    assert NameReader("").leading(text) is None


def test_the_filing_teaches_surnames():
    assert NameReader("").leading("Rhea Brand") is None
    assert NameReader("Ms. Brand joined.").leading("Rhea Brand").name.text == "Rhea Brand"
    assert NameReader("Ms. Lee").leading("Jane Lee Widgets President").name.text == "Jane Lee"
    assert NameReader("Ms. Stone").heading(["Mary Beth", "Stone"]).name.text == "Mary Beth Stone"
    assert NameReader("Ms. Lee").heading(["Jane Lee", "Acme"]).name.text == "Jane Lee"


def test_marks_leave_and_ages_stay():
    assert unmarked("[PHOTO] Jane Lee⁽¹⁾(2)* (54).......") == "Jane Lee (54)"
    assert unmarked("401(k) Award(s)(c)") == "401(k) Award(s)"


WORDS = [
    *("Jane Lee", "Ms. Lee", "J.", "Omar Kay, Jr.", "Lord", "de", "President", "Name", "Age", "54"),
    *("(61)", ", 54,", "Age: 54", "Director since", "2024", "2023", "Year", "Salary", "Total", "$"),
    *("1,000", "—", "(1)", "*", "/", "", "Position", "All Other", "<sup>2</sup>", "is"),
]
TEXTS = st.lists(st.sampled_from(WORDS), max_size=3).map(" ".join)
ROWS = st.lists(
    st.tuples(st.sampled_from(["", "", "", "2>", "2^"]), TEXTS).map("".join), max_size=5
)
HEADS = st.sampled_from(
    ["Name | Age | Position | Director Since", "Name | Year | Salary | All Other | Total", ""]
)
TABLES = st.builds(
    lambda head, rows: table(head, *map(" | ".join, rows)), HEADS, st.lists(ROWS, max_size=5)
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(TABLES | TEXTS.map(blocks), max_size=5))
def test_every_record_of_any_page_has_a_name_and_a_place(parts):
    found = officers("<html><body>" + "".join(parts))
    for record in (*found.people, *found.compensation):
        assert record.name.strip()
        assert record.found
    assert {row.name for row in found.compensation} <= {person.name for person in found.people}
