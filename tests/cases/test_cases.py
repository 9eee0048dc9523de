"""A small page for each kind of fault, with some of its cells. The answers are model-labelled.

`reports` has faults that users of other tools reported, `amounts` those of scale, sign and period,
and `web` those of reading a page as a browser shows it.
"""

import json
from decimal import Decimal
from pathlib import Path

import pytest

import html2xml

CASES = [
    pytest.param(file.parent / "pages" / case["doc"], case, id=f"{file.parent.name}/{case['doc']}")
    for file in sorted(Path(__file__).parent.glob("*/cases.jsonl"))
    for case in map(json.loads, file.read_bytes().splitlines())
]
ANY_IF_NULL = ("text", "row_path", "column_path")


def field(cell, name):
    if name == "amount":
        return Decimal(cell.value).scaleb(cell.scale) if cell.type == "number" else None
    return json.loads(json.dumps(getattr(cell, name)))


@pytest.mark.parametrize(("page", "case"), CASES)
def test_case(page, case):
    flags = {flag.removeprefix("--"): True for flag in case.get("flags", ())}
    cells = [cell for table in html2xml.read(page, **flags) for cell in table.cells()]
    assert not {cell.text for cell in cells} & set(case.get("absent", ())), case["why"]
    assert not {cell.value for cell in cells} & set(case.get("absent_values", ())), case["why"]
    for labelled in case["cells"]:
        wanted = {
            name: Decimal(value) if name == "amount" else value
            for name, value in labelled.items()
            if value is not None or name not in ANY_IF_NULL
        }
        found = [{name: field(cell, name) for name in wanted} for cell in cells]
        assert wanted in found, case["why"]
        del cells[found.index(wanted)]
