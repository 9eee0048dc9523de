"""Tables to one result: joins `output` with the schema and query stages that XML needs."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from io import BytesIO
from os import PathLike, fspath
from pathlib import Path
from typing import IO

from html2xml.model.options import ReadOptions
from html2xml.output.files import Drafts, FilePath, explaining, is_stream
from html2xml.output.formats import FORMATS, write_result
from html2xml.output.request import EACH_TABLE, Contents, OutputOptions, WriteRequest, XmlServices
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
    with Drafts() as drafts:
        request = WriteRequest(contents, options, output, BytesIO(), None, drafts, services)
        if not isinstance(target, str | PathLike) or EACH_TABLE not in fspath(target):
            return _write(request, target, copy)
        from html2xml.output.table_names import table_paths

        warnings = []
        for table, path in table_paths(contents, fspath(target)):
            with explaining(path):
                Path(path).parent.mkdir(parents=True, exist_ok=True)
            warnings += _write(request._replace(contents=Contents([table], alone=True)), path)
        return warnings


def _write(
    request: WriteRequest, target: FilePath | IO[bytes], copy: BytesIO | None = None
) -> list[str]:
    opened: AbstractContextManager[IO[bytes]]
    if isinstance(target, str | PathLike):
        request = request._replace(path=None if is_stream(target) else Path(target))
        if request.path and FORMATS[request.output.to or "xml"].updates_in_place:
            return write_result(request)
        opened = request.drafts.open(target)
    else:
        opened = nullcontext(target)
    if request.output.xslt:  # It may run for ever, so no draft is open meanwhile.
        copy = copy or BytesIO()
    warnings = write_result(request._replace(file=copy)) if copy else []
    with opened as file:
        if copy:
            file.write(copy.getbuffer())
        else:
            warnings = write_result(request._replace(file=file))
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
