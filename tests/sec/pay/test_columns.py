import pytest

from html2xml.model.errors import UsageError
from tests.sec.people.support import officers, table

TITLE = "<h3>Summary Compensation Table</h3>"


def record(headings, amounts, year=2024, mapping=None):
    markup = table(f"Name | Year | {headings}", f"Jane Lee | {year} | {amounts}")
    (row,) = officers(TITLE + markup, mapping).compensation
    return {field: value for field, value in row._asdict().items() if value not in (None, {})}


def amounts(*args, **kwargs):
    found = record(*args, **kwargs)
    return {k: v for k, v in found.items() if k not in ("name", "year", "found")}


@pytest.mark.parametrize(
    ("heading", "field"),
    [
        ("Bonus (1) ($) (d)", "bonus"),
        ("Restricted Stock Unit Awards", "stock_awards"),
        ("STOCK AWARD(S)", "stock_awards"),
        ("Option/SAR Awards ($)", "option_awards"),
        ("Stock Option Awards", "option_awards"),
        ("Nonequity incentive plan compen- sation", "non_equity_incentive"),
        ("Change in Pension Value and Non-Qualified Deferred Comp. Earnings", "pension_change"),
        ("All Other Comp.", "other"),
        ("All Other Annual Compensation", "other"),
    ],
)
def test_wordings(heading, field):
    assert amounts(f"Base Salary | {heading} | Total", "500,000 | 7,000 | 507,000") == {
        "salary": 500_000,
        field: 7_000,
        "total": 507_000,
        "adds_up": True,
    }


def test_before_2006():
    markup = table(
        " | | 3>Annual Compensation | 3>Long-Term Compensation |",
        " | | | | | 2>Awards | Payouts |",
        "Name and Principal Position | Year | Salary | Bonus | Other Annual Compensation | "
        "Restricted Stock Award(s) ($)"
        " | Securities Underlying Options (#) | LTIP Payouts | All Other Compensation",
        "Jane Lee | 1999 | $500,000 | -0- | 3,000 | 40,000 | 25,000 | 6,000 | 7,000",
        head=3,
    )
    (row,) = officers(markup).compensation
    assert row[3:12] == (500_000, 0, 40_000, None, None, None, 7_000, None, None)
    assert row[-4:] == (3_000, 40_000, 25_000, 6_000)
    assert row.extra == {
        "Annual Compensation Other Annual Compensation": 3_000,
        "Long-Term Compensation Awards Securities Underlying Options (#)": 25_000,
        "Long-Term Compensation Payouts LTIP Payouts": 6_000,
    }


@pytest.mark.parametrize(
    ("heading", "field"),
    [
        ("Options", "option_count"),
        ("Stock Options (Shares)", "option_count"),
        ("Number of Options", "option_count"),
        ("Securities Underlying Awards (#)", "option_count"),
        ("Restricted Stock (#)", None),
        ("Shares Underlying Restricted Units", None),
        ("Other Annual Compen- sation ($)", "other_annual"),
        ("LTIP Pay- outs", "ltip_payouts"),
        ("Long-Term Incentive Plan Payments", "ltip_payouts"),
        ("Profit Sharing Payout", None),
    ],
)
def test_the_old_tables_columns_stay_in_extra_and_counts_are_never_dollars(heading, field):
    assert amounts(f"Salary | {heading}", "$500,000 | 25,000", 1999) == {
        "salary": 500_000,
        "extra": {heading: 25_000},
    } | ({field: 25_000} if field else {})


@pytest.mark.parametrize(("year", "restricted"), [(1999, 7_000), (2024, None)])
def test_restricted_stock_has_its_own_field_only_in_the_old_table(year, restricted):
    found = amounts("Salary | Restricted Stock Awards ($)", "500,000 | 7,000", year)
    assert (found["stock_awards"], found.get("restricted_stock")) == (7_000, restricted)


@pytest.mark.parametrize(("total", "count"), [("", ""), (" | Total Options (#)", " | 25,300")])
def test_options_and_sars_are_one_count(total, count):
    found = amounts(
        f"Salary | Options (#) | SARs (#){total}", f"500,000 | 25,000 | 300{count}", 1999
    )
    assert found["option_count"] == 25_300


def test_a_count_is_not_in_thousands_with_the_dollars():
    found = amounts("Salary ($000) | LTIP Payouts ($000) | Options (#)", "500 | 60 | 2,000", 1999)
    assert (found["ltip_payouts"], found["option_count"]) == (60_000, 2_000)


def test_a_mapping_may_name_a_field_of_the_old_table(tmp_path):
    path = tmp_path / "pay.toml"
    path.write_text('[columns]\nLtipPayouts = ["Cycle Plan"]\n')
    found = amounts("Salary | Cycle Plan", "500,000 | 7,000", 1999, mapping=str(path))
    assert found == {"salary": 500_000, "ltip_payouts": 7_000, "extra": {"LtipPayouts": 7_000}}


def test_recent_option_awards_are_dollars_even_with_no_total():
    assert amounts("Salary | Option Awards", "500,000 | 25,000")["option_awards"] == 25_000


def test_a_count_is_no_part_of_the_total():
    found = amounts("Salary | Options (#) | Total", "500,000 | 25,000 | 525,000")
    assert found["adds_up"] is False


