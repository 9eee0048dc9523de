"""SEC filings as records: form, company, items, people and pay, and financial statements."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from html2xml.sec.library import (
        Company,
        Filing,
        StatementValue,
        filings_in,
        read_filing,
        read_statements,
        store_filings,
        store_statements,
        write_statements,
    )

__all__ = [
    "Company",
    "Filing",
    "StatementValue",
    "filings_in",
    "read_filing",
    "read_statements",
    "store_filings",
    "store_statements",
    "write_statements",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """On first use, so that a command which needs one file of this package loads no other."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.library"), name)
