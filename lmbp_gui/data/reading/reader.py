"""The steps from a file to a Table."""

import io
import os
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Variable
from lmbp_gui.data.reading import limits
from lmbp_gui.data.reading.cells import CellRows
from lmbp_gui.data.reading.column_text import ColumnText
from lmbp_gui.data.reading.context import SPLITTING, Positions, ReadContext
from lmbp_gui.data.reading.decoding import (
    BLOCK,
    ENCODING_TITLES,
    blocks_of,
    detect_encoding,
    not_a_table,
)
from lmbp_gui.data.reading.delimited import read_grid
from lmbp_gui.data.reading.identifiers import mark_unused
from lmbp_gui.data.reading.kinds import read_column
from lmbp_gui.data.reading.numbers import plain_numbers
from lmbp_gui.data.reading.question import Question
from lmbp_gui.data.reading.spelling import MissingMarks
from lmbp_gui.data.reading.tidying import column_names, tidy
from lmbp_gui.data.source import Kind, Mark, ReadOptions, Source
from lmbp_gui.data.table import Column, Table, find_name, loosely

LARGE = 2 * 2**20  # bytes from which importing Arrow pays
_AUTOMATIC = ReadOptions.model_construct()


def read_table(
    path: str | Path,
    options: ReadOptions = _AUTOMATIC,
    progress: Progress = no_progress,
    expected: Sequence[Variable] = (),
    positions: Positions | None = None,
) -> Table:
    """A CSV or text file, or a workbook's sheet, as a `Table`.

    To predict, pass the model's inputs as `expected`: they settle the header and their own kinds,
    and other columns cannot fail.
    """
    path, context = Path(path), ReadContext(options, expected, progress, positions)
    with _open_to_answers(context, path, ""):
        return _table(_grid_of_file(path, context), context, path.name, path, "")


def read_pasted(
    text: str,
    options: ReadOptions = _AUTOMATIC,
    progress: Progress = no_progress,
    expected: Sequence[Variable] = (),
    positions: Positions | None = None,
) -> Table:
    """Cells copied from a spreadsheet, or any other text that a file could hold."""
    limits.check_bytes(len(text))
    context, stream = (
        ReadContext(options, expected, progress, positions),
        io.StringIO(text, newline=None),
    )
    blocks = iter(lambda: stream.read(BLOCK) + stream.readline(), "")
    with _open_to_answers(context, None, text):
        grid = read_grid(blocks, context, len(text) > LARGE)
        return _table(grid, context, tr("Pasted cells"), None, text)


def read_again(source: Source, options: ReadOptions, progress: Progress = no_progress) -> Table:
    if source.path is None:
        return read_pasted(source.pasted, options, progress)
    return read_table(source.path, options, progress)


def sheet_names(path: str | Path) -> tuple[str, ...]:
    """A workbook's sheets; none for any other file."""
    from lmbp_gui.data.reading.workbook import names_of_sheets

    path = Path(path)
    return names_of_sheets(path) if path.is_file() and _is_workbook(path) else ()


def _source(context: ReadContext, path: Path | None, pasted: str) -> Source:
    return Source(
        path, pasted, context.options, context.options.changed(**context.decided), context.sheets
    )


@contextmanager
def _open_to_answers(context: ReadContext, path: Path | None, pasted: str) -> Iterator[None]:
    """Gives a Question its source. Where there is another sheet, any refusal is a question."""
    try:
        yield
    except UserError as error:
        if not isinstance(error, Question) and len(context.sheets) < 2:
            raise
        question = error if isinstance(error, Question) else Question(str(error))
        question.source = _source(context, path, pasted)
        raise question from None


def _grid_of_file(path: Path, context: ReadContext) -> CellRows:
    try:
        if path.is_dir():
            raise UserError(tr("“{path}” is a folder, not a file.", path=path))
        limits.check_bytes(size := path.stat().st_size)
        if not path.is_file():
            return _grid_of_pipe(path, context)
        if _is_workbook(path):
            from lmbp_gui.data.reading.workbook import read_sheet

            return read_sheet(path, context)
        return read_grid(_blocks(path, size, context), context, size > LARGE)
    except FileNotFoundError:
        raise UserError(tr("There is no file “{path}”.", path=path)) from None
    except OSError as error:
        message = tr("“{path}” cannot be read: {reason}.", path=path, reason=error.strerror)
        raise UserError(message) from None


