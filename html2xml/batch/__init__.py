"""A folder of inputs to a folder of results, on this machine's cores or on a Dask cluster."""

from html2xml.batch.library import convert_folder
from html2xml.batch.plan import Tally
from html2xml.batch.record import Record

__all__ = ["Record", "Tally", "convert_folder"]
