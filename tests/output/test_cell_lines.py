import csv
import json

from hypothesis import given, settings

from html2xml.model.table import Note
from html2xml.output.cell_lines import FIELDS, cell_lines
from html2xml.output.csv import CSV, csv_lines
from html2xml.output.json_lines import JSON_LINES, json_line
from tests.output.support import row, table, tables, value


@settings(derandomize=True, deadline=None, max_examples=60)
@given(tables())
def test_both_formats_are_the_cells(sample):
    records = [c._asdict() | {"notes": [n._asdict() for n in c.notes]} for c in sample.cells()]
    records = [{name: record[name] for name in FIELDS} for record in records]
    expected = "".join(map(json_line, records))
    assert "".join(cell_lines(sample, JSON_LINES)) == expected
    assert "".join(cell_lines(sample, CSV)) == "".join(csv_lines(r.values() for r in records))


def test_a_unicode_line_separator_does_not_split_a_line():
    [line] = "".join(cell_lines(table(["A"], row("r", "a\u2028b")), JSON_LINES)).splitlines()
    assert json.loads(line)["text"] == "a\u2028b"


def test_a_value_keeps_its_own_position():
    [line] = cell_lines(table(["A"], row("r", "1", positions=[(7, 9)])), JSON_LINES)
    assert '"row": 7, "column": 9' in line


def test_csv_has_the_same_fields_with_lists_as_json():
    sample = table(["A > B", "C"], row("r", value("-5", notes=(Note("1", "Est."),)), "=A1"))
    number, formula = csv.DictReader("".join([CSV.heading, *cell_lines(sample, CSV)]).splitlines())
    assert list(number) == list(json.loads(next(cell_lines(sample, JSON_LINES)).splitlines()[0]))
    assert json.loads(number["column_path"]) == ["A", "B"]
    assert json.loads(number["notes"]) == [{"mark": "1", "text": "Est."}]
    assert (number["value"], number["unit"], number["total"]) == ("-5", "", "false")
    assert formula["text"] == formula["value"] == "'=A1"
