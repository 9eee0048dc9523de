"""The libraries that only some users install."""

from importlib import import_module
from typing import Any

from html2xml.model.errors import UsageError

_EXTRAS = {"pandas": "pandas", "pyarrow": "arrow"}


class _MissingExtraError(UsageError, ImportError):
    """Callers may look for either."""


def imported(library: str, user: str) -> Any:
    """The library, or an error that says what `user` needs."""
    try:
        return import_module(library)
    except ImportError as error:
        cause = f"{user} needs {library}, which is the extra html2xml[{_EXTRAS[library]}]"
        raise _MissingExtraError(cause, f"run `pip install {library}`") from error
