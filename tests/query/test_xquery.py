from decimal import Decimal

import pytest

import html2xml
from html2xml.model.errors import QueryError
from html2xml.query.answers import json_form
from html2xml.query.xpath import run_xpath
from html2xml.query.xquery import run_xquery
from tests.query.support import document, texts

SALES = document(
    '<s><r k="a" v="1">é</r><r k="b" v="20"><x>R&amp;D</x></r><r k="a" v="3"/></s>', "s.xml"
)
NAMES = document('<n><name k="a">Apples</name><name k="b">Beans</name></n>', "n.xml")


def test_the_flies_by_height(examples):
    query = "for $s in /*/* order by number($s//height) return name($s)"
    assert html2xml.xquery(examples / "flies.html", query) == ["Females", "Males"]


def test_grouping_constructors_and_a_join():
    query = """for $r in doc("s.xml")//r group by $k := $r/@k order by $k
        return <sum of="{collection()//name[@k = $k]}">{sum($r/@v)}</sum>"""
    assert texts(run_xquery(query, [SALES, NAMES])) == [
        '<sum of="Apples">4</sum>',
        '<sum of="Beans">20</sum>',
    ]


def test_values_are_pythons():
    values = [a.value for a in run_xquery("1, 1.5, 1e0, false(), '', [1]", [SALES]).answers]
    assert values == [1, Decimal("1.5"), 1.0, False, "", [1]]
    assert list(map(type, values)) == [int, Decimal, float, bool, str, list]


@pytest.mark.parametrize(
    "query",
    ["/", "//r", "//@v", "//text()", "sum(//@v) * 1e9", "map{'k': (//x, [1, ()])}", "//r[@v > $p]"],
)
def test_saxon_and_elementpath_answer_alike(query):
    def forms(result):
        return [(answer.text, json_form(answer.record)) for answer in result.require()]

    params = {"p": "2"}
    assert forms(run_xquery(query, [SALES], params)) == forms(run_xpath(query, [SALES], params))


@pytest.mark.parametrize(
    "prolog",
    [
        "",
        "declare variable $p external;",
        "declare variable $p as xs:string external := 'no';",
        "xquery version '3.1'; (: a; :) declare namespace a = 'x;y';\ndeclare variable $q := $p;",
    ],
)
def test_a_parameter_needs_no_declaration(prolog):
    assert texts(run_xquery(prolog + "$p", [SALES], {"p": "é' }<"})) == ["é' }<"]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("for $r in //r retur $r", r"column \d+: expected 'return'"),
        ("$p,\n 1 div count(//z)", r'"1 div count\(//z\)", line 2, column \d+: .*by zero'),
        ("$p, nope(1)", "column 5: Cannot find"),
        ("$p, $q", r"column 5: .*\$q.*-p NAME"),
        ("declare variable $a := 1; for $r in //row return $r", "no element row"),
    ],
)
def test_errors(query, message, capfd):
    with pytest.raises(QueryError, match=message):
        run_xquery(query, [SALES], {"p": "1"}).require()
    assert capfd.readouterr().err == ""


def test_an_error_that_is_not_about_files_says_nothing_of_them():
    with pytest.raises(QueryError, match="is not allowed") as raised:
        run_xquery("//z treat as element()", [SALES])
    assert raised.value.remedy == ""


def test_many_ampersands_and_deep_nesting():
    big = document("<a>" * 200 + "&amp;" * 150_000 + "</a>" * 200)
    assert texts(run_xquery("string-length(/)", [big])) == ["150000"]


def test_files_and_the_environment_are_shut_off(tmp_path):
    (tmp_path / "a.xml").write_text("<a>hello</a>")
    query = f"doc('{(tmp_path / 'a.xml').as_uri()}')/a"
    with pytest.raises(QueryError, match="--allow-files"):
        run_xquery(query, [SALES])
    assert texts(run_xquery(query, [SALES], allow_files=True)) == ["hello"]
    assert texts(run_xquery("count(available-environment-variables())", [SALES])) == ["0"]


@pytest.mark.parametrize("run", [run_xpath, run_xquery])
def test_the_network_is_never_read(run, server):
    url, asked = server
    with pytest.raises(QueryError, match="network is never read"):
        run(f"unparsed-text('{url}')", [SALES], allow_files=True)
    assert asked == []


def test_without_saxon_xpath_still_runs(without_saxon):
    assert texts(run_xquery("for $r in //r return $r/@v * $p", [SALES], {"p": "2"})) == [
        "2",
        "40",
        "6",
    ]


@pytest.mark.parametrize(
    "query",
    [
        "for $r in //r order by $r return 1",
        "<a/>",
        "//x = 'R&amp;D'",
        "declare variable $a := 1; $a",
    ],
)
def test_without_saxon_the_rest_says_what_to_install(without_saxon, query):
    with pytest.raises(QueryError, match="pip install saxonche"):
        run_xquery(query, [SALES])
