"""The steps from a file to a Table."""

import io
import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, groupby
from pathlib import Path

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import limits
from lmbp_gui.data.reading.cells import CellRows
from lmbp_gui.data.reading.column_text import ColumnText
from lmbp_gui.data.reading.context import SPLITTING, Positions, ReadContext
from lmbp_gui.data.reading.decoding import BLOCK, not_a_table, note_on_encoding
from lmbp_gui.data.reading.delimited import OneTable
from lmbp_gui.data.reading.formats import grid_of_file, grid_of_text, is_workbook
from lmbp_gui.data.reading.identifiers import REMARK_NAME, mark_unused
from lmbp_gui.data.reading.joining import chosen_places, grid_beside, side_by_side
from lmbp_gui.data.reading.kinds import holds_durations, holds_errors, read_column
from lmbp_gui.data.reading.numbers import plain_numbers
from lmbp_gui.data.reading.question import Question
from lmbp_gui.data.reading.spelling import MissingMarks
from lmbp_gui.data.reading.tidying import clean_name, column_names
from lmbp_gui.data.source import Kind, Mark, ReadOptions, Source
from lmbp_gui.data.table import Column, Table, find_name, loosely
from lmbp_gui.data.variable import Variable
from lmbp_gui.files.atomic import PathLike

_AUTOMATIC = ReadOptions.model_construct()


def read_table(
    path: PathLike,
    options: ReadOptions = _AUTOMATIC,
    progress: Progress = no_progress,
    expected: Sequence[Variable] = (),
    positions: Positions | None = None,
) -> Table:
    """A text, ARFF or .mat file, or a workbook's sheet, as a `Table`.

    To predict, pass the model's inputs as `expected`: they settle the header and their own kinds,
    and other columns cannot fail.
    """
    path, context = Path(path), ReadContext(options, expected, progress, positions)
    return _read(partial(grid_of_file, path), context, path, "")


def read_pasted(
    text: str,
    options: ReadOptions = _AUTOMATIC,
    progress: Progress = no_progress,
    expected: Sequence[Variable] = (),
    positions: Positions | None = None,
) -> Table:
    """Cells copied from a spreadsheet, or any other text that a file could hold."""
    limits.check_bytes(len(text))

    def blocks() -> Iterator[str]:
        stream = io.StringIO(text, newline=None)
        return iter(lambda: stream.read(BLOCK) + stream.readline(), "")

    context = ReadContext(options, expected, progress, positions)
    return _read(partial(grid_of_text, blocks, len(text)), context, None, text)


def read_again(source: Source, options: ReadOptions, progress: Progress = no_progress) -> Table:
    if source.path is None:
        return read_pasted(source.pasted, options, progress)
    return read_table(source.path, options, progress)


def sheet_names(path: PathLike) -> tuple[str, ...]:
    """A workbook's sheets; none for any other file."""
    from lmbp_gui.data.reading.workbook import names_of_sheets

    path = Path(path)
    return names_of_sheets(path) if path.is_file() and is_workbook(path) else ()


def _source(context: ReadContext, path: Path | None, pasted: str) -> Source:
    decided = context.options.changed(**context.decided)
    words = tuple(dict.fromkeys(context.gap_words))
    return Source(
        path,
        pasted,
        context.options,
        decided,
        context.sheets,
        context.variables,
        words,
        tuple(context.hints),
    )


def _read(
    grid_of: Callable[[ReadContext], CellRows], context: ReadContext, path: Path | None, pasted: str
) -> Table:
    """Gives a Question its source. Where there is a choice of tables, any refusal is a question."""
    context.shared = context.options.beside is not None
    try:
        return _table(grid_of(context), context, path, pasted)
    except UserError as error:
        if not isinstance(error, Question) and len(context.sheets) < 2 and not context.variables:
            raise
        question = error if isinstance(error, Question) else Question(str(error))
    # The line at fault may be where another table starts. Looking only now keeps clean files quick.
    if (
        "separator" in context.decided
        and not (context.sheets or context.search)
        and (not path or path.is_file())
    ):
        again = ReadContext(context.options, context.expected, context.progress, context.positions)
        with suppress(OneTable):
            return _read(grid_of, replace(again, search=True), path, pasted)
    question.source = _source(context, path, pasted)
    raise question from None


