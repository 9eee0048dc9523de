import re
import subprocess
import sys
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from html2xml.model.errors import UsageError
from html2xml.values.columns import read_columns
from html2xml.values.conventions import Conventions
from html2xml.values.survey import SAMPLE
from tests.values.support import read, values


@pytest.mark.parametrize(
    ("columns", "options", "first"),
    [
        (["1,234|1.5"], {}, "1234"),
        (["1,234|6,4"], {}, "1.234"),
        (["1.234|6,4"], {}, "1234"),
        (["1,234", "12,345,678"], {}, "1234"),
        (["1.234", "0,5"], {}, "1234"),
        (["1,234|$56"], {}, "1234"),
        (["1,234"], {"heading": "Salary ($)"}, "1234"),
        (["12,480|866"], {}, "12480"),
        (["5.125%"], {}, "5.125"),
        (["1.234"], {"lang": "de"}, "1234"),
        (["1,234"], {"lang": "en"}, "1234"),
        (["1.234"], {"lang": "de-CH"}, "1.234"),
        (["1.234|1.5"], {"lang": "de"}, "1.234"),
        (["1.234"], {"lang": "en", "locale": "de_DE.UTF-8"}, "1234"),
    ],
)
def test_evidence_settles_the_decimal_mark(columns, options, first):
    reading = read(*columns, **options)
    assert (reading.values[0][0].value, reading.warnings) == (first, ())


@pytest.mark.parametrize(
    ("columns", "options", "expected"),
    [
        (["1,234|5,678", "9,012", "03/04/24"], {}, ["1234", "5678"]),
        (["1.234|987"], {}, ["1.234", "987"]),
        (["1,234"], {"lang": "no such tag"}, ["1234"]),
        (["1,234", "0,5"], {"lang": "en"}, ["1.234"]),
        (["1,2|3,4", "1.5"], {}, ["1.2", "3.4"]),
        (["1,234|2,345|3,456|4,567|12,34"], {}, ["1234", "2345", "3456", "4567", "text"]),
        (["1.5|2.5|6,4"], {}, ["1.5", "2.5", "text"]),
        (["6,4"], {"locale": "en"}, ["text"]),
    ],
)
def test_a_guess_gives_one_warning(columns, options, expected):
    assert values(*columns, **options) == expected
    (warning,) = read(*columns, **options).warnings
    assert "--locale" in warning


def test_an_unknown_locale_is_wrong_usage():
    with pytest.raises(UsageError, match="klingon"):
        read("1", locale="klingon")


@pytest.mark.parametrize(
    ("column", "heading", "expected"),
    [
        ("00501|68102", "", ["text", "text"]),
        ("68102|10001", "ZIP", ["text", "text"]),
        ("00501|42|1.5", "", ["text", "42", "1.5"]),
        ("1.10|1.2.3", "", ["text", "text"]),
        ("1.10|2.0", "Version", ["text", "text"]),
        ("192.168.100.200", "", ["text"]),
        ("555 123 456", "Phone", ["text"]),
        ("120", "Phone", ["120"]),
        ("1,2|1,2,3", "", ["text", "text"]),
        ("1/2|15 3/4", "", ["0.5", "15.75"]),
        ("1/2|3/8", "Size", ["0.5", "0.375"]),
        ("1/2|3/1|15 3/4", "", ["text", "text", "15.75"]),
        ("1/2|3/4", "", ["text", "text"]),
        ("12K|3M", "", ["12", "3"]),
        ("3mn|40s", "", ["text", "text"]),
        ("3mn|12mn", "Duration", ["text", "text"]),
        ("3mn|12mn", "Visitors", ["3", "12"]),
        ("3.5B|4A", "", ["text", "text"]),
        ("0.5M", "Concentration", ["text"]),
        ("1e3|250", "", ["1000", "250"]),
        ("12E3|12F4|250", "", ["text", "text", "250"]),
        ("10³|10⁶", "", ["1000", "1000000"]),
        ("65-|18-64", "", ["text", "text"]),
        ("65-|20", "", ["-65", "20"]),
        ("(2)|14", "", ["-2", "14"]),
        ("(2)|Yes|No", "", ["text", "text", "text"]),
        ("(1990)|1991", "", ["text", "1991"]),
        ("1,200|3,400|100 200", "", ["1200", "3400", "text"]),
        ("Oak|Ash|12||1.5", "", ["text", "text", "12", None, "1.5"]),
    ],
)
def test_the_column_tells_numbers_from_lookalikes(column, heading, expected):
    assert values(column, heading=heading) == expected


