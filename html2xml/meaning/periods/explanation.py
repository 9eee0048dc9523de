"""The evidence that `--explain` prints for a table's periods."""

from collections.abc import Iterator

from html2xml.meaning.periods.cells import PeriodGrid
from html2xml.meaning.periods.fiscal import FiscalCalendar
from html2xml.model.evidence import Evidence, Target, Tier

MOST_LABELS = 3
LONGEST_LABEL = 30

REASONS = {
    "period-in-columns": "the headings name periods",
    "period-in-rows": "the labels of the rows or sections name periods",
    "period-in-corner": "the corner says when",
    "period-in-title": "the title or caption says when",
    "period-in-lead-in": "a line or sentence above says when",
    "period-continued": "the table that it continues says when",
    "year-end-balances": "it is about balances, so a year alone is its last day",
    "fiscal-year-flag": "as --fiscal-year-end says",
    "fiscal-year-fact": "as the cover's inline XBRL says",
    "fiscal-year-stated": "as the document's sentences and headings say",
    "fiscal-year-to-date": "as the months that stand beside a quarter show",
}


def explained(grid: PeriodGrid, fiscal_rule: str) -> Iterator[Evidence]:
    whens = [*grid.columns.whens, *grid.rows.whens, grid.around.when]
    has_bare_years = any(when.is_a_year and not when.length for when in whens)
    used = {
        "period-in-columns": any(any(when[:6]) for when in grid.columns.whens),
        "period-in-rows": any(any(when[:6]) for when in grid.rows.whens),
        **dict.fromkeys(grid.around.rules, grid.has_used_around),
        "year-end-balances": grid.around.holds_balances and has_bare_years,
    }
    yield from (_claim(rule, REASONS[rule]) for rule, is_used in used.items() if is_used)
    if fiscal_rule and any(when.year and not when.month for when in whens):
        tier = Tier.USER if fiscal_rule == "fiscal-year-flag" else Tier.CONTENT
        yield _claim(fiscal_rule, f"{_year_end(grid.calendar)}, {REASONS[fiscal_rule]}", tier)
    for axis in (grid.columns, grid.rows):
        labels: dict[tuple[str, str, str], list[str]] = {}
        for index, claim in sorted(axis.claims.items()):
            labels.setdefault((claim.role, claim.rule, claim.reason), []).append(
                axis.bands[index].label
            )
        for (role, rule, reason), texts in labels.items():
            named = ", ".join(repr(text[:LONGEST_LABEL]) for text in texts[:MOST_LABELS])
            more = ", …" * (len(texts) > MOST_LABELS)
            yield _claim(rule, f"{named}{more}: {reason}")._replace(role=role)


def _claim(rule: str, reason: str, tier: Tier = Tier.CONTENT) -> Evidence:
    return Evidence(Target("table"), "period", tier, reason, rule)


def _year_end(calendar: FiscalCalendar) -> str:
    day = f"{calendar.month:02}-{min(calendar.day, calendar.last_day):02}"
    return f"years end {'near' if calendar.counts_weeks else 'on'} {day}"
