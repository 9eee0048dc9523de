import pytest

from html2xml.markup.page import parse
from tests.markup.support import cell, texts


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("<i class='icon' role=img aria-label=Yes></i>", "Yes"),
        ("<svg><title>Included</title><path/></svg>", "Included"),
        ("<span title=Closed><svg><path/></svg></span>", "Closed"),
        ("<img alt=Yes><span class=sr-only>Yes</span>", "Yes"),
        ("<i class='fa fa-check' aria-hidden=true></i><span class=sr-only>Paid</span>", "Paid"),
        ("<i class='fas fa-check'></i>", "✓"),
        ("<i class='bi bi-x-lg'></i>", "✗"),
        ("<svg><use href='#icon-cross'/></svg>", "✗"),
        ("<i class=material-icons>check_circle</i>", "✓"),
        ("<i class=material-icons>home</i>", "home"),
        ("<i aria-label=Locked>&#xf023;</i>", "Locked"),
        ("<img src='img/yes.png?2'>", "yes"),
        ("<img src=photo.png>", ""),
        ("<span class='no-wrap'></span>", ""),
        ("<input type=checkbox checked>", "☑"),
        ("<span role=checkbox aria-checked=false></span>", "☐"),
        ("<input type=radio checked>Yes <input type=radio>No", "☑ Yes ☐ No"),
    ],
)
def test_an_icon_alone_has_its_name(content, text):
    assert cell(content).text == text


@pytest.mark.parametrize(
    "icon",
    [
        "<i class=material-icons>home</i>",
        "<i>&#xf023;</i>",
        "<svg><title>Open</title></svg>",
        "<i class='fa fa-check' title=Done></i>",
        "<img alt=down>",
    ],
)
def test_an_icon_beside_a_label_gives_nothing(icon):
    assert cell(f"{icon} Mill").text == "Mill"


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ("<img src=a.gif alt=down> 300", "↓300"),
        ("<img src=arrow_down.gif>3.5%", "↓3.5%"),
        ("<i class='fa fa-caret-down'></i><b>$3</b>", "↓$3"),
        ("<span class=arrow-down>3</span>", "↓3"),
        ("<i class=material-icons>arrow_downward</i>3", "↓3"),
        ("<svg data-testid=ArrowDownwardIcon></svg>3", "↓3"),
        ("<img alt=up> 300", "300"),
        ("<img alt='Negative increase' src=Increase_Negative.png> 300", "300"),
        ("<img alt=down> -300", "-300"),
        ("<img alt=download> 300", "300"),
        ("<i class='fa fa-chevron-down'></i> 300", "300"),
        ("<i class='fa fa-caret-down'></i> 2024", "2024"),
    ],
)
def test_a_down_arrow_is_the_sign_of_the_figure_after_it(content, text):
    assert cell(content).text == text


def test_generated_text_counts_where_it_belongs_to_a_figure_or_stands_alone():
    head = """<style>.loss::before { content: "-" } .rate:after { content: "%" }
        .tick::before { content: "\\2714" } a::after { content: " more" }</style>"""
    assert cell("<b class=rate>5</b>", "class=loss", head).text == "-5%"
    assert cell("<b class='loss rate'>none</b> <a>5</a>", "", head).text == "none 5"
    assert cell("<i class=tick></i>", "", head).text == "✔"


@pytest.mark.parametrize(
    ("heading", "first", "second", "column"),
    [
        ("", "<img alt=Open>", "<img alt=Open>", ["", "", ""]),
        ("", "<input type=checkbox>", "<input type=checkbox>", ["", "", ""]),
        ("", "<input type=checkbox checked>", "<input type=checkbox>", ["", "☑", "☐"]),
        ("", "<img alt=Gold>", "<img alt=Silver>", ["", "Gold", "Silver"]),
        (
            "",
            "<i class=x aria-label=Folder></i>",
            "<i class=x aria-label=Folder></i>",
            ["", "", ""],
        ),
        ("", "<img alt='Open North'>", "<img alt='Open South'>", ["", "", ""]),
        ("State", "<img alt=Open>", "<img alt=Open>", ["State", "Open", "Open"]),
    ],
)
def test_a_first_column_that_only_decorates_is_blank(heading, first, second, column):
    page = parse(
        f"<table><tr><th>{heading}<th>Mill<th>Sacks"
        f"<tr><td>{first}<td>North<td>1<tr><td>{second}<td>South<td>2</table>"
    )
    assert [row[0] for row in texts(page.grids[0])] == column


def test_a_column_of_flags_beside_their_names_is_blank():
    rows = "".join(f"<tr><td>1<td><img alt='Flag of {x}'><td>{x}<td>5" for x in ("Peru", "Chad"))
    assert texts(parse(f"<table>{rows}</table>").grids[0])[0] == ["1", "", "Peru", "5"]


def test_a_named_emoji_gives_its_name():
    assert cell("<span role=img aria-label=Open>🟢</span>").text == "Open"


@pytest.mark.parametrize(("name", "is_indented"), [("flag flag-no", False), ("pad", True)])
def test_the_space_after_a_flag_that_a_style_draws_is_no_indent(name, is_indented):
    assert bool(cell(f"<span class='{name}'></span>&nbsp;&nbsp;Norway").style.indent) == is_indented


def test_a_tooltip_is_not_shown():
    assert cell("40<span role=tooltip>5</span>").text == "40"
