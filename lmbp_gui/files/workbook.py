"""Rows of numbers and text as an Excel workbook of one sheet."""

import math
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import BinaryIO
from zipfile import ZipFile

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.files.atomic import PathLike

_MOST_ROWS, _MOST_COLUMNS, _LONGEST_TEXT = 1_048_575, 16_384, 32_767


def names_workbook(path: PathLike) -> bool:
    return Path(path).suffix.lower() == ".xlsx"


def check_csv_name(path: PathLike) -> None:
    """Excel will not open CSV that is named as a workbook."""
    if names_workbook(path):
        raise UserError(
            tr("This output is CSV, so its name must not end in .xlsx: “{path}”.", path=path)
        )


def check_sheet_size(rows: int, columns: int) -> None:
    if rows > _MOST_ROWS or columns > _MOST_COLUMNS:
        raise UserError(
            tr(
                "A sheet holds at most {rows:,} rows and {columns:,} columns. Save as CSV instead.",
                rows=_MOST_ROWS,
                columns=_MOST_COLUMNS,
            )
        )


def write_workbook(file: BinaryIO, rows: Iterable[Sequence[str | float]], mark: bytes) -> None:
    """The file ends with `mark`, as the zip's comment, until a spreadsheet saves it."""
    from xlsxwriter import Workbook

    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "draft.xlsx")
        options = {"constant_memory": True, "nan_inf_to_errors": True, "tmpdir": folder}
        with Workbook(draft, options) as book:
            sheet = book.add_worksheet()
            sheet.freeze_panes(1, 0)
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells):
                    if not isinstance(cell, str):
                        if not math.isnan(cell):
                            sheet.write_number(row, column, cell)
                    elif len(cell) > _LONGEST_TEXT:
                        raise UserError(
                            tr("A text is too long for a cell of a sheet. Save as CSV instead.")
                        )
                    elif cell.startswith("<r>"):  # XlsxWriter would take it for its own markup
                        sheet.write_rich_string(row, column, cell[0], cell[1], cell[2:])
                    elif cell:
                        sheet.write_string(row, column, cell)
                        if not row:
                            sheet.set_column(column, column, min(max(len(cell) + 2, 12), 40))
        with ZipFile(draft, "a") as archive:
            archive.comment = mark
        with draft.open("rb") as finished:
            shutil.copyfileobj(finished, file)
