"""`view --export` as a file; test_browser.py opens it."""

from tests.viewer.support import ACTIVE, long_table, saved


def test_a_report_is_plain_text_and_the_same_each_time(cli, tmp_path):
    page = saved(tmp_path, ACTIVE)
    assert cli("view", page, "--export", "report.html").returncode == 0
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "Größe" in report
    assert "<img" not in report and "from the page" not in report
    assert "connect-src" not in report
    assert cli("view", page, "--export", "-").stdout == report


def test_a_report_says_where_it_cuts_a_table(cli, tmp_path):
    done = cli("view", saved(tmp_path, long_table(4100)), "--export", "report.html")
    assert done.returncode == 0
    assert "table 1: the report holds the first 4,000 of its 4,101 rows" in done.stderr


def test_the_input_is_not_overwritten(cli, tmp_path):
    page = saved(tmp_path, ACTIVE)
    assert cli("view", page, "--export", page).returncode == 2
    assert page.read_text(encoding="utf-8") == ACTIVE


def test_a_failed_export_leaves_no_file(cli, tmp_path, examples):
    without_table = cli("view", "-", "--export", "report.html", input="<p>Words</p>")
    too_large = cli(
        "view", examples / "flies.html", "--export", "report.html", "--max-output-bytes", 5000
    )
    assert (without_table.returncode, too_large.returncode) == (1, 1)
    assert "no table found" in without_table.stderr
    assert "--max-output-bytes" in too_large.stderr
    assert list(tmp_path.iterdir()) == []
