"""An input's markup itself: repaired to XHTML, or as the tag hierarchy of its tables."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from html2xml.api.reading import naming, read_tables
from html2xml.model.errors import InputError
from html2xml.model.options import ReadOptions
from html2xml.source.contents import contents_of
from html2xml.source.load import Source, load

if TYPE_CHECKING:
    from html2xml.markup.repair import Repaired


def repaired(source: Source, options: ReadOptions) -> "Repaired":
    from html2xml.markup.repair import repair

    loaded = load(source, options)
    with naming(loaded.name):
        return repair(loaded.text(options.encoding), options.limits)


def syntactic_trees(source: Source, options: ReadOptions) -> Iterator[str]:
    """The paper's syntactic hierarchy of the selected tables, document by document."""
    from html2xml.markup.syntax import syntactic_tree

    loaded = load(source, options)
    document = read_tables(loaded, options)
    tagged = {table.number for table in document if not table.grid.fixed_width}
    if not tagged:
        raise InputError("a fixed-width table has no tags", "drop --syntactic", loaded.name)
    texts = [each.text for each in contents_of(loaded, options).documents]
    for part, text in zip(document.parts, texts, strict=False):  # A rendered page may change.
        numbers = sorted(grid.number for grid in part.page.grids)
        if wanted := [number - numbers[0] + 1 for number in numbers if number in tagged]:
            with naming(loaded.name):
                yield syntactic_tree(text, wanted, options.limits)
