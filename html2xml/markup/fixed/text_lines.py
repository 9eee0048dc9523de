"""Text to lines in which an index is a column, each with its pieces and its kind."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby, pairwise

from html2xml.languages.wording import alternatives, remembered
from html2xml.markup.fixed.pieces import (
    RULE,
    WIDE_FILLER,
    Piece,
    split_line,
    split_rule,
    without_leaders,
)

WIDE_GAP = 3


class Kind(Enum):
    """What a line looks like alone."""

    BLANK = auto()
    RULE = auto()
    TEXT = auto()
    ITEM = auto()
    """A bullet or a number, a gap, then text."""
    ROW = auto()
    """Pieces with gaps that running text does not have."""
    MARKER = auto()
    """EDGAR's `<S> <C>`, which stands between headings and body."""
    BREAK = auto()
    """A page break, or a tag that no table crosses."""


@dataclass(slots=True, eq=False)
class TextLine:
    """One line of the text."""

    raw: str
    kind: Kind
    pieces: list[Piece]
    text: str = ""
    """`raw` without its dot leaders."""
    tagged: bool = False
    """It is inside EDGAR's `<TABLE>`, above any `<FN>`."""
    new_page: bool = False
    stops: tuple[int, ...] = ()
    """In a marker, where each `<C>` stands."""

    @property
    def start(self) -> int:
        return self.pieces[0].start

    @property
    def end(self) -> int:
        return self.pieces[-1].end

    @property
    def has_words(self) -> bool:
        return self.kind in (Kind.TEXT, Kind.ITEM, Kind.ROW)

    @property
    def has_amounts(self) -> bool:
        """An amount stands beside its label, or alone where there is none."""
        return any(piece.is_amount for piece in self.pieces[1:] or self.pieces)


# Terminal colour codes, and characters that take no column.
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b\x0e-\x1f\x7f\u00ad\u200b\ufeff]")
_OTHER_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\x85\u2028\u2029]")
_WIDE = re.compile("[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60]")
_TAG = re.compile(r"</?(?:TABLE|CAPTION|S|C|FN|R|TEXT)>|<PAGE>(?: *\d+ *$)?|\f", re.IGNORECASE)
_NOTE_TAG = re.compile(r"<F(\d{1,2})>")
_RULE_LINE = re.compile(r"[-=_~─━═— ]+").fullmatch


@remembered
def _list_mark() -> re.Pattern[str]:
    return re.compile(
        r"[-*•·o.+]|\*{2,3}|[a-z]/|\(?(?:\d{1,3}|[A-Za-z]|[ivxIVX]{1,5})[.)]"
        r"|\d{1,2}(?:\.\d{1,2}){1,3}\.?|[\[/|(] ?[Xx_ ]? ?[\]/|)]"
        rf"|(?i:{alternatives('text_item_word')}) [\dIVX][\w.()]{{0,7}}:?"
    )


def read_lines(text: str) -> list[TextLine]:
    """Every line of the text. EDGAR's tags become kinds of line."""
    text = _INVISIBLE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    if not text.isascii():
        text = _OTHER_SPACE.sub(" ", unicodedata.normalize("NFC", text))
        text = _WIDE.sub(lambda wide: wide[0] + WIDE_FILLER, text.replace("\u3000", "  "))
    raws = text.split("\n")
    lines: list[TextLine] = []
    tagged = False
    for raw in _expand_tabs(raws) if "\t" in text else raws:
        # EDGAR's signed envelope puts "- " before each line that starts with a dash.
        raw = raw[2:] if raw.startswith("- -") else raw
        tags = {tag.upper()[:6] for tag in _TAG.findall(raw)} if "<" in raw or "\f" in raw else None
        if tags:
            tagged = "<TABLE" in tags or (tagged and not tags & {"</TABL", "<FN>"})
            lines += _tag_lines(raw, tags, tagged)
            raw = _TAG.sub(lambda tag: " " * len(tag[0].strip("\f")), raw)
        if not tags or raw.strip():
            lines.append(_line(raw.rstrip(), tagged))
    return lines


