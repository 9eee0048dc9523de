import pytest

from html2xml.markup.hidden import STYLE_HIDES_ALL
from html2xml.markup.page import parse
from html2xml.model.errors import UsageError
from tests.markup.support import cell, texts

TABLE = "<table><tr><td>a<td>1<tr><td>b<td>2</table>"
ROWS = [["a", "1"], ["b", "2"]]


@pytest.mark.parametrize("style", ["display:none", "visibility:hidden"])
def test_a_hidden_table_has_cells_only_when_asked_for(style):
    markup = f"{TABLE}<div style={style}>{TABLE}</div>"
    assert [(grid.role, texts(grid)) for grid in parse(markup).grids][1] == ("hidden", [])
    assert [(g.role, texts(g)) for g in parse(markup, hidden=True).grids][1] == ("hidden", ROWS)


def test_tables_are_read_with_a_warning_if_all_are_hidden():
    page = parse(f"<table><td>Menu</table><div hidden><h2>Mills</h2>{TABLE}</div><p hidden>Not")
    menu, heading, grid = page.blocks
    assert (heading.text, texts(grid), grid.role) == ("Mills", ROWS, "")
    assert (menu.warnings, grid.warnings) == ((), (STYLE_HIDES_ALL,))


def test_ignored_elements_are_left_out():
    assert cell("12<b class=n>3</b><i>4</i>", ignore=[".n", "td > i"]).text == "12"


def test_an_ignored_table_keeps_its_number_and_is_never_read():
    page = parse(f"<aside>{TABLE}</aside><table><td>x</table>", ignore=["aside"], hidden=True)
    assert {g.number: (g.role, texts(g)) for g in page.grids} == {
        1: ("ignored", []),
        2: ("", [["x"]]),
    }


def test_a_bad_selector_is_refused():
    with pytest.raises(UsageError, match="--ignore '##' is not a CSS selector"):
        parse(TABLE, ignore=["##"])


def test_what_may_hold_an_unread_table_is_counted():
    markup = f"<body><!-- {TABLE * 2} --><!--[if mso]>{TABLE}<![endif]--><script></script><img>"
    assert parse(markup).unread._asdict() == {
        "commented_tables": 2,
        "scripts": 1,
        "frames": 0,
        "pictures": 1,
    }


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("<span class=for-phones>Length:</span>{}", "14"),
        ("<span>Length</span> {}", "Length 14"),
        ("Length <span class=figure>{}</span>", "Length 14"),
    ],
)
def test_a_heading_copied_into_each_cell_is_left_out(template, text):
    rows = "".join(f"<tr><td>Ridge<td>{template.format(n)}" for n in (14, 9))
    assert texts(parse(f"<table><tr><th>Trail<th>Length{rows}</table>").grids[0])[1][1] == text


@pytest.mark.parametrize("template", ["<b>{}</b> {}", "<div><label>{}</label>{}</div>"])
def test_headings_copied_into_several_columns_need_no_class(template):
    row = f"<tr><td>Ridge<td>{template.format(2023, 14)}<td>{template.format(2024, '')}"
    rows = row + row.replace("2024</b> ", "2024</b> 9").replace("2024</label>", "2024</label>9")
    grid = parse(f"<table><tr><th>Trail<th><b>2023</b><th>2024{rows}</table>").grids[0]
    assert texts(grid) == [["Trail", "2023", "2024"], ["Ridge", "14", ""], ["Ridge", "14", "9"]]


def test_a_box_for_logging_in_does_not_keep_the_content_hidden():
    login = "<table><tr><td>Name<td><input value=me><tr><td>New here?<td><a href=j>Join</a></table>"
    assert parse(f"{login}<div hidden>{TABLE}</div>").grids[1].rows
