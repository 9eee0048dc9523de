import pytest

from html2xml.values.shape import Shape, shape_of

EXAMPLES = {
    Shape.EMPTY: ["", "\u200b"],
    Shape.MISSING: ["—", "$—", "N/A", "..", "NM"],
    Shape.NUMBER: ["1,234", "6,4", "$(5)", "00501", "1234", "2,024"],
    Shape.YEAR: ["1994", "2024"],
    Shape.DATE: ["03/04/24", "September 28, 2024", "Dec 2023"],
    Shape.TEXT: ["None", "3M", "1/2", "2023–24", "Q1 2024", "x" * 500],
}


@pytest.mark.parametrize("shape", EXAMPLES)
def test_shapes(shape):
    assert {text: shape_of(text) for text in EXAMPLES[shape]} == dict.fromkeys(
        EXAMPLES[shape], shape
    )
