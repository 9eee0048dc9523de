"""Named reasons for the decisions that no other rule contests, such as dropping a spacer."""

from collections.abc import Iterable
from typing import NamedTuple

from html2xml.model.evidence import Evidence, Target, Tier


class Finding(NamedTuple):
    """Its methods take places in the source grid, counted from 0."""

    name: str
    role: str
    tier: Tier
    reason: str

    def on_table(self) -> tuple[Evidence, ...]:
        return self._on([Target("table")])

    def on_rows(self, rows: Iterable[int]) -> tuple[Evidence, ...]:
        return self._on(Target("row", row + 1) for row in rows)

    def on_columns(self, columns: Iterable[int]) -> tuple[Evidence, ...]:
        return self._on(Target("column", column + 1) for column in columns)

    def _on(self, targets: Iterable[Target]) -> tuple[Evidence, ...]:
        return tuple([Evidence(t, self.role, self.tier, self.reason, self.name) for t in targets])


FINDINGS: list[Finding] = []


def finding(name: str, role: str, reason: str, tier: Tier = Tier.CONTENT) -> Finding:
    FINDINGS.append(Finding(name, role, tier, reason))
    return FINDINGS[-1]
