"""Errors that a user can act on. Each reads as one line: the input, the cause, the remedy."""


class Html2XmlError(Exception):
    """The base of every error that html2xml raises on purpose."""

    def __init__(self, cause: str, remedy: str = "", source: str = "") -> None:
        super().__init__(cause, remedy, source)
        self.cause = cause
        self.remedy = remedy
        self.source = source

    def __str__(self) -> str:
        line = f"{self.source}: {self.cause}" if self.source else self.cause
        line = f"{line}; {self.remedy}" if self.remedy else line
        return " ".join(line.splitlines())


class UsageError(Html2XmlError):
    """An option is wrong whatever the input. The command line exits with 2."""


class InputError(Html2XmlError):
    """An input cannot be read, or is not what the command takes."""


class NoTableError(InputError):
    """The input has no data table, or none that the options select."""


class RecipeError(InputError):
    """The input lacks a table or a column that its recipe expects, or a column has another type."""


class LimitError(InputError):
    """The input, or what it would give, is past a stated limit."""


class DoubtError(InputError):
    """Under `--strict`, the amount of some value may be wrong."""


class OutputError(Html2XmlError):
    """A result cannot be written."""


class QueryError(Html2XmlError):
    """A query or stylesheet is wrong, or failed."""


class SchemaError(Html2XmlError):
    """A DTD or XSD is wrong or cannot be found."""


class StoreError(Html2XmlError):
    """A database is not ours, is too new, or cannot be read or written."""