def _expand_tabs(raws: list[str]) -> Iterator[str]:
    """Tabs stop every 8 columns; but where each line of a run has as many, they part its cells."""
    for count, group in groupby(raws, lambda raw: 0 if "  " in raw else raw.count("\t")):
        run = list(group)
        rows = [raw.split("\t") for raw in run] if count and len(run) > 1 else []
        widths = [max(map(len, column)) + WIDE_GAP for column in zip(*rows, strict=True)]
        if sum(width > WIDE_GAP for width in widths) > 1 and max(widths) < 200:
            yield from ("".join(map(str.ljust, row, widths)) for row in rows)
        else:
            yield from map(_at_tab_stops, run)


def _at_tab_stops(raw: str) -> str:
    """Tabs that would push a line off any page were typed for spaces."""
    expanded = raw.expandtabs()
    return raw.replace("\t", " ") if len(expanded) > 160 and "\t" * 10 in raw else expanded


def _tag_lines(raw: str, tags: set[str], tagged: bool) -> Iterator[TextLine]:
    new_page = bool(tags & {"<PAGE>", "\f"})
    if new_page or tags & {"<TABLE", "</TABL", "<CAPTI", "<FN>"}:
        yield TextLine("", Kind.BREAK, [], tagged=tagged, new_page=new_page)
    if "<C>" in tags:
        stops = tuple(tag.start() for tag in re.finditer("<[Cc]>", raw))
        yield TextLine("", Kind.MARKER, [], tagged=tagged, stops=stops)


def _line(raw: str, tagged: bool) -> TextLine:
    if "<F" in raw:
        raw = _NOTE_TAG.sub(r"(\1) ", raw).rstrip()
    if _RULE_LINE(raw) and _is_rule(strokes := split_rule(raw)):
        return TextLine(raw, Kind.RULE, strokes, raw, tagged)
    text = without_leaders(raw)
    pieces = split_line(text)
    if not pieces:
        return TextLine("", Kind.BLANK, [], "", tagged)
    return TextLine(raw, _kind(text, pieces, has_leaders=text != raw), pieces, text, tagged)


def _is_rule(strokes: list[Piece]) -> bool:
    """`--   --` is two missing amounts; `- - - -` is a rule."""
    is_dotted = len(strokes) > 3 and strokes[-1].end - strokes[0].start < 3 * len(strokes)
    return is_dotted or any(len(stroke.text) > 2 or "=" in stroke.text for stroke in strokes)


def _kind(text: str, pieces: list[Piece], has_leaders: bool) -> Kind:
    if len(pieces) == 1:
        return Kind.TEXT
    is_item = bool(_list_mark().fullmatch(pieces[0].text)) and not pieces[1].is_figure
    rest = pieces[1:] if is_item else pieces
    widest = max((after.start - before.end for before, after in pairwise(rest)), default=0)
    figures = sum(piece.is_figure for piece in rest[1:])
    if figures and rest[-1].is_figure and (has_leaders or figures * 2 >= len(rest) > 2):
        return Kind.ROW
    if widest >= WIDE_GAP and not _is_justified(text, rest, widest):
        return Kind.ROW
    return Kind.ITEM if is_item else Kind.TEXT


def _is_justified(text: str, pieces: list[Piece], widest: int) -> bool:
    """Justifying spreads the spare room evenly, and adds a little after a full stop."""
    words = text[pieces[0].start :].split()
    if len(words) < 6 or len(text) < 55 or widest > 7:
        return False
    if all(
        before.text[-1] in ".:;?"
        for before, after in pairwise(pieces)
        if after.start - before.end > 2
    ):
        return not pieces[-1].is_figure
    narrowest = 1 if len(words) > len(pieces) else min(b.start - a.end for a, b in pairwise(pieces))
    is_spread = len(pieces) * 3 > len(words) and widest - narrowest <= 2
    return is_spread and sum(word[0].islower() for word in words) * 3 >= len(words)


def is_stroke(piece: Piece) -> bool:
    """Whether a piece among words is a bit of rule rather than a dash for a missing amount."""
    return len(piece.text) > 3 and bool(RULE(piece.text))


def is_sentence(line: TextLine, labels_end: int) -> bool:
    """Whether it is running text that starts among the labels and runs on across the columns."""
    return (
        line.kind in (Kind.TEXT, Kind.ITEM)
        and line.start < labels_end - 4
        and line.end > max(labels_end + 8, line.start + 50)
        and len(line.text.split()) > 7
    )
