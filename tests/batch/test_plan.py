"""A second run does only what is new, changed, failed, missing or asked in another way."""

import os

import pytest

from html2xml.api.options import OutputOptions
from html2xml.batch.job import Request, job_for
from html2xml.model.limits import Limits
from html2xml.model.options import ReadOptions
from tests.batch.support import fill, manifest, page, results, statuses

STYLESHEET = """<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
<xsl:output method="text"/>{}</xsl:stylesheet>"""


def written(out):
    """A rewritten file has a new inode or a new time."""
    return {p.name: (p.stat().st_ino, p.stat().st_mtime_ns) for p in out.glob("*.xml")}


def test_only_what_needs_it_is_done_again(tmp_path, out, run):
    names = "same", "touched", "edited", "backdated", "lost", "cut", "lost-dtd", "mended"
    pages = fill(tmp_path / "in", *(f"{name}.htm" for name in names))
    (pages / "mended.htm").write_text("")
    (pages / "broken.htm").write_text("")
    run(status=1)
    before = written(out)

    os.utime(pages / "touched.htm", (1, 1))
    (pages / "edited.htm").write_text(page(1000))
    old = (pages / "backdated.htm").stat()
    (pages / "backdated.htm").write_text(page(0))
    os.utime(pages / "backdated.htm", ns=(old.st_atime_ns, old.st_mtime_ns))
    (out / "lost.htm.xml").unlink()
    (out / "cut.htm.xml").write_text("<")
    (out / "lost-dtd.htm.dtd").unlink()
    fill(pages, "mended.htm", "new.htm")

    assert "10 files: 7 done, 1 failed, 2 up to date\n" in run(status=1)
    untouched = {name for name, mark in written(out).items() if before.get(name) == mark}
    assert untouched == {"same.htm.xml", "touched.htm.xml"}
    assert b"<Cups>0<" in results(out)["backdated.htm.xml"]
    (pages / "broken.htm").unlink()
    assert run() == "9 files: 9 up to date\n"
    assert "broken.htm" not in manifest(out)


def test_other_flags_replace_a_result_and_another_format_leaves_it(tmp_path, out, run):
    fill(tmp_path / "in", "a.htm")
    run()
    assert "1 done" in run("--doctype", "none")
    assert list(results(out)) == ["a.htm.xml"]
    assert "1 done" in run("--to", "csv")
    assert sorted(results(out)) == ["a.htm.csv", "a.htm.xml"]


def test_a_failure_keeps_the_earlier_result_and_says_so(tmp_path, out, run):
    pages = fill(tmp_path / "in", "a.htm")
    run()
    before = results(out)
    (pages / "a.htm").write_text("")
    assert "the earlier result is kept" in run(status=1)
    assert results(out) == before
    assert sorted(manifest(out)["a.htm"]["stale"]) == sorted(before)

    (pages / "a.htm").write_text("<p>The table was withdrawn.</p>")
    assert "error: in/a.htm: no" in run(status=1)
    assert (results(out), statuses(out)) == ({}, {"a.htm": "no-table"})
    assert run(status=1) == "1 file: 1 without a table\n"


def test_a_removed_input_keeps_its_result_and_its_record(pages, out, run):
    run()
    before = results(out), manifest(out)
    (pages / "a.htm").unlink()
    assert run() == "2 files: 2 up to date\n"
    assert (results(out), manifest(out)) == before


def test_a_changed_mapping_is_applied(tmp_path, out, run):
    fill(tmp_path / "in", "a.htm")
    for name in "Mugs", "Jars":
        (tmp_path / "names.toml").write_text(f'[columns]\n{name} = ["Cups"]')
        run("--mapping", "names.toml")
        assert f"<{name}>1<" in (out / "a.htm.xml").read_text()


def test_a_changed_module_of_a_stylesheet_is_applied(tmp_path, out, run):
    fill(tmp_path / "in", "a.htm")
    (tmp_path / "main.xsl").write_text(STYLESHEET.format('<xsl:include href="a%20part.xsl"/>'))
    for word in "one", "two":
        template = f'<xsl:template match="/">{word}</xsl:template>'
        (tmp_path / "a part.xsl").write_text(STYLESHEET.format(template))
        run("--xslt", "main.xsl", "--allow-files")
        assert results(out) == {"a.htm.txt": word.encode()}


@pytest.fixture
def settings(pages, out):
    request = Request(str(pages), str(out), ReadOptions(), OutputOptions(), 600)
    return lambda **changes: job_for(request._replace(**changes)).settings


def test_settings_differ_with_every_flag_that_shapes_a_result(settings):
    changes = [
        {},
        {"sec": True},
        {"sec": True, "only": "items"},
        {"options": ReadOptions(header_rows=0)},
        {"options": ReadOptions(header_rows=1)},
        {"options": ReadOptions(table=(1,))},
        {"options": ReadOptions(typed=True)},
        {"output": OutputOptions(shape="records")},
        {"output": OutputOptions(xslt="csv")},
        {"output": OutputOptions(xslt="csv", params=(("delimiter", ";"),))},
        {"output": OutputOptions(xslt="cals")},
    ]
    assert len({settings(**change) for change in changes}) == len(changes)


def test_settings_ignore_what_cannot_change_a_result(settings, tmp_path):
    assert settings() == settings(
        timeout=1,
        options=ReadOptions(limits=Limits(max_cells=10**9)),
        output=OutputOptions(shape="tree", to="xml"),
    )
    (tmp_path / "a.toml").write_text('[columns]\nMugs = ["Cups"]')
    (tmp_path / "b.toml").write_text('# Moved here.\n[columns]\nMugs = ["Cups"]')
    a, b = (ReadOptions(mapping=str(tmp_path / name)) for name in ("a.toml", "b.toml"))
    assert settings(options=a) == settings(options=b) != settings()
