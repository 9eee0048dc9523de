import pytest

import html2xml
from tests.meaning.periods.support import sales
from tests.structure.support import html

TO_MARCH = "2022-04-01", "2023-03-31"
YEAR_2023 = "2023-01-01", "2023-12-31"


@pytest.mark.parametrize(
    ("language", "heading", "expected"),
    [
        ("ja", "2023年3月期", TO_MARCH),
        ("ja", "令和５年３月期", TO_MARCH),
        ("ja", "当連結会計年度 （自 2022年4月1日 至 2023年3月31日）", TO_MARCH),
        ("ja", "2024年3月期 第2四半期", ("2023-07-01", "2023-09-30")),
        ("ja", "当事業年度 (2023年3月31日)", (None, "2023-03-31")),
        ("zh-TW", "112年1月1日至6月30日", ("2023-01-01", "2023-06-30")),
        ("zh", "2023年度", YEAR_2023),
        ("ko", "2023년 1분기", ("2023-01-01", "2023-03-31")),
        ("de", "Geschäftsjahr 2023", YEAR_2023),
        ("de", "01.01.–31.12.2023", YEAR_2023),
        ("de", "1. Januar bis 31. Dezember 2023", YEAR_2023),
        ("fr", "T1 2024", ("2024-01-01", "2024-03-31")),
        ("fr", "Exercice clos le 31 mars 2023", TO_MARCH),
        ("es", "31 de diciembre de 2023", (None, "2023-12-31")),
        ("ru", "31 декабря 2023 г.", (None, "2023-12-31")),
        ("en-GB", "Period from 1.4.22 to 31.3.23", TO_MARCH),
    ],
)
def test_a_heading(language, heading, expected):
    [table] = html2xml.read_string(f'<html lang="{language}">{html(sales(heading, "X"))}')
    cell = next(table.cells())
    assert (cell.period_start, cell.period_end) == expected
