from random import Random

import pytest

from html2xml.schema.validation import validator
from tests.schema.random_xml import random_samples
from tests.schema.support import dtd_of, xsd_of

BOTH = pytest.mark.parametrize("infer", [dtd_of, xsd_of])


@BOTH
@pytest.mark.parametrize("seed", range(40))
def test_random_samples_are_valid_and_an_unknown_element_is_not(judge, infer, seed):
    samples = random_samples(Random(seed))
    inferred = infer(*samples)
    check = judge(inferred)
    assert all(map(check.accepts, samples))
    start, end, rest = samples[0].rpartition("</")
    if end and not inferred.warnings:
        assert not check.accepts(f"{start}<unknown/>{end}{rest}")


@BOTH
@pytest.mark.parametrize("distinct", [2, 2000])
@pytest.mark.slow
def test_samples_may_be_as_deep_as_the_parser_allows(tmp_path, infer, distinct):
    names = [f"n{n % distinct}" for n in range(2000)]
    sample = "".join(f"<{n}>" for n in names) + "".join(f"</{n}>" for n in reversed(names))
    schema = tmp_path / "schema"
    schema.write_text(infer(sample).text)
    check = validator(schema)
    assert check(sample.encode(), "deep", tmp_path) == []
    assert check(sample.replace("></", "><x/></", 1).encode(), "deep", tmp_path) != []


@BOTH
def test_nested_repetition_stays_within_what_validators_load(judge, infer):
    def nest(level):
        return f"<n{level}/>" if level == 9 else f"<n{level}/>{nest(level + 1) * 2}<e{level}/>"

    samples = [f"<r>{nest(0)}</r>", *(f"<r>{nest(0).split(f'<n{n}/>')[0]}</r>" for n in range(9))]
    assert all(map(judge(infer(*samples)).accepts, samples))
