import pytest

from tests.structure.support import read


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
