"""What is said of tables that were not read."""

import pytest

import html2xml
from tests.source.test_contents import table


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("<p>Hello", "no table found; check that it is the page"),
        (f"<p><!-- {table('Leek')} --><script>a()</script>", "1 table is in a comment; --comments"),
        ("<p><script src=a.js></script>", "it has scripts; .*--render"),
        ('<p><iframe src="https://example.org/"></iframe>', "frames that were not read; .*URL"),
        ("<p><img src=table.png>", "it has pictures"),
        (f"<table><td>Menu</table><!-- {table('Leek')} -->", "skipped.*--comments reads"),
    ],
)
def test_the_error_names_what_the_page_has(page, words):
    with pytest.raises(html2xml.NoTableError, match=words):
        html2xml.read_string(page)


def test_tables_in_comments_are_counted_or_read():
    page = table("Leek") + f"<!-- {table('Bean')} -->" * 2
    (warning,) = html2xml.read_string(page).warnings
    assert warning.startswith("2 tables are in comments; --comments")
    document = html2xml.read_string(page, comments=True)
    assert (len(document), list(document.warnings)) == (3, [])


@pytest.mark.parametrize("flag", ["--header-rows", "--row-headers"])
def test_a_count_that_leaves_no_values_fails(examples, flag):
    with pytest.raises(html2xml.NoTableError, match=f"no values are left by {flag} 9"):
        html2xml.read(examples / "flies.html", **{flag[2:].replace("-", "_"): 9})
