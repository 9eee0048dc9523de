"""Dated snapshots of tables in one SQLite file, as a tree and as SQL views."""

from html2xml.warehouse.library import Warehouse
from html2xml.warehouse.outcome import Outcome
from html2xml.warehouse.reports import Report

__all__ = ["Outcome", "Report", "Warehouse"]
