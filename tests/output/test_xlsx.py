"""Workbooks, read back by openpyxl."""

import io
from dataclasses import replace
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given, settings

import html2xml
from html2xml.api.conversion import render
from html2xml.api.document import Document
from html2xml.api.options import OutputOptions
from html2xml.model.options import ReadOptions
from html2xml.model.table import Note
from html2xml.output.excel_numbers import NumberFormat
from html2xml.output.workbook import MOST_COLUMNS, MOST_ROWS, workbook
from tests.output.support import page, row, table, tables, value


def book_of(*sources, wide=False):
    document = Document(sources, "", [], {}, ())
    data = render([document], ReadOptions(), OutputOptions(to="xlsx", wide=wide))
    return openpyxl.load_workbook(io.BytesIO(data))


def cells_of(sheet):
    return {cell.value: cell for cells in sheet.iter_rows() for cell in cells}


def test_a_sheet_looks_like_the_page_and_holds_the_amounts(examples):
    sheet = book_of(*html2xml.read(examples / "results.html", table=2))["Results"]
    assert [[each for each in line if each] for line in sheet.values if any(line)] == [
        ["Results"],
        ["(In thousands)"],
        ["Figures are shown as printed; each cell holds the full amount."],
        ["2024", "2023"],
        ["Sales"],
        ["Flour", 1_250_000, 1_100_000],
        ["Feed", 310_000, "n/a"],
        ["Total sales", 1_560_000, 1_100_000],
        ["Net result", -42_000, 87_000],
        ["(1) Sold since March 2024."],
    ]
    cells = cells_of(sheet)
    assert sheet.freeze_panes == "B6"
    assert [cells[text].alignment.indent for text in ("Sales", "Flour")] == [0, 1]
    assert [cells[amount].font.bold for amount in (1_250_000, 1_560_000)] == [False, True]
    assert cells[-42_000].number_format == '"$"#,##0,_);"$"(#,##0,)'
    assert cells["Feed"].comment.text == "(1) Sold since March 2024."
    assert cells["Feed"].number_format.endswith('@" (1)"')


def test_headings_are_merged_across_and_down(examples):
    sheet = book_of(*html2xml.read(examples / "flies.html")).active
    merged = {each.start_cell.value: each.coord for each in sheet.merged_cells.ranges}
    assert (merged["Average"], merged["Red eyes"]) == ("B3:C3", "D3:D4")


@pytest.mark.parametrize(
    ("text", "held", "positive_format"),
    [
        ("40.5%", 0.405, "#,##0.0%_)"),
        ("1.2B", 1_200_000_000, '#,##0.0,,,"B"_)'),
        ("3.5亿", 350_000_000, "#,##0_)"),
        ("1998", 1998, "0_)"),
        ("€1,998.50", 1998.5, '"€"#,##0.00_)'),
        ("March 5, 2024", datetime(2024, 3, 5), "mmm d, yyyy"),
        ("2024-03-18 00:15", datetime(2024, 3, 18, 0, 15), "yyyy-mm-dd hh:mm"),
        ("March 5, 1850", "1850-03-05", "General"),
        ("54.2 ± 8.1", "54.2 ± 8.1", "General"),
    ],
)
def test_a_value_is_real_and_shown_as_printed(text, held, positive_format):
    [source] = html2xml.read_string(page("Row|X", f"a|{text}", f"b|{text}"))
    assert cells_of(book_of(source).active)[held].number_format.split(";")[0] == positive_format


def test_a_scale_that_excel_cannot_show_is_shown_in_full_and_said_so():
    source = table(["X"], row("r", value("12", scale=7)), notes=(Note("", "(in crores)"),))
    cells = cells_of(book_of(source).active)
    assert cells[120_000_000].number_format.startswith("#,##0_)")
    assert "Amounts are shown in full." in cells


def test_a_parent_with_no_row_of_its_own_gets_one():
    rows = [row("2023 > a", "1"), row("2023 > b", "2"), row("2024 > a", "3"), row("a > c", "4")]
    labels = [cell.value for cell in book_of(table(["X"], row("a", "0"), *rows)).active["A"]]
    assert labels[3:] == ["a", "2023", "a", "b", "2024", "a", "c"]


