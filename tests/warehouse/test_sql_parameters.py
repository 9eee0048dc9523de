import pytest

from tests.warehouse.support import table


@pytest.fixture
def ask(house):
    rows = (
        "00501|1999-12-31|v|1.10|900|2.50",
        "501|2000-01-02|v|1.1|1,500|10.25",
        "10001|2001-05-06|v|a|30|3.00",
    )
    house.add(
        table("Zip|Day|Kind|Version|Assets|Price", *rows, title="T"), date="Day", row_headers=1
    )

    def ask(statement, **params):
        return [next(iter(record.values())) for record in house.warehouse.sql(statement, params)]

    return ask


@pytest.mark.parametrize(
    ("condition", "n", "holds"),
    [
        ("sum(Assets) > :n", "2000", True),
        ("sum(Assets) > :n", "10000", False),
        (":n < sum(Assets)", "900", True),
        ("sum(Assets) = $n", "2430", True),
        ("total(Assets) = @n", "2430", True),
        ("sum(Assets) <> :n", "2430", False),
        ("sum(Assets) > :n", "2e3", True),
        ("-sum(Assets) < :n", "-300", True),
        ("min(Price) >= :n", "2.50", True),
        ("min(Price) > :n", "2.50", False),
        ("min(Price) = :n", "2.50", True),
        ("min(Price) BETWEEN 1 AND :n", "2.50", True),
        ("avg(Price) BETWEEN :n AND 10", ".5", True),
        ("count(*) IN (7, :n)", "3", True),
        ("max(sum(Assets), :n) = 2430", "5", True),
        ("CASE count(*) WHEN :n THEN 1 ELSE 0 END", "3", True),
        ("(SELECT s > :n FROM (SELECT sum(Assets) AS s FROM T))", "300", True),
        (
            "(WITH x(s) AS MATERIALIZED (SELECT sum(Assets) FROM T) SELECT s > :n FROM x)",
            "300",
            True,
        ),
        ("sum(Assets) > :n * 2", "1000", True),
        ("sum(Assets) > /* :n */ :n -- :n\n", "300", True),
    ],
)
def test_a_numeral_compares_as_a_number(ask, condition, n, holds):
    assert ask(f"SELECT {condition} FROM T LIMIT 1", n=n) == [holds]


@pytest.mark.parametrize(
    ("condition", "n", "zips"),
    [
        ("Zip = :n", "00501", ["00501"]),
        ("Zip = :n", "501", ["501"]),
        ("Zip IN (:n)", "501", ["501"]),
        ("Zip LIKE :n || '%'", "100", ["10001"]),
        ("strftime('%Y', Day) = :n", "2000", ["501"]),
        ("substr(Day, 1, 4) IN (:n, 'x')", "2000", ["501"]),
        ("Day < :n", "2000", ["00501"]),
        ("Day >= :n", "2000", ["10001", "501"]),
        ("Kind > :n AND ':n' = ':' || 'n'", "5", ["00501", "10001", "501"]),
    ],
)
def test_a_numeral_still_compares_with_text(ask, condition, n, zips):
    assert ask(f"SELECT Zip FROM T WHERE {condition} ORDER BY 1", n=n) == zips


def test_printed_text_is_equal_only_as_it_is_spelled_and_is_ordered_by_value(ask):
    select = "SELECT text FROM html2xml_values WHERE "
    assert ask(select + "column_name = 'Version' AND text = :n", n="1.10") == ["1.10"]
    assert ask(select + "column_name = 'Version' AND text = :n", n="1.1") == ["1.1"]
    assert ask(select + "column_name = 'Price' AND value > :n", n="9") == ["10.25"]


def test_the_result_is_named_as_it_was_written(house, ask):
    report = house.warehouse.sql(
        "SELECT sum(Assets) > :n, :n FROM T LIMIT :one", {"n": "2", "one": "1"}
    )
    assert list(report) == [{"sum(Assets) > :n": 1, ":n": "2"}]
