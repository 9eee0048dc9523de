"""Each rule of docs/outline.md decides its example, and leaves its near miss alone."""

from pathlib import Path

import pytest

import html2xml
from html2xml.model.rulebook import Rulebook
from html2xml.structure import brackets
from html2xml.structure.context import continued, title
from html2xml.structure.findings import Finding
from html2xml.structure.hierarchy import outline, repeats, roll_forward, row_paths, totals
from tests.structure.support import html, read_all

MANUAL = (Path(__file__).parents[3] / "docs" / "outline.md").read_text(encoding="utf-8")
MODULES = brackets, continued, title, outline, repeats, roll_forward, row_paths, totals
DEFINED = [each for module in MODULES for each in vars(module).values()]
RULES = {
    rule.name: rule
    for each in DEFINED
    if isinstance(each, Rulebook | Finding)
    for rule in (each.rules if isinstance(each, Rulebook) else [each])
}

PLAIN = "Tree | Sown | Sold\nOak | 12 | 30\nAsh | 15 | 41\nElm | 9 | 17"
TABLE = html(PLAIN)
BLOCKS = " | 2024\nEast | $10\nWest | 21\nTotal sales | 31\nEast | 5\nWest | 7\nTotal profit | 12"
HEDGES = " | Line | 2024\nSwaps | {} | $10\nSwaps | Costs | 21\nTotal | | 31"
GROWTH = " | 2024\nSales | {}410\nGrowth | 5%\nProfit | 30\nGrowth | 7%"
BALANCES = " | Equity\nBalance at June 30, 2022 | 90\nIncome | 15\n{} | 105"
DECLARED = (
    "<table><tr><td><th id=c>Sown<tr><th id=n>North<td headers='n c'>9"
    "<tr><th id=o>Oak<td headers='{} c'>4</table>"
)
MEANS = "#Group | #Mean | #Spread\nMen | 45.2 | (1.3)\nWomen | 41.0 | (2.2)"
REST = html("Tree | Sown | Sold\nFir | 7 | 8\nYew | 3 | 1")
OPEN = html(" | 2024\nCosts: |\n>Rent | 5") + "<hr>"

