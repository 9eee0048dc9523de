from html2xml.model.evidence import Tier
from html2xml.model.rulebook import Rulebook


def test_the_highest_tier_wins_and_then_the_first_rule():
    book = Rulebook("row")

    @book.rule("header", Tier.STYLE, "bold")
    def by_style(_):
        return [0, 1]

    @book.rule("data", Tier.CONTENT, "numbers")
    def by_content(_):
        return [1]

    @book.rule("section", Tier.CONTENT, "alone")
    def later(_):
        return [1]

    verdict = book.resolve(None, lambda index: index + 10)
    assert [verdict.role(index) for index in range(3)] == ["header", "data", None]
    assert [(str(e.target), e.rule, e.won) for e in verdict.evidence([1])] == [
        ("row 12", "by-style", False),
        ("row 12", "by-content", True),
        ("row 12", "later", False),
    ]
