import json

import pytest

import html2xml

COVER = "<p>SECURITIES AND EXCHANGE COMMISSION<p>FORM 8-K<p>CURRENT REPORT"
SURE = "<table><tr><th>Mill<th>Tons<tr><td>Quay<td>15<tr><td>Upland<td>27</table>"
DOUBTFUL = SURE.replace("15", "1.500").replace("27", "2.700")


@pytest.fixture
def page(tmp_path):
    (tmp_path / "in").mkdir()
    (path := tmp_path / "in/a.html").write_text(COVER + SURE + DOUBTFUL)
    return path


def test_the_library_raises_on_the_selected_tables_alone(page):
    with pytest.raises(html2xml.DoubtError, match=r"2 values .*digits.*'1.500' in table 2, row 2"):
        html2xml.read(page, strict=True)
    assert html2xml.read(page, strict=True, table=1)
    assert html2xml.read(page, strict=True, locale="de_DE")


@pytest.mark.parametrize(
    "command",
    [
        "convert in/a.html -o out",
        "tables in/a.html -o out",
        "tree in/a.html -o out",
        "query in/a.html --xpath //Tons -o out",
        "transform in/a.html --xslt csv -o out",
        "schema in/a.html --to xsd -o out",
        "sec extract in/a.html -o out",
        "warehouse add out in/a.html",
        "view in/a.html --export out",
    ],
)
def test_a_command_fails_and_still_writes(command, cli, page, tmp_path):
    done = cli(*command.split(), "--strict")
    assert done.returncode == 1
    assert done.stderr.count("a.html: --strict: 2 values in doubt") == 1
    assert (tmp_path / "out").stat().st_size


def test_a_command_succeeds_where_nothing_is_in_doubt(cli, page):
    assert cli("convert", page, "--strict", "--table", 1).returncode == 0
    assert cli("convert", page).returncode == 0


def test_a_batch_fails_again_though_the_result_is_up_to_date(cli, page, tmp_path):
    for outcome in "1 done", "1 up to date":
        done = cli("batch", "in", "-o", "out", "--strict")
        assert done.returncode == 1
        assert outcome in done.stderr and "1 file with doubts" in done.stderr
    record = json.loads((tmp_path / "out/manifest.jsonl").read_text())
    assert record["error"].startswith("--strict: 2 values in doubt")
    assert html2xml.validate(tmp_path / "out/a.html.xml") == []
