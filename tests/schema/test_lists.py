import re

from hypothesis import given, settings
from hypothesis import strategies as st

from html2xml.schema.lists import list_content
from tests.schema.support import pattern


def model_of(words, most=200):
    model = list_content(map(tuple, words), most)
    return model and pattern(model)


def test_lists_share_their_common_start():
    assert model_of(["abc", "abd", "e"]) == "((ab(c|d))|e)"
    assert model_of(["ab", "abrr", "arr", "rr"]) == "((a((br*)|r+))|r+)"


def test_a_large_or_deep_model_is_not_made():
    assert model_of(["abc", "de"], most=4) is None
    assert model_of(["abcdefgh"[:n] for n in range(1, 9)]) is None


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("abc", max_size=5), min_size=1, max_size=5).filter(any))
def test_a_model_accepts_its_lists(words):
    assert all(re.fullmatch(model_of(words), word) for word in words)