@pytest.mark.parametrize("wide", [False, True])
def test_a_doubted_cell_is_marked(wide):
    source = table(["X"], row("a", value("5", doubts=("sign",))), row("b", "6"))
    cells = cells_of(book_of(source, wide=wide).active)
    assert "sign" in cells[5].comment.text
    assert (cells[5].fill.fill_type, cells[6].fill.fill_type) == ("solid", None)


def test_a_sheet_has_its_table_s_warning(examples):
    [rainfall] = html2xml.read(examples / "rainfall.html")
    assert f"Warning: {rainfall.warnings[0]}" in cells_of(book_of(rainfall).active)


@pytest.mark.parametrize("wide", [False, True])
@pytest.mark.parametrize("text", ["=1+1", "{=A1}", "<r>&</r>", "http://x.test/", "+1 555 0100"])
def test_text_stays_text(text, wide):
    source = table([text], row(text, text), title=text, notes=(Note("", text),))
    for sheet in book_of(source, source, wide=wide).worksheets[1:]:
        found = [cell for cells in sheet.iter_rows() for cell in cells if cell.value == text]
        assert len(found) == (3 if wide else 5)
        assert {(cell.data_type, cell.hyperlink) for cell in found} == {("s", None)}


def test_several_tables_get_contents_and_names_that_excel_allows():
    titles = ["Contents", "History", "'a/b: [c]?'", "x" * 40, "X" * 41, "TABLE", "It's"]
    sources = [table(["X"], row("r", "1"), title=title) for title in titles]
    book = book_of(*sources, replace(sources[0], name="prices"))
    names = ["Contents (2)", "History (2)", "a b c", "x" * 31, "X" * 27 + " (2)", "Table 1"]
    assert book.sheetnames == ["Contents", *names, "It's", "prices"]
    assert cells_of(book["Contents"])["It's"].hyperlink.location == "'It''s'!A1"


def test_a_column_fits_its_numbers_and_a_row_its_long_label():
    sheet = book_of(table(["X"], row("word " * 50, "123456789012345"))).active
    assert sheet.column_dimensions["B"].width > 15
    assert sheet.row_dimensions[4].height > 40


@pytest.mark.parametrize("wide", [False, True])
@pytest.mark.slow
def test_a_table_past_excel_s_limits_is_refused(wide):
    columns = list(map(str, range(MOST_COLUMNS)))
    with pytest.raises(html2xml.LimitError, match=r"t.html: .*16,385 columns.*write CSV"):
        book_of(table(columns, row("r", *columns)), wide=wide)
    with pytest.raises(html2xml.LimitError, match="32,767 characters"):
        book_of(table(["X"], row("r", "😀" * 16_384)), wide=wide)
    assert "x" * 32_767 in cells_of(book_of(table(["X"], row("r", "x" * 32_767)), wide=wide).active)


@pytest.mark.slow
def test_too_many_rows_are_refused():
    source = table(["X"], row("r", "1"))
    with pytest.raises(html2xml.LimitError, match="rows, and Excel holds 1,048,576"):
        book_of(replace(source, rows=[source.rows[0]._replace(values=[None])] * MOST_ROWS))


def test_a_cell_past_the_edge_is_not_dropped_in_silence():
    file = io.BytesIO()
    with pytest.raises(html2xml.LimitError), workbook(file) as book:
        book.sheet("a").number(MOST_ROWS, 0, "1", NumberFormat())
    assert not file.getvalue()


@settings(max_examples=30, deadline=None)
@given(tables())
def test_any_table_gives_a_sheet_with_all_its_words(source):
    found = cells_of(book_of(source).active)
    labels = {label for part in (*source.rows, *source.columns) for label in part.path}
    texts = {cell.text for cell in source.cells() if cell.type in ("text", "missing")}
    assert {text for text in labels | texts if text.isprintable()} <= found.keys()
