"""What a cell looks like. Its lines and brackets may say more than its text alone."""

from html2xml.languages.wording import says
from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.values.scale import is_scale_line
from html2xml.values.shape import Shape, shape_of

BRACKETS = {"(": ")", "（": "）", "[": "]", "［": "］", "〔": "〕"}
FIGURE_START = regex(r"[-–—−+(<>~$€£△▲. ]*\d")
THOUSANDS = regex(r"\([$€£]?000\)|[$€£]000")
FIGURES = (Shape.NUMBER, Shape.MISSING)


def cell_shape(cell: GridCell) -> Shape:
    """Figures stacked in one cell, or set in any brackets, are numbers. A year over `£` is not,
    nor is the scale `($000)`."""
    shape = shape_of(cell.text)
    if shape is Shape.NUMBER and "000" in cell.text and THOUSANDS.fullmatch(cell.text):
        return Shape.TEXT
    if lines := cell.detail.lines:
        if shape_of(lines[0]) is Shape.YEAR and all(map(is_unit_heading, lines[1:])):
            return Shape.YEAR
        if shape is Shape.TEXT and not any(map(str.isalpha, cell.text)):
            return Shape.NUMBER if Shape.NUMBER in map(shape_of, lines) else shape
    elif shape is Shape.TEXT and (is_bracketed_figure(cell.text) or _is_marked_decimal(cell)):
        return Shape.NUMBER
    return shape


def _is_marked_decimal(cell: GridCell) -> bool:
    """Whatever is raised after it."""
    runs = cell.detail.runs
    return (
        bool(runs)
        and "." in runs[0]
        and not "".join(runs[2:]).strip()
        and shape_of(runs[0]) is Shape.NUMBER
    )


def starts_like_a_figure(cell: GridCell) -> bool:
    return FIGURE_START.match(cell.text) is not None


def is_bracketed_figure(text: str) -> bool:
    return BRACKETS.get(text[:1]) == text[-1:] and shape_of(text[1:-1].strip()) in FIGURES


def is_unit_heading(text: str) -> bool:
    """`£`, `£'000`, `%`, `百万円` or `(in millions)`."""
    return says("unit_heading", text) or is_scale_line(text)
