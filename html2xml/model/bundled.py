"""Where the files in `schemas/` and `xslt/` are."""

from os import PathLike
from pathlib import Path
from typing import Literal

BUNDLED_SCHEMAS = ("cells", "sec", "statements")


def bundled(folder: Literal["schemas", "xslt"]) -> Path:
    """A wheel has the folder inside the package; a checkout has it beside the package."""
    package = Path(__file__).parent.parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def schema_file(name: str | PathLike[str]) -> Path:
    """A bundled name wins over a file of that name, which `./name` reaches."""
    return bundled("schemas") / f"{name}.xsd" if name in BUNDLED_SCHEMAS else Path(name)
