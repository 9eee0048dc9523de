import pytest

from tests.structure.support import read, row_paths


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("High | 40 | 61\n | 15 | 22\n | 9 | 14\nLow | 22 | 30", ["High", "High", "High", "Low"]),
        ("Reds | 4 | 12\n | 1 | 7\nBlues | 2 | 9", ["Reds", "Reds", "Blues"]),
        ('Reds | 4 | 12\n" | 1 | 7\nditto | 2 | 9', ["Reds", "Reds", "Reds"]),
    ],
)
def test_a_blank_or_a_ditto_mark_means_as_above(body, expected):
    table = read(f"Group | Sown | Sold\n{body}")
    assert row_paths(table) == expected
    assert table.labels_of(table.rows[1])[0].is_inherited


@pytest.mark.parametrize(
    "body",
    [
        " | 4 | 12\nReds | 1 | 7\n | 2 | 9\n | 8 | 3\nBlues | 6 | 5",
        "Reds | 4 | 12\nBlues | 1 | 7\n | 20 | 90",
        "Reds | $4 | $12\nBlues | 1 | 7\n | 20 | 90\nGreens | 3 | 2",
    ],
    ids=["centred on its rows", "at the foot", "in accounts"],
)
def test_a_blank_that_may_mean_something_else_stays_blank(body):
    assert row_paths(read(f"#Group | #Sown | #Sold\n{body}"))[2] == ""


def test_a_statement_prints_each_date_once():
    table = read("""#Date | #Payee | #Out | #Balance
        21/02/2031 | Rates | £45.10 | £954.90
        | Rent | £500.00 | £454.90
        25/02/2031 | Fuel | £54.90 | £400.00""")
    assert row_paths(table) == ["21/02/2031", "21/02/2031", "25/02/2031"]
