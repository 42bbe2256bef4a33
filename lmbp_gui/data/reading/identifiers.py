"""Which columns are no use as inputs: IDs, row numbers, dates, free text and empty columns."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from lmbp_gui.core.text import tr
from lmbp_gui.data.reading.context import ReadContext
from lmbp_gui.data.table import Column, shortened

_ID_NAME = re.compile(
    r"(?i:(?:.*[\s_.-])?(?:id|uuid|serial)|id[\s_].*|.*(?:序号|编号|学号))|.*[a-z](?:Id|ID)"
)
# These also name quantities ("refractive index", "NO"), so the values must look the part.
_COUNTER_NAME = re.compile(
    r"(?:.*[\s_.-])?(?:no|nr|num|number|index|idx|#|№|row|rownames|name|sample|run|obs|observation"
    r"|record|case|trial|subject|patient|specimen|experiment|exp|item|order|s/n|sn|code)\.?"
    r"|unnamed: 0|",
    re.IGNORECASE,
)
REMARK_NAME = re.compile(r"(?:comment|remark|note|bemerkung)(?:s|en)?|备注", re.IGNORECASE)
_RESULT_NAME = re.compile(r"y|target|label|class|output|response|result", re.IGNORECASE)
_MEASUREMENT = re.compile(r"[-+−<>≤≥~≈(\[]? ?\d{1,7}[^\w]")
_DATE_NAME = re.compile(r"(?<![a-z])(?:date|datum|fecha|timestamp)|日期", re.IGNORECASE)
_DATE_RANGES = ((2e4, 7e4), (1.9e7, 2.1e7), (5e8, 4e9), (5e11, 4e12))
_QUANTITY_NAME = re.compile(
    r"(?<![a-z])(?:[xtnk]\d?|time|year|month|week|day|hour|minute|second|age|step|cycle|period"
    r"|epoch|depth|distance|position|angle|temp\w*|dose|size|length|speed|load|freq\w*)s?(?![a-z])"
    r"|[(\[（]|[年月日时天度]",
    re.IGNORECASE,
)


def mark_unused(
    columns: Sequence[Column],
    written: Sequence[str] | None,
    settled: Collection[str],
    context: ReadContext,
) -> list[Column]:
    """`written` is the header as the file has it. The user has `settled` some columns' kinds."""
    usable = sum(column.kind in ("number", "category") for column in columns)
    marked = []
    for at, column in enumerate(columns):
        reason = ""
        if column.unused_because:
            reason = column.unused_because
        elif column.missing.all():
            reason = tr("it is empty")
            column = replace(column, unread=bool(_RESULT_NAME.fullmatch(column.name)))
        elif len(column.values) >= 20 and np.count_nonzero(~column.missing) < 3:
            reason = tr("it is nearly empty")
        elif written and not written[at] and column.missing.mean() > 0.5:
            reason = tr("it has no name and is mostly empty")
        elif column.name not in settled and _holds_remarks(column):
            reason = tr("it holds remarks")
        elif column.kind == "date" or (column.name not in settled and _is_serial_date(column)):
            reason = tr("it holds dates or times")
        elif column.kind == "text":
            column = replace(column, unread=column.name not in settled and _is_unread(column))
            reason = (
                tr(
                    "its cells, such as “{text}”, are not plain numbers",
                    text=shortened(column.labels[0]),
                )
                if column.unread
                else tr("it holds free text or IDs")
            )
        elif usable > 2 and column.name not in settled:
            reason = _identifies(column, written[at] if written else None, at == 0, usable)
            usable -= bool(reason)
        if reason:
            note = tr("“{name}” is not an input: {reason}.", name=column.name, reason=reason)
            context.notes.append(note)
        marked.append(replace(column, unused_because=reason) if reason else column)
    return marked


def _holds_remarks(column: Column) -> bool:
    if column.kind != "category":
        return False
    named = bool(REMARK_NAME.fullmatch(column.name))
    if column.missing.mean() > 0.5:
        return named or len(column.labels) == 1
    return named and column.name.lower() != "note"  # which may be a grade, or a pitch


def _is_unread(column: Column) -> bool:
    """Measurements in a form that is not understood, such as 12-15 or 5 ft 3 in."""
    labels = list(column.labels[:200])
    named = _ID_NAME.fullmatch(column.name) or _COUNTER_NAME.fullmatch(column.name)
    measured = sum(bool(_MEASUREMENT.match(label)) for label in labels) > 0.8 * len(labels)
    return measured and not named and labels != sorted(labels)


def _is_serial_date(column: Column) -> bool:
    """A spreadsheet's day count, a number such as 20240301, or seconds since 1970."""
    if column.kind != "number" or not _DATE_NAME.search(column.name):
        return False
    low, high = np.nanmin(column.values), np.nanmax(column.values)
    return any(start < low and high < end for start, end in _DATE_RANGES)


def _identifies(column: Column, name: str | None, first: bool, usable: int) -> str:
    id_name = name is not None and _ID_NAME.fullmatch(name)
    counter_name = name is not None and _COUNTER_NAME.fullmatch(name)
    if not (id_name or counter_name or first):
        return ""
    values = column.values[~column.missing][:100_000]
    if len(values) < 3 or (values != np.round(values)).any():
        return ""
    distinct = len(np.unique(values))
    unique = distinct == len(values)
    if column.kind == "category":
        return tr("it looks like an ID") if unique and (id_name or counter_name) else ""
    steps = np.diff(values)
    if (steps == 1).all():
        from_start = first and values[0] in (0, 1) and usable > 3
        unnamed = name is None and len(values) >= 10
        unexplained = name and len(values) >= 30 and not _QUANTITY_NAME.search(name)
        if id_name or counter_name or (from_start and (unnamed or unexplained)):
            return tr("it numbers the rows")
    # Numbers that were handed out in turn: long, nearly all different, and mostly rising.
    issued = distinct > 0.9 * len(values) and values.min() >= 1e4 and (steps >= 0).mean() > 0.8
    irregular = len(values) >= 30 and (values % 10 != 0).mean() > 0.5 and np.ptp(steps) > 0
    dense = np.ptp(values) < 3 * len(values)
    if (
        (id_name and (distinct > 20 or unique))
        or (counter_name and unique and values.min() >= 0 and (dense or issued or not name))
        or (name is None and usable > 3 and issued and irregular and (steps < 0).any())
    ):
        return tr("it looks like an ID")
    return ""
