"""The paper's SELECT over content trees (Lim and Ng 1999, sections 4.1 and 4.3.1)."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from html2xml.query.answers import Answer, Match, Result, string_form
from html2xml.query.inputs import Parameters, check_names
from html2xml.query.labels import label_key, nearest
from html2xml.query.mistakes import Query
from html2xml.query.select_conditions import solutions
from html2xml.query.select_paths import Bindings, Matcher, Place
from html2xml.query.select_syntax import Statement, parse_select
from html2xml.query.select_words import all_labels, check_bound, constants_of, with_bare_labels
from html2xml.tree.content import Node
from html2xml.tree.notation import long_name

_Row = tuple[tuple[Place, ...], Bindings]
"""Where each selected path ends, and the variables."""


def run_select(
    text: str, roots: Sequence[Node], params: Parameters | None = None, sources: Sequence[str] = ()
) -> Result:
    """One answer, a `Match`, for each way to bind the variables, in the order of the trees.

    `sources` names the input of each root, where they come from several.
    """
    query = Query("query", text)
    statement = with_bare_labels(_parsed(query, params), roots)
    check_bound(query, statement)
    matcher = Matcher(query, roots)
    # Subtrees of FROM may lie inside one another, and give the same row again.
    rows = {(ends, *bound.values()): (ends, bound) for ends, bound in _rows(statement, matcher)}
    if not rows:
        return Result([], f"{query} matches nothing: {_why_nothing(statement, roots, matcher)}")
    source_of = dict(zip(matcher.roots, sources, strict=False))
    return Result(
        [Answer(_match(*row), source=source_of.get(row[0][0].root, "")) for row in rows.values()]
    )


def source_path(text: str, params: Parameters | None = None) -> tuple[str, ...]:
    """The constants that FROM begins with: no answer lies outside that subtree."""
    source = _parsed(Query("query", text), params).source
    return tuple(step.text for step in takewhile(lambda step: step.kind == "constant", source))


def _parsed(query: Query, params: Parameters | None) -> Statement:
    check_names(params or {})
    return parse_select(query, {name: string_form(v) for name, v in (params or {}).items()})


def _domains(statement: Statement, matcher: Matcher) -> list[tuple[tuple[Place, ...], Bindings]]:
    if not statement.source:
        return [(matcher.roots, {})]
    return [((top,), bound) for top, bound in matcher.find(statement.source, matcher.roots, {})]


def _rows(statement: Statement, matcher: Matcher) -> Iterator[_Row]:
    condition = statement.condition
    for starts, outer in _domains(statement, matcher):
        rows: list[_Row] = [((), outer)]
        for path in statement.selected:
            rows = [
                ((*ends, end), after)
                for ends, bound in rows
                for end, after in matcher.find(path, starts, bound)
            ]
        for ends, bound in rows:
            if (
                not condition
                or next(solutions(condition, matcher, starts, bound), None) is not None
            ):
                yield ends, bound


def _match(ends: Sequence[Place], bound: Bindings) -> Match:
    paths = [end.labels for end in ends]
    labels = {name: place.node.label for name, place in bound.items()}
    return Match("\t".join(map(long_name, paths)), labels, paths[-1], ends[-1].node.value)


def _why_nothing(statement: Statement, roots: Sequence[Node], matcher: Matcher) -> str:
    labels = dict.fromkeys(all_labels(roots))
    keys = set(map(label_key, labels))
    for constant in constants_of(statement):
        if label_key(constant) not in keys:
            close = ", ".join(f"'{label}'" for label in nearest(constant, labels))
            return f"there is no label '{constant}'" + (f"; nearest: {close}" if close else "")
    domains = _domains(statement, matcher)
    if not domains or not roots:
        return "FROM names no subtree; its first step is the title, and * skips levels"
    if statement.condition and any(_rows(statement._replace(condition=None), matcher)):
        return "no answer meets the WHERE clause"
    top = domains[0][0][0].node.label
    return f"its labels are there, but not in that order; a path starts at '{top}', or with *"
