import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from html2xml.languages.hints import hints_of
from html2xml.languages.wording import lacks_words, may_say, reading_in, remembered, says


def test_a_word_is_known_only_where_its_language_is_in_force():
    assert not says("per_share", "Ergebnis je Aktie")
    with reading_in(("de", "en")):
        assert says("per_share", "Ergebnis je Aktie")
        assert says("per_share", "Earnings per share")
    assert not says("per_share", "Ergebnis je Aktie")


@pytest.mark.parametrize(
    ("languages", "is_a_note"), [(("en", "de"), True), (("fr", "en"), True), (("de", "en"), False)]
)
def test_a_false_friend_has_the_meaning_of_the_main_language(languages, is_a_note):
    with reading_in(languages):
        assert says("notes_column", "Note") is is_a_note


def test_full_width_and_spaced_out_words():
    with reading_in(("ja", "en")):
        assert says("per_share", "１株　当たり")
        assert may_say("per_share", "売上高\n１株　当たり")


@pytest.mark.parametrize(("main", "lacks"), [("en", False), ("ko", False), ("fi", True)])
def test_a_language_without_a_file(main, lacks):
    with reading_in((main, "en")):
        assert lacks_words() is lacks


def test_long_texts_are_not_remembered():
    seen = []
    note = remembered(seen.append)
    for text in ("short", "short", "long" * 200, "long" * 200):
        note(text)
    assert len(seen) == 3


def test_the_quick_test_turns_most_text_away():
    assert may_say("per_share", "Sales\nDiluted EPS\nCosts")
    assert not may_say("per_share", "Sales\nCosts")
    assert not may_say("no_such_entry", "Sales")


@pytest.mark.parametrize(
    ("pattern", "hints"),
    [
        (r"\bshares?\b|\bstock\b", ("share", "stock")),
        (r"^(?:in )?(?:%|Percent)$", ("%", "percent")),
        (r"total|\d+", ("total", "")),
        (r"no\.? of|[€£]m", (" of", "€", "£")),
        (r"(?<!per )unit(?!ed)", ("unit",)),
    ],
)
def test_hints(pattern, hints):
    assert hints_of(pattern) == set(hints)


PATTERNS = st.recursive(
    st.sampled_from(
        [
            r"a",
            r"B",
            r"ab",
            r"ab?",
            r"a{0,2}b",
            r"[ab]",
            r"[a-b]",
            r"[^a]",
            r"[)|]",
            r"\b",
            r"\%",
            r".",
            r"(?!b)",
            r"(?<=a)",
            r"%",
        ]
    ),
    lambda inner: st.one_of(
        st.lists(inner, min_size=2, max_size=3).map("".join),
        st.lists(inner, min_size=2, max_size=3).map(lambda each: f"(?:{'|'.join(each)})"),
        st.tuples(inner, st.sampled_from("?*+")).map(lambda pair: "(?:{}){}".format(*pair)),
    ),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(PATTERNS, st.lists(st.text("aAb %", max_size=5), min_size=5, max_size=5))
@pytest.mark.slow
def test_whatever_matches_holds_a_hint(pattern, texts):
    for text in filter(re.compile(pattern, re.IGNORECASE).search, texts):
        assert any(hint in text.casefold() for hint in hints_of(pattern))
