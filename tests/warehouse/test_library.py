import datetime

import pytest

import html2xml
from tests.warehouse.support import prices, quotes, table


def test_reports_are_lists_of_dicts(house):
    warehouse = html2xml.warehouse.Warehouse(house.path)
    for day, price in (1, 3), (2, 4):
        house.write(prices(f"Tea|{price}"))
        warehouse.add(house.folder / "page.html", at=datetime.date(2024, 1, day))
    report = warehouse.sql("SELECT Date, Price FROM Prices WHERE Price > :least", {"least": 3.5})
    assert list(report) == list(report) == [{"Date": "2024-01-02", "Price": 4}]
    assert "".join(report.lines("csv")) == "Date,Price\n2024-01-02,4\n"
    assert [record["text"] for record in warehouse.history("tea")] == ["3", "4"]
    assert warehouse.diff()[0]["new_value"] == "4"
    assert [each.value for each in warehouse.query("xpath", "sum(//@value)").answers] == [7]
    assert warehouse.forget(1) == [str(house.folder / "page.html")]


def test_every_source_is_tried_before_a_failure_is_raised(house):
    sources = [house.folder / "absent.html", house.write(prices("Tea|3", "Tea|4"))]
    with (
        pytest.warns(html2xml.Html2XmlWarning, match="page.html: ") as caught,
        pytest.raises(html2xml.InputError, match="no such file"),
    ):
        house.warehouse.add(sources)
    assert caught[0].filename == __file__
    assert house.texts() == ["3", "4"]


def test_progress_takes_the_failures(house):
    seen = []
    outcomes = house.warehouse.add(
        ["absent.html", house.write(prices("Tea|3"))], progress=seen.append
    )
    assert [each.summary for each in seen] == ["failed", "snapshot 1 with 1 new value"]
    assert outcomes == seen


@pytest.mark.parametrize(
    "call",
    [
        lambda warehouse: warehouse.add(b"<table>"),
        lambda warehouse: warehouse.listing("tables"),
        lambda warehouse: warehouse.query("sql", "SELECT 1"),
    ],
)
def test_wrong_usage(house, call):
    house.add(prices("Tea|3"))
    with pytest.raises(html2xml.UsageError):
        call(house.warehouse)


def test_periods_doubts_and_parts_are_kept_and_shown(house):
    house.add(table("Mill|2023", "Quay|1.500", "Upland|2.700"))
    house.add(table("Crop|Yield", "Oats|4.9 ± 0.3", "Rye|5.2 ± 0.1", title="Crops"))
    first, *_, second = house.values()
    meaning = first["period_start"], first["period_end"], first["doubts"]
    assert meaning == ("2023-01-01", "2023-12-31", ["digits"])
    assert [(part["role"], part["value"]) for part in second["parts"]] == [
        ("value", "5.2"),
        ("error", "0.1"),
    ]
    query = (
        "SELECT period_end, doubts FROM html2xml_values WHERE key IN ('Quay', 'Rye') ORDER BY key"
    )
    assert house.sql(query) == [("2023-12-31", '["digits"]'), (None, None)]
    assert "digits" in "".join(house.warehouse.history("Quay", "2023").lines("text"))


def test_refresh_reads_with_the_newer_flags(house):
    def page(price):
        rows = f"<tr><td>Draft<td>only<tr><th>Item<th>FY2024<tr><td>Tea<td>${price}<i>9</i>"
        return f"<!--<table><caption>Prices</caption>{rows}<tr><td>Jam<td>$2</table>-->"

    house.add(page(3), comments=True, skip_rows=1, ignore="i", scale=3, fiscal_year_end="06-30")
    house.refresh(page(4))
    query = "SELECT value, scale, period_end FROM html2xml_values WHERE key = 'Tea' ORDER BY 1"
    assert house.sql(query) == [("3", 3, "2024-06-30"), ("4", 3, "2024-06-30")]


def test_strict_is_for_the_stored_tables_alone(house):
    doubtful = table("Mill|Tons", "Quay|1.500", "Upland|2.700", title="Mills")
    house.add(quotes("A|2024-01-02|1") + doubtful, table=1, strict=True)
    assert house.refresh(doubtful + quotes("A|2024-01-03|2"))[0].snapshot == 2
    with pytest.raises(html2xml.DoubtError):
        house.refresh(quotes("A|2024-01-04|1.500", "B|2024-01-04|2.700"))
    assert house.snapshots() == 2
