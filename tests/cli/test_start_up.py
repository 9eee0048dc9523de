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


def test_converting_a_plain_page_loads_nothing_heavy(tmp_path):
    rows = "".join(f"<tr><td>Lot {n}<td>2024-03-0{n}<td>${n},250.50" for n in range(1, 6))
    (tmp_path / "a.html").write_text(f"<table><tr><th>Lot<th>Sold<th>Price{rows}</table>")
    command = [sys.executable, "-c", SCRIPT, "convert", "a.html", "-o", "a.xml"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    loaded = set(result.stdout.split())
    assert "html2xml.output.tree_shape" in loaded
    assert not loaded & UNUSED