def test_a_column_with_no_field_is_kept_and_may_be_part_of_the_total():
    assert amounts("Salary | Commissions | Total", "500,000 | 7,000 | 507,000") == {
        "salary": 500_000,
        "total": 507_000,
        "adds_up": True,
        "extra": {"Commissions": 7_000},
    }


def test_a_second_total_is_kept_apart():
    second = "Total Without Change in Pension Value"
    assert amounts(
        f"Salary | Change in Pension Value | Total | {second}",
        "500,000 | 7,000 | 507,000 | 500,000",
    ) == {
        "salary": 500_000,
        "pension_change": 7_000,
        "total": 507_000,
        "adds_up": True,
        "extra": {second: 500_000},
    }


def test_the_parts_of_a_field_are_summed_and_kept():
    found = amounts("Salary | RSU Awards | PSU Awards | Total", "500,000 | 1,000 | 2,000 | 503,000")
    assert (found["stock_awards"], found["adds_up"]) == (3_000, True)
    assert found["extra"] == {"RSU Awards": 1_000, "PSU Awards": 2_000}


def test_a_subtotal_stands_for_its_parts():
    markup = table(
        "2^Name and Principal Position | 2^Year | 2^Salary | 3>Stock Awards | 2^Total",
        "Time | Performance | Total",
        "Jane Lee | 2024 | 500,000 | 1,000 | 2,000 | 3,000 | 503,000",
        head=2,
    )
    (row,) = officers(markup).compensation
    assert (row.stock_awards, row.total, row.adds_up) == (3_000, 503_000, True)


def test_a_total_between_amounts_is_a_subtotal():
    found = amounts("Salary | Total Annual | All Other", "500,000 | 500,000 | 7,000", 1999)
    assert found == {"salary": 500_000, "other": 7_000, "extra": {"Total Annual": 500_000}}


def test_an_acronym_is_not_found_inside_words():
    assert amounts("Salary | Lump Sum", "500,000 | 7,000")["extra"] == {"Lump Sum": 7_000}


def test_a_fall_in_pension_value_is_negative():
    found = amounts("Salary | Change in Pension Value | Total", "500,000 | (7,000) | 493,000")
    assert (found["pension_change"], found["adds_up"]) == (-7_000, True)


def test_a_mapping_adds_wordings_overrides_them_and_renames(tmp_path):
    path = tmp_path / "pay.toml"
    path.write_text(
        '[columns]\nSalary = ["Fixed Pay"]\nNonEquityIncentive = ["bonus"]\n'
        'Perks = ["Car  and Club"]\n'
    )
    found = amounts(
        "Fixed Pay ($) | Bonus | Car and Club (2)", "500,000 | 7,000 | 900", mapping=str(path)
    )
    assert found == {"salary": 500_000, "non_equity_incentive": 7_000, "extra": {"Perks": 900}}


def test_a_bad_mapping_is_refused(tmp_path):
    (tmp_path / "pay.toml").write_text("salary = 3")
    with pytest.raises(UsageError, match=r"no \[columns\]"):
        officers("<p>x</p>", str(tmp_path / "pay.toml"))


@pytest.mark.parametrize(
    "rival", ["Annual Salary Rate", "Salary (RMB)", "Salary and Bonus", "Bonus as % of Salary"]
)
def test_a_column_that_restates_a_field_is_no_part_of_it(rival):
    found = amounts(f"{rival} | Salary", "700,000 | 500,000")
    assert found == {"salary": 500_000, "extra": {rival: 700_000}}


def test_several_years_are_never_summed():
    markup = table("Name | 2024 Salary | 2023 Salary | All Other", "Jane Lee | 5,000 | 4,000 | 70")
    (row,) = officers("<h3>2024 Summary Compensation Table</h3>" + markup).compensation
    assert (row.salary, row.extra) == (5_000, {"2023 Salary": 4_000})


def test_footnote_numbers_under_an_amounts_heading_are_not_added():
    found = amounts("2>Salary | 2>Bonus", "500,000 | 1 | 7,000 | 3,4")
    assert found == {"salary": 500_000, "bonus": 7_000}


def test_awards_that_the_total_leaves_out_are_a_count():
    found = amounts("Salary | Stock Options | Total", "$500,000 | 25,000 | $500,000")
    assert (found["extra"], found["adds_up"]) == ({"Stock Options": 25_000}, True)
    assert ("option_awards" in found, found["option_count"]) == (False, 25_000)


def test_the_old_table_counts_options_in_any_year():
    found = amounts("Salary | Options | LTIP Payouts", "500,000 | 25,000 | 0", 2010)
    assert "option_awards" not in found


def test_other_before_the_old_awards_is_other_annual_compensation():
    found = amounts("Salary | Other | Options", "500,000 | 7,000 | 25,000", 1999)
    assert found.pop("extra") == {"Other": 7_000, "Options": 25_000}
    assert found == {"salary": 500_000, "other_annual": 7_000, "option_count": 25_000}


def test_a_scale_in_the_salarys_heading_is_not_that_of_a_column_in_dollars():
    found = amounts("Salary ($000) | Bonus ($000) | All Other ($)", "500.5 | 90 | 7,000", 1999)
    assert found == {"salary": 500_500, "bonus": 90_000, "other": 7_000}
