"""Taking out of a grid what is not data, and giving each column a name of its own."""

import re
import unicodedata
from dataclasses import replace

import numpy as np

from lmbp_gui.core.arrays import Flags
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading.cells import CellRows, Cells
from lmbp_gui.data.reading.context import ReadContext
from lmbp_gui.data.reading.spelling import shape_of
from lmbp_gui.data.reading.totals import total_rows
from lmbp_gui.data.table import lines_text, shortened

_SUMMARY = re.compile(
    r"(?:(?:grand )?totals?|sum|summe|gesamt|mean|average|avg|合计|总计|平均值?)[:：]?",
    re.IGNORECASE,
)
# Alone, one of these may be a name or a level.
_STATISTIC = re.compile(r"(?:median|std\.?(?: ?dev)?|sd|min|max)[:：]?", re.IGNORECASE)
_FOOTER_ROWS = 12


def tidy(grid: CellRows, context: ReadContext) -> CellRows:
    if not len(grid.lines):
        raise _no_rows()
    empty = _rows_equal_to(grid, [""] * len(grid.columns))
    if empty.all():
        raise _no_rows()
    between = empty[: np.flatnonzero(~empty)[-1]]
    if len(grid.columns) == 1 and context.expected:
        between[:] = False  # with one input, an empty line is a row that lacks it
    if between.any():
        lines = lines_text(grid.lines[: len(between)][between])
        context.notes.append(tr("Empty rows are left out: {lines}.", lines=lines))
    repeated = _rows_equal_to(grid, grid.names) if grid.names else np.zeros_like(empty)
    if repeated.any() and all(shape_of(name) != "number" for name in grid.names or ()):
        lines = lines_text(grid.lines[repeated])
        context.notes.append(tr("Repeats of the header are left out: {lines}.", lines=lines))
        empty |= repeated
    rows = np.flatnonzero(~empty)
    if len(totals := total_rows(grid.columns, rows)):
        lines = lines_text(grid.lines[totals])
        context.notes.append(tr("Totals of the rows above are left out: {lines}.", lines=lines))
        rows = np.setdiff1d(rows, totals)
    rows = rows[: len(rows) - _footer_size(grid, rows, context)]
    if not len(rows):
        raise _no_rows()
    names = grid.names or [""] * len(grid.columns)
    columns = grid.columns if len(rows) == len(empty) else [c.take(rows) for c in grid.columns]
    start = np.zeros(1, dtype=int)
    kept = [
        at
        for at, (name, cells) in enumerate(zip(names, columns, strict=True))
        if name or cells.texts(start)[0] or not cells.equal_to("").all()
    ]
    rest = _without_side_notes(names, columns, kept, context)
    if len(rest) < len(kept):
        kept = rest
    elif grid.names is None and context.expected:
        # Inputs that match by position keep their places, even when they are empty.
        widths = range(len(columns), kept[-1], -1)
        kept = next((list(range(width)) for width in widths if context.places(width)), kept)
    return replace(
        grid,
        names=grid.names and [names[at] for at in kept],
        columns=[columns[at] for at in kept],
        lines=grid.lines[rows],
    )


def _without_side_notes(
    names: list[str], columns: list[Cells], kept: list[int], context: ReadContext
) -> list[int]:
    """Settings may stand beside the rows, past an empty column, with a label for each."""
    groups = np.split(np.array(kept), np.flatnonzero(np.diff(kept) > 1) + 1)
    if len(groups) < 2:
        return kept
    filled = [~np.logical_and.reduce([columns[at].equal_to("") for at in g]) for g in groups]
    most = max(rows.sum() for rows in filled)
    for group, rows in zip(groups, filled, strict=True):
        named = all(shape_of(names[at]) == "word" for at in group)
        if named or len(group) < 2 or not 0 < rows.sum() < 0.7 * most:
            continue
        labels = [text for text in columns[group[0]].texts(np.flatnonzero(rows)[:50]) if text]
        if len(set(labels)) == len(labels) and all(shape_of(text) == "word" for text in labels):
            kept = [at for at in kept if at not in group]
            note = tr(
                "The notes beside the rows (“{text}”) are left out.",
                text=shortened(", ".join(labels)),
            )
            context.notes.append(note)
    return kept


def _no_rows() -> UserError:
    return UserError(tr("The table has no rows below its header."))


def _rows_equal_to(grid: CellRows, texts: list[str]) -> Flags:
    same = np.ones(len(grid.lines), dtype=bool)
    for cells, text in zip(grid.columns, texts, strict=True):
        same &= cells.equal_to(text)
        if not same.any():
            break
    return same


def _footer_size(grid: CellRows, rows: np.ndarray, context: ReadContext) -> int:
    """How many of the last rows are totals, or lone remarks under a column of numbers."""
    last = rows[-_FOOTER_ROWS:][1:]
    if len(grid.columns) < 2 or not len(last):
        return 0
    columns = grid.columns[:20]
    notes: list[str] = []
    sure = False
    for row in last[::-1]:
        cells = [column.texts(np.array([row]))[0] for column in columns]
        at, text = next(((at, cell) for at, cell in enumerate(cells) if cell), (0, ""))
        if shape_of(text) != "word":
            break
        above = columns[at].texts(rows[: min(5, len(rows) - len(notes) - 1)])
        among_values = all(shape_of(cell) != "word" for cell in above)
        lone = sum(map(bool, cells)) == 1 and (among_values or (" " in text and ":" in text))
        summary = _SUMMARY.fullmatch(text) and not any(map(_SUMMARY.fullmatch, above))
        if (
            not (lone or summary or _STATISTIC.fullmatch(text))
            or columns[at].equal_to(text).sum() > 1
        ):
            break
        sure = sure or bool(lone or summary or among_values)
        notes.append(
            tr(
                "Line {line} (“{text}”) is a total or a remark, and is left out.",
                line=int(grid.lines[row]),
                text=shortened(text),
            )
        )
    if not sure:
        return 0
    context.notes += reversed(notes)
    return len(notes)


def column_names(grid: CellRows, context: ReadContext) -> list[str]:
    """Made-up names stay in English, so that a model finds its columns in any language."""
    given = [clean_name(name) for name in grid.names or [""] * len(grid.columns)]
    taken, counts, names = set(given), dict[str, int](), []
    for at, written in enumerate(given):
        name = stem = written or f"column {at + 1}"
        if written in counts or not written:
            while name in taken:
                counts[stem] = counts.get(stem, 1) + 1
                name = f"{stem} ({counts[stem]})"
        counts.setdefault(stem, 1)
        taken.add(name)
        names.append(name)
    renamed = [
        name for name, written in zip(names, given, strict=True) if written not in ("", name)
    ]
    if renamed:
        context.notes.append(
            tr("Repeated names are numbered: {names}.", names=shortened(", ".join(renamed), 120))
        )
    return names


def clean_name(name: str) -> str:
    """On one line, with single spaces, and with accents written in one way."""
    return " ".join(unicodedata.normalize("NFC", name).replace("\u200b", "").split())
