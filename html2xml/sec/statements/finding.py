"""Which of a filing's candidates are its three main statements.

A decoy is never taken. Of the others, the one with the most merit is, and of equals the first:
a parent's statements come before those of its subsidiaries.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from html2xml.api.document import Document
from html2xml.model.evidence import Tier
from html2xml.model.rulebook import Rulebook
from html2xml.sec.statements.candidates import FURTHEST_PAGE, Candidate, candidates
from html2xml.sec.statements.company_names import names_in, same_name
from html2xml.sec.statements.headings import headed_tables
from html2xml.sec.statements.printed import columns_by_period
from html2xml.sec.statements.records import NAMES, Kind
from html2xml.sec.statements.wording import plain, says

NEAR = 6000
"""Characters between statements that stand together. An auditor's report is longer."""
MOST_YEARS = 3
FEWEST_UNTITLED_ROWS = 6


class CandidateInFiling(NamedTuple):
    """A candidate in its filing."""

    candidate: Candidate
    others: Sequence[Candidate]
    """Those of the same document."""
    company: str | None
    exhibit: str
    """The document's type, such as `EX-13`. Empty for the main one."""

    def heading_says(self, words: str) -> bool:
        return any(says(words, plain(text)) for text in self.candidate.first.heading)


class Found(NamedTuple):
    statements: list[Candidate]
    warnings: list[str]


DECOYS = Rulebook[CandidateInFiling]("table")


@DECOYS.rule("decoy", Tier.CONTENT, "is an excerpt or an analysis")
def excerpt(setting: CandidateInFiling) -> bool:
    first = setting.candidate.first
    title = first.title or plain(first.table.title)
    return says("excerpt_title", title) or setting.heading_says("excerpt_heading")


@DECOYS.rule("decoy", Tier.CONTENT, "is of the parent company alone")
def parent_only(setting: CandidateInFiling) -> bool:
    shows_it = setting.candidate.has("parent_line") or setting.heading_says("parent_heading")
    is_titled_so = says("parent_heading", setting.candidate.first.title)
    return is_titled_so or (shows_it and not consolidated(setting))


@DECOYS.rule("decoy", Tier.CONTENT, "is in an exhibit that does not name the company")
def anothers_exhibit(setting: CandidateInFiling) -> bool:
    is_own = not setting.exhibit or setting.exhibit.startswith("EX-13")
    return not is_own and not names_the_company(setting)


@DECOYS.rule("decoy", Tier.CONTENT, "is another company's")
def co_registrant(setting: CandidateInFiling) -> bool:
    """It is headed by another name than the statements before it, which have the company's."""
    own = setting.candidate.first
    earlier = (setting._replace(candidate=x) for x in setting.others if x.first.place < own.place)
    is_named_otherwise = bool(names_in(own.heading)) and not names_the_company(setting)
    return is_named_otherwise and any(titled(x) and names_the_company(x) for x in earlier)


@DECOYS.rule("decoy", Tier.CONTENT, "stands apart from the statements, and is not set like them")
def stray(setting: CandidateInFiling) -> bool:
    """An annual report may part its statements by pages of comment, but it titles them alike."""
    own = setting.candidate
    others = [each for each in setting.others if each.kind != own.kind and each.is_whole]
    anchors = [each for each in others if each.is_titled] or others
    is_near = any(_are_near(own, anchor) for anchor in anchors)
    if not anchors or (is_near and own.is_whole):
        return False
    is_formal = own.is_titled and says("formal_title", own.first.title)
    is_alike = any(says("consolidated", x.first.title) <= consolidated(setting) for x in anchors)
    return not (is_formal and is_alike and only_periods(setting) and (own.is_whole or is_near))


@DECOYS.rule("decoy", Tier.CONTENT, "has no statement's title, and is not laid out as one")
def untitled_digest(setting: CandidateInFiling) -> bool:
    """Selected data run over five years, and mix the statements. A discussion shows changes."""
    candidate = setting.candidate
    is_mixed = (candidate.kind == "balance") != candidate.has("total_assets")
    is_mixed |= candidate.kind == "balance" and not candidate.has("equity")
    is_mixed |= candidate.kind != "cash_flow" and candidate.has("cash_flow_start")
    is_long = len({period.end[:4] for period in candidate.periods}) > MOST_YEARS
    is_short = len(candidate.labels) < FEWEST_UNTITLED_ROWS
    is_odd = is_mixed or is_long or is_short or not only_periods(setting)
    return not candidate.is_titled and (is_odd or setting.heading_says("discussion_heading"))


