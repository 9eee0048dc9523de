"""What the page shows, as JSON. The server answers with it, and an export holds it."""

from functools import lru_cache
from threading import Lock

from html2xml.api.options import SHAPES, OutputOptions
from html2xml.api.writing import xsd_for
from html2xml.model.errors import UsageError
from html2xml.model.table import Table
from html2xml.viewer.choice import Choice, command_line
from html2xml.viewer.grid_view import Json, claim_json, grid_view
from html2xml.viewer.paging import MOST_COLUMNS, page_count, page_of, rows_per_page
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
            "given": Choice.given(0, session.options)._asdict(),
            "show_skipped": not session.document or any(t.skipped for t in session.document),
            "tables": [_summary(t) | {"text": _searched_text(t)} for t in session.listed.values()],
        }

    def table(self, choice: Choice, page_number: int) -> Json:
        table = self.session.table_with_grid(choice)
        page = page_of(table, page_number)
        source, options = self.session.document.source, choice.applied_to(self.session.options)
        return {
            **_summary(table),
            "commands": {s: command_line("convert", source, options, s) for s in SHAPES},
            "notes": table.notes,
            "claims": [claim_json(c) for c in table.evidence if c.target.part == "table" and c.won],
            "page": page.number,
            "pages": page_count(table),
            "rows_per_page": rows_per_page(table),
            "source_rows": len(table.grid.rows),
            "hidden_columns": max(0, table.grid.width - MOST_COLUMNS),
            "grid": grid_view(table, page),
            "tree": tree_view(table, page),
        }

    def xml(self, choice: Choice, page_number: int) -> Json:
        page = page_of(self.session.table_with_grid(choice), page_number)
        with self._xml_lock:
            return self._xml_view(choice).json(page)

    def download(self, choice: Choice, kind: str) -> bytes:
        """`kind` is xml, dtd, xsd or csv."""
        if kind not in ("xml", "dtd", "xsd", "csv"):
            raise UsageError(f"no download {kind!r}", "use xml, dtd, xsd or csv")
        output = OutputOptions(to="csv") if kind == "csv" else OutputOptions(choice.shape)
        options = choice.applied_to(self.session.options)
        data = self.session.rendered([self.session.table(choice)], options, output)
        if kind == "dtd":
            return data.partition(b" [\n")[2].partition(b"\n]>\n")[0] + b"\n"
        return xsd_for(data)[0].encode() if kind == "xsd" else data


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
    }


def _searched_text(table: Table) -> str:
    texts: dict[str, None] = {}
    length = 0
    for cell in (cell for row in table.grid.rows for cell in row):
        if cell.text and cell.text not in texts:
            texts[cell.text] = None
            if (length := length + len(cell.text) + 1) > _MOST_SEARCHED_TEXT:
                break
    return " ".join(texts)[:_MOST_SEARCHED_TEXT]
