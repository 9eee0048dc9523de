"""Reports grouped by company. Two companies as one would be far worse than one as two."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from html2xml.model.table import Period
from html2xml.sec.statements.company_names import name_keys, same_name
from html2xml.sec.statements.history import aligned_lines
from html2xml.sec.statements.records import Company, Kind, Report

FEWEST_TELLING_FIGURES = 10
LEAST_SHARE_IN_COMMON = 0.2
"""Of the figures for the same dates. Even a recast statement keeps more."""


def companies_of(reports: Iterable[Report]) -> list[Company]:
    """In order of name. A file counts once, and only if it has a statement."""
    distinct: dict[str, Report] = {}
    for report in reports:
        if report.statements:
            distinct.setdefault(report.filing.sha256, report)
    companies = map(_company, _grouped(list(distinct.values())))
    return sorted(companies, key=lambda each: ((each.name or "").casefold(), each.cik or ""))


def identity_keys(report: Report) -> set[str]:
    """A report shares one of these with any report that it may be grouped with."""
    filing = report.filing
    keys = filing.sha256, filing.cik, report.irs_number, *name_keys(filing.company or "")
    return set(filter(None, keys))


def _company(group: Sequence[Report]) -> Company:
    reports = _latest_first(_one_copy_each(group))
    name = next(filter(None, (report.filing.company for report in reports)), None)
    return Company(name, _cik(reports), reports, aligned_lines(reports))


def _grouped(reports: Sequence[Report]) -> list[list[Report]]:
    """Those with a CIK come first, so that one without can never join two of them."""
    groups: dict[int, list[Report]] = {}
    numbers_by_key: dict[str, set[int]] = {}
    for report in sorted(_latest_first(reports), key=lambda each: not each.filing.cik):
        keys = identity_keys(report)
        known = {number for key in keys for number in numbers_by_key.get(key, ())}
        fit = [number for number in known if _joins(report, groups[number])]
        if len(fit) > 1:
            fit = [number for number in fit if _figures_agree(report, groups[number])]
        number = fit[0] if len(fit) == 1 else len(groups)
        groups.setdefault(number, []).append(report)
        for key in keys:
            numbers_by_key.setdefault(key, set()).add(number)
    return list(groups.values())


def _joins(report: Report, group: Sequence[Report]) -> bool:
    """The CIK decides. Without it, more of the name, the IRS number and the figures must agree
    than differ. Only the IRS number can show that another name is a change of name.
    """
    if report.filing.cik:
        return report.filing.cik == _cik(group)
    name, number = report.filing.company, report.irs_number
    names = [each.filing.company for each in group if each.filing.company]
    numbers = {each.irs_number for each in group if each.irs_number}
    by_name = any(same_name(name, each) for each in names) if name and names else None
    by_number = number in numbers if number and numbers else None
    if by_name is False and not by_number:
        return False
    evidence = [by_name or None, by_number, _figures_agree(report, group)]
    return evidence.count(True) > evidence.count(False)


def _figures_agree(report: Report, group: Sequence[Report]) -> bool | None:
    """None where too few are for the same dates to tell."""
    own, theirs = _digits_by_date([report]), _digits_by_date(group)
    dates = own.keys() & theirs.keys()
    compared = sum(min(len(own[date]), len(theirs[date])) for date in dates)
    if compared < FEWEST_TELLING_FIGURES:
        return None
    return sum(len(own[date] & theirs[date]) for date in dates) >= LEAST_SHARE_IN_COMMON * compared


def _digits_by_date(reports: Sequence[Report]) -> dict[tuple[Kind, Period], set[str]]:
    """The leading digits, which outlast a change of sign or scale."""
    found: dict[tuple[Kind, Period], set[str]] = {}
    for statement in (each for report in reports for each in report.statements):
        for line in statement.lines:
            for period, figure in line.figures.items():
                if figure.amount:
                    leading = f"{abs(figure.amount):.2e}".partition("e")[0]
                    found.setdefault((statement.kind, period), set()).add(leading)
    return found


def _cik(reports: Sequence[Report]) -> str | None:
    return next(filter(None, (report.filing.cik for report in reports)), None)


def _one_copy_each(reports: Sequence[Report]) -> list[Report]:
    """One copy of each filing: the one with the most lines, and then with a header."""
    seen: set[object] = set()
    distinct = []
    for report in sorted(reports, key=_completeness, reverse=True):
        marks = set(filter(None, (report.filing.accession, _content(report))))
        if seen.isdisjoint(marks):
            distinct.append(report)
        seen |= marks
    return distinct


def _completeness(report: Report) -> tuple[int, bool]:
    return sum(len(each.lines) for each in report.statements), bool(report.filing.accession)


def _content(report: Report) -> tuple[tuple[str, Decimal | None], ...]:
    """What a submission has in common with its main document saved alone."""
    lines = (line for statement in report.statements for line in statement.lines)
    return tuple((p.end, figure.amount) for line in lines for p, figure in line.figures.items())


def _latest_first(reports: Sequence[Report]) -> list[Report]:
    """By the day of filing if all have one; else by period, an amendment after its original."""
    is_dated = all(report.filing.filed for report in reports)

    def time(report: Report) -> tuple[str, str, bool, str, str]:
        filing = report.filing
        end = max((p.end for each in report.statements for p in each.periods), default="")
        filed, is_amended = filing.filed or "", (filing.form or "").endswith("/A")
        return filed if is_dated else "", end, is_amended, filed, filing.source

    return sorted(reports, key=time, reverse=True)
