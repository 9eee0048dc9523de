"""Every value of an HTML table under its full header path, as XML that validates."""

from importlib import import_module
from typing import TYPE_CHECKING

from html2xml.model.errors import (
    DoubtError,
    Html2XmlError,
    InputError,
    LimitError,
    NoTableError,
    OutputError,
    QueryError,
    RecipeError,
    SchemaError,
    UsageError,
)
from html2xml.version import __version__

if TYPE_CHECKING:
    from html2xml.api.conversion import convert
    from html2xml.api.document import Document
    from html2xml.api.notices import Html2XmlWarning
    from html2xml.api.queries import select, xpath, xquery
    from html2xml.api.reading import read, read_string
    from html2xml.api.schemas import infer_schema, validate
    from html2xml.api.table import Table
    from html2xml.api.transforms import transform
    from html2xml.model.table import Cell
    from html2xml.tree.content import Node

__all__ = [
    "Cell",
    "Document",
    "DoubtError",
    "Html2XmlError",
    "Html2XmlWarning",
    "InputError",
    "LimitError",
    "NoTableError",
    "Node",
    "OutputError",
    "QueryError",
    "RecipeError",
    "SchemaError",
    "Table",
    "UsageError",
    "__version__",
    "convert",
    "infer_schema",
    "read",
    "read_string",
    "select",
    "transform",
    "validate",
    "xpath",
    "xquery",
]

# Imported on first use, so that `import html2xml` and `html2xml --help` load no parser.
_MODULES = {
    "Cell": "model.table",
    "Document": "api.document",
    "Html2XmlWarning": "api.notices",
    "Node": "tree.content",
    "Table": "api.table",
    "convert": "api.conversion",
    "infer_schema": "api.schemas",
    "read": "api.reading",
    "read_string": "api.reading",
    "select": "api.queries",
    "transform": "api.transforms",
    "validate": "api.schemas",
    "xpath": "api.queries",
    "xquery": "api.queries",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name in ("batch", "sec", "warehouse"):
            return import_module(f"html2xml.{name}")
        if name not in _MODULES:
            raise AttributeError(f"module 'html2xml' has no attribute {name!r}")
        return getattr(import_module(f"html2xml.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
