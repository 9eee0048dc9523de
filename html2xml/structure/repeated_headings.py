"""Columns of figures that would share a path get what tells them apart on the page."""

from collections.abc import Iterator, Sequence

from html2xml.languages.wording import says
from html2xml.languages.years import names_a_year
from html2xml.model.evidence import Evidence
from html2xml.model.label import Label
from html2xml.structure.cell_shape import is_bracketed_figure
from html2xml.structure.features import SAMPLE_ROWS, Frame
from html2xml.structure.findings import Finding, finding
from html2xml.structure.labels import texts
from html2xml.values.shape import Shape, shape_of

SIGN = finding("sign-in-path", "heading", "only its sign tells it from the other under its heading")
COMPARED = finding("compared-periods", "heading", "its heading repeats, and compares two periods")
DATED_NEIGHBOUR = finding(
    "dated-neighbour", "heading", "its heading repeats, each time beside another period"
)

Path = Sequence[Label]


def told_apart(
    table: Frame, columns: Sequence[tuple[int, Path, Sequence[str]]]
) -> dict[int, tuple[Path, Sequence[Evidence]]]:
    """Each column is given by its place, path and texts. The new paths come by its index."""
    paths = [path for _, path, _ in columns]
    twins: dict[tuple[str, ...], list[int]] = {}
    for index, path in enumerate(paths):
        twins.setdefault(texts(path), []).append(index)
    groups = [group for wording, group in twins.items() if wording and len(group) > 1]
    unique = {group[0] for group in twins.values() if len(group) == 1}
    changed: dict[int, tuple[Path, Sequence[Evidence]]] = {}
    for group in groups:
        figures = [_first_figure(columns[index][2]) for index in group]
        is_comparison = says("comparison", " ".join(texts(paths[group[0]])))
        # Where the author marks the headers, those are the path.
        if table.features.has_th_row and not is_comparison:
            continue
        found = list(_by_sign(paths, group, figures)) or list(_by_brackets(columns, group))
        if not found and all(figures):
            found = list(_by_periods(paths, group, unique, is_comparison))
        for index, path, why in found:
            number = table.features.sheet.source_columns[columns[index][0]]
            changed[index] = path, why.on_columns([number])
    return changed


def _first_figure(column: Sequence[str]) -> str:
    return next((text for text in column[:SAMPLE_ROWS] if shape_of(text) is Shape.NUMBER), "")


def _by_sign(
    paths: Sequence[Path], group: Sequence[int], figures: Sequence[str]
) -> Iterator[tuple[int, Path, Finding]]:
    """One heading may stand over an amount and its percentage. Typesetters print the sign on a
    column's first figure."""
    signs = [next((sign for sign in "%％$€£¥" if sign in figure), "") for figure in figures]
    if len(group) == 2 and signs[0] != signs[1]:
        which = 0 if signs[0] in ("%", "％") or not signs[1] else 1
        yield group[which], [*paths[group[which]], Label(signs[which], ())], SIGN


def _by_brackets(
    columns: Sequence[tuple[int, Path, Sequence[str]]], group: Sequence[int]
) -> Iterator[tuple[int, Path, Finding]]:
    """Or over a count and, in brackets on every row, a part of it."""
    first, second = ([text for text in columns[x][2][:SAMPLE_ROWS] if text] for x in group[:2])
    is_aside = all(map(is_bracketed_figure, second)) and not any(map(is_bracketed_figure, first))
    if len(group) == 2 and second and is_aside:
        brackets = Label(f"{second[0][0]} {second[0][-1]}", ())
        yield group[1], [*columns[group[1]][1], brackets], SIGN


def _by_periods(
    paths: Sequence[Path], group: Sequence[int], unique: set[int], is_comparison: bool
) -> Iterator[tuple[int, Path, Finding]]:
    """| 2024 | 2023 | 2022 | Change | Change |, or | 2024 | % | 2023 | % |."""
    own = texts(paths[group[0]])
    others = {x: (text for text in texts(paths[x]) if text not in own) for x in sorted(unique)}
    dated = [x for x, labels in others.items() if any(map(names_a_year, labels))]
    before = [
        [x for x in dated if low < x < high] for low, high in zip([-1, *group], group, strict=False)
    ]
    if len(dated) == len(group) + 1 and is_comparison:
        namers = [dated[order : order + 2] for order in range(len(group))]
    elif len(dated) == len(group) + 1 and all(before):
        namers = [[closing] for closing in dated[1:]]  # Movements, between two balances.
    elif all(before):
        namers = [run[-2 if is_comparison else -1 :] for run in before]
    else:
        return
    for index, each in zip(group, namers, strict=True):
        why = COMPARED if len(each) > 1 else DATED_NEIGHBOUR
        yield index, _with(paths[index], [paths[x] for x in each]), why


def _with(path: Path, others: Sequence[Path]) -> Path:
    """The others' own labels go below those that all share."""
    shared = 0
    while shared < len(path) - 1 and all(path[shared] in other[:-1] for other in others):
        shared += 1
    if len(others) == 1:
        return [*path[:shared], *(x for x in others[0] if x not in path), *path[shared:]]
    first, second = (next(x for x in reversed(other) if names_a_year(x.text)) for other in others)
    both = Label(f"{first.text} vs {second.text}", first.cells + second.cells)
    if first.text == second.text:
        return [*path[:shared], first, *path[shared:]]
    return [*path[:shared], both, *path[shared:]]
