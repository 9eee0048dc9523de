import pytest
from hypothesis import given, settings
from lxml import etree

from html2xml.output import nesting
from tests.output.support import row, table, tables, valid_root

FORMS = [("tree", False), ("tree", True), ("records", True)]


def written(sample, shortest_run):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(nesting, "SHORTEST_RUN", shortest_run)
        documents = [sample.to_xml(shape, typed=typed) for shape, typed in FORMS]
    # The DTDs may list the same attributes in another order.
    return [etree.tostring(valid_root(xml)) for xml in documents]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(tables())
def test_rows_written_in_runs_are_as_those_written_one_by_one(sample):
    assert written(sample, 1) == written(sample, 1000)


def test_a_long_table_keeps_its_gaps_and_order():
    rows = [
        row(f"lot {n} %s", f"{n}%d", None if n % 7 else "a & b", str(n), total=n == 1500)
        for n in range(2500)
    ]
    sample = table(["100% > %s", "100% > %(x)s", "Count"], *rows)
    in_runs = written(sample, nesting.SHORTEST_RUN)
    assert in_runs == written(sample, 10_000)
    assert [count.text for count in etree.fromstring(in_runs[0]).iter("Count")] == [
        str(n) for n in range(2500)
    ]
