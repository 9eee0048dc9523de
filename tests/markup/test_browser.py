"""Pages with random styles give the cell text that Chromium shows."""

from random import Random

import pytest

from html2xml.markup.css.known_classes import SCREEN_HEIGHT, SCREEN_WIDTH
from html2xml.markup.page import parse
from tests.viewer.conftest import browser  # noqa: F401 (a fixture)

PAGES = 300
CLASSES = ["a", "b", "c", "w:1/2"]
SIMPLE = [
    *(".a", ".b", ".c", r".w\:1\/2", "[data-k]", "[data-k=x]", "[data-k^=y]", "#n3", "[hidden]"),
    *(":first-child", ":last-child", ":nth-child(odd)", ":nth-last-of-type(2)", ":only-of-type"),
    *(":not(.a)", ":not(.b, i)", ":is(.a, .c)", ":where(.b, #n5)", ":has(> .c)", ":has(+ i)"),
    *(":nth-child(2 of .a, .b)", ":not(:hover)", ":nth-child(2)", ":has(.b)", ":has(~ .a > i)"),
]
OUTER = ["td", "tr", "table", "span", "i", ".a", ".b", "tr:nth-child(2)", "td:last-child", "*"]
DECLARATIONS = [
    *("display: none", "display: none", "display: inline", "display: revert", "display: wrong"),
    *("visibility: hidden", "visibility: visible", "visibility: inherit"),
]
WRAPPERS = [
    *("@layer x", "@layer y", "@layer x.z", "@layer", "@media print", "@media screen"),
    *("@media (min-width: 900px)", "@media (max-width: 60em)", "@media (600px < width <= 2000px)"),
    *("@media not all and (width >= 40rem)", "@supports (display: grid)"),
    *("@supports not (display: flex)", "td", "tr:first-child, .a"),
]


def declaration(dice):
    return dice.choice(DECLARATIONS) + " !important" * (dice.random() < 0.2)


def selector(dice):
    text = dice.choice(["span", "i", ":is(span, i)"])
    text += "".join(dice.sample(SIMPLE, dice.randrange(3)))
    for _ in range(dice.randrange(3)):
        text = dice.choice(OUTER) + dice.choice([" ", " ", " > ", " + ", " ~ "]) + text
    return text


def rule(dice):
    selectors = ", ".join(selector(dice) for _ in range(dice.randint(1, 2)))
    text = f"{selectors} {{ {declaration(dice)} }}"
    for wrapper in dice.sample(WRAPPERS, dice.randrange(3)):
        text = f"{wrapper} {{ {text} }}"
    return text


def content(dice, depth=0):
    pieces = [dice.choice("ABCDEFGHJKLMNPQRSTUVWXYZ")]
    for _ in range(dice.randrange(4 - depth) if depth < 3 else 0):
        attributes = [
            f'class="{" ".join(dice.sample(CLASSES, dice.randrange(3)))}"',
            *dice.choice([[], [], ["data-k=x"], ["data-k=yz"], [f"id=n{dice.randrange(8)}"]]),
            *["hidden"] * (dice.random() < 0.1),
            *[f'style="{declaration(dice)}"'] * (dice.random() < 0.15),
        ]
        tag = dice.choice(["span", "i"])
        pieces.append(f"<{tag} {' '.join(attributes)}>{content(dice, depth + 1)}</{tag}>")
    return "".join(pieces)


def random_page(seed):
    dice = Random(seed)
    rules = "\n".join(rule(dice) for _ in range(dice.randint(1, 12)))
    rows = ("".join(f"<td>{content(dice)}</td>" for _ in range(3)) for _ in range(3))
    return f"<!DOCTYPE html><style>{rules}</style><table><tr>{'<tr>'.join(rows)}</table>"


@pytest.mark.slow
def test_cell_text_is_chromiums(browser):  # noqa: F811
    size = {"width": SCREEN_WIDTH, "height": SCREEN_HEIGHT}
    pages = [random_page(seed) for seed in range(PAGES)]
    with browser.new_context(viewport=size, offline=True) as context:
        tab = context.new_page()
        tab.set_content("<!DOCTYPE html>")
        shown = tab.evaluate(
            """pages => pages.map(page => {
                document.body.innerHTML = page;
                return Array.from(document.querySelectorAll("td"), cell => cell.innerText);
            })""",
            pages,
        )
    for page, theirs in zip(pages, shown, strict=True):
        assert [cell.text for row in parse(page).grids[0].rows for cell in row] == theirs, page
