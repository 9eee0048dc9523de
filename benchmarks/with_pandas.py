"""What a pandas user runs in place of `html2xml convert`: `with_pandas.py IN OUT`.

lxml is the fastest parser that pandas offers, for reading and for writing.
"""

import re
import sys
from pathlib import Path

import pandas


def legal_names(labels):
    """`to_xml` refuses names with spaces or a leading digit, and drops repeated ones."""
    return [f"c{n}_" + re.sub(r"[^A-Za-z0-9]+", "_", str(label)) for n, label in enumerate(labels)]


def to_csv(source, out):
    [frame] = pandas.read_html(source, flavor="lxml")
    frame.to_csv(out, index=False)


def to_xml(source, out):
    with Path(out).open("w", encoding="utf-8") as file:
        file.write("<tables>\n")
        for frame in pandas.read_html(source, flavor="lxml"):
            frame.columns = legal_names(frame.columns)
            file.write(frame.to_xml(index=False, xml_declaration=False, parser="lxml"))
        file.write("</tables>\n")


if __name__ == "__main__":
    (to_csv if sys.argv[2].endswith(".csv") else to_xml)(*sys.argv[1:])
