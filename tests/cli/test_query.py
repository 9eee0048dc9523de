import pytest


@pytest.fixture
def coffee(examples):
    return examples / "coffee.html"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_query_file_in_any_encoding(cli, coffee, tmp_path, encoding):
    (tmp_path / "q.xq").write_bytes(
        "(: café :)\r\n'é' ||\r\n sum(//Cups/@value)\r\n".encode(encoding)
    )
    assert cli("query", coffee, "--xquery", "@q.xq").stdout == "é15\n"


def test_the_other_inputs_go_on(cli, coffee):
    done = cli("query", "gone.html", coffee, "--xpath", "sum(//Cups/@value)")
    assert (done.returncode, done.stdout) == (1, "15\n")
    assert "gone.html" in done.stderr


def test_but_a_total_over_all_inputs_is_not_given_for_some(cli, coffee):
    done = cli("query", "gone.html", coffee, "--xpath", "sum(collection()//@value)")
    assert (done.returncode, done.stdout) == (1, "")


def test_the_outputs_suffix_and_the_source(cli, examples, tmp_path):
    out = tmp_path / "out.csv"
    pages = "quotes-17.html", "quotes-18.html"
    cli("query", *pages, "--select", "SELECT *.'Low'.X", "-o", out, cwd=examples)
    assert out.read_text() == "source,X\nquotes-17.html,15 1/8\nquotes-18.html,15 3/8\n"


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["query", "--xpath", "//Cup"], 1, "nearest: Cups"),
        (["query", "--xpath", "@none.xq"], 1, "none.xq: cannot read the query"),
        (["query"], 2, "give one of"),
        (["query", "--select", "SELECT X", "--shape", "cells"], 2, "drop --shape"),
        (["query", "--xquery", "1", "--schema", "a.xsd"], 2, "--schema is for --xpath"),
        (["transform"], 2, "--xslt"),
        (["transform", "--xslt", "csv", "--shape", "tree"], 2, "cells shape"),
    ],
)
def test_errors(cli, coffee, arguments, status, words):
    done = cli(*arguments, coffee)
    assert (done.returncode, done.stdout) == (status, "")
    assert words in done.stderr


def test_malformed_xml_is_named_with_its_line(cli):
    done = cli("query", "-", "--xpath", "/a", input="<?xml version='1.0'?><a>\n<c></a>")
    assert done.returncode == 1
    assert "not well-formed XML at line 2" in done.stderr


def test_convert_and_transform_agree(cli, coffee):
    flags = "--xslt", "csv", "-p", "delimiter", ";"
    converted = cli("convert", coffee, *flags).stdout
    assert converted == cli("transform", coffee, *flags).stdout
    assert "J. Dinnen;5;Decaf;Yes\n" in converted