@DECOYS.rule("decoy", Tier.CONTENT, "has no column with a period")
def undated(setting: CandidateInFiling) -> bool:
    return not setting.candidate.periods


def titled(setting: CandidateInFiling) -> bool:
    return setting.candidate.is_titled


def whole(setting: CandidateInFiling) -> bool:
    return setting.candidate.is_whole


def consolidated(setting: CandidateInFiling) -> bool:
    return says("consolidated", setting.candidate.first.title)


def names_the_company(setting: CandidateInFiling) -> bool:
    names = names_in(setting.candidate.first.heading)
    return any(same_name(name, setting.company) for name in names)


def only_periods(setting: CandidateInFiling) -> bool:
    """Each column of figures has a period of its own: none is a change, a share or a segment."""
    table, kind = setting.candidate.first.table, setting.candidate.kind
    filled = sum(
        any(value and value.type == "number" for value in column)
        for column in zip(*(row.values for row in table.rows if not row.section), strict=True)
    )
    return filled <= len(columns_by_period(table, kind))


def beside_the_others(setting: CandidateInFiling) -> int:
    """How many of the other two statements stand near it, under their titles or as it does."""
    own = setting.candidate
    near = (each for each in setting.others if _are_near(own, each))
    kinds = {each.kind for each in near if each.is_whole and each.is_titled >= own.is_titled}
    return len(kinds - {own.kind})


MERITS: dict[Callable[[CandidateInFiling], int], int] = {
    titled: 6,
    whole: 4,
    beside_the_others: 3,
    consolidated: 2,
    only_periods: 2,
    names_the_company: 1,
}


def find_statements(document: Document, company: str | None, by_number: bool) -> Found:
    """Among the selected tables. One that the user asks for `by_number` is no decoy."""
    settings = list(_settings(document, company))
    found = Found([], [])
    for kind in NAMES:
        reasons = [
            (each, None if by_number and each.candidate.periods else _why_a_decoy(each))
            for each in settings
            if each.candidate.kind == kind
        ]
        if fit := [each for each, reason in reasons if not reason]:
            found.statements.extend(_with_other_periods(max(fit, key=_merit), fit))
        else:
            found.warnings.append(_missing(kind, reasons))
    return found


def _settings(document: Document, company: str | None) -> Iterator[CandidateInFiling]:
    selected = {table.number for table in document}
    for index, part in enumerate(document.parts):
        tables = [each for each in headed_tables(part) if each.table.number in selected]
        found = list(candidates(tables))
        yield from (
            CandidateInFiling(each, found, company, part.type if index else "") for each in found
        )


def _are_near(one: Candidate, other: Candidate, within: int = NEAR) -> bool:
    return any(abs(a.place - b.place) <= within for a in one.pages for b in other.pages)


def _why_a_decoy(setting: CandidateInFiling) -> str | None:
    verdict = DECOYS.resolve(setting)
    return verdict.winners[0].reason if verdict.winners else None


def _merit(setting: CandidateInFiling) -> int:
    return sum(weight * rule(setting) for rule, weight in MERITS.items())


def _with_other_periods(
    best: CandidateInFiling, fit: Sequence[CandidateInFiling]
) -> list[Candidate]:
    """The quarter and the year to date may have a table each, under one title."""
    taken = [best.candidate]
    for other in (each.candidate for each in fit if each.others is best.others):
        is_new = all(other.periods.isdisjoint(one.periods) for one in taken)
        is_alike = other.is_whole and other.is_titled
        if is_new and is_alike and _are_near(other, best.candidate, FURTHEST_PAGE):
            taken.append(other)
    return taken


def _missing(kind: Kind, decoys: Sequence[tuple[CandidateInFiling, str | None]]) -> str:
    if not decoys:
        return f"no {NAMES[kind]} was found"
    setting, reason = max(decoys, key=lambda decoy: _merit(decoy[0]))
    number = setting.candidate.first.table.number
    return f"no {NAMES[kind]} was found: table {number} {reason}"
