"""What the page shows, as JSON. The server answers with it, and an export holds it."""

from collections.abc import Iterator
from functools import lru_cache
from threading import Lock

from html2xml.api.options import SHAPES
from html2xml.meaning.doubts import REMEDIES
from html2xml.model.table import Table
from html2xml.output.listing import explanation
from html2xml.viewer.choice import Choice, command_line
from html2xml.viewer.downloads import DOWNLOADS
from html2xml.viewer.grid_view import grid_view
from html2xml.viewer.page import Json
from html2xml.viewer.paging import MOST_COLUMNS, Crossing, Paging
from html2xml.viewer.session import Session
from html2xml.viewer.tree_view import tree_view
from html2xml.viewer.xml_view import XmlView

_MOST_SEARCHED_TEXT = 20_000
"""Characters of one table's cells that the list's search looks through."""


class Views:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._xml_lock = Lock()
        self._xml_view = lru_cache(1)(lambda choice: XmlView(session, choice))

    def index(self) -> Json:
        session = self.session
        return {
            "source": session.document.source,
            "warnings": session.document.warnings,
            "show_skipped": not session.document or any(t.skipped for t in session.document),
            "tables": [
                _summary(table) | {"text": _searched_text(table), "given": self._given(number)}
                for number, table in session.listed.items()
            ],
            "doubts": REMEDIES,
            "downloads": [(kind, *each[:3]) for kind, each in DOWNLOADS.items()],
        }

    def skipped(self) -> list[Json]:
        """Skipped tables have titles only once they are converted, which is a second reading."""
        numbers = [number for number, table in self.session.listed.items() if table.skipped]
        return [_summary(self.session.table(self.session.given(number))) for number in numbers]

    def table(self, choice: Choice, page_number: int) -> Json:
        table = self.session.table(choice)
        paging = Paging(table)
        page = paging.page(page_number)
        source, options = self.session.document.source, self.session.options_for(choice)
        return {
            **_summary(table),
            "commands": {s: command_line("convert", source, options, s) for s in SHAPES},
            "notes": table.notes,
            "explanation": explanation(table.evidence)._asdict(),
            "page": page.number,
            "pages": paging.page_count,
            "rows_per_page": paging.rows_per_page,
            "source_rows": paging.row_count,
            "hidden_columns": max(0, table.grid.width - MOST_COLUMNS),
            "grid": grid_view(table, page),
            "tree": tree_view(table, page),
            "doubted_pages": sorted(
                {number for number in map(paging.page_with, _doubted(table)) if number is not None}
            ),
        }

    def xml(self, choice: Choice, page_number: int) -> Json:
        page = Paging(self.session.table(choice)).page(page_number)
        with self._xml_lock:
            return self._xml_view(choice).json(page)

    def xml_beside(self, choice: Choice, pages: list[Json]) -> list[tuple[int, list[str]]]:
        """The lines of the XML that none of these pages shows."""
        runs = (run for page in pages for run in page["runs"])
        shown = {number for first, lines in runs for number in range(first, first + len(lines))}
        with self._xml_lock:
            return self._xml_view(choice).runs_without(shown)

    def _given(self, number: int) -> Json:
        settings = self.session.given(number)._asdict()
        del settings["table"]
        return settings


def _summary(table: Table) -> Json:
    return {
        "number": table.number,
        "title": table.title,
        "kind": table.kind,
        "rows": len(table.rows),
        "columns": len(table.columns),
        "warnings": table.warnings,
        "skipped": table.skipped,
        "continues": table.continues,
        "doubts": sum(1 for _ in _doubted(table)),
    }


def _doubted(table: Table) -> Iterator[Crossing]:
    for y, row in enumerate(table.rows):
        yield from (Crossing(y, x) for x, value in enumerate(row.values) if value and value.doubts)


def _searched_text(table: Table) -> str:
    texts: dict[str, None] = {}
    length = 0
    grids = [printed.grid for printed in table.printed] or [table.grid]
    for cell in (cell for grid in grids for row in grid.rows for cell in row):
        if cell.text and cell.text not in texts:
            texts[cell.text] = None
            if (length := length + len(cell.text) + 1) > _MOST_SEARCHED_TEXT:
                break
    return " ".join(texts)[:_MOST_SEARCHED_TEXT]
