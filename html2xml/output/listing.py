"""What `tables` prints: a line for each table, the evidence, and the pseudo-table."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from html2xml.model.evidence import Evidence
from html2xml.model.table import Table
from html2xml.output.terminal import aligned, printable

_PARTS = ("table", "row", "column")
_UNDER = " " * 7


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
        fields["evidence"] = list(map(_evidence_record, table.evidence))
    if show:
        fields["row_headings"] = table.corner
        fields["column_paths"] = [column.path for column in table.columns]
        fields["row_paths"] = [row.path for row in table.rows]
        fields["texts"] = [[value and value.text for value in row.values] for row in table.rows]
    return fields


def _evidence_record(evidence: Evidence) -> dict[str, object]:
    return evidence._asdict() | {"target": str(evidence.target), "tier": evidence.tier.name.lower()}


def _remarks(table: Table) -> Iterator[str]:
    if table.skipped:
        yield f"skipped: {table.skipped}"
    if table.continues:
        yield f"continues table {table.continues}"
    yield from (f"warning: {warning}" for warning in table.warnings)


def _explanation(table: Table) -> list[str]:
    """A line for each claim. One that holds for a run of rows or columns is given once."""
    settled = {(each.target, each.role) for each in table.evidence if each.won}
    numbers_by_claim: dict[Evidence, list[int]] = {}
    for each in table.evidence:
        verdict = "agrees" if (each.target, each.role) in settled else "overruled"
        role = each.role if each.won else f"{each.role} ({verdict})"
        claim = each._replace(target=each.target._replace(number=0), role=role)
        numbers_by_claim.setdefault(claim, []).append(each.target.number)
    runs = [(claim, run) for claim, numbers in numbers_by_claim.items() for run in _runs(numbers)]
    runs.sort(key=lambda pair: (_PARTS.index(pair[0].target.part), pair[1][0], not pair[0].won))
    rows = [_claim(claim, run) for claim, run in runs]
    return aligned([("Target", "Role", "Tier", "Rule", "Reason"), *rows])


def _runs(numbers: list[int]) -> Iterator[list[int]]:
    for _, run in groupby(enumerate(sorted(set(numbers))), key=lambda pair: pair[1] - pair[0]):
        yield [number for _, number in run]


def _claim(claim: Evidence, run: list[int]) -> tuple[str, ...]:
    first = claim.target._replace(number=run[0])
    target = f"{first.part}s {run[0]}-{run[-1]}" if len(run) > 1 else str(first)
    return target, claim.role, claim.tier.name.lower(), claim.rule, claim.reason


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
