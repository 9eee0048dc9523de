import csv
import json

from hypothesis import given, settings

from html2xml.model.table import Figure, Note, Period
from html2xml.output.cell_lines import cell_lines
from html2xml.output.csv import CSV, csv_lines
from html2xml.output.json_lines import JSON_LINES, json_line
from tests.output.support import row, table, tables, value


def record_of(cell):
    notes, parts = ([each._asdict() for each in listed] for listed in (cell.notes, cell.parts))
    return cell._asdict() | {"notes": notes, "parts": parts}


@settings(derandomize=True, deadline=None, max_examples=60)
@given(tables())
def test_both_formats_are_the_cells(sample):
    records = list(map(record_of, sample.cells()))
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


def test_periods_doubts_and_parts_come_last():
    figures = Figure("value", "21"), Figure("share", "42", "%")
    doubted = value("5", period=Period(None, "2024-12-31"), doubts=("scale", "sum"))
    sample = table(["A", "B", "C"], row("r", doubted, value("21 (42%)", parts=figures), "5"))
    lines = "".join(cell_lines(sample, JSON_LINES)).splitlines()
    parts = [
        {"role": "value", "value": "21", "unit": None},
        {"role": "share", "value": "42", "unit": "%"},
    ]
    assert list(json.loads(lines[0]))[-4:] == ["period_start", "period_end", "doubts", "parts"]
    assert [list(json.loads(line).values())[-4:] for line in lines] == [
        [None, "2024-12-31", ["scale", "sum"], []],
        [None, None, [], parts],
        [None, None, [], []],
    ]
