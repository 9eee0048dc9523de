"""A rule is a pure function that names the rows or columns that it takes to have one role.

A `Rulebook` holds the rules for one question, and is the one resolver of their evidence.
"""

from collections.abc import Callable, Iterable
from typing import Generic, Literal, NamedTuple, TypeVar

from html2xml.model.evidence import Evidence, Target, Tier

Facts = TypeVar("Facts")
Function = TypeVar("Function", bound=Callable[..., Iterable[int] | bool])


class Rule(NamedTuple, Generic[Facts]):
    name: str
    role: str
    tier: Tier
    reason: str
    find: Callable[[Facts], Iterable[int] | bool]


class Verdict(NamedTuple):
    winners: dict[int, Evidence]
    """By the row's or column's index in the sheet; the table's index is 0."""
    claims: list[tuple[int, Evidence]]

    def role(self, index: int = 0) -> str | None:
        return self.winners[index].role if index in self.winners else None

    def evidence(self, indexes: Iterable[int] | None = None) -> list[Evidence]:
        """Every claim, or every claim about these targets, marked as won or lost."""
        wanted = set(self.winners if indexes is None else indexes)
        return [
            claim._replace(won=claim is self.winners[index])
            for index, claim in self.claims
            if index in wanted
        ]


class Rulebook(Generic[Facts]):
    def __init__(self, part: Literal["table", "row", "column"]) -> None:
        self.part = part
        self.rules: list[Rule[Facts]] = []

    def rule(self, role: str, tier: Tier, reason: str) -> Callable[[Function], Function]:
        """Register a rule under its function's name. One about the table returns a bool."""

        def register(find: Function) -> Function:
            self.rules.append(Rule(find.__name__.replace("_", "-"), role, tier, reason, find))
            return find

        return register

    def resolve(self, facts: Facts, source: Callable[[int], int] = lambda _: -1) -> Verdict:
        """The highest tier wins, and within a tier the rule that is written first.

        `source` gives the place in the source grid, from 0, of an index in the sheet.
        """
        verdict = Verdict({}, [])
        for rule in self.rules:
            if self.part == "table" and verdict.winners and rule.tier <= verdict.winners[0].tier:
                continue  # It cannot change the one answer.
            found = rule.find(facts)
            for index in [0] * found if isinstance(found, bool) else found:
                target = Target(self.part, source(index) + 1)
                claim = Evidence(target, rule.role, rule.tier, rule.reason, rule.name)
                verdict.claims.append((index, claim))
                if index not in verdict.winners or rule.tier > verdict.winners[index].tier:
                    verdict.winners[index] = claim
        return verdict
