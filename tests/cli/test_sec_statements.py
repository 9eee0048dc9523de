import json
import shutil

import openpyxl
import pytest


@pytest.fixture
def folder(examples, tmp_path):
    return shutil.copytree(examples / "reports", tmp_path / "reports")


def test_a_folder_gives_a_workbook(cli, folder, tmp_path):
    done = cli("sec", "statements", "reports", "-o", "out.xlsx")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    assert len(book.sheetnames) == 6
    assert [cell.value for cell in book.worksheets[0][5]][2:5] == [79530000, 84210000, 91650000]


def test_bad_inputs_are_named_and_the_rest_go_on(cli, folder, examples):
    page = (folder / "harbor-10k-2024.htm").read_text()
    (folder / "harbor-10k-2024.htm").write_text(page[: page.rindex("<hr>")] + "</html>")
    shutil.copy(examples / "filings/harbor-8k-2024.htm", folder)
    done = cli("sec", "statements", "reports", "absent.htm", "--to", "jsonl")
    assert done.returncode == 1
    assert [line.replace("\\", "/").split(";")[0] for line in done.stderr.splitlines()] == [
        "warning: reports/harbor-10k-2024.htm: no cash flow statement was found",
        "warning: reports/harbor-8k-2024.htm: passed over: its form is 8-K, not 10-K or 10-Q",
        "error: absent.htm: no such file",
    ]
    assert len({json.loads(line)["source"] for line in done.stdout.splitlines()}) == 3


def test_with_no_statement_nothing_is_touched(cli, examples, tmp_path):
    (tmp_path / "out.xml").write_text("earlier")
    done = cli("sec", "statements", examples / "filings", "-o", "out.xml", "--into", "a.db")
    assert (done.returncode, "no statement was found" in done.stderr) == (1, True)
    assert (tmp_path / "out.xml").read_text() == "earlier"
    assert not (tmp_path / "a.db").exists()


def test_an_input_is_not_overwritten(cli, folder, tmp_path):
    done = cli("sec", "statements", "reports", "-o", "reports/quill-10k-2024.txt", "--into", "a.db")
    assert (done.returncode, "an input too" in done.stderr) == (2, True)
    assert not (tmp_path / "a.db").exists()
