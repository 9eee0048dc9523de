"""Tables drawn as text, so that a test shows its grid.

`|` parts cells. `#` starts a th, `*` a bold cell, `_` one ruled below, `~` a centred one, and each
`>` indents a step. A cell of `<` continues the one on its left, and `^` the one above.
"""

import re

from html2xml.api.pages import read_page
from html2xml.markup.page import parse
from html2xml.model.options import ReadOptions
from html2xml.model.table import Table

STYLES = {"*": "font-weight:bold", "_": "border-bottom:1px solid", "~": "text-align:center"}


def html(drawing, attributes=""):
    rows = [[cell.strip() for cell in line.split("|")] for line in drawing.strip("\n").splitlines()]
    rows = [row for row in rows if row != [""]]
    lines = ["".join(_cell(rows, y, x) for x in range(len(row))) for y, row in enumerate(rows)]
    return f"<table {attributes}>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def _cell(rows, y, x):
    if rows[y][x] in ("<", "^"):
        return ""
    signs, text = re.match(r"([#*_~>]*)(.*)", rows[y][x]).groups()
    colspan = 1 + _run(rows[y][x + 1 :], "<")
    rowspan = 1 + _run([row[x] if x < len(row) else "" for row in rows[y + 1 :]], "^")
    style = [STYLES[sign] for sign in signs if sign in STYLES]
    style.append(f"padding-left:{signs.count('>')}em")
    tag = "th" if "#" in signs else "td"
    return f'<{tag} colspan={colspan} rowspan={rowspan} style="{";".join(style)}">{text}</{tag}>'


def _run(cells, sign):
    return next((index for index, cell in enumerate(cells) if cell != sign), len(cells))


def read_all(markup, **options):
    blocks = read_page(parse(markup), ReadOptions(**options), "page.html")
    return [block for block in blocks if isinstance(block, Table)]


def read(drawing, above="", below="", **options):
    """The first table of a drawing, or of markup."""
    markup = drawing if "<table" in drawing else html(drawing)
    return read_all(above + markup + below, **options)[0]


def addressed(table):
    """Each value as (row path, column path, text), the paths joined by ` > `."""
    return [(" > ".join(c.row_path), " > ".join(c.column_path), c.text) for c in table.cells()]


def row_paths(table):
    return [" > ".join(row.path) for row in table.rows if not row.section]


def column_paths(table):
    return [" > ".join(column.path) for column in table.columns]


def fired(drawing, rule, **options):
    """The targets that a rule decided."""
    tables = read_all(drawing if "<table" in drawing else html(drawing), **options)
    evidence = [claim for table in tables for claim in table.evidence]
    return [str(claim.target) for claim in evidence if claim.rule == rule and claim.won]
