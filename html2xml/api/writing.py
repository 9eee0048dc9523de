"""Tables to the bytes of one result, with the DTD and XSD that go with it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import IO, NamedTuple

from html2xml.api.doctype import dtd_place, external_doctype, internal_doctype, signature
from html2xml.api.files import replacing
from html2xml.api.options import OutputOptions
from html2xml.api.spool import Spool
from html2xml.model.limits import Limits
from html2xml.model.options import ReadOptions
from html2xml.model.table import Table
from html2xml.output.size import least_size
from html2xml.output.xml import DECLARATION, InputWarning, XmlWriter

_PIECE = 1 << 18


class Contents(NamedTuple):
    """What one result holds. It is gone through once."""

    items: Iterable[Table | InputWarning]
    alone: bool = False
    """There is one table, and the options or the markup made sure of it."""
    several_inputs: bool = False


def write_contents(
    contents: Contents,
    options: ReadOptions,
    output: OutputOptions,
    file: IO[bytes],
    path: Path | None = None,
) -> list[str]:
    """Write to `file`, which will be found at `path` unless it is a stream. Gives the warnings."""
    meter = _Meter(options.limits)
    if output.to in ("jsonl", "csv"):
        items = meter.foreseen(contents.items, output.to)
        meter.copy(_lines(items, output.to), file)
        return []
    # The DTD comes first in the file but is known last, so the body waits in a spool.
    with closing(Spool()) as body, ExitStack() as side_files:
        writer = _write_body(contents, options, output, meter, body)
        prolog, warnings = _prolog(writer, output, path, side_files)
        if output.xsd:
            warnings += _write_xsd(body, side_files.enter_context(replacing(output.xsd)))
        if output.xslt:
            from html2xml.api.transforms import apply_stylesheet

            result = apply_stylesheet(
                body.read(),
                output.xslt,
                dict(output.params),
                allow_files=output.allow_files,
                warn=warnings.append,
            )
            options.limits.check("max_output_bytes", len(result))
            file.write(result)
        else:
            meter.copy([prolog], file)
            for piece in body.pieces():
                file.write(piece)
        file.flush()
    return warnings


class _Meter:
    """Holds the output to its limit: by an estimate before each table, then byte by byte."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._written = 0
        self._source = ""

    def foreseen(
        self, items: Iterable[Table | InputWarning], form: str
    ) -> Iterator[Table | InputWarning]:
        for item in items:
            self._source = item.source
            if isinstance(item, Table):
                self._check(self._written + least_size(item, form))
            yield item

    def copy(self, texts: Iterable[str], file: IO[bytes] | Spool) -> None:
        waiting, length = [], 0
        for text in texts:
            waiting.append(text)
            if (length := length + len(text)) > _PIECE:
                self._write(waiting, file)
                waiting, length = [], 0
        self._write(waiting, file)

    def _write(self, texts: Sequence[str], file: IO[bytes] | Spool) -> None:
        data = "".join(texts).encode(errors="replace")
        self._written += len(data)
        self._check(self._written)
        file.write(data)

    def _check(self, size: int) -> None:
        self._limits.check("max_output_bytes", size, self._source)


def _lines(items: Iterable[Table | InputWarning], to: str) -> Iterator[str]:
    from html2xml.output.lines import CSV_HEADER, table_csv_lines, table_json_lines

    if to == "csv":
        yield CSV_HEADER
    for item in items:
        if isinstance(item, Table):
            yield from table_csv_lines(item) if to == "csv" else table_json_lines(item)


def _write_body(
    contents: Contents, options: ReadOptions, output: OutputOptions, meter: _Meter, body: Spool
) -> XmlWriter:
    shape = output.shape or "tree"
    writer = XmlWriter(shape, typed=options.typed, with_source=contents.several_inputs)
    items = meter.foreseen(contents.items, shape)
    if contents.alone and shape == "tree" and not output.root:
        [table] = (item for item in items if isinstance(item, Table))
        meter.copy(writer.bare(table), body)
    else:
        meter.copy(writer.wrapped(items, output.root), body)
    return writer


def _prolog(
    writer: XmlWriter, output: OutputOptions, path: Path | None, side_files: ExitStack
) -> tuple[str, list[str]]:
    """The declaration and the DOCTYPE, and any warning. The DTD's file is written on the way."""
    from html2xml.schema.dtd import dtd_from_forms

    if output.xslt:
        output = output._replace(doctype="none")
    dtd_file, warning = dtd_place(output, path, writer.root)
    warnings = [warning] if warning else []
    needed = dtd_file or output.doctype != "none"
    declarations = dtd_from_forms(writer.forms()) if needed else ""
    if dtd_file:
        file = side_files.enter_context(replacing(dtd_file))
        file.write((signature(path) + declarations).encode())
    if output.doctype == "none":
        return DECLARATION, warnings
    if dtd_file and output.doctype != "internal":
        return DECLARATION + external_doctype(writer.root, dtd_file, path), warnings
    return DECLARATION + internal_doctype(writer.root, declarations), warnings


def _write_xsd(body: Spool, file: IO[bytes]) -> Sequence[str]:
    from html2xml.api.schemas import xsd_for

    inferred = xsd_for(body.read())
    file.write(inferred.text.encode())
    return inferred.warnings
