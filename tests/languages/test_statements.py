"""One statement gives the same facts in every language. A new language needs only its example."""

import re
from decimal import Decimal
from pathlib import Path

import pytest

import html2xml
from html2xml.languages.files import openings

EXAMPLES = {path.stem: path for path in sorted(Path(__file__).parent.glob("statements/*.html"))}
Y2024, Y2023 = ("2024-01-01", "2024-12-31"), ("2023-01-01", "2023-12-31")


def facts(html, **options):
    """Row by row: each figure's amount, kind of unit and period, and whether it is a total."""
    (table,) = html2xml.read_string(html, **options)
    cells = [cell for cell in table.cells() if cell.type == "number"]
    assert not table.warnings
    assert not any(cell.doubts for cell in cells)
    notes = [cell for cell in cells if cell.column == 2]
    assert {(cell.scale, cell.unit) for cell in notes} <= {(0, None)}
    return [
        (
            Decimal(cell.value).scaleb(cell.scale),
            cell.unit and re.sub("^[A-Z]{3}$", "money", cell.unit),
            (cell.period_start, cell.period_end),
            cell.total,
        )
        for cell in cells
        if cell not in notes
    ]


def example(tag):
    return EXAMPLES[tag].read_text(encoding="utf-8")


def without_lang(tag):
    return example(tag).replace(f' lang="{tag}"', "")


def test_the_facts_in_english():
    assert facts(example("en")) == [
        (3_412_000_000, "money", Y2024, False),
        (3_198_000_000, "money", Y2023, False),
        (1_007_000_000, "money", Y2024, False),
        (-86_000_000, "money", Y2023, False),
        (4_419_000_000, "money", Y2024, True),
        (3_112_000_000, "money", Y2023, True),
        (Decimal("2.35"), "money", Y2024, False),
        (Decimal("2.08"), "money", Y2023, False),
        (8120, None, Y2024, False),
        (7940, None, Y2023, False),
        (Decimal("27.5"), None, Y2024, False),
        (Decimal("28.1"), None, Y2023, False),
    ]


def test_every_language_has_an_example():
    assert set(openings()) == {tag.partition("-")[0] for tag in EXAMPLES}


@pytest.mark.parametrize("tag", EXAMPLES)
def test_by_the_lang_of_the_page(tag):
    assert facts(example(tag)) == facts(example("en"))


@pytest.mark.parametrize("tag", EXAMPLES)
def test_by_the_words_alone(tag):
    assert facts(without_lang(tag)) == facts(example("en"))


@pytest.mark.parametrize("tag", EXAMPLES)
def test_by_the_locale_that_the_user_gives(tag):
    wrongly_tagged = example(tag).replace(f'lang="{tag}"', 'lang="fi"')
    assert facts(wrongly_tagged, locale=tag) == facts(example("en"))
