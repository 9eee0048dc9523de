"""Where the files in `schemas/` and `xslt/` are."""

from pathlib import Path
from typing import Literal


def bundled(folder: Literal["schemas", "xslt"]) -> Path:
    """A wheel has the folder inside the package; a checkout has it beside the package."""
    package = Path(__file__).parent.parent
    return package / folder if (package / folder).is_dir() else package.parent / folder
