from datetime import datetime
from decimal import Decimal

import pandas

from tests.output.support import row, table, value


def test_paths_are_a_multi_index_on_both_axes():
    frame = table(
        ["Mean > height", "Eyes"],
        row("Flies", section=True),
        row("Flies > Males", "1.9", "red"),
        row("Bees", "12", None),
    ).to_pandas()
    assert list(frame.columns) == [("Mean", "height"), ("Eyes", "")]
    assert list(frame.index) == [("Flies", "Males"), ("Bees", "")]
    assert frame["Mean", "height"].tolist() == [1.9, 12.0]


def test_values_are_typed_and_no_digit_is_lost():
    day = value("25 March 2024", type="date", value="2024-03-25")
    gap = value("n/a", type="missing", value=None)
    code = value("00501", type="text")
    frame = table(
        ["A", "B", "C", "A"],
        row("r", "420193857610293847", day, code, "3"),
        row("r", gap, None, code, "4"),
    ).to_pandas()
    assert frame.iloc[0].tolist() == [
        Decimal(420193857610293847),
        datetime(2024, 3, 25),
        "00501",
        3,
    ]
    assert frame.iloc[1].isna().tolist() == [True, True, False, False]
    assert pandas.api.types.is_integer_dtype(frame.dtypes.iloc[3])


def test_units_and_scales_are_kept_beside_the_values():
    sales, share = value("5", unit="USD", scale=6), value("0.2", unit="USD")
    frame = table(["A"], row("Sales", sales), row("Per share", share)).to_pandas()
    assert (frame.attrs["units"], frame.attrs["scales"]) == (["USD"], [[6, 0]])


def test_a_table_without_rows_or_columns():
    assert table([]).to_pandas().shape == (0, 0)
    assert table([], row("r")).to_pandas().shape == (1, 0)
