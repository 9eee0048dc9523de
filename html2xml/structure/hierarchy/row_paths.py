"""Settles the totals and the path of each line, from what the rules of the hierarchy answer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from html2xml.model.evidence import Evidence, Target, Tier
from html2xml.model.grid import GridCell
from html2xml.model.label import Label
from html2xml.structure.declared import DeclaredHeaders
from html2xml.structure.findings import Finding
from html2xml.structure.hierarchy.blank_labels import inherit_blank_labels
from html2xml.structure.hierarchy.ledger import Addends, Ledger
from html2xml.structure.hierarchy.outline import OpenHeading, outline
from html2xml.structure.hierarchy.placement import Parents, Placements, nesting
from html2xml.structure.hierarchy.repeats import told_apart
from html2xml.structure.hierarchy.roll_forward import movements
from html2xml.structure.hierarchy.totals import TOTALS, Reckoning

DECLARED_PARENTS = nesting("declared-parents", Tier.MARKUP, "its values name their row headers")
LABEL_FROM_ABOVE = Finding(
    "label-from-above", "inherits", Tier.CONTENT, 'its label is blank, which means "as above"'
)


class Hierarchy(NamedTuple):
    paths: list[Sequence[Label]]
    totals: dict[int, Addends]
    evidence: list[Evidence]
    left_open: Sequence[OpenHeading]
    """The sections that a continuation would go on with."""


def read_hierarchy(
    ledger: Ledger,
    cells: Sequence[Sequence[GridCell]],
    source_row: Callable[[int], int],
    declared: DeclaredHeaders | None,
    has_named_labels: bool,
    carried: Sequence[OpenHeading],
) -> Hierarchy:
    """Each rule sees what those before it answered, and has a tier no lower than theirs.

    `cells` are those of the values. `has_named_labels`: the one column of labels has a heading.
    """
    lines = ledger.lines
    verdict = TOTALS.resolve(
        Reckoning(ledger, [heading.line.text for heading in carried]), source_row
    )
    totals = {index for index in verdict.winners if verdict.role(index) == "total"}
    # A line that only sums those indented below it closes nothing.
    closing = {index for index in totals if verdict.winners[index].rule != "broken-down"}
    evidence = verdict.evidence()
    parents: list[Parents] = [()] * len(lines)
    claims: list[tuple[int, Finding]] = []

    def accept(placements: Placements) -> None:
        for index, placement in placements.items():
            parents[index] = placement.parents
            claims.append((index, placement.finding))

    inheriting = inherit_blank_labels(ledger, totals, has_named_labels)
    evidence += LABEL_FROM_ABOVE.on_rows(map(source_row, inheriting))
    outlined, left_open = outline(ledger, closing, carried)
    accept(outlined)
    accept(movements(ledger, parents))
    accept(told_apart(ledger, totals, parents, cells))
    pairs = zip(lines, parents, strict=True)
    paths = [(*above, *line.labels) if above else line.labels for line, above in pairs]
    for index, line in enumerate(lines) if declared else ():
        if declared and not line.is_section and (path := declared.row_path(line.row)):
            paths[index] = path
            claims.append((index, DECLARED_PARENTS))
    winners = dict(claims)
    evidence += [
        Evidence(
            Target("row", source_row(i) + 1), x.role, x.tier, x.reason, x.name, x is winners[i]
        )
        for i, x in claims
    ]
    addends = {index: ledger.addends.get(index, ()) for index in totals}
    return Hierarchy(paths, addends, evidence, left_open)
