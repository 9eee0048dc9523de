"""Small pages for faults that users of other tools reported. The answers are model-labelled."""

import json
from pathlib import Path

import pytest

import html2xml

HERE = Path(__file__).parent
CASES = [json.loads(line) for line in (HERE / "cases.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["doc"])
def test_report(case):
    cells = [
        cell for table in html2xml.read(HERE / "pages" / case["doc"]) for cell in table.cells()
    ]
    assert not {cell.text for cell in cells} & set(case.get("absent", ())), case["why"]
    for wanted in case["cells"]:
        fields = {
            name: value for name, value in wanted.items() if (name, value) != ("row_path", None)
        }
        found = [json.loads(json.dumps({name: getattr(c, name) for name in fields})) for c in cells]
        assert fields in found, case["why"]
        del cells[found.index(fields)]
