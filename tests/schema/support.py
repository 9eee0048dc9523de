"""Checks of a schema with validators that are not ours."""

import subprocess

import xmlschema

from html2xml.schema.inference import infer_dtd, infer_xsd
from html2xml.values.missing import missing_mark
from html2xml.xmlio.parser import parse


def pattern(particle):
    """The model as a regular expression over one-letter names."""
    term = particle.term
    if not isinstance(term, str):
        term = "(" + ("|" if term.choice else "").join(map(pattern, term.members)) + ")"
    return term + ["", "?", "+", "*"][particle.optional + 2 * particle.repeated]


def trees(samples):
    return [parse(sample.encode(), "sample") for sample in samples]


def dtd_of(*samples):
    return infer_dtd(trees(samples))


def xsd_of(*samples):
    return infer_xsd(trees(samples), lambda text: missing_mark(text) is not None)


class Judge:
    """xmllint, and for an XSD xmlschema too. They must agree, and find no fault in the schema."""

    def __init__(self, xmllint, folder, inferred):
        self.xmllint, self.folder = xmllint, folder
        is_xsd = "<xs:schema" in inferred.text
        self.schema = folder / ("schema.xsd" if is_xsd else "schema.dtd")
        for name, text in {self.schema.name: inferred.text, **inferred.imports}.items():
            (folder / name).write_text(text, encoding="utf-8")
        self.xsd = xmlschema.XMLSchema10(self.schema) if is_xsd else None

    def accepts(self, xml):
        document = self.folder / "document.xml"
        document.write_text(xml, encoding="utf-8")
        flag = "--schema" if self.xsd else "--dtdvalid"
        command = [self.xmllint, "--noout", "--nonet", flag, self.schema, document]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
        assert run.returncode in (0, 3, 4), run.stderr
        if run.returncode == 0:
            assert run.stderr in ("", f"{document} validates\n")
        if self.xsd:
            assert self.xsd.is_valid(document) == (run.returncode == 0), run.stderr
        return run.returncode == 0
