"""No stylesheet prints a figure without its scale."""

import pytest
from lxml import etree

import html2xml

DOCUMENTS = ["html", "cals", "markdown"]
PAGE = b"""<p>(In millions, except per share amounts)</p>
<table><caption>Income</caption><tr><th><th>2024<th>2023<th>Change
<tr><th>Net sales<td>$58,437<td>$(1,200.5)<td>4%
<tr><th>Earnings per share<td>$6.13<td>$5.90<td>4%</table>"""
UNSAID = b"<table><tr><th><th>Sales<th>Cost<tr><th>North<td>58,437<td>12<tr><th>South<td>7<td>3"


def without_remarks(page):
    """As if the scale had been stated far from the table, or only in XBRL tags."""
    tables = etree.fromstring(html2xml.convert(page, shape="cells", doctype="none").encode())
    etree.strip_elements(tables, "note")
    return etree.tostring(tables)


@pytest.mark.parametrize("name", DOCUMENTS)
def test_the_pages_own_remark_is_enough(name):
    text = html2xml.transform(PAGE, name)
    assert text.count("illions") == 1
    assert text.index("(In millions, except per share amounts)") < text.index("$58,437")


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_scale_that_the_table_does_not_say_is_said_above_it(name):
    text = html2xml.transform(UNSAID, name, scale=3)
    assert text.index("(In thousands)") < text.index("58,437")
    assert "thousand" not in html2xml.transform(UNSAID, name)


def test_figures_in_another_scale_get_a_footnote():
    assert html2xml.transform(without_remarks(PAGE), "markdown").splitlines()[2:] == [
        "(In millions, except where marked)",
        "",
        "|  | 2024 | 2023 | Change |",
        "| --- | ---: | ---: | ---: |",
        "| Net sales | $58,437 | $(1,200.5) | 4% |",
        "| Earnings per share | $6.13<sup>(u)</sup> | $5.90<sup>(u)</sup> | 4% |",
        "",
        "(u) In units",
    ]


@pytest.mark.parametrize("name", DOCUMENTS)
def test_an_applied_scale_gives_amounts_in_full(name):
    text = html2xml.transform(PAGE, name, apply_scale=True)
    assert text.index("Amounts in full") < text.index("$58,437,000,000")
    assert all(figure in text for figure in ("-$1,200,500,000", "$6.13", "4%"))
    assert "illions" not in text


@pytest.mark.parametrize("apply_scale", [False, True])
def test_html_reads_back_as_the_same_amounts(apply_scale):
    def amounts(page):
        return [float(cell.value) for cell in html2xml.read(page, apply_scale=True)[0].cells()]

    assert amounts(html2xml.transform(PAGE, "html", apply_scale=apply_scale).encode()) == amounts(
        PAGE
    )


def test_csv_has_a_column_for_the_scale():
    assert html2xml.transform(PAGE, "csv").splitlines() == [
        ",2024,2023,Change,Scale",
        'Net sales,"$58,437","$(1,200.5)",4%,millions',
        "Earnings per share,$6.13,$5.90,4%,units",
    ]
    in_full = html2xml.convert(PAGE, xslt="csv", apply_scale=True)
    assert in_full.splitlines()[1] == "Net sales,58437000000,-1200500000,4%,units"
    assert "Scale" not in html2xml.transform(UNSAID, "csv", apply_scale=True)


@pytest.mark.parametrize(
    ("apply_scale", "line"),
    [
        (False, '2024,"$58,437",$6.13,millions; units'),
        (True, "2024,58437000000,6.13,units"),
    ],
)
def test_the_scale_survives_transposing(apply_scale, line):
    swapped = html2xml.transform(PAGE, "transpose", apply_scale=apply_scale).encode()
    assert html2xml.transform(swapped, "csv").splitlines()[1] == line


def test_a_figure_that_says_its_own_scale_keeps_its_text():
    page = UNSAID.replace(b"58,437", b"$2 million").replace(b">7", b">$7 million")
    page = page.replace(b">12", b">1.0e6")
    assert html2xml.transform(page, "csv").splitlines()[1] == "North,$2 million,1.0e6"
    assert "(In " not in html2xml.transform(page, "markdown")


@pytest.mark.parametrize(
    ("text", "value"),
    [("$1.234", "1234"), ("0.1255", "125.5"), ("58.5 USD", "58500"), ("1.2B", "1200000000")],
)
def test_an_applied_scale_is_known_however_the_figures_are_written(text, value):
    rows = f"<tr><th>North<td>{text}<tr><th>South<td>{text}"
    page = f"<p>(In thousands)</p><table><tr><th><th>Sales{rows}</table>".encode()
    lines = html2xml.transform(page, "csv", apply_scale=True).splitlines()
    assert lines[1] == f"North,{value},units"


def test_an_applied_scale_leaves_the_cells_shape_valid_against_its_earlier_dtd(tmp_path):
    earlier = html2xml.convert(PAGE, shape="cells", apply_scale=True, doctype="none")
    assert earlier.count("<?scale-applied?>") == 1
    html2xml.infer_schema(earlier.replace("<?scale-applied?>", "").encode(), tmp_path / "a.dtd")
    assert html2xml.validate(earlier.encode(), tmp_path / "a.dtd") == []
