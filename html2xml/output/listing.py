"""What `tables` prints: a line for each table, the evidence, and the pseudo-table."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from html2xml.model.evidence import Evidence, Target, numbered
from html2xml.model.table import Table
from html2xml.output.terminal import aligned, printable

_PARTS = ("table", "row", "column")
_UNDER = " " * 7


class Explanation(NamedTuple):
    """A table's evidence. A line has its targets, role, tier, rule and reason."""

    won: list[tuple[str, ...]]
    overruled: list[tuple[str, ...]]
    agreeing: list[str]
    """The names of the rules that lost to one with the same answer."""


def listing(tables: Sequence[Table], *, explain: bool, show: bool) -> Iterator[str]:
    rows = [(str(t.number), f"{len(t.rows)} x {len(t.columns)}", t.kind, t.title) for t in tables]
    heading, *lines = aligned([("Table", "Size", "Kind", "Title"), *rows], right={0})
    yield heading
    for table, line in zip(tables, lines, strict=True):
        yield line
        yield from (_UNDER + printable(remark) for remark in _remarks(table))
        for wanted, section in (explain, _explanation), (show, _pseudo_table):
            if wanted:
                yield ""
                yield from (_UNDER + text for text in section(table))
        if (explain or show) and table is not tables[-1]:
            yield ""


def record(table: Table, *, explain: bool, show: bool) -> dict[str, object]:
    """The same for a program."""
    fields: dict[str, object] = {
        "source": table.source,
        "table": table.number,
        "title": table.title,
        "rows": len(table.rows),
        "columns": len(table.columns),
        "kind": table.kind,
        "skipped": table.skipped,
        "continues": table.continues,
        "warnings": table.warnings,
    }
    if explain:
        fields["evidence"] = list(map(evidence_record, table.evidence))
    if show:
        fields["row_headings"] = table.corner
        fields["column_paths"] = [column.path for column in table.columns]
        fields["row_paths"] = [row.path for row in table.rows]
        fields["texts"] = [[value and value.text for value in row.values] for row in table.rows]
    return fields


def evidence_record(evidence: Evidence) -> dict[str, object]:
    return evidence._asdict() | {"target": str(evidence.target), "tier": evidence.tier.name.lower()}


def _remarks(table: Table) -> Iterator[str]:
    if table.skipped:
        yield f"skipped: {table.skipped}"
    if table.continues:
        yield f"continues table {table.continues}"
    yield from (f"warning: {warning}" for warning in table.warnings)


def explanation(evidence: Sequence[Evidence]) -> Explanation:
    settled = {(each.target, each.role) for each in evidence if each.won}
    lost = [each for each in evidence if not each.won]
    return Explanation(
        _claims(each for each in evidence if each.won),
        _claims(each for each in lost if (each.target, each.role) not in settled),
        list(dict.fromkeys(each.rule for each in lost if (each.target, each.role) in settled)),
    )


def _explanation(table: Table) -> list[str]:
    won, overruled, agreeing = explanation(table.evidence)
    lines = aligned([("Target", "Role", "Tier", "Rule", "Reason"), *won, *overruled])
    if overruled:
        lines.insert(1 + len(won), "Overruled:")
    return lines + [f"Also in favour: {', '.join(agreeing)}"] * bool(agreeing)


def _claims(evidence: Iterable[Evidence]) -> list[tuple[str, ...]]:
    """A line for each claim, however many rows or columns it holds for."""
    numbers: dict[Evidence, set[int]] = {}
    for each in evidence:
        claim = each._replace(target=each.target._replace(number=0))
        numbers.setdefault(claim, set()).add(each.target.number)
    claims = sorted(
        numbers, key=lambda c: (c.target.table, _PARTS.index(c.target.part), min(numbers[c]))
    )
    return [
        (_targets(c.target, sorted(numbers[c])), c.role, c.tier.name.lower(), c.rule, c.reason)
        for c in claims
    ]


def _targets(target: Target, numbers: list[int]) -> str:
    if len(numbers) == 1:
        return str(target._replace(number=numbers[0]))
    shown = numbered(target.part, numbers)
    return f"{shown} of table {target.table}" if target.table else shown


def _pseudo_table(table: Table) -> list[str]:
    """The paper's: one heading for each column and one label for each row, joined by dots."""
    rows = [[".".join(table.corner), *(".".join(column.path) for column in table.columns)]]
    for row in table.rows:
        texts = [value.text if value else "" for value in row.values]
        rows.append([".".join(row.path), *(texts or [""] * len(table.columns))])
    numeric = {
        at
        for row in table.rows
        for at, value in enumerate(row.values, 1)
        if value and value.type == "number"
    }
    notes = [f"({mark}) {text}".rstrip() if mark else text for mark, text in table.notes]
    return aligned(rows, right=numeric) + list(map(printable, notes))
