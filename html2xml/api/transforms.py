"""XSLT on a page or on XML, for users and for the commands."""

from os import fspath
from typing import Unpack

from html2xml.api.notices import Warn, issue
from html2xml.api.options import OutputOptions, ReadKeywords, Shape, checked_output, options_from
from html2xml.api.xml_input import xml_of
from html2xml.model.files_read import one_run
from html2xml.model.options import ReadOptions
from html2xml.output.files import FilePath, refuse_overwriting, replacing
from html2xml.query.inputs import Parameters
from html2xml.query.stylesheets import find_stylesheet
from html2xml.query.xslt import Transformed, run_xslt
from html2xml.source.inputs import paths_among
from html2xml.source.load import Source


@one_run()
def transform(
    source: Source,
    xslt: FilePath,
    output: FilePath | None = None,
    *,
    params: Parameters | None = None,
    shape: Shape | None = None,
    root: str | None = None,
    allow_files: bool = False,
    **options: Unpack[ReadKeywords],
) -> str:
    """What a stylesheet, bundled or a file, makes of a page or of XML.

    With `output` it is also written to that file, in the encoding that the stylesheet names.
    """
    if output is not None:
        refuse_overwriting(output, paths_among([source, xslt]))
    notices: list[str] = []
    writing = OutputOptions(shape, xslt=fspath(xslt), root=root, allow_files=allow_files)
    result = transformed(source, options_from(options), writing, params, notices.append)
    if output is not None:
        with replacing(output) as file:
            file.write(result.data)
    issue(notices, stacklevel=3)
    return result.text


def transformed(
    source: Source,
    options: ReadOptions,
    output: OutputOptions,
    params: Parameters | None,
    warn: Warn,
) -> Transformed:
    """A page is converted in the shape that `output` names, or that its stylesheet implies."""
    output = checked_output(output)
    sheet = find_stylesheet(output.xslt or "")
    xml = xml_of(source, options, output.shape or "tree", output.root)
    for line in xml.notices:
        warn(line)
    result = run_xslt(sheet, xml.tree, params, allow_files=output.allow_files)
    options.limits.check("max_output_bytes", len(result.data))
    for message in result.messages:
        warn(message)
    return result
