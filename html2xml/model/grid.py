"""What a browser lays out, before any meaning is given to it. Positions here count from 0."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal, NamedTuple

from html2xml.model.evidence import Evidence
from html2xml.model.inline import InlineContent


class Style(NamedTuple):
    """How a cell or a line of prose looks."""

    bold: bool = False
    """All of its text is bold."""
    italic: bool = False
    underline: bool = False
    align: Literal["", "left", "center", "right"] = ""
    indent: float = 0.0
    """Points from the left edge to the first character. A character of fixed width counts 6."""
    rule_above: bool = False
    rule_below: bool = False


class Tag(NamedTuple):
    """What an inline XBRL tag says of the figure in it."""

    text: str
    """The tagged text."""
    number: str | None
    """That text as a plain decimal with no sign, read by the tag's format. None if it cannot be."""
    scale: int = 0
    unit: str | None = None
    """An ISO currency code, also for an amount per share. None for any other unit."""
    start: str | None = None
    end: str | None = None
    """ISO dates, both inclusive. Both are None where the context is missing or impossible."""


class Detail(NamedTuple):
    """What few cells have. All other cells share `NO_DETAIL`."""

    lines: tuple[str, ...] = ()
    """The text by line, where it has more than one."""
    runs: tuple[str, ...] = ()
    """Where the text has superscripts: its baseline and raised pieces in turn, baseline first."""
    links: tuple[str, ...] = ()
    linked: bool = False
    """All of the text is inside links."""
    scope: str = ""
    id: str = ""
    headers: tuple[str, ...] = ()
    concept: str = ""
    """The inline XBRL concept that tags the value."""
    controls: int = 0
    """How many form controls the cell holds."""
    image: bool = False
    """The cell has no text but an image's alt text, if even that."""
    tables: tuple[int, ...] = ()
    """The numbers of the tables directly inside the cell."""
    blank_lines: tuple[int, ...] = ()
    """Which of its lines, as a browser sets them, are blank. `lines` leaves them out."""
    tag: Tag | None = None
    is_fused: bool = False
    """Digits from separate elements meet in its text, and may be separate figures."""
    struck: str = ""
    """What is struck out beside the text, and so left out of it."""
    inline: InlineContent = ()
    """With `--inline`, the text with its markup, where it has any."""
    is_caption: bool = False
    """The text stands under a picture."""


PLAIN = Style()
NO_DETAIL = Detail()


@dataclass(slots=True, eq=False)
class GridCell:
    """One `td` or `th`. Cells compare by identity, which is how a span is recognised."""

    text: str
    row: int
    column: int
    rowspan: int = 1
    colspan: int = 1
    header: bool = False
    """It is a `th`."""
    style: Style = PLAIN
    detail: Detail = NO_DETAIL

    @property
    def fields(self) -> tuple[str, int, int, int, int, bool, Style, Detail]:
        """The arguments that make another cell like this one."""
        place = self.row, self.column, self.rowspan, self.colspan
        return self.text, *place, self.header, self.style, self.detail

    @property
    def lines(self) -> tuple[str, ...]:
        return self.detail.lines or ((self.text,) if self.text else ())


@dataclass(slots=True, eq=False, repr=False)
class Grid:
    """One table as a rectangle of slots. A spanning cell stands in every slot that it covers."""

    number: int
    rows: Sequence[Sequence[GridCell]]
    caption: Sequence["Prose"] = ()
    label: str = ""
    """The `figcaption` or `aria-label`."""
    head_rows: int = 0
    """How many leading rows are declared headers: by `thead`, or in text by a rule or `<S> <C>`."""
    foot_rows: int = 0
    """How many trailing rows are in `tfoot`."""
    group_starts: Sequence[int] = ()
    """The first row of each row group."""
    role: str = ""
    """The ARIA role of the table, `navigation` inside a `nav`, or `hidden`."""
    classes: Sequence[str] = ()
    fixed_width: bool = False
    holds_tables: bool = False
    has_spans: bool = True
    """False only where it is known that no cell stands in two slots."""
    new_page: bool = False
    """A page break or a horizontal rule comes just before it."""
    matches_css: bool = False
    """The `--css` selector matches the table or an ancestor."""
    warnings: Sequence[str] = ()
    evidence: Sequence[Evidence] = ()
    """Why fixed-width text was read as it was."""
    widths: Sequence[float] = ()
    """The declared width of each column, in any one unit, where a short table declares all."""

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0


class Prose(NamedTuple):
    """One block of text outside tables; `<br>` ends a block too."""

    text: str
    style: Style = PLAIN
    heading: int = 0
    """1 to 6 inside `h1` to `h6`."""
    runs: tuple[str, ...] = ()
    """As in `Detail`."""
    lines: tuple[str, ...] = ()
    """In fixed-width text, the paragraph's lines as they stand, spaces kept."""
    id: str = ""
    """The nearest anchor, which a footnote link may point to."""
    linked: bool = False
    """All of the text is inside links."""
    new_page: bool = False
    """A page break or a horizontal rule comes just before it."""
    within: int = 0
    """The number of the table around it. Only a table that holds other tables, or a `pre`
    with tables, gives its text as prose too, so that what stands above a nested table is known."""


class Unread(NamedTuple):
    """How many things a page has that may hold a table which was not read."""

    commented_tables: int = 0
    scripts: int = 0
    frames: int = 0
    pictures: int = 0
    """Images, canvases and embedded documents."""


@dataclass(slots=True, eq=False, repr=False)
class Page:
    """One HTML or text document: its prose and grids, in reading order."""

    blocks: Sequence[Prose | Grid]
    lang: str = ""
    title: str = ""
    facts: Mapping[str, str] = field(default_factory=dict)
    """Inline XBRL cover facts, hidden ones too, such as `dei:DocumentType`."""
    unread: Unread = Unread()  # noqa: RUF009 (immutable)

    @property
    def grids(self) -> list[Grid]:
        return [block for block in self.blocks if isinstance(block, Grid)]


def up_to_a_table(lines: Sequence[Prose | Grid]) -> list[Prose]:
    nearest = takewhile(lambda line: isinstance(line, Prose), lines)
    return [line for line in nearest if isinstance(line, Prose)]
