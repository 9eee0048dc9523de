"""Reading a mapping or a recipe, with errors that say which of the two it is."""

import tomllib
from pathlib import Path
from typing import Any

from html2xml.model.errors import UsageError
from html2xml.model.files_read import note_read


def text_of(path: str | Path, kind: str) -> str:
    note_read(path)
    try:
        return Path(path).read_text(encoding="utf-8-sig")
    except OSError as error:
        cause = f"cannot read the {kind}: {str(error.strerror).lower()}"
        raise UsageError(cause, "check the path", str(path)) from error
    except UnicodeDecodeError as error:
        raise UsageError(f"the {kind} is not UTF-8", "save it as UTF-8", str(path)) from error


def parsed(text: str, source: str, kind: str, remedy: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise UsageError(f"the {kind} is not TOML: {error}", remedy, source) from error
