import pytest

from tests.structure.support import html, read, read_all


@pytest.mark.parametrize(
    ("drawing", "flag", "options"),
    [
        ("Oak | tall\nAsh | slim", "--header-rows", {"header_rows": 1}),
        ("Oak | 12 | 30\nAsh | 15 | 41", "--header-rows", {"header_rows": 1}),
        (
            "#Tree | #Count | #Count\nKind | sown | sold\nOak | 1 | 2",
            "--header-rows",
            {"header_rows": 2},
        ),
        (
            "#Wood | #Tree | #Sown\nNorth | Oak | 1\nNorth | Ash | 2",
            "--row-headers",
            {"row_headers": 2},
        ),
    ],
)
def test_a_warning_names_the_flag_that_ends_it(drawing, flag, options):
    (warning,) = read(drawing).warnings
    assert flag in warning
    assert read(drawing, **options).warnings == ()


def test_a_plain_table_has_none():
    assert read("Tree | Sown\nOak | 12\nAsh | 15").warnings == ()


@pytest.mark.parametrize(
    "drawing",
    [
        "#Rank | #Land | #Gold\n1 | Peru | 9\n2 | Chile | 4\n2 | Cuba | 4",
        "#Buyer | #Item | #Sum\nAnn | Tea | 9\nBob | Tea | 4\nAnn | Jam | 5",
        "#Area | #Change | #Change\nEast | 5% | 7%\nWest | 3% | 2%",
        "Test | Chi-square | 41.5\nFit | Degrees | 3\nOdds | Level | 0.2",
        f"Ann | {'A sentence goes on. ' * 5}\nBob | {'And so does this one. ' * 5}",
    ],
)
def test_none_where_no_flag_would_help(drawing):
    assert read(drawing).warnings == ()


def test_in_a_long_document_a_table_of_words_warns_only_if_it_is_asked_for():
    page = html("Oak | tall\nAsh | slim") + html("#Tree | #Sown\nOak | 12") * 3
    assert read_all(page)[0].warnings == ()
    assert "--header-rows" in read_all(page, table=(1,))[0].warnings[0]


@pytest.mark.parametrize("option", ["header_rows", "row_headers"])
def test_a_flag_that_leaves_no_values_says_so_for_each_table(option):
    page = html("#Tree | #Sown\nOak | 12") * 2
    flag = f"--{option.replace('_', '-')} 9 leaves the table no values"
    assert [flag in table.warnings[-1] for table in read_all(page, **{option: 9})] == [True, True]
