"""What must hold for any table."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.structure.support import read, read_all

SEEDED = settings(derandomize=True, deadline=None, max_examples=300)

TEXTS = st.sampled_from(
    [
        *("", "", "", "{w}", "{w}", "{w} of", "{w}:", "Total {w}", "<b>{w}</b>", "&nbsp;&nbsp;{w}"),
        *(
            "{n}",
            "{n}",
            "{n}",
            "${n}",
            "({n}",
            ")",
            "$",
            "%",
            "—",
            "2024",
            "(a)",
            "(1)",
            "{w}: {n}",
        ),
        *("{w}<sup>1</sup>", "<sup>2</sup>", "(in millions)", "Balance at June 30, 2024", "pts"),
        *("<table><td>{w}</table>", "<a href=#note>{w}</a>", "<input>", "----", "Source: {w}"),
    ]
)
SPANS = st.sampled_from([1, 1, 1, 1, 1, 1, 2, 3, 0])
CELLS = st.tuples(st.sampled_from(["td", "td", "td", "th"]), SPANS, SPANS, TEXTS)
SOUPS = st.lists(st.lists(CELLS, max_size=6), max_size=8)
OVERRIDES = st.fixed_dictionaries(
    {},
    optional={
        "header_rows": st.integers(0, 4),
        "row_headers": st.integers(0, 4),
        "transpose": st.booleans(),
        "apply_scale": st.booleans(),
    },
)


def soup(rows):
    """Each word and number is unlike every other, so that a lost one shows."""
    return "<table>" + "".join(
        "<tr>"
        + "".join(
            f"<{tag} colspan={across} rowspan={down}>"
            + text.format(w=f"Word{y}x{x}", n=f"7{y}{x},500")
            for x, (tag, across, down, text) in enumerate(row)
        )
        for y, row in enumerate(rows)
    )


def everything_in(table):
    rows, columns = table.rows, table.columns
    notes = [*table.notes, *(note for part in (*rows, *columns) for note in part.notes)]
    texts = [table.title, *table.corner, *(note.text for note in notes)]
    texts += [label for part in (*rows, *columns) for label in part.path]
    return " ".join([*texts, *(cell.text for cell in table.cells())])


@SEEDED
@given(SOUPS, OVERRIDES)
def test_no_visible_text_is_lost(rows, overrides):
    page = soup(rows)
    kept = everything_in(read_all(page, all=True, **overrides)[0])
    assert [text for text in re.findall(r"Word\dx\d|7\d\d,500", page) if text not in kept] == []


AMOUNTS = st.integers(-99_999, 99_999).filter(lambda n: abs(n) > 2100)
STATEMENTS = st.lists(st.tuples(st.booleans(), AMOUNTS, AMOUNTS), min_size=2, max_size=6)
EDITS = st.fixed_dictionaries(
    {
        name: st.booleans()
        for name in ("spacers", "split", "wrap", "upper", "omit", "gaps", "widths", "zero_width")
    }
)


def statement(rows, edits):
    """One statement, typeset in ways that all look the same."""

    def cell(text, attributes=""):
        text = f"<div><font>{text}</font></div>" if edits.get("wrap") else text
        text += "&#8203;" if edits.get("zero_width") else ""
        attributes = attributes.upper() if edits.get("upper") else attributes
        return f"<td {attributes}>{text}" + ("" if edits.get("omit") else "</td>")

    def amount(number, has_sign):
        pieces = [
            "$" * has_sign,
            f"({-number:,}" if number < 0 else f"{number:,}",
            ")" * (number < 0),
        ]
        return spacer + "".join(map(cell, pieces if edits.get("split") else ["".join(pieces)]))

    spacer = cell("&nbsp;") if edits.get("spacers") else ""
    span = f'colspan="{3 if edits.get("split") else 1}"'
    lines = [cell("") * 3] * bool(edits.get("widths"))
    lines += [
        cell("(in millions)") + "".join(spacer + cell(year, span) for year in ("2024", "2023"))
    ]
    lines += [cell("Costs:")]
    for index, (has_sign, *numbers) in enumerate(rows):
        label = cell(f"Item {'ABCDEF'[index]}", 'style="padding-left:1em"')
        lines += [label + "".join(amount(number, has_sign) for number in numbers)]
    between = "<tr><td>&nbsp;</td></tr>" if edits.get("gaps") else ""
    return "<table>" + between.join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def meaning(table):
    return [(c.row_path, c.column_path, c.text, c.value, c.unit, c.scale) for c in table.cells()]


@SEEDED
@given(STATEMENTS, EDITS)
def test_edits_that_a_reader_cannot_see_change_nothing(rows, edits):
    plain = meaning(read(statement(rows, {})))
    assert [int(cell[3]) for cell in plain] == [number for row in rows for number in row[1:]]
    assert meaning(read(statement(rows, edits))) == plain
