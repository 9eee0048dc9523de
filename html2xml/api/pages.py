"""One parsed page to its tables: structure, then meaning."""

from html2xml.languages.wording import reading_in
from html2xml.meaning.document import interpreted
from html2xml.model.grid import Page, Prose
from html2xml.model.options import ReadOptions
from html2xml.model.table import Table
from html2xml.structure.page import arranged, printed_tables
from html2xml.values.page import conventions_of


def read_page(page: Page, options: ReadOptions, source: str) -> list[Prose | Table]:
    """The page's prose and all its tables, in reading order."""
    conventions = conventions_of(page, options)
    with reading_in(conventions.languages):
        tables = printed_tables(page, options, source, conventions)
        return arranged(page, interpreted(page, tables, options), options, conventions)
