import pytest

from html2xml.api.mapping import standard_names, with_standard_names
from html2xml.model.errors import UsageError
from html2xml.model.table import Column
from tests.output.support import table


@pytest.fixture
def names_from(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "map.toml").write_text(text, encoding=encoding)
        return standard_names(tmp_path / "map.toml")

    return load


def test_labels_whole_paths_and_the_corner_are_renamed(names_from):
    names = names_from(
        '[columns]\nSalary = ["base  PAY"]\nStock = ["Stock awards"]\nWho = "name"\nNow = ["2024"]',
        encoding="utf-8-sig",
    )
    latest = Column(("2024",), 5, period=("2024",))
    columns = ["Pay > Basepay", "Stock > Awards", "SALARY", "Base pay rate", latest]
    renamed = with_standard_names(table(columns, corner=("Name",), label_headings=("Name",)), names)
    paths = [" > ".join(column.path) for column in renamed.columns]
    assert paths == ["Pay > Salary", "Stock", "Salary", "Base pay rate", "Now"]
    assert renamed.corner == renamed.label_headings == ("Who",)
    assert renamed.columns[-1].period == (None,)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[columns]\nSalary = [", "not TOML"),
        ('Salary = ["Pay"]', r"no \[columns\]"),
        ("[columns]\nSalary = [1]", "not a list of wordings"),
        ('[columns]\nSalary = ["Pay"]\nBonus = ["pay"]', "both Salary and Bonus"),
    ],
)
def test_a_wrong_file_is_named_with_its_fault(names_from, text, cause):
    with pytest.raises(UsageError, match=f"map.toml: .*{cause}"):
        names_from(text)
