"""Tables to one result: joins `output` with the schema and query stages that XML needs."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import IO

from html2xml.model.options import ReadOptions
from html2xml.output.files import Drafts, FilePath, is_stream
from html2xml.output.formats import write_result
from html2xml.output.request import Contents, OutputOptions, WriteRequest, XmlServices
from html2xml.schema.dtd import dtd_from_forms
from html2xml.values.missing import missing_mark

_OUR_XML = "the converted XML"


def write_contents(
    contents: Contents,
    options: ReadOptions,
    output: OutputOptions,
    target: FilePath | IO[bytes],
    copy: BytesIO | None = None,
) -> list[str]:
    """Write to a path or an open file, and give the warnings. `copy` gets the same bytes."""
    services = XmlServices(dtd_from_forms, xsd_for, _transformed)
    if output.xslt:  # It may run for ever, so no draft is open meanwhile.
        copy = copy or BytesIO()
    with Drafts() as drafts:
        opened: AbstractContextManager[IO[bytes]]
        if isinstance(target, str | PathLike):
            opened, path = drafts.open(target), None if is_stream(target) else Path(target)
        else:
            opened, path = nullcontext(target), None

        def write_to(file: IO[bytes]) -> list[str]:
            return write_result(
                WriteRequest(contents, options, output, file, path, drafts, services)
            )

        warnings = write_to(copy) if copy else []
        with opened as file:
            if copy:
                file.write(copy.getbuffer())
            else:
                warnings = write_to(file)
            file.flush()
    return warnings


def xsd_for(xml: bytes) -> tuple[str, Sequence[str]]:
    """The XSD of a document that we wrote, and the warnings."""
    from html2xml.schema.inference import infer_xsd
    from html2xml.xmlio.parser import parse

    inferred = infer_xsd([parse(xml, _OUR_XML)], lambda text: missing_mark(text) is not None)
    return inferred.text, inferred.warnings


def _transformed(xml: bytes, output: OutputOptions) -> tuple[bytes, Sequence[str]]:
    from html2xml.query.stylesheets import find_stylesheet
    from html2xml.query.xslt import run_xslt
    from html2xml.xmlio.parser import parse

    sheet, tree = find_stylesheet(output.xslt or ""), parse(xml, _OUR_XML)
    result = run_xslt(sheet, tree, dict(output.params), allow_files=output.allow_files)
    return result.data, result.messages
