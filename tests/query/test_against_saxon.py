"""Every route that an XPath may take gives Saxon's answer, or fails where Saxon does."""

import re
from collections import Counter
from decimal import Decimal
from random import Random

import pytest
from saxonche import PySaxonApiError

from html2xml.model.errors import QueryError
from html2xml.query import saxon
from html2xml.query.answers import Element, local_name, text_of
from html2xml.query.mistakes import Query
from html2xml.query.plain_paths import run_plain
from html2xml.query.saxon_results import answers_in, exported
from html2xml.query.xpath31 import run_xpath31
from tests.query.expressions import XML, expression
from tests.query.support import document

DOCUMENT = document(XML)
FAILS = "fails"
# Saxon's optimiser breaks down on about one expression in 1,500, which then has no right answer.
SAXONS_OWN_FAULTS = re.compile("Unknown exception|Bad parent pointer|items of type xs:error")


def comparable(value):
    """Equal only if of one type, but for whole decimals, which may be integers."""
    if isinstance(value, Element):
        return local_name(value), sorted(value.items()), text_of(value)
    if isinstance(value, dict):
        return {key: comparable(member) for key, member in value.items()}
    if isinstance(value, list):
        return list(map(comparable, value))
    if isinstance(value, float):
        return "double", repr(value + 0.0)
    return Decimal(value) if type(value) is int else str(value) if type(value) is bool else value


def forms(answers):
    return [(answer.path, comparable(answer.value)) for answer in answers]


def our_answers(text):
    """By route. One that hands the expression on is left out."""
    if (plain := run_plain(text, DOCUMENT)) is not None:
        yield "lxml", forms(plain)
    try:
        yield "elementpath", forms(run_xpath31(Query("XPath", text), text, [DOCUMENT], {}))
    except QueryError as error:
        if error.remedy != saxon.INSTALL:
            yield "elementpath", FAILS


def differences(seeds, routes):
    engine = saxon.Saxon(allow_files=False)
    runner = engine.xpath([DOCUMENT], {})
    for seed in seeds:
        text = expression(Random(seed))
        try:
            right = forms(answers_in(exported(engine, runner.evaluate(text, "UTF-8"))))
        except PySaxonApiError as error:
            if SAXONS_OWN_FAULTS.search(str(error)):
                continue
            right = FAILS
        for route, answer in our_answers(text):
            routes[FAILS if right == FAILS else route] += 1
            if answer != right:
                yield f"{text}\n  {route}: {answer}\n  Saxon: {right}"


@pytest.mark.parametrize("count", [100, pytest.param(5000, marks=pytest.mark.slow)])
def test_every_route_gives_saxons_answer(count):
    routes = Counter()
    found = list(differences(range(count), routes))
    assert not found, "\n".join(found[:20])
    # Failing alike, or handing all to Saxon, would prove nothing.
    assert routes["elementpath"] > 0.8 * count
    assert routes["lxml"] > 0.03 * count
