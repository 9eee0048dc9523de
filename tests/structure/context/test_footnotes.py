import pytest

from tests.structure.support import read


@pytest.mark.parametrize(
    ("raised", "marks"),
    [("(※1)", ["※1"]), ("(注2)", ["注2"]), ("※2(1)", ["※2", "1"]), ("*1", ["*1"]), ("**", ["**"])],
)
def test_a_raised_mark_leaves_the_figure(raised, marks):
    cell = next(read(f"#Item | #Sum\nRent | 1,234.5<sup>{raised}</sup>\nPay | 7.5").cells())
    assert (cell.value, [note.mark for note in cell.notes]) == ("1234.5", marks)
