"""`view --export`: the page with every answer that it will need already inside it."""

from collections.abc import Iterator
from typing import IO

from html2xml.api.options import SHAPES
from html2xml.viewer.choice import Choice
from html2xml.viewer.page import shell
from html2xml.viewer.paging import page_count, rows_per_page
from html2xml.viewer.session import Session
from html2xml.viewer.views import Views

MOST_PAGES = 20
"""Of one table. A browser reads the whole file before it shows any of it."""


def export(session: Session, file: IO[bytes]) -> list[str]:
    """Write the report, and give a warning for each table that it holds only the start of."""
    written = 0
    for piece in shell(served=False).around(_data(Views(session))):
        written += len(piece)
        session.options.limits.check("max_output_bytes", written, session.document.source)
        file.write(piece)
    tables = (session.table_with_grid(Choice.given(n, session.options)) for n in session.listed)
    return [
        f"table {table.number}: the report holds the first {MOST_PAGES * rows_per_page(table):,}"
        f" of its {len(table.grid.rows):,} rows; `html2xml view` without --export shows them all"
        for table in tables
        if page_count(table) > MOST_PAGES
    ]


def _data(views: Views) -> Iterator[tuple[str, object]]:
    session = views.session
    yield "index", views.index() | {"exported_pages": MOST_PAGES}
    for number in session.listed:
        choice = Choice.given(number, session.options)
        pages = range(min(page_count(session.table_with_grid(choice)), MOST_PAGES))
        yield from ((f"table-{number}-{page}", views.table(choice, page)) for page in pages)
        for shape in SHAPES:
            for page in pages:
                yield f"xml-{number}-{page}-{shape}", views.xml(choice._replace(shape=shape), page)
