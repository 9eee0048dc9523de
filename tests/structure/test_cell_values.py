import pytest

from tests.structure.support import read


@pytest.mark.parametrize(
    ("markup", "kind", "value"),
    [
        ("10<br>200", "text", "10 200"),
        ("<p>10<p>200.5", "text", "10 200.5"),
        ("10<br>200<sup>(1)</sup>", "text", "10 200"),
        ("—<br>500", "text", "— 500"),
        ("500<br>-", "text", "500 -"),
        ("10 200", "number", "10200"),
        ("$<br>100", "number", "100"),
        ("5<br>%", "number", "5"),
        ("120<br><sup>(1)</sup>", "number", "120"),
    ],
)
def test_figures_on_lines_of_their_own_never_make_one_number(markup, kind, value):
    cell = next(read(f"#Mill | #Tons\nQuay | {markup}\nUpland | 7").cells())
    assert (cell.type, cell.value) == (kind, value)
