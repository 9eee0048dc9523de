from html2xml.markup.syntax import syntactic_tree
from html2xml.model.limits import Limits

PAGE = "<table><tr><th>Red<br>eyes<td><!-- x --><b>40%</b></table><table><tr><td>b</table>"


def test_tags_and_text_are_indented_by_depth():
    assert syntactic_tree(PAGE, [1], Limits()).splitlines() == [
        "TABLE",
        "  TBODY",
        "    TR",
        "      TH",
        '        "Red"',
        "        BR",
        '        "eyes"',
        "      TD",
        "        B",
        '          "40%"',
    ]


def test_only_the_numbered_tables_are_shown():
    assert syntactic_tree(PAGE, [2, 9], Limits()).split() == ["TABLE", "TBODY", "TR", "TD", '"b"']


def test_deep_levels_are_numbered_instead_of_indented():
    tree = syntactic_tree("<table><td>" + "<font>" * 5000 + "a", [1], Limits())
    assert tree.splitlines()[-1] == " " * 200 + '[5004] "a"'
