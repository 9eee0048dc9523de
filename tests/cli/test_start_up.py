import subprocess
import sys

UNUSED = {
    *("babel", "httpx", "lxml", "pandas", "pebble", "rich", "xmlschema"),
    *("html2xml.markup.fixed", "html2xml.query", "html2xml.source.http", "sqlite3"),
    *("html2xml.output.wide_types", "html2xml.output.table_names", "pyarrow", "xlsxwriter"),
}
SCRIPT = """
import sys
before = set(sys.modules)
from html2xml.cli import main
try:
    main()
finally:
    print(*set(sys.modules) - before)
"""


def loaded_by(folder, *arguments):
    command = [sys.executable, "-c", SCRIPT, *arguments]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    return set(result.stdout.split())


def test_converting_a_plain_page_loads_nothing_heavy(tmp_path):
    rows = "".join(f"<tr><td>Lot {n}<td>2024-03-0{n}<td>${n},250.50" for n in range(1, 6))
    (tmp_path / "a.html").write_text(f"<table><tr><th>Lot<th>Sold<th>Price{rows}</table>")
    loaded = loaded_by(tmp_path, "convert", "a.html", "-o", "a.xml")
    assert "html2xml.output.tree_shape" in loaded
    assert not loaded & UNUSED


def test_only_the_workers_of_a_batch_load_the_converter(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/a.html").write_text("<table><tr><th>Lot<th>Price<tr><td>A<td>1</table>")
    loaded = loaded_by(tmp_path, "batch", "in", "-o", "out")
    assert (tmp_path / "out/a.html.xml").exists()
    assert not loaded & {"html2xml.markup", "html2xml.structure", "html2xml.meaning"}
