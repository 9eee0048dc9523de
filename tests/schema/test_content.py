import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from html2xml.schema.content import infer_content
from tests.schema.support import pattern


def model_of(words):
    return pattern(infer_content([tuple(word) for word in words]))


@pytest.mark.parametrize(
    ("words", "model"),
    [
        (["abc"], "(abc)"),
        (["aab", "b"], "(a*b)"),
        (["aa", ""], "a*"),
        (["ac", "bc", "abc"], "(a?b?c)"),
        (["ab", "ac"], "(a(b|c))"),
        (["xay", "xby", "xy"], "(x(a|b)?y)"),
        (["ab", "cd"], "((ab)|(cd))"),
        (["x", "xab"], "(x(ab)?)"),
        (["abr", "cdr", "ab"], "((ab)?(cd)?r?)"),
        (["ababb"], "(ab+)+"),
        (["habab", "h"], "(h(ab)*)"),
        (["ab", "ba"], "(a|b)+"),
    ],
)
def test_the_model_is_as_tight_as_the_sequences_allow(words, model):
    assert model_of(words) == model


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.text("abcdef", max_size=7), min_size=1, max_size=6).filter(any))
def test_a_model_accepts_its_sequences_and_names_no_child_twice(words):
    cut = [re.sub(r"(.)\1\1+", r"\1\1", word) for word in words]
    model = model_of(cut)
    assert all(re.fullmatch(model, word) for word in words)
    assert sorted(re.findall("[a-f]", model)) == sorted(set("".join(words)))
