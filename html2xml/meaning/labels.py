"""What the path of a row or a column says about its numbers."""

from collections.abc import Sequence
from itertools import filterfalse
from typing import Literal, NamedTuple

from html2xml.languages.widths import compact
from html2xml.languages.wording import pattern, plain_words, remembered, says
from html2xml.languages.years import names_a_year
from html2xml.meaning.statements import scales_in
from html2xml.model.grid import up_to_a_table
from html2xml.model.patterns import regex
from html2xml.model.table import Column, Note, Table, Value
from html2xml.values.scale import BRACKETS, Scale, currency_of, is_scale_line, scale_of
from html2xml.values.shape import Shape, shape_of

Hint = (
    Literal["", "money", "shares", "count", "per-unit", "ratio", "multiple", "time"]
    | Literal["money?", "shares?", "per-unit?", "ratio?"]
)
"""What a label says that its numbers measure. The figures themselves settle a question mark."""
NO_AMOUNT: tuple[Hint, ...] = ("ratio", "multiple", "time")
Noun = Literal["", "shares", "things", "volume"]
"""What a label counts if its figures stand apart from the money: "Stores" may head sales too.
Things are counted one by one, and a volume may be in thousands."""
NOUNS: dict[Noun, str] = {"shares": "shares_noun", "things": "things_noun", "volume": "volume_noun"}

REFERENCE = regex(r"\d{1,2}(?:[.,]\d{1,2})*")
DECIMAL = regex(r"(?<![\d.])\d+[.,]\d\d(?![.,]?\d)")
TYPED_MARKS = regex(r"(?<=\))(?: ?\(\d\d?\)){1,5}$")
WORD = regex(r"[^\W\d]+")
LONGEST_CURRENCY = 6


class Said(NamedTuple):
    scale: Scale | None = None
    hint: Hint = ""
    unit: str | None = None
    is_own_scale: bool = False
    """The innermost label states the scale: "Sales per head (thousands)"."""
    noun: Noun = ""
    is_average: bool = False
    """An amount for each of some things, which may be large enough to have a scale."""


def said_by(path: Sequence[str], notes: Sequence[Note] = (), over_money: int = 0) -> Said:
    """What an inner label says overrules those further out.

    The first `over_money` labels have figures with a currency sign under them, so that "Common
    shares" or "Loan-to-value ratio" there heads money.
    """
    scale = unit = None
    hint: Hint = ""
    noun: Noun = ""
    is_own_scale = False
    for place, label in reversed(list(enumerate(path, 1))):
        said = _said_by_label(label)
        if not scale and said.scale:
            scale, is_own_scale = said.scale, place == len(path) and not said.scale.exceptions
        inner, outer = hint, said.hint
        if place < len(path) and outer == "per-unit":
            outer = "per-unit?"  # Under "Earnings per share" stand the earnings, too.
        if place <= over_money and outer in ("shares", "shares?", *NO_AMOUNT):
            outer = ""
        if outer == "time" and place < len(path) and _is_a_bracket(path[-1]):
            outer = ""
        hint = outer if not inner or (inner, outer) == ("shares?", "shares") else inner
        unit = unit or said.unit
        noun = noun or (said.noun if place > over_money else "")
    if notes and not scale:
        openings = (note.text.partition(". ")[0].removesuffix(".") for note in notes if note.mark)
        scale = next(iter(scales_in(x for x in openings if says("footnote_scale", x))), None)
    is_average = any(says("amount_for_each", label) for label in path[-1:])
    return Said(scale, hint, unit, is_own_scale, noun, is_average)


def _is_a_bracket(label: str) -> bool:
    """Under "Remaining term", "1 to 5 years" heads the amounts that have such a term."""
    return says("time_unit", label) and any(map(str.isdigit, label)) and not names_a_year(label)


def said_by_column(column: Column) -> Said:
    """ "Number" and "Issued" under "Common stock" count shares, and "2023 EUR" is in euros. As
    rows, the first may well be money and the last a swap's name."""
    said, (*outer, inner) = said_by(column.path, column.notes), column.path or [""]
    if not said.unit and (code := inner.rpartition(" ")[2]) in plain_words("currency_code"):
        said = said._replace(unit=code)
    is_of_a_class = says("of_a_class", inner) and any(says("class_of_shares", x) for x in outer)
    return said._replace(hint="shares") if is_of_a_class else said


