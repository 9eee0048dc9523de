"""Samples in, one schema out."""

from collections.abc import Callable, Iterable

from lxml import etree

from html2xml.schema.declaration import Outline
from html2xml.schema.dtd import write_dtd
from html2xml.schema.inferred import Inferred
from html2xml.schema.outlines import written_outlines
from html2xml.schema.survey import Survey
from html2xml.schema.xsd import write_xsd


def infer_dtd(samples: Iterable[etree._ElementTree]) -> Inferred:
    """A DTD that every sample is valid against. One sample is held at a time."""
    outlines: dict[str, dict[Outline, None]] = {}
    for sample in samples:
        for name, outline in written_outlines(sample):
            outlines.setdefault(name, {})[outline] = None
    text, warnings = write_dtd(outlines)
    return Inferred(text, tuple(warnings))


def infer_xsd(
    samples: Iterable[etree._ElementTree],
    is_missing: Callable[[str], bool],
    stem: str = "schema",
    require_values: bool = False,
) -> Inferred:
    """An XSD that every sample is valid against. The names of its imports start with `stem`.

    With `require_values`, the figures of a record must be written as those of the samples are.
    """
    survey = Survey(is_missing, require_values)
    prefixes: dict[str, str] = {}
    for sample in samples:
        survey.add(sample)
        for _, (prefix, namespace) in etree.iterwalk(sample.getroot(), events=("start-ns",)):
            if prefix:
                prefixes.setdefault(namespace, prefix)
    survey.finish()
    text, imports, warnings = write_xsd(survey, prefixes, stem)
    return Inferred(text, tuple(warnings), imports)
