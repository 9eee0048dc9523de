import pytest

from tests.markup.fixed.support import grids, prose, table

RULE = "-" * 78
PEOPLE = (("JANE LEE", 54, 2015), ("OMAR KAY", 61, 2009), ("ANN ROE", 47, 2020))


@pytest.mark.parametrize(
    "card",
    [
        "{:<30}Age {}              Director since {}\nPresident of a mill.",
        "{:<30}Age {}              Director since {}\n" + RULE + "\nPresident of a mill.\n",
        "[PHOTO]   {0:<40}Director since {2}\n          Age {1}\n\n          President of a mill.",
    ],
)
def test_cards_between_rules_are_prose(card):
    text = "".join(f"{RULE}\n{card.format(*person)}\n" for person in PEOPLE) + RULE
    assert grids(text) == []
    assert sum("President of a mill." in block.text for block in prose(text)) == 3


def test_ruled_rows_under_headings_are_a_table():
    rows = [("Plan", "Starts"), ("Early", "Age 55\n" + " " * 20 + "or later"), ("Full", "Age 65")]
    text = "".join(f"{plan:<20}{start}\n{RULE}\n" for plan, start in rows)
    assert table(text) == ["Plan|Starts", "=", "Early|Age 55 or later", "Full|Age 65"]
