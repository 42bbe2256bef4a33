"""From a file of any format to a grid of cells."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import limits
from lmbp_gui.data.reading.arff_file import is_arff, read_arff
from lmbp_gui.data.reading.cells import CellRows
from lmbp_gui.data.reading.context import SPLITTING, ReadContext
from lmbp_gui.data.reading.decoding import BLOCK, blocks_of, detect_encoding, not_a_table
from lmbp_gui.data.reading.delimited import Blocks, read_grid
from lmbp_gui.data.reading.matlab import grid_of_mat, is_mat
from lmbp_gui.data.reading.question import Question
from lmbp_gui.data.reading.records import Record
from lmbp_gui.data.reading.tidying import tidy
from lmbp_gui.data.reading.turning import turned

LARGE = 2 * 2**20  # bytes from which importing Arrow pays


def grid_of_file(path: Path, context: ReadContext) -> CellRows:
    try:
        if path.is_dir():
            raise UserError(tr("“{path}” is a folder, not a file.", path=path))
        limits.check_bytes(size := path.stat().st_size)
        if not path.is_file():
            return _grid_of_pipe(path, context)
        if is_mat(path):
            return grid_of_mat(path, context)
        if is_workbook(path):
            from lmbp_gui.data.reading.workbook import read_sheet

            return tidy(read_sheet(path, context), context)
        encoding = context.decided["encoding"] = context.options.encoding or detect_encoding(path)
        return grid_of_text(partial(_blocks, path, size, encoding, context), size, context)
    except FileNotFoundError:
        raise UserError(tr("There is no file “{path}”.", path=path)) from None
    except OSError as error:
        message = tr("“{path}” cannot be read: {reason}.", path=path, reason=error.strerror)
        raise UserError(message) from None


def grid_of_text(blocks: Blocks, size: int, context: ReadContext) -> CellRows:
    if not is_arff(next(blocks(), "").removeprefix("\ufeff")):
        return tidy(read_grid(blocks, context, size > LARGE), context)
    grid = read_arff(blocks())
    if not context.options.transpose:
        return grid
    rows = np.arange(len(grid.lines))
    columns = (cells.texts(rows) for cells in grid.columns)
    lines = (grid.names or [], *zip(*columns, strict=True))
    return turned((Record(at, list(cells)) for at, cells in enumerate(lines, 1)), context)


def is_workbook(path: Path) -> bool:
    """By its first bytes, as many a file named .xls is text."""
    with path.open("rb") as file:
        return file.read(4) in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def _grid_of_pipe(path: Path, context: ReadContext) -> CellRows:
    """Through a copy, as a pipe can be read only once."""
    import tempfile

    with tempfile.TemporaryDirectory() as folder, path.open("rb") as pipe:
        copy = Path(folder, path.name)
        with copy.open("wb") as file:
            while block := pipe.read(BLOCK):
                if not file.tell() and not block.strip(b"\0"):
                    raise not_a_table()
                file.write(block)
                limits.check_bytes(file.tell())
        return grid_of_file(copy, context)


def _blocks(path: Path, size: int, encoding: str, context: ReadContext) -> Iterator[str]:
    try:
        for block, done in blocks_of(path, encoding):
            context.progress(SPLITTING * min(done / size, 1))
            yield block
    except UnicodeError:
        raise Question(
            tr(
                "The file is not {encoding} text throughout. "
                "Name its encoding, or save it as UTF-8.",
                encoding=encoding,
            )
        ) from None
