import pytest

from html2xml.model.inline import fitted
from tests.markup.support import cell


def written(content):
    return "".join(
        part if isinstance(part, str) else f"{part.kind}{part.href}[{written(part.content)}]"
        for part in content
    )


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("plain <span>text</span>", ""),
        ("<p>one paragraph</p>", ""),
        ("<b>a <strong>b</strong></b> <em>c</em>", "bold[a b] italic[c]"),
        ("<span style=font-weight:700>a</span><i hidden>b</i>", "bold[a]"),
        (
            "<code>--fast</code>: CO<sub>2</sub>, m<sup>2</sup>",
            "code[--fast]: COsubscript[2], msuperscript[2]",
        ),
        ("a<br>b", "abreak[]b"),
        ("<a href=/x>a <b>b</b></a> <a href=/x>c</a>", "link/x[a bold[b]] link/x[c]"),
        ("<a href=/x><img alt=Map></a>", "link/x[Map]"),
        ("<a href=/x><img></a> Peru", "link/x[]Peru"),
        ("<a href=/x><p>a</p><p>b</p></a>", "paragraph[link/x[a]]paragraph[link/x[b]]"),
        (
            "a<ul><li>b<li>c<ol><li>d</ol></ul>",
            "paragraph[a]list[item[b]item[paragraph[c]numbered-list[item[d]]]]",
        ),
        ("<a href='javascript:go()'>a</a> <a href=' JAVA\tscript:go()'>b</a>", ""),
        ("<a href='data:text/html,x'>a</a>", ""),
    ],
)
def test_the_markup_of_a_cell(content, expected):
    assert written(cell(content, inline=True).detail.inline) == expected
    assert cell(content).detail.inline == ()
    assert cell(content).text == cell(content, inline=True).text


@pytest.mark.parametrize(
    ("content", "text", "expected"),
    [
        ("<b>1,234</b>", "$(1,234)", "$(bold[1,234])"),
        ("<i>Net sales:</i>", "Net sales", "italic[Net sales]"),
        ("<i>Oak</i><sup>1</sup> boards", "Oak boards", "italic[Oak] boards"),
        ("m<sup>2</sup>", "m²", "msuperscript[2]"),
        ("2<sup>x</sup>", "2^x", "2superscript[x]"),
        ("84<sup>1</sup>", "84", ""),
        ("<b>Oak</b>", "Elm", ""),
        ("<p>a</p><p>b</p>", "a b", "paragraph[a]paragraph[b]"),
    ],
)
def test_markup_is_fitted_to_the_text_that_is_left(content, text, expected):
    assert written(fitted(cell(content, inline=True).detail.inline, text)) == expected
