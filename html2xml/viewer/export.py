"""`view --export`: the page with every answer that it will need already inside it."""

from collections.abc import Iterator
from typing import IO

from html2xml.api.options import SHAPES
from html2xml.viewer.page import shell
from html2xml.viewer.paging import Paging
from html2xml.viewer.session import Session
from html2xml.viewer.views import Views

MOST_PAGES = 20
"""Of one table. A browser reads the whole file before it shows any of it."""


def export(session: Session, file: IO[bytes]) -> list[str]:
    """Write the report, and give a warning for each table that it holds only the start of."""
    pagings = {number: Paging(session.table(session.given(number))) for number in session.listed}
    written = 0
    for piece in shell(served=False).around(_data(Views(session), pagings)):
        written += len(piece)
        session.options.limits.check("max_output_bytes", written, session.document.source)
        file.write(piece)
    return [
        f"table {number}: the report holds the first {MOST_PAGES * paging.rows_per_page:,}"
        f" of its {paging.row_count:,} rows; `html2xml view` without --export shows them all"
        for number, paging in pagings.items()
        if paging.page_count > MOST_PAGES
    ]


def _data(views: Views, pagings: dict[int, Paging]) -> Iterator[tuple[str, object]]:
    yield "index", views.index() | {"exported_pages": MOST_PAGES}
    yield "skipped", views.skipped()
    for number, paging in pagings.items():
        given = views.session.given(number)
        pages = range(min(paging.page_count, MOST_PAGES))
        yield from ((f"table-{number}-{page}", views.table(given, page)) for page in pages)
        for shape in SHAPES:
            choice = given._replace(shape=shape)
            shown = [views.xml(choice, page) for page in pages]
            yield from ((f"xml-{number}-{page}-{shape}", shown[page]) for page in pages)
            if paging.page_count <= MOST_PAGES:
                yield f"xml-{number}-rest-{shape}", views.xml_beside(choice, shown)
