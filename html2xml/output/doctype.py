"""Where the DTD goes, and the DOCTYPE that says so. A DTD that is not ours is never replaced."""

import os
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from html2xml.output.files import is_stream, same_file
from html2xml.output.request import OutputOptions


class DtdPlace(NamedTuple):
    file: Path | None = None
    warning: str | None = None


def dtd_place(output: OutputOptions, xml: Path | None, root: str) -> DtdPlace:
    """The file for the DTD, if it gets one. `xml` is None for a stream, which has no folder."""
    if output.dtd:
        file = Path(output.dtd.replace("{root}", root))
        if xml and "{root}" in output.dtd and not file.parent.parts:
            file = xml.parent / file
    elif output.doctype in ("internal", "none"):
        return DtdPlace()
    elif xml:
        file = xml.with_suffix(".dtd")
    elif output.doctype == "external":
        return DtdPlace(warning="the DTD is an internal subset; --dtd FILE or -o gives it a file")
    else:
        return DtdPlace()
    if (xml and same_file(file, xml)) or not _is_free(file, xml):
        instead = (
            "no DTD is written" if output.doctype == "none" else "the DTD is an internal subset"
        )
        cause = f"{file} was not written as this XML's DTD, so it is left alone and {instead}"
        return DtdPlace(warning=f"{cause}; --dtd FILE names another place")
    return DtdPlace(file)


def signature(xml: Path | None) -> str:
    """The first line of our DTD files. It must stay as it is: later runs recognise it."""
    name = os.fsencode(xml.name).decode(errors="replace") if xml else "standard output"
    name = "".join(c if c.isprintable() else "?" for c in name).replace("--", "%2D%2D")
    return f"<!-- The DTD of {name}, written by html2xml -->\n"


def external_doctype(root: str, dtd: Path, xml: Path | None) -> str:
    """The reference is relative to the XML file, so the two can be moved together."""
    if xml:
        dtd = Path(os.path.relpath(dtd.parent.resolve() / dtd.name, xml.parent.resolve()))
    return f'<!DOCTYPE {root} SYSTEM "{quote(os.fsencode(dtd.as_posix()))}">\n'


def internal_doctype(root: str, declarations: str) -> str:
    return f"<!DOCTYPE {root} [\n{declarations}]>\n"


def _is_free(file: Path, xml: Path | None) -> bool:
    expected = signature(xml).rstrip().encode()
    try:
        if is_stream(file):
            return True
        with file.open("rb") as old:
            return old.read(len(expected)) == expected
    except FileNotFoundError:
        return True
    except OSError:
        return False
