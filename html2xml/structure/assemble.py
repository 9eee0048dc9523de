"""Builds the `Table` of one sheet from the roles of its rows and columns."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple
from unicodedata import category

from html2xml.languages.wording import in_force
from html2xml.model.grid import PLAIN, Grid, GridCell, Prose, up_to_a_table
from html2xml.model.label import Label, tidy
from html2xml.model.options import ReadOptions
from html2xml.model.patterns import regex
from html2xml.model.provenance import CellRole, Printed
from html2xml.model.table import UNTITLED, Column, Kind, Note, Setting, Table, Value
from html2xml.structure import blocks, cell_values
from html2xml.structure.brackets import Bracketed, with_brackets_read
from html2xml.structure.cleanup.marks import without_marks
from html2xml.structure.context.footnotes import Footnotes, leading_mark
from html2xml.structure.context.surroundings import line_of
from html2xml.structure.context.title import IN_THE_CORNER, find_title
from html2xml.structure.declared import DeclaredHeaders
from html2xml.structure.features import SAMPLE_ROWS, Frame
from html2xml.structure.head import Head
from html2xml.structure.hierarchy.body_lines import BodyLine, read_lines
from html2xml.structure.hierarchy.ledger import Ledger
from html2xml.structure.hierarchy.outline import OpenHeading
from html2xml.structure.hierarchy.row_paths import read_hierarchy
from html2xml.structure.labels import positions, texts
from html2xml.structure.roles import Roles
from html2xml.structure.rows import build_rows
from html2xml.structure.sheet import Sheet, filled
from html2xml.values.conventions import Conventions
from html2xml.values.dates import period_of
from html2xml.values.scale import is_scale_line

LINES_NEARBY = 4
CURRENCY_CODE = regex("[A-Z]{3}")


class Circumstances(NamedTuple):
    """What the page and the user say about one table."""

    above: Sequence[Prose | Grid]
    footnotes: Footnotes
    conventions: Conventions
    options: ReadOptions


class Draft:
    """A table whose labels and title are known, which is enough to tell a continuation."""

    def __init__(self, roles: Roles, setting: Circumstances) -> None:
        self.roles = roles
        self.setting = setting
        self.frame = frame = roles.frame
        self.sheet: Sheet = frame.features.sheet
        self.heads, self.row_roles = roles.heads, roles.rows
        self.first_label = int(roles.has_line_numbers)
        lines = read_lines(frame, self.row_roles, self.first_label)
        sections = [
            BodyLine(row, labels, PLAIN, labels[0].text, is_section=True, is_band=True)
            for row, labels in roles.corner_sections.items()
        ]
        taken = [label for line in sections for label in line.labels]
        self.corner = [label for label in _corner(frame, self.heads[-1]) if label not in taken]
        if sections:
            lines = sorted([*sections, *lines], key=lambda line: line.row)
        self.lines = lines
        self.declared = DeclaredHeaders(frame) if DeclaredHeaders.are_used(frame) else None
        self.columns = blocks.data_columns(frame, self.heads, lines, self.declared)
        self.column_paths = [texts(column.path) for column in self.columns]
        self.title = find_title(
            self.sheet.grid, self._lines_in("title"), self.corner, setting.above
        )
        if self.title.finding is IN_THE_CORNER:
            self.corner = [label for label in self.corner if label.text != self.title.text]

    def _lines_in(self, role: str) -> list[Prose]:
        rows = sorted(row for row, found in self.row_roles.items() if found == role)
        return [line_of(filled(self.frame.rows[row])) for row in rows]

    def finish(self, carried: Sequence[OpenHeading] = ()) -> tuple[Table, Sequence[OpenHeading]]:
        """The table, and the sections that it leaves open. It starts inside the `carried` ones."""
        read, warnings = cell_values.read_values(self.columns, self.sheet, self.setting.conventions)
        columns = [self._column(column, x) for x, column in enumerate(self.columns)]
        prints_money = self._prints_money(read)
        is_accounts = prints_money or self._states_a_scale()
        values, signs = with_brackets_read(
            Bracketed(read, self.column_paths, self.lines, is_accounts, self._remarks()),
            self._source_row,
            lambda index: columns[index].source_column - 1,
        )
        paths, totals, nesting, left_open = read_hierarchy(
            Ledger(self.lines, values, is_accounts, prints_money),
            [column.cells for column in self.columns],
            self._source_row,
            self.declared,
            self._has_named_labels(),
            carried,
        )
        by_line = zip(*values, strict=True) if values else [()] * len(self.lines)
        rows = build_rows(self.roles, self.lines, paths, by_line, totals, self.columns)
        title, title_notes = self._title()
        leading_notes = self._leading_notes(title_notes)
        label_paths = self.heads[-1].paths[self.first_label : self.frame.labels]
        table = Table(
            self.sheet.grid.number,
            title,
            self._kind(),
            self.sheet.grid,
            corner=texts(self.corner),
            label_headings=tuple(
                " ".join(x.text for x in path if x in self.corner) for path in label_paths
            ),
            columns=columns,
            rows=rows,
            notes=tuple(dict.fromkeys([*leading_notes, *self._other_texts()])),
            warnings=(*self.sheet.grid.warnings, *warnings),
            evidence=[
                *self.roles.evidence,
                *(claim for column in self.columns for claim in column.evidence),
                *signs,
                *nesting,
                *self.title.evidence,
            ],
            setting=self._setting(len(leading_notes)),
            printed=[self._printed(paths, totals)],
            label_reader=partial(cell_values.typed_labels, self.setting.conventions, in_force()),
        )
        return table, left_open

    def _printed(self, row_paths: Sequence[Sequence[Label]], totals: Collection[int]) -> Printed:
        head_cells: dict[GridCell, CellRole] = {}
        for row in (row for row, role in self.row_roles.items() if role == "title"):
            head_cells |= dict.fromkeys(self.frame.rows[row], "title")
        for head in self.heads.values():
            for place, path in enumerate(head.paths):
                role: CellRole = "corner" if place < self.frame.labels else "column"
                head_cells |= {cell: role for label in path for cell in label.cells}
        return Printed(
            self.sheet.grid,
            row_paths,
            [column.path for column in self.columns],
            [column.cells for column in self.columns],
            [index for index, line in enumerate(self.lines) if line.is_section],
            totals,
            head_cells,
            self.sheet.pieces,
        )

    def _source_row(self, line: int) -> int:
        return self.sheet.source_rows[self.lines[line].row]

    def _prints_money(self, values: Sequence[Sequence[Value | None]]) -> bool:
        units = {value.unit for column in values for value in column[:SAMPLE_ROWS] if value}
        headings = "".join(label for path in self.column_paths for label in path)
        has_sign = any(category(sign) == "Sc" for sign in set(headings))
        return has_sign or any(unit and CURRENCY_CODE.fullmatch(unit) for unit in units)

    def _states_a_scale(self) -> bool:
        above = [line.text for line in up_to_a_table(self.setting.above)[:LINES_NEARBY]]
        asides = [cell.text for column in self.columns for cell in column.asides]
        return any(map(is_scale_line, {*self._own_texts(), *asides, *above}))

    def _remarks(self) -> Iterator[str]:
        yield from self._own_texts()
        yield from (line.text for line in up_to_a_table(self.setting.above)[:LINES_NEARBY])
        yield from (line.text for line in self._lines_in("note"))
        yield from (line.text for line in self.setting.footnotes.lines[:LINES_NEARBY])

    def _has_named_labels(self) -> bool:
        is_one = self.frame.labels - self.first_label == 1
        return is_one and bool(self.corner) and not self.sheet.is_declared

    def _column(self, column: blocks.DataColumn, ordinal: int) -> Column:
        path = texts(column.path)
        periods = tuple(period_of(label, self.setting.conventions) for label in path)
        left = self.sheet.source_columns[column.place - 1] if column.place else -1
        starts = [c.column for c in column.cells[:SAMPLE_ROWS] if c.text and c.column > left]
        return Column(
            path,
            min(starts, default=self.sheet.source_columns[column.place]) + 1,
            positions(column.path),
            self.sheet.notes_on(cell for label in column.path for cell in label.cells),
            periods if any(periods) else (),
            tuple(cell.text for cell in column.asides),
            self.sheet.grid.number,
            ordinal,
        )

    def _title(self) -> tuple[str, list[Note]]:
        lines = [
            without_marks(x.text, x.runs, (), self.setting.footnotes) for x in self.title.lines
        ]
        title = tidy(" ".join(text for text, _ in lines).strip())
        return title or UNTITLED, [note for _, notes in lines for note in notes]

    def _own_texts(self) -> tuple[str, ...]:
        head = self.heads[-1]
        own = [cell.text for column in range(self.frame.labels) for cell in head.asides[column]]
        own += reversed(texts(_corner(self.frame, head)))
        own += [line.text for line in (*self.title.remarks, *self._lines_in("title"))]
        own += [*(line.text for line in self.sheet.grid.caption), self.sheet.grid.label]
        own += [line.text for line in self.sheet.remarks]
        return tuple(filter(None, own))

    def _setting(self, leading_notes: int) -> Setting:
        foot = tuple(line.text for line in self._lines_in("note"))
        return Setting(self._own_texts(), foot, self.setting.above, leading_notes)

    def _leading_notes(self, title_notes: Sequence[Note]) -> list[Note]:
        notes = [*title_notes, *(note for found in self.sheet.notes.values() for note in found)]
        return list(dict.fromkeys(notes + [Note("", line.text) for line in self.title.remarks]))

    def _other_texts(self) -> list[Note]:
        """Every text of the table that is no value, label or title."""
        asides = (cell for head in self.heads.values() for cells in head.asides for cell in cells)
        notes = [Note("", cell.text) for cell in asides]
        notes += [Note("", text) for text in self._unused_headings()]
        notes += [Note("", line.text) for line in self.sheet.remarks]
        return notes + [Note(*leading_mark(x) or ("", x.text)) for x in self._lines_in("note")]

    def _unused_headings(self) -> list[str]:
        """The texts of later header rows that are in no path, such as a second corner."""
        later = [row for row, role in self.row_roles.items() if role == "header"]
        paths = [self.corner, *(part.path for part in self.columns)]
        paths += [line.labels for line in self.lines if line.is_section] if later else []
        used = {cell.text for path in paths for label in path for cell in label.cells}
        cells = (cell for row in later for cell in filled(self.frame.rows[row]))
        return [cell.text for cell in cells if cell.text not in used]

    def _kind(self) -> Kind:
        frame = self.frame
        if self.roles.is_mixed:
            return "mixed-cell"
        if not frame.head:
            return "key-value" if len(self.columns) == 1 else "row-wise"
        if not frame.labels:
            return "column-wise"
        has_th_labels = any(row[0].header for row in frame.sample)
        headings = frame.rows[frame.head[-1]]
        if has_th_labels and headings[0].header and not headings[-1].header:
            return "row-wise"
        return "column-row-wise" if has_th_labels or not self.heads[-1].paths[0] else "column-wise"


def _corner(frame: Frame, head: Head) -> list[Label]:
    """A heading that also stands over data columns belongs to those."""
    shared = head.paths[frame.labels] if frame.labels < len(head.paths) else []
    labels = (label for path in head.paths[: frame.labels] for label in path)
    return [label for label in dict.fromkeys(labels) if label not in shared]