# rule: (example, near miss)
CASES = {
    "named-quantity": (
        "#Test | #Result\nSodium | 140\nTotal calcium | 9.1\nIron | 80",
        "#Item | #Sum\nRent | 14\n*Total costs | 91\nFees | 8",
    ),
    "total-wording": (PLAIN + "\nTotal | 1 | 2", PLAIN + "\nTotalisator | 1 | 2"),
    "nets-a-section": (
        " | 2024\nInvesting activities: |\nPlant | (5)\nNet cash used in investing | (5)",
        " | 2024\nSummary: |\nPlant | (5)\nNet cash used in investing | (5)",
    ),
    "adds-up": (PLAIN + "\n | 36 | 88", PLAIN + "\n | 36 | 98"),
    "broken-down": (
        "Tree | Sown\nAll | 27\n>Oak | 12\n>Ash | 15",
        "Tree | Sown\nAll | 40\n>Oak | 12\n>Ash | 15",
    ),
    "under-a-row": (" | Sown\nAll | 40\n>Oak | 12", " | Sown\nAll | 40\n>Less: Oak | 12"),
    "in-a-section": (" | Sown\nNorth: |\nOak | 12", " | Sown\nOak | 12\nNorth: |"),
    "ends-a-section": (
        " | Sown\nNorth: |\nOak | 12\nAsh | 15\nTotal north | 27",
        " | Sown\nNorth: |\nOak | 12\nAsh | 15\nSubtotal | 27\nElm | 9",
    ),
    "section-goes-on": (
        OPEN + html(" | 2024\n>Pay | 7"),
        OPEN + html(" | 2024\nSales: |\n>Tea | 7"),
    ),
    "movement": (BALANCES.format("Balance at June 30, 2023"), BALANCES.format("Equity")),
    "label-from-above": (
        "#Valley | #Crates\nEden | 40\n | 15\nLune | 22\n | 31",
        "#Valley | #Crates\nEden | 40\nWye | 15\nLune | 22\n | 31",
    ),
    "sum-of-a-range": (
        " | 2024\nLand | 10\nPlant | 21\n | 31\nWear | (5)\n | 26",
        " | 2024\nLand | 10\nPlant | 21\n | 31",
    ),
    "named-by-its-total": (BLOCKS, BLOCKS.replace("$", "")),
    "named-by-a-cell": (HEDGES.format("Sales"), HEDGES.format("Costs")),
    "follows-a-row": (GROWTH.format("$"), GROWTH.format("")),
    "declared-parents": (DECLARED.format("n o"), DECLARED.replace("'n c'", "c").format("")),
    "aside-heading": (
        "Group | Mean | (SE)\nMen | 45 | (1.3)",
        "Group | Mean | Loss\nMen | 45 | (1.3)",
    ),
    "errors-in-brackets": (
        html(MEANS) + "<p>Standard deviations are in parentheses.</p>",
        html(MEANS) + "<p>Losses are in parentheses.</p>",
    ),
    "beside-estimates": (
        "#Term | #OLS | <\nAge | 0.41 | (0.15)\nSize | -2.2 | (1.10)",
        "#Term | #OLS | <\nAge | $0.41 | (0.15)\nSize | -2.2 | (1.10)",
    ),
    "bracketed-shares": (
        "Drink | Share\nTea | (60%)\nMilk | (40%)",
        "Drink | Change\nTea | (60%)\nMilk | (40%)",
    ),
    "bracketed-count": (
        "#Task | #Step\nWash | (1)\nCut | (2)\nBoil | (3)",
        "#Task | #Step\nWash | (1)\nCut | (2)\nBoil | (5)",
    ),
    "other-minus-sign": (
        "#Item | #2024\nLoss | △1,200\nInterim | (50)",
        "#Item | #2024\nLoss | 1,200\nInterim | (50)",
    ),
    "signs-inside": (
        "#Fund | #Today\nOak | (-0.53%)\nAsh | (0.05%)",
        "#Fund | #Today\nOak | -0.53%\nAsh | (0.05%)",
    ),
    "brackets-subtract": ("Item | 2024\nRent | (12)\nPay | 5", "Item | 2024\nRent | -12\nPay | 5"),
    "aside-label": (" | Men\nMean | 45.2\nSD | (1.3)", " | Men\nMean | 45.2\nLoss | (1.3)"),
    "of-which": (
        " | 2024\nSales | 450\n(of which exports) | (120)",
        " | 2024\nSales | 450\n(of which losses) | (120)",
    ),
    "model-numbers": (
        "#Term | #A | #B\nRain | 0.4 | 0.3\n | (1) | (2)\nShade | 0.2 | 0.1",
        "#Term | #A | #B\nRain | $4 | $3\n | (1) | (2)\nShade | 2 | 1",
    ),
    "under-estimates": (
        "Term | Model\nAge | 0.45\n | (0.12)\nIncome | -0.20\n | (0.09)",
        "Item | 2024\nRent | 2\nPay | (7)\n | (5)\nFees | 1\nTax | (4)\n | (3)",
    ),
    "caption": (
        TABLE.replace("<tr>", "<caption>Stock</caption><tr>", 1),
        TABLE.replace("<tr>", "<caption>(in millions)</caption><tr>", 1),
    ),
    "title-in-rows": ("Stock | < | <\n" + PLAIN, "(in millions) | < | <\n" + PLAIN),
    "labelled": (html(PLAIN, "aria-label=Stock"), html(PLAIN, "summary=Stock")),
    "title-in-corner": (PLAIN.replace("Tree", "Balance Sheet"), PLAIN.replace("Tree", "Balance")),
    "numbered-caption": (f"<p>Table 2: Stock</p>{TABLE}", f"<p>Table 2 shows stock.</p>{TABLE}"),
    "line-above": (f"<p><b>Stock</b></p>{TABLE}", f"<p>Stock</p>{TABLE}"),
    "heading-above": (f"<h2>Stock</h2>{TABLE}{TABLE}", f"<p><b>Stock</b></p>{TABLE}{TABLE}"),
    "says-continued": (
        f"{TABLE}<p>(continued)</p>{TABLE}",
        f"{TABLE}<p>(continued)</p><p>The rest is as follows:</p>{TABLE}",
    ),
    "after-a-break": (f"{TABLE}<hr>{REST}", TABLE + REST),
    "headless-rest": (
        TABLE + html("Fir | 7 | 8\nYew | 3 | 1"),
        TABLE + html("Fir | 7 | 8 | 2\nYew | 3 | 1 | 4"),
    ),
}


def decides(rule, page):
    table = read_all(page if "<table" in page else html(page))[-1]
    assert not table.skipped
    return any(claim.won and claim.rule == rule for claim in table.evidence)


@pytest.mark.parametrize("name", RULES)
def test_rule(name):
    example, near_miss = CASES[name]
    assert decides(name, example)
    assert not decides(name, near_miss)
    rule = RULES[name]
    assert f"| `{name}` | {rule.role} | {rule.tier.name.lower()} | {rule.reason} |" in MANUAL


def test_a_block_of_recurring_labels_goes_under_its_total():
    (table,) = read_all(html(BLOCKS))
    assert [row.path for row in table.rows[3:]] == [
        ("Total profit", "East"),
        ("Total profit", "West"),
        ("Total profit",),
    ]


@pytest.mark.parametrize(
    ("name", "paths"),
    [
        ("sum-of-a-range", [("Land … Plant",), ("Land … Wear",)]),
        ("named-by-a-cell", [("Sales", "Swaps"), ("Costs", "Swaps")]),
        ("follows-a-row", [("Sales", "Growth"), ("Profit", "Growth")]),
        ("label-from-above", [("Eden",), ("Lune",)]),
    ],
)
def test_the_paths_that_a_rule_gives(name, paths):
    (table,) = read_all(html(CASES[name][0]))
    decided = {claim.target.number for claim in table.evidence if claim.rule == name}
    assert [row.path for row in table.rows if row.source_row in decided] == paths


def test_a_rate_is_no_parent_of_a_label_that_recurs():
    notes = html(
        "Rate | Amount\nFloating | $350\n4.55% | $500\n4.65% | $650\nFloating | $900\n5.25% | $800"
    )
    [table] = html2xml.read_string(notes)
    assert {len(row.path) for row in table.rows} == {1}
