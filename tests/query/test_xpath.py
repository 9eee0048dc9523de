from decimal import Decimal
from pathlib import Path

import pytest
import xmlschema

import html2xml
from html2xml.model.errors import QueryError, UsageError
from html2xml.query.mistakes import without_flags
from html2xml.query.plain_paths import run_plain
from html2xml.query.xpath import run_xpath
from html2xml.query.xquery import run_xquery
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


NEAR_EQUAL = b"""<table><tr><th></th><th>Assets</th><th>Claims</th><th>Filed</th></tr>
<tr><th>Acme</th><td>$364,980,000</td><td>$364,980,030</td><td>2024-01-15</td></tr>
<tr><th>Bolt</th><td>$1,000</td><td>$1,000</td><td>2024-02-20</td></tr></table>"""


@pytest.mark.parametrize(
    ("expression", "values"),
    [
        ("sum(//Assets/@value) eq sum(//Claims/@value)", [False]),
        ("sum(//Assets/@value) lt sum(//Claims/@value)", [True]),
        ("/*/*[xs:date('2024-01-15') = Filed/@value]/name()", ["Acme"]),
        ("format-number(0.125, '0.00')", ["0.12"]),
        ("//Acme/Claims/format-number(@value, '$#,##0')", ["$364,980,030"]),
        ("//Filed/format-date(@value, '[D1o] [MNn]')", ["15th January", "20th February"]),
        ("//Filed/year-from-date(@value)", [2024, 2024]),
        ("//Acme/Assets/@value/following::Claims/string()", ["$364,980,030", "$1,000"]),
    ],
)
def test_answers_on_a_page_need_no_saxon(without_saxon, expression, values):
    assert html2xml.xpath(NEAR_EQUAL, expression) == values


@pytest.mark.parametrize(
    ("expression", "name", "answer"),
    [
        ("format-number(1250, '0.00e0')", "format-number with the picture '0.00e0'", "1.25e3"),
        ("format-date(xs:date('2024-03-02'), '[MI]')", r"format-date with \[MI\]", "III"),
        ("analyze-string('R&D', '&')/*[2]/string()", "analyze-string", "&"),
        ("compare('a', $p, 'http://www.w3.org/2013/collation/UCA')", "compare with a coll", "-1"),
        ("let $n := //Cups return for $n in $n[1] return $n", "a loop variable", "1"),
    ],
)
def test_the_rest_goes_to_saxon_or_is_refused_by_name(expression, name, answer, request):
    assert texts(run_xpath(expression, [ROWS], {"p": "B"})) == [answer]
    request.getfixturevalue("without_saxon")
    with pytest.raises(QueryError, match=f": {name}.* needs Saxon; .*pip install saxonche"):
        run_xpath(expression, [ROWS], {"p": "B"})


def test_saxon_knows_the_same_names_and_inputs():
    feeds = [document(f'<a xmlns="urn:a" xmlns:x="urn:x" x:n="{n}"/>', f"{n}.xml") for n in (1, 20)]
    expression = "format-number(sum(collection()/a/@x:n) + math:sqrt(4), '0.0e0')"
    assert texts(run_xpath(expression, feeds)) == ["2.3e1"]


@pytest.mark.parametrize(
    ("expression", "ours", "saxons"),
    [
        ("(//Cups)[3] > (//Cups)[2]", "true", "false"),
        ("string(1e6)", "1000000", "1.0E6"),
        ("1 div 3", "0." + "3" * 38, "0." + "3" * 18),
        ("xs:float(0.1) eq 0.1e0", "true", "false"),
        ("format-integer(101, 'Ww')", "One Hundred And One", "One Hundred and One"),
    ],
)
def test_the_differences_that_the_manual_lists(expression, ours, saxons):
    assert texts(run_xpath(expression, [ROWS])) == [ours]
    assert texts(run_xquery(expression, [ROWS])) == [saxons]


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
    assert texts(run_xpath("$inputs[2]/r[/r/n = 2]/n | $inputs[1]//n", both)) == ["1", "2"]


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


@pytest.mark.parametrize("run", [run_xpath, run_xquery])
@pytest.mark.parametrize("spelling", [str, Path.as_uri, lambda path: path.name])
def test_files_are_read_only_when_allowed(run, spelling, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "note.txt").write_text("hello")
    expression = f"unparsed-text('{spelling(tmp_path / 'note.txt')}')"
    with pytest.raises(QueryError, match="--allow-files"):
        run(expression, [ROWS])
    assert texts(run(expression, [ROWS], allow_files=True)) == ["hello"]


@pytest.mark.parametrize("path", ["/no/such.txt", r"C:\data\a.txt", "file://localhost/a.txt"])
@pytest.mark.parametrize("allow_files", [False, True])
def test_the_network_is_not_blamed_for_a_local_path(path, allow_files):
    with pytest.raises(QueryError) as raised:
        run_xpath(f"unparsed-text('{path}')", [ROWS], allow_files=allow_files)
    assert "network" not in str(raised.value)


@pytest.mark.parametrize("expression", ["$p", "unparsed-text('a.txt')"])
def test_no_flag_is_advised_where_there_is_none(expression):
    with pytest.raises(QueryError) as raised, without_flags("the viewer", takes_parameters=False):
        run_xpath(expression, [ROWS])
    assert raised.value.remedy
    assert "-" not in raised.value.remedy