def _is_workbook(path: Path) -> bool:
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
        return _grid_of_file(copy, context)


def _blocks(path: Path, size: int, context: ReadContext) -> Iterator[str]:
    encoding = context.decided["encoding"] = context.options.encoding or detect_encoding(path)
    if not context.options.encoding and not encoding.startswith(("utf", "ascii")):
        title = tr(ENCODING_TITLES.get(encoding, encoding))
        context.notes.append(tr("The encoding is taken to be {encoding}.", encoding=title))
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


def _table(
    grid: CellRows, context: ReadContext, name: str, path: Path | None, pasted: str
) -> Table:
    grid = tidy(grid, context)
    raw = deque(_raw_columns(grid, context))
    mark = _table_mark(raw, context)
    settled = {column.name for column in raw if column.kind}
    grid.columns.clear()
    columns = _read_columns(raw, mark, context)
    if len(columns) == 1 and columns[0].kind == "text" and not settled:
        raise not_a_table()
    if not context.expected:
        columns = mark_unused(columns, grid.names, settled, context)
    context.progress(1.0)
    source = _source(context, path, pasted)
    has_header = grid.names is not None
    return Table(tuple(columns), name, tuple(context.notes), grid.lines, has_header, source=source)


def _raw_columns(grid: CellRows, context: ReadContext) -> list[ColumnText]:
    names, options = column_names(grid, context), context.options
    kinds: dict[int, Kind] = {}
    marks: dict[int, tuple[str, ...]] = {}
    places = {loosely(name): at for at, name in enumerate(names)} | {
        name: at for at, name in enumerate(names)
    }
    by_position = context.places(len(names)) if grid.names is None and context.expected else None
    for at, variable in enumerate(context.expected):
        named = places.get(variable.name, places.get(loosely(variable.name)))
        place = by_position[at] if by_position else named
        if place is not None:
            kinds[place] = "category" if variable.categories else "number"
            marks[place] = variable.missing_marks
    matched = bool(context.expected) and len(kinds) == len(context.expected)
    kinds |= {find_name(names, key): kind for key, kind in options.kinds.items()}
    for key, words in options.missing_in.items():
        place = find_name(names, key)
        marks[place] = (*marks.get(place, ()), *words)
    return [
        ColumnText(
            name,
            cells,
            grid.lines,
            MissingMarks(tuple(dict.fromkeys((*options.missing, *marks.get(at, ()))))),
            kinds.get(at),
            context,
            spare=matched and at not in kinds,
        )
        for at, (name, cells) in enumerate(zip(names, grid.columns, strict=True))
    ]


def _table_mark(columns: Sequence[ColumnText], context: ReadContext) -> Mark | None:
    """The decimal mark, if the columns that prove one agree on it."""
    proved = {column.mark for column in columns if column.mark}
    if "," in proved and not context.options.decimal:
        context.notes.append(tr("Commas in numbers are read as decimal marks."))
    mark = proved.pop() if len(proved) == 1 else None
    context.decided["decimal"] = context.options.decimal or mark or "."
    return mark


def _read_columns(raw: deque[ColumnText], mark: Mark | None, context: ReadContext) -> list[Column]:
    """Empties `raw`, so that each column's text is freed once its values are made."""
    columns: list[Column] = []
    count, pool = len(raw), ThreadPoolExecutor(min(os.cpu_count() or 1, 4))
    read_plain = partial(plain_numbers, table_mark=mark)
    try:
        for plain in (pool.map if len(raw[0].lines) > 50_000 else map)(read_plain, list(raw)):
            context.progress(SPLITTING + (1 - SPLITTING) * len(columns) / count)
            column = raw.popleft()
            columns.append(plain or read_column(column, mark))
    finally:
        pool.shutdown(cancel_futures=True)
    return columns
