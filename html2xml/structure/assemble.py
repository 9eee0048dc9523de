"""Builds the `Table` of one sheet from the roles of its rows and columns."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from html2xml.model.grid import Grid, GridCell, Prose
from html2xml.model.options import ReadOptions
from html2xml.model.table import UNTITLED, Column, Kind, Note, Row, Table, Value
from html2xml.structure import blocks, cell_values, stated_scale
from html2xml.structure.declared import DeclaredHeaders
from html2xml.structure.features import SAMPLE_ROWS, Frame
from html2xml.structure.footnotes import Footnotes, leading_mark
from html2xml.structure.head import Head
from html2xml.structure.labels import Label, positions, texts, tidy
from html2xml.structure.lines import Line, read_lines
from html2xml.structure.marks import without_marks
from html2xml.structure.outline import Parents, outline
from html2xml.structure.roles import Roles
from html2xml.structure.roll_forward import nest_movements
from html2xml.structure.sheet import Sheet, filled
from html2xml.structure.surroundings import line_of
from html2xml.structure.title import find_title
from html2xml.structure.totals import BREAKDOWNS, TOTALS, Ledger
from html2xml.values.conventions import Conventions
from html2xml.values.dates import period_of
from html2xml.values.scale import Scale, is_scale_line


class Setting(NamedTuple):
    """What the page and the user say about one table."""

    above: Sequence[Prose | Grid]
    footnotes: Footnotes
    conventions: Conventions
    options: ReadOptions


class Draft:
    """A table read up to its scale, which may depend on the table before it."""

    def __init__(self, roles: Roles, setting: Setting) -> None:
        self.roles = roles
        self.setting = setting
        self.frame = frame = roles.frame
        self.sheet: Sheet = frame.features.sheet
        self.heads, self.row_roles = blocks.read_heads(frame, roles.rows)
        self.first_label = int(roles.has_line_numbers)
        lines = read_lines(frame, self.row_roles, self.first_label)
        if sections := blocks.corner_sections(frame, self.heads):
            lines = sorted([*lines, *sections], key=lambda line: line.row)
        self.lines = lines
        self.declared = DeclaredHeaders(frame) if DeclaredHeaders.are_used(frame) else None
        self.columns = blocks.data_columns(frame, self.heads, lines, self.declared)
        self.column_paths = [texts(column.path) for column in self.columns]
        self.title = find_title(self.sheet.grid, self._lines_in("title"), setting.above)

    def _lines_in(self, role: str) -> list[Prose]:
        rows = sorted(row for row, found in self.row_roles.items() if found == role)
        return [line_of(filled(self.frame.rows[row])) for row in rows]

    def stated_scales(self) -> list[Scale]:
        """In the corner, the title and the last rows, nearest first."""
        head = self.heads[-1]
        corner = [cell.text for column in range(self.frame.labels) for cell in head.asides[column]]
        corner += reversed(texts(_corner(self.frame, head)))
        own = [line.text for line in (*self.title.remarks, *self._lines_in("title"))]
        own += [*(line.text for line in self.sheet.grid.caption), self.sheet.grid.label]
        below = [line.text for line in self._lines_in("note")]
        return stated_scale.scales_in([*corner, *own, *filter(is_scale_line, below)])

    def finish(self, scales: Sequence[Scale]) -> Table:
        values, warnings = cell_values.read_values(
            self.columns, self.sheet.notes, self.setting.conventions
        )
        ledger = Ledger(self.lines, values)
        totals = TOTALS.resolve(ledger, self._source_row)
        breakdowns = BREAKDOWNS.resolve(ledger, self._source_row)
        summed = totals.winners | breakdowns.winners
        paths = self._row_paths(nest_movements(self.lines, outline(ledger, totals.winners)))
        path_texts = [texts(path) for path in paths]
        values = cell_values.with_scale(values, self.columns, path_texts, scales)
        if self.setting.options.apply_scale:
            values = cell_values.with_scale_applied(values)
        by_line = zip(*values, strict=True) if values else [()] * len(self.lines)
        rows = [
            self._row(line, paths[index], path_texts[index], row_values, index in summed)
            for index, (line, row_values) in enumerate(zip(self.lines, by_line, strict=True))
        ]
        title, title_notes = self._title()
        head = self.heads[-1]
        label_columns = range(self.first_label, self.frame.labels)
        return Table(
            self.sheet.grid.number,
            title,
            self._kind(),
            self.sheet.grid,
            corner=texts(_corner(self.frame, head)),
            label_headings=tuple(" ".join(texts(head.paths[x])) for x in label_columns),
            columns=[self._column(column) for column in self.columns],
            rows=rows,
            notes=self._table_notes(title_notes),
            warnings=(*self.sheet.grid.warnings, *warnings),
            evidence=[*self.roles.evidence, *totals.evidence(), *breakdowns.evidence()],
        )

    def _source_row(self, line: int) -> int:
        return self.sheet.source_rows[self.lines[line].row]

    def _row_paths(self, parents: Sequence[Parents]) -> list[Sequence[Label]]:
        paths: list[Sequence[Label]] = []
        for line, above in zip(self.lines, parents, strict=True):
            named = self.declared and not line.is_section and self.declared.row_path(line.row)
            paths.append(named or ((*above, *line.labels) if above else line.labels))
        return paths

    def _row(
        self,
        line: Line,
        path: Sequence[Label],
        path_texts: tuple[str, ...],
        values: Sequence[Value | None],
        is_total: bool,
    ) -> Row:
        slots = self.frame.rows[line.row]
        own = [cell for label in line.labels for cell in label.cells]
        notes = self._notes_on(own) if self.sheet.notes else ()
        if self.first_label and slots[0].text and slots[0] not in own:
            notes += (
                Note("", slots[0].text if slots[0].text[0].isalpha() else f"line {slots[0].text}"),
            )
        width = self.frame.labels - self.first_label
        labels = texts(line.labels)
        if len(labels) != width:
            labels = _in_columns(line, slots[self.first_label : self.frame.labels])
        return Row(
            path_texts,
            self.sheet.source_rows[line.row] + 1,
            values,
            labels,
            is_total,
            line.is_section,
            positions(path),
            notes,
            tuple([link for cell in own for link in cell.detail.links]),
            self._positions(line) if self.roles.is_unfolded else (),
        )

    def _positions(self, line: Line) -> list[tuple[int, int]]:
        cells = [self.frame.rows[line.row][column.place] for column in self.columns]
        return [(cell.row + 1, cell.column + 1) for cell in cells]

    def _column(self, column: blocks.DataColumn) -> Column:
        path = texts(column.path)
        periods = tuple(period_of(label, self.setting.conventions) for label in path)
        left = self.sheet.source_columns[column.place - 1] if column.place else -1
        starts = [c.column for c in column.cells[:SAMPLE_ROWS] if c.text and c.column > left]
        return Column(
            path,
            min(starts, default=self.sheet.source_columns[column.place]) + 1,
            positions(column.path),
            self._notes_on(cell for label in column.path for cell in label.cells),
            periods if any(periods) else (),
        )

    def _notes_on(self, cells: Iterable[GridCell]) -> tuple[Note, ...]:
        return tuple(note for cell in cells for note in self.sheet.notes.get(cell, ()))

    def _title(self) -> tuple[str, list[Note]]:
        lines = [
            without_marks(x.text, x.runs, (), self.setting.footnotes) for x in self.title.lines
        ]
        title = tidy(" ".join(text for text, _ in lines).strip())
        return title or UNTITLED, [note for _, notes in lines for note in notes]

    def _table_notes(self, title_notes: Sequence[Note]) -> tuple[Note, ...]:
        """With the footnotes, every text of the table that is no value, label or title."""
        notes = [*title_notes, *(note for found in self.sheet.notes.values() for note in found)]
        notes += [Note("", line.text) for line in self.title.remarks]
        asides = (cell for head in self.heads.values() for cells in head.asides for cell in cells)
        notes += [Note("", cell.text) for cell in asides]
        notes += [Note(*leading_mark(x) or ("", x.text)) for x in self._lines_in("note")]
        return tuple(dict.fromkeys(notes))

    def _kind(self) -> Kind:
        frame = self.frame
        if self.roles.is_mixed:
            return "mixed-cell"
        if not frame.head:
            return "key-value" if len(self.columns) == 1 else "row-wise"
        if not frame.labels:
            return "column-wise"
        has_th_labels = any(row[0].header for row in frame.sample)
        if (
            has_th_labels
            and frame.rows[frame.head[-1]][0].header > frame.rows[frame.head[-1]][-1].header
        ):
            return "row-wise"
        return "column-row-wise" if has_th_labels or not self.heads[-1].paths[0] else "column-wise"


def _corner(frame: Frame, head: Head) -> list[Label]:
    """A heading that also stands over data columns belongs to those."""
    shared = head.paths[frame.labels] if frame.labels < len(head.paths) else []
    labels = (label for path in head.paths[: frame.labels] for label in path)
    return [label for label in dict.fromkeys(labels) if label not in shared]


def _in_columns(line: Line, slots: Sequence[GridCell]) -> tuple[str, ...]:
    """The line's labels, each in the first label column that its cell stands in."""
    placed = [""] * len(slots)
    for order, label in enumerate(line.labels[: len(slots)]):
        column = next((x for x, cell in enumerate(slots) if cell in label.cells), order)
        placed[column if not placed[column] else order] = label.text
    return tuple(placed)
