"""From a sheet of an .xlsx, .xls or .ods workbook to a grid of cells."""

import datetime
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import count, islice
from pathlib import Path
from typing import Any

import numpy as np
import python_calamine as calamine

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import limits, zipped
from lmbp_gui.data.reading.cells import CellRows, ListedCells
from lmbp_gui.data.reading.context import SPLITTING, ReadContext
from lmbp_gui.data.reading.layout import HEAD_LINES, grid_of_columns
from lmbp_gui.data.reading.records import Record
from lmbp_gui.data.reading.spelling import Exact
from lmbp_gui.data.reading.stacked import StackedTable, choose_table, find_tables, note_on_choice
from lmbp_gui.data.reading.turning import lies_across, turned
from lmbp_gui.data.table import find_name, number_label, shortened


class _Book:
    def __init__(self, path: Path, stack: ExitStack) -> None:
        file = stack.enter_context(path.open("rb"))
        self._xlsx: zipfile.ZipFile | None = None
        self._ods: zipped.OdsScan | None = None
        if file.read(2) == b"PK":
            archive = stack.enter_context(zipfile.ZipFile(path))
            zipped.check_unpacked_size(archive)
            if "content.xml" in archive.namelist():
                self._ods = zipped.OdsScan(archive)
            else:
                self._xlsx = archive
                archive.getinfo("xl/workbook.xml")
        file.seek(0)
        self._book = stack.enter_context(calamine.CalamineWorkbook.from_filelike(file))
        sheets = [
            s for s in self._book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet
        ]
        self.names = tuple(sheet.name for sheet in sheets)
        self.visible = [s.name for s in sheets if s.visible == calamine.SheetVisibleEnum.Visible]

    def sheet(self, name: str) -> calamine.CalamineSheet:
        if self._xlsx:
            zipped.check_xlsx_sheet(self._xlsx, name)
        return self._book.get_sheet_by_name(name, load_merged_cells=not self._ods)

    def merges(self, sheet: calamine.CalamineSheet) -> Sequence[zipped.Merge]:
        return self._ods.merges[sheet.name] if self._ods else sheet.merged_cell_ranges


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except calamine.PasswordError:
        raise UserError(tr("The workbook has a password. Save a copy without one.")) from None
    except (UserError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # zip, XML and calamine errors, and Rust panics, which are no Exception
        raise UserError(
            tr("This is not an .xlsx, .xls or .ods workbook, or it is damaged.")
        ) from None


def names_of_sheets(path: Path) -> tuple[str, ...]:
    with _refusing_damage(), ExitStack() as stack:
        return _Book(path, stack).names


def read_sheet(path: Path, context: ReadContext) -> CellRows:
    context.progress(0.0)
    key, part = context.options.sheet, ""
    if isinstance(key, str):  # "Runs: second" is a table within a sheet, whose name has no colon
        key, _, part = key.partition(": ")
    with _refusing_damage(), ExitStack() as stack:
        book = _Book(path, stack)
        context.sheets = book.names
        sheet = _choose_sheet(book, key, context)
        merges = book.merges(sheet)
    context.decided["sheet"] = sheet.name
    limits.check_sheet(sheet.height, sheet.width)
    top, left = sheet.start or (0, 0)
    columns: list[list[str]] = [[] for _ in range(sheet.width)]
    for at, row in enumerate(_rows(sheet)):
        for column, cell in zip(columns, row, strict=True):
            column.append(_text(cell))
        if at % 500 == 0:
            context.progress(SPLITTING * at / sheet.height)
    for (first, start), (last, end) in merges:
        _spread(columns, first - top, start - left, last - top, end - left)
    if len(tables := find_tables(_records(columns, top))) > 1:
        table = _table_of_sheet(tables, sheet.name, part, context)
        columns = [column[max(table.first - 1 - top, 0) : table.last - top] for column in columns]
        top = max(table.first - 1, top)
    if lies_across(list(islice(_records(columns, top), HEAD_LINES)), context):
        return turned(_records(columns, top), context)
    limits.check_columns(sheet.width)
    grid = grid_of_columns(columns, top + 1, context)
    _mark_uncalculated(grid, path, sheet.name, left)
    return grid


def _records(columns: list[list[str]], top: int) -> Iterator[Record]:
    return map(Record, count(top + 1), map(list, zip(*columns, strict=True)))


def _table_of_sheet(
    tables: list[StackedTable], sheet: str, key: str, context: ReadContext
) -> StackedTable:
    """A sheet's tables take its place among the sheets."""
    names = [f"{sheet}: {table.name}" for table in tables]
    at = context.sheets.index(sheet)
    context.sheets = (*context.sheets[:at], *names, *context.sheets[at + 1 :])
    table = choose_table(tables, key or None, context)
    context.decided["sheet"] = names.pop(tables.index(table))
    if not key:
        context.notes.append(note_on_choice(table, names, context))
    return table


def _mark_uncalculated(grid: CellRows, path: Path, sheet: str, left: int) -> None:
    """Programs that write formulas leave them without values, or with a 0 for each."""
    first = np.arange(min(len(grid.lines), 3))
    blank = {
        left + at + 1: at
        for at, (name, cells) in enumerate(zip(grid.names or (), grid.columns, strict=False))
        if name and set(cells.texts(first)) <= {"", "0"} and set(cells.distinct()[0]) <= {"", "0"}
    }
    if not blank or not grid.names or not zipfile.is_zipfile(path):
        return
    with _refusing_damage(), zipfile.ZipFile(path) as archive:
        uncalculated = zipped.uncalculated_columns(archive, sheet)
    for at in (blank[column] for column in uncalculated.intersection(blank)):
        grid.columns[at] = ListedCells([""] * len(grid.lines))
        grid.unread |= {grid.names[at]}
        grid.unused[grid.names[at]] = tr(
            "it holds formulas without stored values, so open the workbook in a spreadsheet and "
            "save it again"
        )


def _rows(sheet: calamine.CalamineSheet) -> Iterator[list[Any]]:
    """From the first filled row; calamine starts at the top of the sheet."""
    if sheet.start:
        rows = sheet.iter_rows()
        for _ in range(sheet.start[0]):
            next(rows)
        yield from rows


def _choose_sheet(
    book: _Book, key: str | int | None, context: ReadContext
) -> calamine.CalamineSheet:
    """The one asked for, or the first that holds a table of numbers, or the first with anything."""
    if key is not None:
        try:
            name = book.names[find_name(book.names, key)]
        except UserError:
            message = tr(
                "There is no sheet “{key}”. The sheets are: {names}.",
                key=key,
                names=", ".join(book.names),
            )
            raise UserError(message) from None
        return book.sheet(name)
    chosen = None
    for name in book.visible or book.names:
        sheet = book.sheet(name)
        head = sheet.to_python(nrows=min(HEAD_LINES, 10**5 // max(sheet.width, 1)))
        numbers = sum(isinstance(cell, int | float) for row in head for cell in row)
        if sheet.height > 1 and sheet.width > 1 and 2 * numbers >= len(head):
            chosen = sheet
            break
        if not chosen or sheet.height * sheet.width > chosen.height * chosen.width:
            chosen = sheet
    if not chosen:
        raise UserError(tr("There is no table here: every cell is empty."))
    if others := [name for name in book.names if name != chosen.name]:
        context.notes.append(
            tr(
                "The sheet “{name}” is read. The others are: {others}.",
                name=chosen.name,
                others=shortened(", ".join(others), 80),
            )
        )
    return chosen


def _spread(columns: list[list[str]], top: int, left: int, bottom: int, right: int) -> None:
    """A merged cell holds for each of its rows. Numbers spread sideways too; titles do not."""
    if 0 <= left < len(columns) and 0 <= top < len(columns[left]):
        text, stop = columns[left][top], min(bottom + 1, len(columns[left]))
        for column in columns[left : right + 1 if isinstance(text, Exact) else left + 1]:
            column[top:stop] = [text] * (stop - top)


def _text(cell: Any) -> str:
    if isinstance(cell, str):
        return cell.strip()
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, int | float):
        return Exact(number_label(cell))
    if isinstance(cell, datetime.timedelta):
        minutes, seconds = divmod(round(cell.total_seconds(), 3), 60)
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}".removesuffix(".000")
    return str(cell)
