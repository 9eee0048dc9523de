import pytest

from html2xml.values.conventions import Conventions
from html2xml.values.dates import period_of
from tests.values.support import read, values


@pytest.mark.parametrize(
    ("lang", "text", "value", "unit", "scale"),
    [
        ("ja", "△ 1,234", "-1234", None, 0),
        ("ja", "▲45", "-45", None, 0),
        ("ja", "(△5)", "-5", None, 0),
        ("ja", "△１２．５％", "-12.5", "%", 0),
        ("ja", "百万円 91,000", "91000", "JPY", 6),
        ("ja", "円 銭 20.50", "20.50", "JPY", 0),
        ("ja", "％ △4.2", "-4.2", "%", 0),
        ("ja", "1,250百万円", "1250", "JPY", 6),
        ("ja", "1億2,000万円", "12000", "JPY", 4),
        ("ja", "3千5百万円", "35", "JPY", 6),
        ("ja", "5万3000", "53000", None, 0),
        ("ja", "12円50銭", "12.50", "JPY", 0),
        ("ja", "12円5銭", "12.05", "JPY", 0),
        ("ja", "1,234人", "1234", "人", 0),
        ("ja", "3千株", "3", "株", 3),
        ("ja", "1.5倍", "1.5", "x", 0),
        ("ja", "〔1,002〕", "1002", None, 0),
        ("zh", "1.2万亿元", "1.2", "CNY", 12),
        ("ko", "1조 2,345억원", "12345", "KRW", 8),
        ("ko", "5백만원", "5", "KRW", 6),
        ("en", "3.5亿", "3.5", None, 8),
        ("en", "₹1,23,456 crore", "123456", "INR", 7),
        ("en", "₹ 45 Cr.", "45", "INR", 7),
        ("en", "Rs. 5 lakh", "5", "INR", 5),
        ("en", "€650Th.", "650", "EUR", 3),
        ("en", "500 TEUR", "500", "EUR", 3),
        ("en", "1.2T USD", "1.2", "USD", 12),
        ("en", "$5 mil", "5", "USD", 6),
        ("es", "$5 mil", "5", "USD", 3),
        ("es", "3 mil millones de euros", "3", "EUR", 9),
        ("pt", "R$ 1,2 bi", "1.2", "BRL", 9),
        ("de", "1,5 Billionen", "1.5", None, 12),
        ("de", "$1.2 billion", "1.2", "USD", 9),
        ("de", "5 US-Dollar", "5", "USD", 0),
        ("de", "1,5 %-Punkte", "1.5", "pts", 0),
        ("fr", "5 Md€", "5", "EUR", 9),
        ("sv", "1,2 Mkr", "1.2", "SEK", 6),
        ("da", "5 kr.", "5", "DKK", 0),
        ("ru", "1,2 млрд рублей", "1.2", "RUB", 9),
        ("fi", "5 milj. €", "5", "EUR", 6),
    ],
)
def test_a_number(lang, text, value, unit, scale):
    (cell,) = read(text, lang=lang).values[0]
    assert (cell.value, cell.unit, cell.scale, cell.doubts) == (value, unit, scale, ())


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("ja", "1万2万"),
        ("ja", "[1]"),
        ("ja", "3丁目5"),
        ("en", "[1,002]"),
        ("en", "3.2 ↓"),
        ("en", "5 mil"),
    ],
)
def test_no_number(lang, text):
    assert values(text, lang=lang) == ["text"]


def test_a_billion_that_may_be_either_is_doubted():
    assert read("2 Billion €", lang="de").values[0][0].doubts == ("scale",)


def test_cr_beside_dr_is_a_credit():
    assert values("₹1,200.00 Cr|₹45.00 Dr") == ["text", "text"]


def test_a_t_needs_its_column_to_be_trillions():
    assert [value.scale for value in read("1.2T|950B").values[0]] == [12, 9]
    assert values("3T", heading="Market cap") == ["3"]
    assert values("1.8T|2.0T", heading="Engine") == ["text", "text"]


@pytest.mark.parametrize(
    ("lang", "column", "expected"),
    [
        ("en", "↑1.5|↓2.5|▼ -3", ["1.5", "-2.5", "-3"]),
        ("en", "▲ 1.2%|▼ 0.8%|0.5%", ["1.2", "-0.8", "0.5"]),
        ("en", "▲1|▲2|0", ["1", "2", "0"]),
        ("en", "△120|45", ["-120", "45"]),
        ("en", "△1|▽2", ["1", "-2"]),
        ("en", "△1|△2", ["-1?", "-2?"]),
        ("en", "▲120|45", ["120?", "45"]),
        ("ja", "△1|△2", ["-1", "-2"]),
        ("ja", "▲120|△3|45", ["-120", "-3", "45"]),
        ("ja", "▲1.2|▼0.5", ["1.2", "-0.5"]),
        ("ja", "△1.2|▲0.5", ["-1.2?", "-0.5"]),
    ],
)
def test_arrows_and_triangles(lang, column, expected):
    cells = read(column, heading="Change", lang=lang).values[0]
    assert [cell.value + "?" * ("sign" in cell.doubts) for cell in cells] == expected


@pytest.mark.parametrize(("heading", "doubts"), [("Passengers", ("sign",)), ("+/-", ())])
def test_an_arrow_may_show_only_a_trend(heading, doubts):
    _, fall = read("1,204|↓904", heading=heading).values[0]
    assert (fall.value, fall.doubts) == ("-904", doubts)


def test_a_raised_point_marks_decimals_unless_it_multiplies():
    assert values("0·014|12·4%") == ["0.014", "12.4"]
    assert values("2·10³") != ["2.10"]


@pytest.mark.parametrize(
    ("lang", "mark"),
    [("ja", "―円"), ("ja", "ー"), ("zh", "不适用"), ("nl", "n.v.t."), ("ru", "н/д")],
)
def test_missing_marks(lang, mark):
    assert values(f"{mark}|5", lang=lang) == [None, "5"]
    assert values(f"{mark}|5") == ["text", "5"]


@pytest.mark.parametrize(
    ("lang", "label", "period"),
    [
        ("ja", "令和５年３月31日", "2023-03-31"),
        ("ja", "平成元年1月8日", "1989-01-08"),
        ("ja", "R5.3.31", "2023-03-31"),
        ("ja", "2023年3月31日（金）", "2023-03-31"),
        ("ja", "令和5年", "2023"),
        ("ja", "5年", None),
        ("zh-TW", "民國99年6月30日", "2010-06-30"),
        ("zh-TW", "110/06/30", "2021-06-30"),
        ("ru", "пн, 25 марта 2024 г.", "2024-03-25"),
        ("en", "R5.3.31", None),
    ],
)
def test_dates_and_years(lang, label, period):
    assert period_of(label, Conventions(lang=lang)) == period
