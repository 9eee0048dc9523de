import pytest

from tests.markup.support import cell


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


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("71.4<sub>3</sub>", "71.4₃"),
        ("71.4<sub>0.3</sub>", "71.4_0.3"),
        ("71.4<sub>±0.3</sub>", "71.4±0.3"),
        ("CO<sub>2</sub>", "CO2"),
        ("8<sup>1</sup>/<sub>2</sub>%", "8 1/2%"),
        ("100,000<font size=1>1</font>", "100,000¹"),
        ("100,00<font size=1>1</font>", "100,001"),
        ("12.<small>50</small>", "12.50"),
        ("2<span style='font-size:10pt'>5</span>", "25"),
        ("<b style='margin-right:4px'>12</b>34", "12 34"),
        ("<b style='float:right'>12</b>34", "12 34"),
        ("12<span class=badge>3</span>", "12 3"),
        ("<p style='display:flex'><i>$</i><i>18</i><i>.95</i><i>12</i></p>", "$18.95 12"),
        ("<p style='display:inline-flex'><i>1</i><i>,</i><i>200</i><i>%</i></p>", "1,200%"),
        ("<p style='display:flex'><sup>(1)</sup><i>Net</i></p>", "⁽¹⁾ Net"),
        ("<ruby>大<rp>(</rp><rt>だい</rt></ruby>根", "大根"),
        ("<font face=Symbol>&pound;</font>12", "≤12"),
        ("5 <span style='font:9pt Symbol'>&#xf06d;</span>g", "5 μg"),
        ("<span style='font-family:Segoe UI Symbol'>&pound;</span>12", "£12"),
        ("<font face=Symbol>Net sales", "Net sales"),
    ],
)
def test_separate_figures_never_fuse(content, text):
    found = cell(content)
    assert (found.text, found.detail.is_fused) == (text, False)


@pytest.mark.parametrize(
    ("content", "is_fused"),
    [
        ("<span class=wide>640</span><span class=narrow>640</span>", True),
        ("<span>12</span><span>12</span>", True),
        ("12<span class=count>3</span>", True),
        ("<b>12</b>34", True),
        ("<span class=dollars>8</span><span class=cents>05</span>", True),
        ("65<a href=#n>1</a>", True),
        ("<a href=ex>10.1</a>4", False),
        ("<span style='color:#000'>1</span><span style='letter-spacing:1px'>2,345</span>", False),
        ("<span class=a>1,2</span><span class=b>34</span>", False),
        ("<span class=a>1</span><span class=b>005</span>", False),
        ("<span class=digit>1</span><span class=digit>2</span>", False),
        ("<span>20</span><span>20</span>", False),
        ("1<!-- -->2", False),
        ("<ix:nonFraction name=a>1<b>2</b></ix:nonFraction>", False),
    ],
)
def test_digits_that_may_have_fused(content, is_fused):
    assert cell(content).detail.is_fused == is_fused


@pytest.mark.parametrize(
    "style",
    [
        "position:absolute;clip:rect(1px, 1px, 1px, 1px)",
        "position:absolute;left:-9999px",
        "position:absolute;width:1px;height:1px;overflow:hidden",
        "clip-path:inset(50%)",
        "display:block;text-indent:-999em",
        "font-size:0",
        "opacity:0",
    ],
)
def test_text_for_screen_readers_counts_only_alone(style):
    assert cell(f"5<span style='{style}'>99</span>").text == "5"
    assert cell(f"<span style='{style}'>99</span>").text == "99"


@pytest.mark.parametrize(
    "style",
    ["width:0;overflow:hidden", "display:block;min-width:0;overflow:hidden", "clip:rect(0,0,0,0)"],
)
def test_styles_that_do_not_hide(style):
    assert cell(f"a <span style='{style}'>b</span>").text == "a b"


@pytest.mark.parametrize(
    ("content", "text", "struck"),
    [
        ("<del>120</del><ins>95</ins>", "95", "120"),
        ("95<br><span style='text-decoration:line-through'>$120</span>", "95", "$120"),
        ("$<s>120</s>", "$120", ""),
        ("<s>120</s><i class=sr-only>was</i>", "120", ""),
    ],
)
def test_struck_out_text_beside_other_text_is_set_aside(content, text, struck):
    found = cell(content)
    assert (found.text, found.detail.struck) == (text, struck)


def test_spaces_indent_as_a_browser_draws_them():
    assert cell("&nbsp;&nbsp;\n   &nbsp; a").style.indent == cell("&nbsp;" * 4 + " a").style.indent


def test_the_space_around_a_flag_is_no_indent():
    assert cell("<span>&nbsp;<img src=np.png>&nbsp;&nbsp;</span>Nepal").style.indent == 0
    assert cell("&nbsp;&nbsp;&nbsp;<img src=np.png>&nbsp;Nepal").style.indent == 9
    assert cell("<img src=spacer.gif>&nbsp;&nbsp;Nepal").style.indent == 6