@remembered
def _said_by_label(text: str) -> Said:
    label = TYPED_MARKS.sub("", compact(text))
    scale = scale_of(label)
    unit = "%" if says("percent_unit", label) else scale.currency if scale else None
    last = label.rstrip(")").rpartition("(")[2] if label.endswith(")") else label.split(" ")[-1]
    if not unit and len(last) <= LONGEST_CURRENCY and not any(map(str.isdigit, last)):
        is_alone = last == label or label.endswith(")") or len(last) == 1
        unit = currency_of(last) if is_alone else None
    hint = _hint_of(label)
    if not hint and scale and scale.power is None:
        hint = "count" if says("names_counts", scale.text) else "shares?"
    noun: Noun = next((noun for noun, entry in NOUNS.items() if says(entry, label)), "")
    return Said(scale, hint, unit, noun=noun)


def _hint_of(label: str) -> Hint:
    # What follows an amount describes the item: "Common stock, $1 par value per share".
    name = label.partition("$")[0] if any(map(str.isdigit, label.partition("$")[2])) else label
    if says("length_of_time", name):
        return "time"
    if says("multiple", name):
        return "multiple"
    if says("ratio", name):
        return "ratio"
    if says("counts_shares_first", name):
        return "shares"
    if says("per_share", name) and not says("money_beside_per_share", label):
        # A label that quotes the rate heads the sum paid: "Dividends (70.00 per share)".
        return "per-unit?" if DECIMAL.search(name) else "per-unit"
    is_sure = says("share_count", name)
    may_count = is_sure or says("perhaps_share_count", name)
    if may_count and name == label and not says("money_for_shares", name):
        return "shares" if is_sure else "shares?"
    if says("count", name):
        return "count"
    if says("perhaps_ratio", name):
        return "ratio?"
    if says("per_unit", label) and not says("money_beside_per_share", label):
        return "per-unit?"
    if says("value_heading", label):
        return "money"
    return "money?" if says("money_heading", label) else ""


def holds_measures(heading: str, values: Sequence[Value | None], is_first: bool) -> bool:
    """Years, ranks and the numbers of notes have no scale or unit. It takes both the heading and
    the figures to tell: "Notes" and "Acquired" head amounts too."""
    figures = (compact(value.text) for value in values if value and value.type == "number")
    if says("ordinal_heading", heading):
        return not all(map(str.isdigit, figures))
    if is_first and says("notes_column", heading):
        return not all(map(REFERENCE.fullmatch, figures))
    if says("year_heading", heading):
        return any(shape_of(text) is not Shape.YEAR for text in figures)
    return True


def is_excepted(scale: Scale, *labels: str) -> bool:
    """Whether one of the labels is about what the statement excepts. "Except store data" names
    "Stores open" and "Sales per store", but not "Store expenses"."""
    nouns, things = _excepted(scale.exceptions)
    for words in map(_words, labels if nouns or things else ()):
        heads = {word.removesuffix("s") for word in words if word[-1] == "s" or word is words[-1]}
        # "Except per loan data" names the "Average loan size", but not "Average loans".
        is_average = says("an_average", " ".join(words)) and not things.isdisjoint(words[:-1])
        if is_average or not nouns.isdisjoint(heads):
            return True
    return False


@remembered
def _excepted(exceptions: str) -> tuple[set[str], set[str]]:
    """The last word of each exception, and of each one that is an amount per something."""
    per_something = pattern("per_something")
    phrases = pattern("between_exceptions").split(per_something.sub(",", exceptions))
    return _last_words(phrases), _last_words(per_something.findall(exceptions))


def _last_words(phrases: Sequence[str]) -> set[str]:
    named = ([w for w in _words(each) if not says("any_data", w)] for each in phrases)
    stems = (words[-1].removesuffix("s") for words in named if words and len(words[-1]) > 3)
    return {stem for stem in stems if not says("not_a_measure", stem)}


def _words(text: str) -> list[str]:
    return WORD.findall(text.casefold())


def introduction_of(table: Table) -> list[str]:
    """What its title, its corner and the sentence that leads to it say that the table is about."""
    lead_in = [line.text.rpartition(". ")[2] for line in up_to_a_table(table.setting.above)[:1]]
    texts = filterfalse(is_scale_line, (table.title, *table.setting.own, *lead_in))
    return [BRACKETS.sub("", text) for text in texts]
