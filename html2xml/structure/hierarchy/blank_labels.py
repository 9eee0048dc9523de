"""In one column of labels, a blank may mean "as above", or may be the place of a total."""

from collections.abc import Collection, Sequence

from html2xml.structure.hierarchy.ledger import Ledger
from html2xml.values.shape import Shape, shape_of


def inherit_blank_labels(ledger: Ledger, totals: Collection[int], has_heading: bool) -> list[int]:
    """Gives the label above to the lines that mean it, and returns those.

    `has_heading`: the corner names the labels, so the rows are records, and each has one.
    """
    lines = ledger.lines
    blank = [y for y, line in enumerate(lines) if not line.labels and y and y not in totals]
    if not (has_heading and _are_records(ledger, blank)):
        blank = [y for y in blank if _holds_asides(ledger, y)]
    found = []
    for y in blank:
        line, above = lines[y], lines[y - 1]
        if above.labels and not above.is_section and not _looks_like_a_total(ledger, y):
            line.labels = [label._replace(is_inherited=True) for label in above.labels]
            line.style = above.style
            found.append(y)
    return found


def _are_records(ledger: Ledger, blank: Sequence[int]) -> bool:
    lines = ledger.lines
    if not lines or not lines[0].labels:
        return False  # Each label stands in the middle of its rows, or at their foot.
    if not ledger.is_accounts or shape_of(lines[0].text) is Shape.DATE:
        return blank != [len(lines) - 1]
    # Accounts leave many totals unnamed, and not all of them can be checked.
    leaders = [y - 1 for y in blank if lines[y - 1].labels and not lines[y - 1].is_section]
    return len(leaders) > 1 and 4 * len(blank) >= len(lines)


def _holds_asides(ledger: Ledger, index: int) -> bool:
    """Such as the standard errors of the row above."""
    values = filter(None, (column[index] for column in ledger.columns))
    return {(value.type, value.text[0]) for value in values} in ({("text", "(")}, {("text", "[")})


def _looks_like_a_total(ledger: Ledger, index: int) -> bool:
    return ledger.lines[index].is_ruled and ledger.has_figures(index)
