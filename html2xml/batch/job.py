"""What a batch is asked to do, checked once and then sent to every worker as plain data."""

import hashlib
import json
import os
import re
from pathlib import Path
from typing import Any, NamedTuple

from html2xml.api.mapping import standard_names
from html2xml.api.options import OutputOptions, settled
from html2xml.batch.inputs import is_input
from html2xml.model.errors import InputError, UsageError
from html2xml.model.options import ReadOptions
from html2xml.model.phrases import flag_of
from html2xml.sec import records
from html2xml.version import __version__

NAME = "{name}"
"""In `--dtd` and `--xsd`, the input's file name."""

_SIDE_FILE = re.compile(r"\{name\}\.[\w.-]+")
# They decide whether a file is read at all, never what its result holds.
_WITHOUT_EFFECT = {"limits", "headers", "header_env"}
_IMPLIED = {"shape": "tree", "to": "xml"}


class Request(NamedTuple):
    """The command's arguments."""

    folder: str
    out: str
    options: ReadOptions
    output: OutputOptions
    timeout: float
    """Seconds for one file; 0 is no limit."""
    sec: bool = False
    only: str | None = None
    include: tuple[str, ...] = ()


class Job(NamedTuple):
    """A request whose paths mean the same in any process."""

    request: Request
    """Its folders are as they were given, for names in results and messages."""
    inputs: Path
    outputs: Path
    suffix: str
    """What a result's name adds to its input's."""
    settings: str
    """A digest of all that decides a result, but for the input itself."""
    release: str = __version__

    def source(self, path: str) -> str:
        """An input's name as `convert` would be given it."""
        return str(Path(self.request.folder, path))


def job_for(request: Request) -> Job:
    _check_flags(request)
    options, output = request.options.anchored(), settled(request.output, None, ())
    flags = {"sec": request.sec, "only": request.only} | _given(options) | _given(output)
    suffix = f".{output.to or 'xml'}"
    if options.mapping:
        flags["mapping"] = _wordings(options.mapping)
    if options.recipe:
        mappings = (dict(entry.flags).get("mapping") for entry in options.recipe.entries)
        flags["recipe"] = options.recipe.text, [_wordings(path) for path in mappings if path]
    if output.xslt:
        from html2xml.batch.stylesheet import survey

        place, suffix, flags["xslt"] = survey(output.xslt)
        output = output._replace(xslt=place)
    digest = hashlib.sha256(json.dumps([__version__, flags], sort_keys=True).encode())
    job = Job(
        request._replace(options=options, output=output),
        Path(request.folder).absolute(),
        Path(request.out).absolute(),
        suffix,
        digest.hexdigest()[:16],
    )
    _check_folders(job)
    return job


def _wordings(mapping: str) -> list[tuple[str, str]]:
    return list(standard_names(mapping).items())


def _given(options: ReadOptions | OutputOptions) -> dict[str, Any]:
    return {
        field: value
        for field, value in options._asdict().items()
        if field not in _WITHOUT_EFFECT
        and value != options._field_defaults[field]
        and value != _IMPLIED.get(field)
    }


def _check_flags(request: Request) -> None:
    if request.only and not request.sec:
        raise UsageError("--only chooses among a filing's records", "add --sec")
    for field, value in request.output._asdict().items():
        if request.sec and value and field != "to":
            flag = flag_of(field)
            raise UsageError(f"{flag} is for tables, and --sec writes records", "drop one of them")
    if request.sec and request.output.to not in (None, *records.FORMATS):
        cause = f"--sec does not write {request.output.to}"
        raise UsageError(cause, f"use {', '.join(records.FORMATS)}")
    if request.only not in (None, *records.KINDS):
        raise UsageError(f"no --only {request.only!r}", f"use {', '.join(records.KINDS)}")
    for field in ("dtd", "xsd"):
        if (name := getattr(request.output, field)) and not _SIDE_FILE.fullmatch(name):
            raise UsageError(
                f"in a batch each result has its own --{field}",
                f"write --{field} '{NAME}.{field}', or infer one for all with `html2xml schema`",
            )


def _check_folders(job: Job) -> None:
    folder, out = job.request.folder, job.request.out
    if not folder or not os.path.lexists(folder):
        raise InputError("no such folder", "check the path", folder)
    if not job.inputs.is_dir():
        raise InputError("it is not a folder", "use `html2xml convert` for one file", folder)
    if out in ("", "-") or (job.outputs.exists() and not job.outputs.is_dir()):
        raise UsageError("-o is not a folder", "name a folder for the results", out)
    shares_folder = job.inputs.resolve().is_relative_to(job.outputs.resolve())
    if shares_folder and (job.request.include or is_input(f"page{job.suffix}")):
        cause = "the results could be taken for inputs, or overwrite them"
        raise UsageError(cause, f"give -o a folder that does not hold {folder}", out)
