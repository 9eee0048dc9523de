"""The format `xml`: the tables in one shape, with the DTD and XSD that go with them."""

from collections.abc import Sequence
from functools import partial
from io import BytesIO
from typing import IO

from html2xml.model.table import Table
from html2xml.output.doctype import dtd_place, external_doctype, internal_doctype, signature
from html2xml.output.request import WriteRequest
from html2xml.output.size import Meter, least_xml_size
from html2xml.output.xml import DECLARATION, XmlWriter

_CHUNK = 1 << 20


def write(request: WriteRequest) -> list[str]:
    output, services, limits = request.output, request.services, request.options.limits
    meter = Meter(limits)
    # The DTD comes first in the file but is known last, so the body waits. That of one input is
    # small beside its tables, which are in memory too.
    with request.drafts.scratch_file() if request.contents.several_inputs else BytesIO() as body:
        writer = _write_body(request, meter, body)
        result: bytes | None = None
        messages: Sequence[str] = ()
        if output.xslt:
            body.seek(0)
            result, messages = services.transformed(body.read(), output)
            limits.check("max_output_bytes", len(result))
        prolog, warnings = _prolog(request, writer)
        if output.xsd:
            body.seek(0)
            xsd, remarks = services.xsd_of(body.read())
            request.drafts.write(output.xsd, xsd)
            warnings += remarks
        if result is None:
            meter.copy([prolog], request.file)
            body.seek(0)
            request.file.writelines(iter(partial(body.read, _CHUNK), b""))
        else:
            request.file.write(result)
    return [*warnings, *messages]


def _write_body(request: WriteRequest, meter: Meter, body: IO[bytes]) -> XmlWriter:
    contents, root = request.contents, request.output.root
    shape = request.output.shape or "tree"
    writer = XmlWriter(shape, request.options, with_source=contents.several_inputs)
    items = meter.foreseen(contents.items, partial(least_xml_size, shape=shape))
    if contents.alone and shape == "tree" and not root:
        [table] = (item for item in items if isinstance(item, Table))
        meter.copy(writer.bare(table), body)
    else:
        meter.copy(writer.wrapped(items, root), body)
    return writer


def _prolog(request: WriteRequest, writer: XmlWriter) -> tuple[str, list[str]]:
    """The declaration and the DOCTYPE, and any warning. The DTD's file is written on the way."""
    output, path = request.output, request.path
    if output.xslt:
        output = output._replace(doctype="none")
    dtd_file, warning = dtd_place(output, path, writer.root)
    warnings = [warning] if warning else []
    needed = dtd_file or output.doctype != "none"
    declarations = request.services.dtd_of(writer.forms()) if needed else ""
    if dtd_file:
        request.drafts.write(dtd_file, signature(path) + declarations)
    if output.doctype == "none":
        return DECLARATION, warnings
    if dtd_file and output.doctype != "internal":
        return DECLARATION + external_doctype(writer.root, dtd_file, path), warnings
    return DECLARATION + internal_doctype(writer.root, declarations), warnings
