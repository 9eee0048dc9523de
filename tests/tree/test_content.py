import pytest
from hypothesis import given, settings

from html2xml.tree.content import content_tree
from html2xml.tree.notation import indented_lines, lexical_form, long_name, long_names
from tests.output.support import row, table, tables

FLIES = table(
    ["Average > height", "Average > weight", "Red eyes"],
    row("Males", "1.9", "0.003", "40%"),
    row("Females", "1.7", None, None),
    title="A test table",
)


def test_long_names_are_the_papers():
    assert list(long_names(content_tree(FLIES))) == [
        "'A test table'.Males.Average.height.'1.9'",
        "'A test table'.Males.Average.weight.'0.003'",
        "'A test table'.Males.'Red eyes'.40%",
        "'A test table'.Females.Average.height.'1.7'",
    ]


def test_lexical_form():
    assert lexical_form(content_tree(FLIES)) == (
        "'A test table'.(Males.(Average.(height.'1.9',weight.'0.003'),'Red eyes'.40%),"
        "Females.Average.height.'1.7')"
    )


@pytest.mark.parametrize(
    ("label", "written"),
    [("+1/2", "+1/2"), ("1,2", "'1,2'"), ("O'Hara", "'O''Hara'"), ("X", "'X'"), ("From", "'From'")],
)
def test_quoting(label, written):
    assert long_name([label]) == written


def test_sections_keys_and_rows_without_labels():
    rows = row("s", section=True), row("s > key", "x"), row("s", "y", labels=("",)), row("t", None)
    lines = indented_lines(content_tree(table([""], *rows, corner=("Corner",))))
    assert list(lines) == ["T", "  Corner", "    s", "      key: x", "      Row: y", "    t"]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(tables())
def test_each_value_lies_under_its_full_path(sample):
    found = [labels for labels, node in content_tree(sample).paths() if node.value]
    expected = [
        (
            sample.title,
            *sample.corner,
            *r.path,
            *([] if any(r.labels) else ["Row"]),
            *c.path,
            v.text,
        )
        for r in sample.rows
        for c, v in zip(sample.columns, r.values, strict=True)
        if v
    ]
    assert sorted(found) == sorted(expected)


def test_depth_is_not_bound_by_recursion():
    root = content_tree(table([""], row(" > ".join(["ab"] * 1500), "1")))
    assert lexical_form(root) == next(long_names(root)) == "'T'" + ".ab" * 1500 + ".1"
