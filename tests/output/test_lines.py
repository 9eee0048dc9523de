import csv
import json

from hypothesis import given, settings

from html2xml.model.table import Note
from html2xml.output.csv import csv_lines
from html2xml.output.lines import CSV_HEADER, table_csv_lines, table_json_lines
from tests.output.support import row, table, tables, value


@settings(derandomize=True, deadline=None, max_examples=60)
@given(tables())
def test_both_formats_are_the_cells(sample):
    records = [c._asdict() | {"notes": [n._asdict() for n in c.notes]} for c in sample.cells()]
    expected = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    assert "".join(table_json_lines(sample)) == expected
    assert "".join(table_csv_lines(sample)) == "".join(csv_lines(r.values() for r in records))


def test_a_unicode_line_separator_does_not_split_a_line():
    [line] = "".join(table_json_lines(table(["A"], row("r", "a\u2028b")))).splitlines()
    assert json.loads(line)["text"] == "a\u2028b"


def test_a_value_keeps_its_own_position():
    [line] = table_json_lines(table(["A"], row("r", "1", positions=[(7, 9)])))
    assert '"row": 7, "column": 9' in line


def test_csv_has_the_same_fields_with_lists_as_json():
    sample = table(["A > B", "C"], row("r", value("-5", notes=(Note("1", "Est."),)), "=A1"))
    number, formula = csv.DictReader("".join([CSV_HEADER, *table_csv_lines(sample)]).splitlines())
    assert list(number) == list(json.loads(next(table_json_lines(sample)).splitlines()[0]))
    assert json.loads(number["column_path"]) == ["A", "B"]
    assert json.loads(number["notes"]) == [{"mark": "1", "text": "Est."}]
    assert (number["value"], number["unit"], number["total"]) == ("-5", "", "false")
    assert formula["text"] == formula["value"] == "'=A1"
