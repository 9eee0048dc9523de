from decimal import Decimal

import pytest
import xmlschema
from hypothesis import given, settings
from hypothesis import strategies as st

from html2xml.model.errors import QueryError, UsageError
from html2xml.query.mistakes import Query
from html2xml.query.plain_paths import run_plain
from html2xml.query.xpath import run_xpath
from html2xml.query.xpath31 import run_xpath31
from tests.query.support import document, texts

ROWS = document(
    '<T><Row n="outer"><Row n="inner"><Cups v="0.1">1</Cups></Row><Cups v="0.2">2</Cups></Row>'
    '<Row n="it\'s"><Cups v="10">10</Cups><Cups>n/a</Cups>'
    "<p>a<!--c-->b<i>c<u>d</u></i>e</p></Row></T>"
)


@pytest.mark.parametrize(
    ("expression", "lines"),
    [
        ("sum(//Cups[@v > 1]/@v)", ["10"]),
        ("count(//Cups)", ["4"]),
        ("1e3 * 1e9, 1.50, 1 div 0e0, 1 = 1", ["1000000000000", "1.5", "INF", "true"]),
        ("string(1.5e20), '' || 1.25e-10", ["150000000000000000000", "0.000000000125"]),
        ("sum(//@v ! xs:decimal(.))", ["10.3"]),
        ("12345678901234567890123456789.01 + 0.01", ["12345678901234567890123456789.02"]),
        ("(//Row/Cups)[1], //Cups/../@n", ["1", "outer", "inner", "it's"]),
        ("string(//p), data(//p)", ["abcde", "abcde"]),
        ("//Row[@n = 'inner']", ['<Row n="inner"><Cups v="0.1">1</Cups></Row>']),
        ("map{'a': (1, 2), 'b': [()]}", ['{"a": [1, 2], "b": [null]}']),
        ("xs:date('2024-03-01') - xs:date('2024-02-01')", ["P29D"]),
    ],
)
def test_answers(expression, lines):
    assert texts(run_xpath(expression, [ROWS])) == lines


PREDICATE_TEXT = (
    ";;[1];[2];[last()];[@v];[not(@v)];[@v > 0.1];[@v!=10];[. = '1'];[contains(., 'bc')];"
    "[Cups/@v <= 0.2 or @n = 'a > 1'];[starts-with(@n, 'i')];[Row and Cups = 2];[. >= 2];"
    "[Cups != 'n/a'][1]"
)
PREDICATES = st.sampled_from(PREDICATE_TEXT.split(";"))
STEPS = st.builds(str.__add__, st.sampled_from(["Row", "Cups", "*"]), PREDICATES)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(
    st.sampled_from(["{}", "count({})", "sum({})"]),
    st.sampled_from(["//", "/T/"]),
    st.lists(STEPS, min_size=1, max_size=3),
    st.sampled_from(["", "/@v"]),
)
def test_lxml_gives_what_the_full_engine_gives(frame, start, steps, end):
    text = frame.format(start + "/".join(steps) + end)
    quick = run_plain(text, ROWS)
    if quick is None:
        # Only a text that is no number sends these to the full engine.
        assert "[. >= 2]" in text or "Cups = 2" in text or (frame == "sum({})" and not end)
    else:
        assert quick == run_xpath31(Query("XPath", text), text, [ROWS], {})


@pytest.mark.parametrize("text", ["//a[@x > @y]", "//a[@x > '9']", "string(//a)", "1 div 3"])
def test_what_differs_between_versions_is_not_left_to_lxml(text):
    assert run_plain(text, ROWS) is None


@pytest.mark.parametrize(
    ("expression", "value", "lines"),
    [
        ("//Row[@n = $p]/Cups[1]", "it's", ["10"]),
        ("//Row[@n = $p]", "' or '1'='1", []),
        ("//Row[@n = $p]", "2024", []),
        ("//Cups[@v > $p]", "9", ["10"]),
        ("(//Cups)[$p]", "2", ["2"]),
        ("concat($p, '!')", "1.50", ["1.50!"]),
        ("$p + 0.2", Decimal("0.1"), ["0.3"]),
    ],
)
def test_parameters(expression, value, lines):
    assert texts(run_xpath(expression, [ROWS], {"p": value})) == lines


