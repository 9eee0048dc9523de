from tests.structure.support import html, read_all

PROSE = "<p>We make kettles and record each sale when the shop takes delivery of them.</p>"
BREAK = '<hr style="page-break-after:always">'


def scales(table):
    return [cell.scale for cell in table.cells()]


def values(table):
    return [value for row in table.rows for value in row.values if value]


def doubts(table):
    return {value.text: value.doubts for value in values(table) if value.doubts}


def page(*parts, **options):
    """The tables of a page whose parts are markup, or drawings of tables."""
    markup = "".join(part if part.startswith("<") else html(part) for part in parts)
    return [table for table in read_all(markup, **options) if not table.skipped]


def report(statement="(in millions)"):
    """Enough tables of money to show a document's habits."""
    return "".join(
        PROSE + html(f"{statement} | 2031\n{label} | ${figure:,}\nOther {label} | 70")
        for label, figure in (("sales", 9100), ("costs", 7200), ("assets", 8300))
    )
