"""Which line of a statement each standard field stands for."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from html2xml.api.mapping import standard_names, wording_key
from html2xml.sec.statements.earnings import earnings_fields, is_per_share
from html2xml.sec.statements.records import NAMES, Kind, PrintedLine, PrintedStatement
from html2xml.sec.statements.wording import bundled, pattern, plain, says, without_asides

_NOTHING = "(?!)"


class _Match(NamedTuple):
    rank: tuple[int, int]
    """Which wording, and which of the line's names. The least is the best."""
    line: int


class FieldMapping:
    """The bundled fields, and before them the wordings of the user's file."""

    def __init__(self, path: str | None = None) -> None:
        self._own = standard_names(path) if path else {}

    def applied_to(self, statement: PrintedStatement) -> PrintedStatement:
        """A line for "basic and diluted" earnings is two fields, and so is given twice."""
        own = self._own_fields(statement)
        standard = _standard_fields(statement).items()
        fields = {name: at for name, at in standard if name not in own and at not in own.values()}
        fields |= own
        lines = []
        for index, line in enumerate(statement.lines):
            lines += [line._replace(field=x) for x, at in fields.items() if at == index] or [line]
        return statement._replace(lines=lines)

    def _own_fields(self, statement: PrintedStatement) -> dict[str, int]:
        """A wording is a line's label, alone or after any of the labels above it."""
        fields: dict[str, int] = {}
        for index, line in enumerate(statement.lines if self._own else ()):
            path = line.row_path
            texts = [" ".join(path[start:]) for start in range(len(path))]
            keys = [wording_key(each) for text in texts for each in (text, without_asides(text))]
            names = (_name_in(statement.kind, self._own[key]) for key in keys if key in self._own)
            if name := next(filter(None, names), None):
                fields.setdefault(name, index)
        return fields


def dividing_fields() -> set[str]:
    return {name for name, field in bundled()["fields"].items() if field.get("divides")}


def _name_in(kind: Kind, name: str) -> str | None:
    """None for a field of another statement: a standard one, or such as `cash_flow.dividends`."""
    statement, _, rest = name.partition(".")
    if statement in NAMES and rest:
        return rest if statement == kind else None
    return name if bundled()["fields"].get(name, {}).get("statement", kind) == kind else None


def _standard_fields(statement: PrintedStatement) -> dict[str, int]:
    lines = statement.lines
    fields = earnings_fields(lines) if statement.kind == "income" else {}
    for name, field in bundled()["fields"].items():
        if field["statement"] == statement.kind:
            above = lines[: fields.get(field.get("before"))]
            if (index := _line_for(field, above)) is not None:
                fields.setdefault(name, index)
    if statement.kind == "balance" and (index := _balancing_line(lines)) is not None:
        fields.setdefault("total_assets", index)
    if statement.kind == "income" and _opens_with_its_only_revenue(lines):
        fields.setdefault("revenue", 0)
    return fields


def _opens_with_its_only_revenue(lines: Sequence[PrintedLine]) -> bool:
    """Whatever it is called, if the costs come next, and no other business's revenue after them."""
    texts = [plain(" ".join(line.row_path)) for line in lines]
    revenues = [text for text in texts if says("some_revenue", text) and not says("costs", text)]
    return revenues == texts[:1] and any(says("costs", text) for text in texts[1:2])


def _line_for(field: dict[str, Any], lines: Sequence[PrintedLine]) -> int | None:
    matches = sorted(_matches(field, lines))
    best = [match.line for match in matches if match.rank == matches[0].rank]
    if not field.get("alone") or all(_amounts(lines[i]) == _amounts(lines[best[0]]) for i in best):
        return next(iter(best), None)
    follows = pattern(field.get("follows", _NOTHING))
    if follows.search(plain(" ".join(lines[best[0] - 1].row_path[-1:]))):
        return best[0]
    # Gross and then net revenues are no rivals: the second is worked out from the first.
    sections = {lines[index].row_path[:-1][:1] for index in best} - {()}
    return best[-1] if lines[best[-1]].total and len(sections) < 2 else None


def _matches(field: dict[str, Any], lines: Sequence[PrintedLine]) -> Iterator[_Match]:
    unless = pattern(field.get("unless", _NOTHING))
    for index, line in enumerate(lines):
        if is_per_share(line) or any(unless.search(plain(label)) for label in line.row_path):
            continue
        for place, name in enumerate(_names(lines, index)):
            for number, wording in enumerate(field.get("wordings", ())):
                if pattern(wording).fullmatch(name):
                    yield _Match((number, place), index)


def _names(lines: Sequence[PrintedLine], index: int) -> Iterator[str]:
    """Its label. A bare "Total" and a section's only line also go by the section's."""
    line = lines[index]
    *above, label = map(plain, line.row_path or ("",))
    is_under_it = index > 0 and lines[index - 1].row_path[: len(line.row_path)] == line.row_path
    yield f"total {label}".replace("total total", "total") if is_under_it else label
    if above and says("bare_total", label):
        yield f"{label} {above[-1]}"
    elif above and sum(x.row_path[: len(above)] == line.row_path[:-1] for x in lines) == 1:
        yield above[-1]


def _balancing_line(lines: Sequence[PrintedLine]) -> int | None:
    """Total assets with no label: the first of two lines that share the largest figures."""
    sizes = [sum(filter(None, _amounts(line)), Decimal(0)) for line in lines]
    largest = [index for index, size in enumerate(sizes) if size == max(sizes)]
    return largest[0] if len(largest) == 2 and lines[largest[0]].total else None


def _amounts(line: PrintedLine) -> list[Decimal | None]:
    return [figure.amount for figure in line.figures.values()]
