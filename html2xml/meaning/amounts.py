"""The scale and unit of a page's numbers: what is stated, then the checks, then the doubts."""

from collections.abc import Iterable, Mapping

from html2xml.languages.wording import lacks_words
from html2xml.meaning.earnings import fit_earnings_per_share
from html2xml.meaning.groups import figures_of
from html2xml.meaning.habits import habits_of
from html2xml.meaning.overrides import overrule, power_of
from html2xml.meaning.repeats import check_repeats
from html2xml.meaning.results import with_results
from html2xml.meaning.scaling import read_scales
from html2xml.meaning.sizes import check_sizes
from html2xml.meaning.statements import Statements
from html2xml.meaning.unstated import doubt_unknown_exceptions, settle_unstated_scales
from html2xml.model.table import Table


def with_amounts(
    tables: Iterable[Table], statements: Mapping[int, Statements], scale: int | None
) -> dict[int, Table]:
    """By number. `scale` is that of `--scale`."""
    read = list(map(figures_of, tables))
    habits = habits_of(read)
    for figures in read:
        read_scales(figures, statements[figures.table.number], habits)
        fit_earnings_per_share(figures)  # Other counts are held against the shares that it finds.
    check_sizes(read)
    check_repeats(read)
    for figures in read:
        fit_earnings_per_share(figures)  # Again, for earnings whose scale was only just learned.
    settle_unstated_scales(read)
    for figures in read if lacks_words() else ():
        doubt_unknown_exceptions(figures)
    if scale is not None:
        overrule(read, power_of(scale))
    return {figures.table.number: with_results(figures) for figures in read}
