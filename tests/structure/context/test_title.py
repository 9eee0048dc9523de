import pytest

from tests.structure.support import html, read, read_all

BODY = "Tree | Sown\nOak | 12\nAsh | 15"
TABLE = html(BODY)


@pytest.mark.parametrize(
    ("page", "title"),
    [
        ("<h1>Page</h1>" + TABLE.replace("<tr>", "<caption>Stock</caption><tr>", 1), "Stock"),
        ("<h1>Page</h1>" + html("Stock | <\n" + BODY), "Stock"),
        (f"<h1>Page</h1><figure>{TABLE}<figcaption>Stock</figcaption></figure>", "Stock"),
        ("<h1>Page</h1>" + html(BODY, "aria-label=Stock"), "Stock"),
        ("<h2>Stock</h2><p>Some words.</p>" + TABLE, "Stock"),
        ("<p><b>Acme Inc.<br>Stock<br>June 30, 2024<br>(Unaudited)</b></p>" + TABLE, "Stock"),
        ("<p><b>Stock</b></p><p><i>Acme and Subsidiaries</i></p>" + TABLE, "Stock"),
        (
            "<center>STATEMENTS OF<br>CASH FLOWS<br>(in millions)</center>" + TABLE,
            "STATEMENTS OF CASH FLOWS",
        ),
        (html("*Item 2. | *Stock") + TABLE, "Item 2. Stock"),
        ("<p><b>Stock<br>Years ended 2024<br>Acme, Inc.</b></p>" + TABLE, "Stock"),
        ("<p>Some words.</p>" + TABLE, "TABLE"),
    ],
)
def test_title(page, title):
    assert read_all(page)[-1].title == title


def test_a_running_head_is_no_title():
    pages = "".join(f"<p>Words.</p><hr><p><b>Annual Report {n}</b></p>" for n in range(12))
    assert read(BODY, above=pages).title == "TABLE"


def test_a_permalink_is_no_part_of_the_title():
    above = '<h2>Harvest<a class="headerlink" href="#harvest">¶</a></h2>'
    assert read("Tree | Sown\nOak | 12", above=above).title == "Harvest"


@pytest.mark.parametrize("period", ["As of June 30", "Years ended June 30,", "Three months ended"])
def test_a_period_in_the_first_row_is_no_title(period):
    drawing = f"*{period} | |\n*(in millions) | *2024 | *2023\nCash | 12 | 30\nDebt | 15 | 41"
    table = read(drawing, above="<p><b>Balance sheets</b></p>")
    assert (table.title, table.notes[0].text) == ("Balance sheets", period)


@pytest.mark.parametrize(
    "lines",
    [
        "<b>Acme Inc.<br>Balance Sheets<br>(In thousands)</b></p><p><b>ASSETS</b>",
        "<b>Balance Sheets<br>As of December 31,</b>",
        "<b>Balance Sheets<br>Fiscal Years 2025, 2024, and 2023</b>",
        "<i>See accompanying notes.</i></p><p>41</p><p>Balance Sheets",
    ],
)
def test_a_statement_has_its_name(lines):
    assert read(BODY, above=f"<p>{lines}</p>").title == "Balance Sheets"


def test_assets_alone_is_a_title_and_a_reference_to_the_notes_is_none():
    assert read(BODY, above="<p><b>Assets</b></p>").title == "Assets"
    assert read(BODY, above="<p><i>See Notes to financial statements.</i></p>").title == "TABLE"


def test_a_title_in_the_corner_leaves_the_corner():
    table = read("*Statements of Income | *2024\nSales | 12", above="<p><b>Item 8</b></p>")
    assert (table.title, table.corner) == ("Statements of Income", ())


@pytest.mark.parametrize(
    "above", ["<h4>Table 1.</h4><p>Seeds sown.</p>", "<h2>Results</h2><p>Table 1. Seeds sown.</p>"]
)
def test_a_numbered_caption_is_whole(above):
    assert read(BODY, above=above).title == "Table 1. Seeds sown."


def test_the_text_of_a_frame_of_tables_is_no_title():
    inner = html("*City | *Size\nAlby | 40\nBray | 25")
    assert read_all(f"<table><tr><td><b>{inner}</b></table>")[-1].title == "TABLE"
