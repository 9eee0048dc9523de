"""What the texts around a table say of its period: its corner, its title and the lines above."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from html2xml.languages.wording import LONGEST_WORDING, says
from html2xml.meaning.periods.hints import FURTHEST_LINE
from html2xml.model.grid import Prose, up_to_a_table
from html2xml.model.patterns import regex
from html2xml.model.table import Table
from html2xml.values.periods.reading import when_in
from html2xml.values.periods.when import NOTHING, Notation, When

MOST_LABELS = 30
MOST_WORDS_IN_A_HEADING = 16
FEWEST_WORDS_IN_A_SENTENCE = 6

_SENTENCE_END = regex(r"(?<=[a-z\d)]{2}\.) (?=[A-Z])|(?<=。)")


class Around(NamedTuple):
    when: When = NOTHING
    rules: tuple[str, ...] = ()
    """Those whose texts it comes from."""
    holds_balances: bool = False
    """A year alone means its last day."""


def around(
    table: Table, columns: Sequence[When], notation: Notation, before: Around | None
) -> Around:
    """`before` is that of the table above, if there is one."""
    texts = list(_texts(table))
    when, rules = NOTHING, []
    for rule, text in texts:
        said = when_in(text, notation)
        if said is NOTHING or (rule == "period-in-lead-in" and said.is_a_name):
            continue
        if said.is_instant and said.day and when.month and said.month != when.month:
            when = NOTHING  # Years that end in December, as they were foreseen in September.
        if said.year or said.month or said.length or said.part or said.is_several:
            when = when.over(
                said._replace(edge=None, is_instant=said.is_instant or bool(said.edge))
            )
            rules.append(rule)
        if when.year or when.is_several:
            break
    if when.is_a_year and not when.length and (day := _day_in(when.year, texts, notation)):
        when = day
        rules = list(dict.fromkeys([*rules, "period-in-lead-in"]))
    if says("balance_sheet", table.title):
        return Around(when._replace(length=None, start=None), tuple(rules), holds_balances=True)
    holds_balances = _holds_balances([text for _, text in texts])
    if before and table.continues and not when.year:
        when, rules = when.over(before.when), [*rules, "period-continued"]
    if holds_balances is None and before and _has_no_introduction(table, texts):
        holds_balances = before.holds_balances
    if holds_balances is None:
        holds_balances = any(column.is_a_year for column in columns) and _lists_balances(table)
    return Around(when, tuple(rules), holds_balances)


def _day_in(year: int | None, texts: Sequence[tuple[str, str]], notation: Notation) -> When | None:
    """A corner "2023" picks its day from "as of September 30, 2023 and December 31, 2022"."""
    for said in (when_in(text, notation) for rule, text in texts if rule == "period-in-lead-in"):
        days = {day for day in said.days if day.year == year and day.day}
        if len(days) == 1 and (said.is_instant or said.length):
            return When(*days.pop(), length=said.length, is_instant=said.is_instant)
    return None


def _texts(table: Table) -> Iterator[tuple[str, str]]:
    """Nearest first, each with the name of its rule."""
    yield from (("period-in-corner", text) for text in reversed(table.corner))
    yield from (("period-in-title", t) for t in table.setting.own if t not in table.corner)
    yield from _lines_above(table)
    yield "period-in-title", table.title


def _lines_above(table: Table) -> Iterator[tuple[str, str]]:
    """Up to a heading or a paragraph. Of the page before, only a sentence that leads in."""
    is_on_its_page = not table.grid.new_page
    for line in up_to_a_table(table.setting.above)[:FURTHEST_LINE]:
        words = line.text.count(" ") + 1
        is_sentence = line.text.endswith((".", ":")) and words >= FEWEST_WORDS_IN_A_SENTENCE
        if is_sentence or words > MOST_WORDS_IN_A_HEADING or line.text.endswith("。"):
            sentences = reversed(_SENTENCE_END.split(line.text[-2 * LONGEST_WORDING :]))
            yield from (("period-in-lead-in", s) for s in sentences if says("leads_in", s))
            return
        if line.text == table.title:
            yield "period-in-title", line.text
        elif is_on_its_page and not _is_furniture(line):
            yield "period-in-lead-in", line.text
        if line.heading:
            return
        is_on_its_page = is_on_its_page and not line.new_page


def _is_furniture(line: Prose) -> bool:
    """A page number, a link or a running head, unless that says when the year ended."""
    return line.text.isdigit() or (line.linked and not says("year_end_statement", line.text))


def _holds_balances(texts: Sequence[str]) -> bool | None:
    """By the nearest text that tells."""
    for text in texts:
        if (is_flow := says("about_flows", text)) or says("about_balances", text):
            return not is_flow
    return None


def _has_no_introduction(table: Table, texts: Sequence[tuple[str, str]]) -> bool:
    has_heading = any(line.heading for line in up_to_a_table(table.setting.above)[:FURTHEST_LINE])
    is_introduced = has_heading or any(says("leads_in", text) for _, text in texts)
    return bool(table.continues) or not is_introduced


def _lists_balances(table: Table) -> bool:
    labels = [row.path[-1] for row in table.rows[:MOST_LABELS] if row.path]
    verdicts = [_holds_balances([label]) for label in labels]
    return verdicts.count(True) > 2 * verdicts.count(False) + len(labels) // 4
