"""One parsed page to its tables: structure, then meaning."""

from html2xml.meaning.document import interpreted
from html2xml.model.grid import Page, Prose
from html2xml.model.options import ReadOptions
from html2xml.model.table import Table
from html2xml.structure.page import arranged, printed_tables


def read_page(page: Page, options: ReadOptions, source: str) -> list[Prose | Table]:
    """The page's prose and all its tables, in reading order."""
    tables = printed_tables(page, options, source)
    return arranged(page, interpreted(page, tables, options), options)
