"""What a cell looks like. Its lines and brackets may say more than its text alone."""

from html2xml.languages.wording import says
from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.values.scale import is_scale_line
from html2xml.values.shape import Shape, shape_of

BRACKETS = {"(": ")", "（": "）", "[": "]", "［": "］", "〔": "〕"}
FIGURE_START = regex(r"[-–—−+(<>~$€£. ]*\d")
FIGURES = (Shape.NUMBER, Shape.MISSING)


def cell_shape(cell: GridCell) -> Shape:
    """Figures stacked in one cell, or set in any brackets, are numbers. A year over `£` is not."""
    shape = shape_of(cell.text)
    if lines := cell.detail.lines:
        if shape_of(lines[0]) is Shape.YEAR and all(map(is_unit_heading, lines[1:])):
            return Shape.YEAR
        if shape is Shape.TEXT and not any(map(str.isalpha, cell.text)):
            return Shape.NUMBER if Shape.NUMBER in map(shape_of, lines) else shape
    elif shape is Shape.TEXT and cell.text[0] in BRACKETS and is_bracketed_figure(cell.text):
        return Shape.NUMBER
    return shape


def starts_like_a_figure(cell: GridCell) -> bool:
    return FIGURE_START.match(cell.text) is not None


def is_bracketed_figure(text: str) -> bool:
    return BRACKETS.get(text[:1]) == text[-1:] and shape_of(text[1:-1].strip()) in FIGURES


def is_unit_heading(text: str) -> bool:
    """`£`, `£'000`, `%`, `百万円` or `(in millions)`."""
    return says("unit_heading", text) or is_scale_line(text)