def _table(grid: CellRows, context: ReadContext, path: Path | None, pasted: str) -> Table:
    parts = [(grid, context)]
    if beside := context.options.beside:
        parts.append(grid_beside(Path(beside), len(grid.lines), context))
    whole = side_by_side([each for each, _ in parts])
    raw = _raw_columns(whole, [(g, own) for g, own in parts for _ in g.columns], context)
    names = [column.name for column in raw]
    declared = {names[find_name(names, key)] for key in context.options.kinds}
    places = chosen_places(names, context)
    raw, written = [raw[at] for at in places], whole.names and [whole.names[at] for at in places]
    if not context.expected:
        _prepare_result(raw, whole)
    settled = {column.name for column in raw if column.kind}
    # Each file has its own decimal mark.
    groups = [deque(group) for _, group in groupby(raw, lambda column: id(column.context))]
    raw.clear()
    for each in (whole, *(each for each, _ in parts)):
        each.columns.clear()
    columns = [c for group in groups for c in _read_columns(group, _table_mark(group), context)]
    if len(columns) == 1 and columns[0].kind == "text" and not settled:
        raise not_a_table()
    if not context.expected:
        columns = mark_unused(_as_the_file_says(columns, whole, settled), written, settled, context)
    encoding = context.decided.get("encoding", "ascii")
    if not context.options.encoding and not encoding.startswith(("utf", "ascii")):
        texts = chain((c.name for c in columns), *(c.labels[:1000] for c in columns))
        context.notes.insert(0, note_on_encoding(encoding, texts))
    context.progress(1.0)
    return Table(
        tuple(replace(c, declared=True) if c.name in declared else c for c in columns),
        path.name if path else tr("Pasted cells"),
        tuple(dict.fromkeys(context.notes)),
        grid.lines,
        not whole.made_up,
        source=_source(context, path, pasted),
        marked_targets=tuple(map(clean_name, context.targets)),
    )


def _prepare_result(raw: list[ColumnText], grid: CellRows) -> None:
    """The last column before any remarks is the likely target, so it is not given up lightly."""
    last = next((c for c in reversed(raw) if not REMARK_NAME.fullmatch(c.name)), raw[-1])
    if len(raw) > 1 and holds_durations(last):
        last.kind = "number"
    if holds_errors(last):
        grid.unused[last.name] = tr("its cells hold a spreadsheet's errors")
        grid.unread |= {last.name}


def _as_the_file_says(columns: list[Column], grid: CellRows, settled: set[str]) -> list[Column]:
    reasons = {clean_name(name): why for name, why in grid.unused.items()}
    unread = set(map(clean_name, grid.unread))
    return [
        replace(column, unused_because=reasons[column.name], unread=column.name in unread)
        if column.name in reasons and column.name not in settled
        else column
        for column in columns
    ]


def _raw_columns(
    grid: CellRows, origins: Sequence[tuple[CellRows, ReadContext]], context: ReadContext
) -> list[ColumnText]:
    """`origins` has each column's own file."""
    names, options = column_names(grid, context), context.options
    kinds: dict[int, Kind] = {}
    marks: dict[int, tuple[str, ...]] = {}
    labels: dict[int, tuple[str, ...]] = {}
    places = {loosely(name): at for at, name in enumerate(names)} | {
        name: at for at, name in enumerate(names)
    }
    by_position = context.places(len(names)) if grid.made_up and context.expected else None
    for at, variable in enumerate(context.expected):
        named = places.get(variable.name, places.get(loosely(variable.name)))
        place = by_position[at] if by_position else named
        if place is not None:
            kinds[place] = "category" if variable.categories else "number"
            marks[place], labels[place] = variable.missing_marks, variable.categories
    matched = bool(context.expected) and len(kinds) == len(context.expected)
    if not context.expected:
        kinds |= {at: grid.kinds[n] for at, n in enumerate(grid.names or ()) if n in grid.kinds}
    kinds |= {find_name(names, key): kind for key, kind in options.kinds.items()}
    for key, words in options.missing_in.items():
        place = find_name(names, key)
        marks[place] = (*marks.get(place, ()), *words)
    return [
        ColumnText(
            name,
            cells,
            origin.lines,
            MissingMarks(
                tuple(dict.fromkeys((*options.missing, *marks.get(at, ())))),
                (*options.not_missing, *labels.get(at, ())),
            ),
            kinds.get(at),
            own,
            spare=matched and at not in kinds,
        )
        for at, (name, cells, (origin, own)) in enumerate(
            zip(names, grid.columns, origins, strict=True)
        )
    ]


def _table_mark(columns: Sequence[ColumnText]) -> Mark | None:
    """The decimal mark, if the columns that prove one agree on it."""
    context = columns[0].context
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
