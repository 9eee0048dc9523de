import re

import pytest

from tests.sec.statements.support import (
    ASSETS,
    CLAIMS,
    INCOME,
    balance,
    companies,
    filing,
    income,
    submission,
)

SAME = income() + balance()
OTHER = income(re.sub(r"\| ", "| 3", INCOME)) + balance(re.sub(r"\| ", "| 3", ASSETS + CLAIMS))
EARLIER = income(year=2020)
ONE, ANOTHER = "12-3456789", "98-7654321"


def sources(*texts):
    found = companies(*texts)
    return sorted("".join(sorted(r.filing.source for r in each.reports)) for each in found)


@pytest.mark.parametrize(
    ("name", "spelling"),
    [
        ("The J. M. Quill Company", "QUILL J M CO"),
        ("Sea-Mart Stores, Inc.", "SEAMART STORES INC"),
        ("O’Hara & Sons, L.L.C.", "OHARA AND SONS LLC"),
        ("Harbor Lantern", "Harbor Lantern Corp."),
    ],
)
def test_one_name_in_two_spellings(name, spelling):
    assert sources(filing(SAME, name=name), submission(filing(EARLIER), name=spelling)) == ["12"]


@pytest.mark.parametrize(
    "texts",
    [
        (submission(filing(SAME), cik=1), submission(filing(SAME), cik=2)),
        (filing(SAME), filing(SAME, name="Harbor Lantern Holdings Corporation")),
        (filing(SAME), filing(SAME, name="Harbor Lantern LLC")),
        (filing(SAME), filing(OTHER)),
        (filing(SAME, irs=ONE), filing(EARLIER, irs=ANOTHER)),
        (filing(SAME, irs=ONE), filing(OTHER, irs=ONE, name="Quill Mills, Inc.")),
        (SAME, EARLIER),
    ],
    ids=["cik", "name", "legal form", "figures", "irs number", "all but irs", "nothing known"],
)
def test_two_companies_are_never_merged(texts):
    assert sources(*texts) == ["1", "2"]


def test_a_new_name_under_one_cik():
    earlier = submission(filing(EARLIER), name="OLD LAMP CO", filed="20210301")
    (company,) = companies(earlier, submission(filing(SAME)))
    assert (company.name, company.cik) == ("HARBOR LANTERN CORP", "0000000042")


def test_a_new_name_under_one_irs_number():
    earlier = filing(income(INCOME.replace("Selling", "Store")), irs=ONE, name="Old Lamp Co.")
    assert sources(earlier, filing(SAME, irs=ONE)) == ["12"]
    assert sources(filing(EARLIER, irs=ONE, name="Old Lamp Co."), filing(SAME, irs=ONE)) == ["12"]


def test_a_filing_with_no_cik_joins_the_namesake_whose_figures_it_shares_or_neither():
    namesakes = submission(filing(SAME), cik=1), submission(filing(OTHER), cik=2)
    assert sources(*namesakes, filing(OTHER, income(year=2020, title="Extract"))) == ["1", "2"]
    assert sources(*namesakes, filing(EARLIER)) == ["1", "2", "3"]


def test_a_filing_given_twice_counts_once():
    whole = submission(filing(SAME))
    cut = whole[: whole.index("Consolidated Balance")]
    assert sources(filing(SAME), cut, whole, whole) == ["3"]
