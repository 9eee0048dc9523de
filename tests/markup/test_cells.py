import pytest

from html2xml.markup.page import parse


def cell(content, attributes="", head="", **options):
    return (
        parse(f"{head}<table><tr><td {attributes}>{content}</table>", **options).grids[0].rows[0][0]
    )


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("Red<br>eyes", "Red eyes"),
        ("<p>Red</p><div>eyes</div>", "Red eyes"),
        ("3,<b>4</b><span>75</span>", "3,475"),
        ("a<!-- c -->b<style>p{}</style><script>x</script>", "ab"),
        ("<span hidden>0</span><i style='DISPLAY: None !important'>0</i>7", "7"),
        ("<span style='visibility:hidden'>0</span>7", "7"),
        ("<span style='background:url(a;b);display:none'>0</span>7", "7"),
        ("<span class=sortkey>007</span>7", "7"),
        ("a\u200b\x01b\xad&nbsp;\n c\ufffe", "ab c"),
        ("<img alt=Yes>", "Yes"),
        ("<img alt=flag> Peru", "Peru"),
        ("<span class=sr-only>Yes</span>", "Yes"),
        ("(1)<span style='padding-left:9pt'>Note</span>", "(1) Note"),
        ("10<sup>3</sup>", "10³"),
        ("2<sup>x</sup>", "2^x"),
        ("<sup>Small print</sup>", "Small print"),
        ("<font face=Wingdings>ü</font>", "✓"),
        ("<select><option>a<option selected>b</select>", "b"),
        ("a<table><tr><td>b<td>c</table>d", "a b c d"),
    ],
)
def test_text_is_what_a_browser_shows(content, text):
    assert cell(content).text == text


def test_the_pages_own_stylesheet():
    head = """<style>.k { display: none } td.k { display: table-cell; font: bold 9pt serif }
        @media print { td { font-style: italic } } tr > td:first-child { padding: 0 0 0 12pt }
        td:hover { text-align: right } td:::bad { display: none }</style>"""
    found = cell("<span class=k>0</span>7", "class=k", head)
    assert (found.text, found.style[:5]) == ("7", (True, False, False, "", 12.0))


def test_a_cell_is_bold_only_if_all_its_words_are():
    assert cell("<b>Net</b> <b>sales</b>:<sup>1</sup>").style.bold
    assert not cell("<b>Net</b> sales").style.bold


def test_links_are_resolved_where_the_base_is_known():
    content = "<a href='b.html'>b</a> <a href='http://[bad'>c</a>"
    assert cell(content).detail.links == ("b.html", "http://[bad")
    assert (
        cell(content, base_url="http://example.org/x/a").detail.links[0]
        == "http://example.org/x/b.html"
    )
    assert (
        cell(content, head="<base href='http://example.org/'>").detail.links[0]
        == "http://example.org/b.html"
    )


def test_lines_and_concept():
    found = cell("Sales<br><ix:nonFraction name='us-gaap:Revenues'>7</ix:nonFraction>")
    assert (found.lines, found.detail.concept) == (("Sales", "7"), "us-gaap:Revenues")
