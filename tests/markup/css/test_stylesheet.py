import pytest

from html2xml.markup.page import parse
from tests.markup.support import cell, texts

CONTENT = "<i>0</i><span id=x class='a md:b' data-kind='old key' lang=de>9</span>5"


def hides(css, **options):
    return "9" not in cell(CONTENT, head=f"<style>{css}</style>", **options).text


@pytest.mark.parametrize(
    ("selector", "matches"),
    [
        ("p, td > .a", True),
        (":is(h1, td) .a", True),
        (":is(h1, td, h2) .z", False),
        ("span:not(.q)", True),
        ("span:not(.q, .a)", False),
        (r".md\:b", True),
        ("[data-kind~=key]", True),
        ("[data-kind='OLD KEY' i]", True),
        ("[data-kind=old]", False),
        ("i + span:last-child:first-of-type:lang(de)", True),
        ("i ~ :nth-child(2n)", True),
        (":nth-child(1 of .a)", True),
        ("span:only-child", False),
        ("td:has(> i + .a) span", True),
        ("td:has(b) span", False),
        ("span:hover", False),
        ("span::before", False),
        (".a, span:unknown", False),
    ],
)
def test_selectors(selector, matches):
    assert hides(f"{selector} {{ display: none }}") == matches


@pytest.mark.parametrize(
    ("css", "is_hidden"),
    [
        ("#x { display: none } span.a { display: inline }", True),
        (":where(#x) { display: none } span { display: inline }", False),
        (".a { display: none !important } #x { display: inline }", True),
        (".a { display: none !important; display: inline }", True),
        (".a { display: none; display: nonsense }", True),
        ("span { display: none } @layer l { #x { display: inline } }", True),
        (
            "@layer a, b; @layer b { .a { display: none } } @layer a { #x { display: inline } }",
            True,
        ),
        ("@layer a { .a { display: none !important } } #x { display: inline !important }", True),
        ("td { .a { display: none } }", True),
        (".a { td > & { display: none } }", True),
        (".a { @media (width > 600px) { display: none } }", True),
        ("p { .a { display: none } }", False),
        ("@scope (td) { .a { display: none } }", True),
        pytest.param("td {" * 5000 + "} .a { display: none }", False, id="endless nesting"),
    ],
)
def test_the_cascade(css, is_hidden):
    assert hides(css) == is_hidden


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("media only screen and (min-width: 768px)", True),
        ("media (min-width: 768px) and (max-width: 991.98px)", False),
        ("media print, (width >= 48rem)", True),
        ("media (400px <= width < 700px)", False),
        ("media not all and (min-width: 640px)", False),
        ("media (max-width: calc(640px - 1px))", False),
        ("media not print", True),
        ("media ((orientation: portrait) or (hover))", True),
        ("media (prefers-color-scheme: dark)", False),
        ("media (min-width: 3000px)", False),
        ("media (unknown: 1)", False),
        ("supports (display: grid) and (not (display: nonsense))", True),
        ("supports not (display: grid)", False),
        ("supports (-ms-ime-align: auto)", False),
        ("container card (width > 20em)", True),
    ],
)
def test_conditions(condition, holds):
    assert hides(f"@{condition} {{ .a {{ display: none }} }}") == holds


def test_no_rule_is_dropped_among_many():
    rules = "".join(f"td span:not(.c{n}) {{ font-weight: bold }}" for n in range(400))
    assert hides(rules + "td span.a { display: none }")


def test_rules_about_the_place_of_rows_in_a_long_table():
    css = "tr:nth-of-type(n + 3):not(:last-of-type), .z ~ tr { display: none }"
    rows = "".join(f"<tr><td>{n}</td></tr>" for n in range(600))
    assert texts(parse(f"<style>{css}</style><table>{rows}</table>").grids[0]) == [
        ["0"],
        ["1"],
        ["599"],
    ]


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("rel=stylesheet", "05"),
        ("rel=stylesheet media=print", "095"),
        ("rel='alternate stylesheet'", "095"),
        ("rel=icon", "095"),
    ],
)
def test_saved_sheets_and_their_imports(link, text):
    saved = {
        "files/site.css": "@import url('parts/keys.css'); @import 'missing.css';",
        "files/parts/keys.css": "@import '../site.css'; .a { display: none }",
    }
    head = f"<link {link} href=files/site.css>"
    assert cell(CONTENT, head=head, stylesheet=saved.get).text == text