@pytest.mark.parametrize("name", ["$p", "a b", "inputs"])
def test_a_wrong_parameter_name(name):
    with pytest.raises(UsageError):
        run_xpath("1", [ROWS], {name: "1"})


def test_nodes_are_ordered_as_numbers_or_else_as_text():
    values = [document("<r><n>10</n><n>9</n><d>2024-01-02</d><d>2023-05-05</d></r>")]
    expression = "//n[1] > //n[2], //d[. > $p], //d[xs:date(.) < $p]"
    found = run_xpath(expression, values, {"p": "2024-01-01"})
    assert texts(found) == ["true", "2024-01-02", "2023-05-05"]


def test_the_roots_namespaces_are_known():
    feed = document('<feed xmlns="urn:a" xmlns:x="urn:x"><item x:n="1">one</item></feed>')
    assert texts(run_xpath("//item", [feed])) == ["one"]
    assert texts(run_xpath("//@x:n", [feed])) == ["1"]


def test_a_schema_makes_sums_exact_and_values_numbers():
    schema = xmlschema.XMLSchema(
        '<schema xmlns="http://www.w3.org/2001/XMLSchema"><element name="r"><complexType><sequence>'
        '<element name="n" type="decimal" maxOccurs="9"/></sequence></complexType>'
        "</element></schema>"
    )
    numbers = [document("<r><n>0.1</n><n>0.2</n><n>10</n><n>9</n></r>")]
    expression = "sum(/r/n[. < 1]), /r/n[3] gt /r/n[4]"
    assert texts(run_xpath(expression, numbers)) == ["0.30000000000000004", "false"]
    assert texts(run_xpath(expression, numbers, schema=schema)) == ["0.3", "true"]


def test_several_inputs_in_turn_or_together():
    both = [document("<r><n>1</n></r>", "a.xml"), document("<r><n>2</n></r>", "b.xml")]
    each = run_xpath("sum(//n)", both).answers
    assert [(answer.source, answer.text) for answer in each] == [("a.xml", "1"), ("b.xml", "2")]
    assert texts(run_xpath("sum(collection()//n), doc('./b.xml')//n", both)) == ["3", "2"]
    assert texts(run_xpath("$inputs//n, 'collection()'", both)) == ["1", "2", "collection()"]


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("//Cups[", r'XPath "//Cups\[", column 7: unexpected end'),
        ("1,\n  nope(2)", r'XPath "nope\(2\)", line 2, column 3: unknown function'),
        ("$p", "bind it with -p"),
        ("sum(//Cups)", "use its @value"),
        ("xs:untypedAtomic('2024-01-02') > 5", r"write number\(@value\)"),
        ("abs#1", "is a function"),
        ("(" * 3000 + "1" + ")" * 3000, "too deeply"),
        ("//cup", "matches nothing: there is no element cup; nearest: Cups"),
        ("//Cups/@w", "no attribute w; the input has n, v"),
        ("/Cups", "the root is T"),
    ],
)
def test_errors(expression, message):
    with pytest.raises(QueryError, match=message):
        run_xpath(expression, [ROWS]).require()


def test_a_zero_from_a_wrong_name_comes_with_a_hint():
    assert "nearest: Cups" in run_xpath("sum(//Cup/@v)", [ROWS]).hint
    assert not run_xpath("count(//Cups[@v > 99])", [ROWS]).hint


def test_files_are_read_only_when_allowed(tmp_path):
    (tmp_path / "note.txt").write_text("hello")
    expression = f"unparsed-text('{(tmp_path / 'note.txt').as_uri()}')"
    with pytest.raises(QueryError, match="--allow-files"):
        run_xpath(expression, [ROWS])
    assert texts(run_xpath(expression, [ROWS], allow_files=True)) == ["hello"]
