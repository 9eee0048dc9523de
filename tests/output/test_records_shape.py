from html2xml.model.table import Column
from tests.output.support import compact, row, table


def inside(sample):
    xml = compact(sample, "records")
    return xml.removeprefix('<Table number="1" title="T">').removesuffix("</Table>")


def test_the_corner_heading_is_the_first_field_and_an_empty_cell_an_empty_one():
    sample = table(["A", "B"], row("r", "1", None), corner=("Name",), label_headings=("Name",))
    assert inside(sample) == (
        '<Row label="r"><Name label="Name">r</Name><A label="A" value="1">1</A><B label="B"/></Row>'
    )


def test_each_row_header_column_is_a_field():
    headings = ("Land", "City")
    oslo = row("Norway > Oslo", "x", labels=("Norway", "Oslo"))
    assert inside(table(["A"], oslo, corner=headings, label_headings=headings)) == (
        '<Row label="Norway"><Row label="Oslo"><Land label="Land">Norway</Land>'
        '<City label="City">Oslo</City><A label="A">x</A></Row></Row>'
    )


def test_a_period_keeps_its_date_apart_from_the_value():
    column = Column(("Sep 28, 2024",), 2, period=("2024-09-28",))
    period = '<Period label="Sep 28, 2024" value="2024-09-28">{}</Period>'
    assert inside(table([column, column], row("r", "5", None))) == (
        '<Row label="r">'
        + period.format('<Value value="5">5</Value>')
        + period.format("<Value/>")
        + "</Row>"
    )


def test_a_period_above_other_headings():
    columns = [Column(("2024", name), 2, period=("2024", None)) for name in "AB"]
    assert inside(table(columns, row("r", "x", "y"))) == (
        '<Row label="r"><Period label="2024" value="2024">'
        '<A label="A">x</A><B label="B">y</B></Period></Row>'
    )


def test_columns_do_not_take_the_shapes_own_names():
    [fields] = table(["Row", "Table", "Period", ""], row("r", *"abcd")).to_element("records")[0]
    assert [field.tag for field in fields] == ["_Row", "_Table", "_Period", "Item"]


def test_fields_come_before_sub_rows_and_a_section_has_none():
    sample = table(["A"], row("s", section=True), row("s > p > c", "x"), row("s > p", "y"))
    assert inside(sample) == (
        '<Row label="s"><Row label="p"><A label="A">y</A>'
        '<Row label="c"><A label="A">x</A></Row></Row></Row>'
    )


def test_a_corner_text_that_heads_no_field_is_kept():
    sample = table(["A"], row("r", "x"), corner=("Survey", "Name"), label_headings=("Name",))
    assert sample.to_element("records")[0].get("corner") == "Survey"
