"""Each short cut gives what the general path gives."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from html2xml.values import affixes, dates, numbers, survey
from html2xml.values.columns import Conventions, read_columns

seeded = settings(derandomize=True, deadline=None, max_examples=300)


@seeded
@given(st.from_regex(r"[0-9]{1,5}(,[0-9]{2,3}){0,2}(\.[0-9]{1,4})?", fullmatch=True))
@example("1,234")
@example("1.234")
@example("0.500")
def test_a_plain_numeral_is_read_as_any_other(text):
    assert numbers.scan_number(text) == numbers._any_numeral(text)


@seeded
@given(st.integers(900, 2400), st.integers(0, 13), st.integers(0, 32))
def test_an_iso_date_is_read_as_the_same_date_with_slashes(year, month, day):
    text = f"{year:04}-{month:02}-{day:02}"
    assert dates.scan_date(text) == dates.scan_date(text.replace("-", "/"))
    assert numbers.scan_number(text) is None


WORDS = ["Euro", "euros", "USD", "U.S.$", "CAN$", "March", "monday", "lot", "x", "million"]


@seeded
@given(st.lists(st.sampled_from([*WORDS, *" ,.-()%$", "5", "2024"]), max_size=7).map("".join))
@example("Euros 5")
@example("March 5, 2024")
def test_a_name_and_a_number_is_no_value(text):
    if survey._name_and_number().fullmatch(text):
        assert numbers.scan_number(text) is None
        assert dates.scan_date(text) is None


@pytest.mark.parametrize("outline", affixes._USUAL)
def test_the_usual_affixes_are_as_the_grammar_has_them(outline):
    before, after = outline.split("#")
    negative = "-" in outline or "(" in outline
    assert affixes.read_affixes(before, after) == affixes._by_grammar(outline, after, negative)


@seeded
@given(st.lists(st.sampled_from([*WORDS, *" -+()$€", "(-)", "zł", "kr."]), max_size=4).map("".join))
def test_what_may_not_lead_is_not_in_the_grammar(before):
    if not affixes._may_lead(before):
        assert affixes._by_grammar(before.replace(" ", "") + "#", "", False) is None


FORMS = ["{}", "{:,}", "{:,}.50", "${:,}", "{}%", "({:,})", "-{}", "€{}.5", "({})%"]
STRAYS = ["", "n/a", "-0", "(2)", "007", "1,5", "1.234,5", "two\n12", "5 kg", "$3", "1.2.3"]


@settings(seeded, max_examples=150)
@given(
    st.lists(st.sampled_from(FORMS), min_size=1, max_size=2),
    st.lists(st.sampled_from(STRAYS), max_size=3),
    st.sampled_from([1, 37, 1009]),
    st.sampled_from([1, 2]),
)
def test_a_long_column_is_read_as_if_each_text_were_scanned(forms, strays, step, copies):
    texts = [forms[n % 9 == 0 and -1].format(n * step) for n in range(1, 600)] * copies + strays
    in_bulk = read_columns([texts], ["Amount"], Conventions())
    sample, survey.SAMPLE = survey.SAMPLE, len(texts)
    try:
        assert in_bulk.values == read_columns([texts], ["Amount"], Conventions()).values
    finally:
        survey.SAMPLE = sample
