from pathlib import Path

import pytest

from html2xml.markup.fixed.reasons import Reason
from html2xml.markup.fixed.table_or_prose import TABLE_OR_PROSE
from tests.markup.fixed.support import grids

FIGURES = "Alder      1,200     3,400\nBirch      5,600     7,800\n"
HEADING = "Tree        Sold      Kept\n"
WORDS = "Alder     wet ground\nBirch     sandy heath\nCedar     dry slopes\n"
BORDER = "+------+-----+\n"

EXAMPLES = [
    ("drawn-with-bars", "table", "| a | b |\n|---|---|\n| c | 1 |"),
    ("tagged-rows", "table", f"<TABLE>\n{FIGURES}</TABLE>"),
    ("headed-figures", "table", HEADING + FIGURES),
    ("headed-words", "table", f"Tree      Soil\n-----     -----------\n{WORDS}"),
    ("aligned-words", "table", WORDS),
    ("marker-under-headings", "row 1", f"{HEADING}<S>        <C>       <C>\n{FIGURES}"),
    ("rule-under-headings", "row 1", f"{HEADING}-----      -----     -----\n{FIGURES}"),
    ("column-names", "row 1", "Name    Title    Town\n" + "Ann     Chair    Leeds\n" * 6),
    ("above-first-amounts", "row 1", HEADING + FIGURES),
    ("over-the-values", "row 1", f"                      Kept\n{FIGURES}"),
    ("crossed-gutter", "column 2", f"{FIGURES * 2}Cedar of Lebanon     1,000\n"),
    ("heading-of-its-own", "column 4", f"Tree        Sold      Kept     Lost\n{FIGURES}"),
    ("note-marks-beside", "column 3", f"{HEADING}{FIGURES}Cedar      1,000     2,000  (1)\n"),
    (
        "one-stroke-above",
        "column 1",
        "Name and Age       Since\n--------------     -----\n"
        "Ann Lee,    Jr      1990\nBo Chan,    Sr      1995\n",
    ),
    ("label-runs-on", "row 3", f"{FIGURES}Elm and\n  oak      1,000     2,000\n"),
    ("label-ends-below", "row 3", f"{FIGURES}Elm and    1,000     2,000\n  oak\n"),
    ("cells-run-on", "row 3", f"{WORDS}          and cliffs\n"),
    ("next-paragraph", "row 1", f"Elm       hedges\n\n          Also cliffs.\n\n{WORDS}"),
    ("between-borders", "row 1", f"{BORDER}| Tree | Age |\n| name |     |\n{BORDER}| Elm  | 120 |"),
]


def reasons(text):
    (grid,) = grids(text)
    return {(each.rule, str(each.target)) for each in grid.evidence}


def test_plain_figures_need_only_their_gutters():
    assert reasons(FIGURES) == {
        ("aligned-figures", "table"),
        ("clear-gutter", "column 2"),
        ("clear-gutter", "column 3"),
    }


@pytest.mark.parametrize(("rule", "target", "text"), EXAMPLES, ids=[e[0] for e in EXAMPLES])
def test_a_choice_leaves_its_reason(rule, target, text):
    assert (rule, target) in reasons(text)


def test_the_manual_names_every_reason():
    manual = (Path(__file__).parents[3] / "docs/text-tables.md").read_text(encoding="utf-8")
    names = [reason.name.lower().replace("_", "-") for reason in Reason]
    names += [rule.name for rule in TABLE_OR_PROSE.rules]
    assert [name for name in names if f"`{name}`" not in manual] == []