@pytest.mark.parametrize(
    "mark", ["-", "—", "$—", "$ –", "—%", "N/A", "n.a.", "NM", "NA", "n/m", "..", "...", "…"]
)
def test_missing_marks(mark):
    assert read(f"{mark}|5").values[0][0][:3] == (mark, "missing", None)
    assert read(f"{mark}|Oak").values[0][0].type == "missing"


def test_marks_that_depend_on_their_column():
    assert values("NA|ZA|BW") == values("None|Mild|Severe") == ["text"] * 3
    assert values("NA", heading="Country code") == ["text"]
    assert values("None|5") == [None, "5"]


def test_null_values_add_marks():
    reading = read("-999|tbd|5", null_values=("-999", "TBD"))
    assert [value.type for value in reading.values[0]] == ["missing", "missing", "number"]


def test_the_yen_sign_follows_the_language():
    assert read("¥5", lang="zh-CN").values[0][0].unit == "CNY"


def test_english_needs_no_locale_data():
    script = (
        "import sys; from html2xml.values.columns import *;"
        "read_columns([['1,234', '3/4/24', 'May 1, 2024']], [''], Conventions(lang='en-US'));"
        "sys.exit('babel' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("form", ["{}", "-{}.50", "{},000", "${},000.25", "$({}.5)", "({}.5)%"])
@pytest.mark.parametrize("locale", [None, "de"])
def test_a_long_column_reads_as_its_cells_do(form, locale):
    texts = [*(form.format(n) for n in range(1, 3 * SAMPLE)), "-0", "(0.0)", "N/A", ""]
    (long,) = read("|".join(texts), locale=locale).values
    alone = [read(text, locale=locale).values[0][0] for text in texts]
    assert long == [value and value._replace(doubts=()) for value in alone]


def test_the_last_cell_of_a_long_column_is_evidence_too():
    numbers = "|".join(str(n) for n in range(10000, 10000 + 3 * SAMPLE))
    assert set(values(f"{numbers}|00501")) == {"text"}
    assert not read(f"1,234|{numbers}|1.5").warnings
    assert read(f"{numbers}|1.234").warnings


BITS = [*"0123456789" * 3, *",.,.-/()$€% +eE×½³⁻⁄'M٣", "Mar ", "2024", ",000", " billion", "NA"]
TEXTS = st.lists(st.sampled_from(BITS), max_size=7).map(lambda bits: "".join(bits).strip())


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.lists(TEXTS, max_size=5), max_size=3), st.sampled_from(["", "de", "ja"]))
def test_any_text_is_kept_and_its_value_is_plain(columns, lang):
    reading = read_columns(columns, [], Conventions(lang=lang))
    assert [
        [value.text if value else "" for value in column] for column in reading.values
    ] == columns
    for value in (value for column in reading.values for value in column if value):
        if value.type == "number":
            assert re.fullmatch(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?", value.value)
        elif value.type == "date":
            assert date.fromisoformat(value.value).isoformat() == value.value
        else:
            assert value.value == (value.text if value.type == "text" else None)


def test_one_stray_decimal_comma_does_not_turn_a_column_of_thousands():
    columns = [["500,000", "400,000", "300,000"], ["4", "5,6", ""]]
    reading = read_columns(columns, ["", ""], Conventions())
    assert [value.value for value in reading.values[0]] == ["500000", "400000", "300000"]
    assert "--locale" in reading.warnings[0]


@pytest.mark.parametrize(
    ("texts", "kind"),
    [(["12,5", "14"], "number"), (["1,3", "2,7"], "number"), (["4,5", "7"], "text")],
)
def test_a_note_is_a_grade_or_a_list_of_references(texts, kind):
    (values,) = read_columns([texts], ["Note"], Conventions(lang="fr")).values
    assert values[0].type == kind


@pytest.mark.parametrize(("second", "doubts"), [("4,200", ()), ("4,250", ("digits",))])
def test_round_figures_are_thousands(second, doubts):
    (values,) = read_columns([["46,000", second]], ["Pop"], Conventions()).values
    assert (values[0].value, values[0].doubts) == ("46000", doubts)
