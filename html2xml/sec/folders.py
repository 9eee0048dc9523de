"""The filings in a folder."""

import os
import re
from pathlib import Path

from html2xml.model.errors import InputError

FILING_NAME = re.compile(r"[^.].*\.(?:x?html?|txt|nc|sgml?)(?:\.gz)?", re.IGNORECASE | re.DOTALL)


def filings_in(source: str | os.PathLike[str]) -> list[str]:
    """A folder's filings at any depth, in order of name. Any other input stands for itself."""
    source = os.fspath(source)
    if source == "-" or not os.path.isdir(source):  # noqa: PTH112 (Path.is_dir raises on a URL)
        return [source]
    paths: list[Path] = []
    errors: list[OSError] = []
    for folder, subfolders, names in os.walk(source, onerror=errors.append):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        paths += [Path(folder, name) for name in names if FILING_NAME.fullmatch(name)]
    # A folder that cannot be listed fails in its turn, like a file that cannot be read.
    paths += [Path(error.filename) for error in errors]
    if not paths:
        cause = "the folder has no .htm, .html, .txt or .nc files"
        raise InputError(cause, "name the filings, or download some with `sec fetch`", source)
    return [str(path) for path in sorted(paths)]
