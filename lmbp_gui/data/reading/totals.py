"""Rows that add up the rows above them."""

import re

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.data.reading.cells import Cells
from lmbp_gui.data.reading.spelling import parse_number

_LABEL = re.compile(
    r"\b(?:(?:sub-? ?)?totals?|sum|(?:zwischen)?summe|gesamt|ergebnis)\b"
    r"|小计|合计|总计|汇总",
    re.IGNORECASE,
)
_LAST_ROWS = 12
_JUDGED_COLUMNS = 20
_LEAST_ROWS = 5  # above a total that has no label


def total_rows(columns: list[Cells], rows: Indices) -> Indices:
    """Those of `rows` that look like totals, where the numbers bear that out.

    A table with totals ends in one, so most tables are cleared by their last rows alone.
    """
    columns = columns[:_JUDGED_COLUMNS]
    ends = [column.texts(rows[-_LAST_ROWS:]) for column in columns]
    marked = np.zeros(len(rows), dtype=bool)
    for column, end in zip(columns, ends, strict=True):
        if any(map(_LABEL.search, end)):
            texts, codes = column.distinct()
            marked |= np.array([bool(_LABEL.search(text)) for text in texts])[codes[rows]]
    labelled = marked.any()
    high = [_ends_high(end) for end in ends if parse_number(end[-1])]
    if not labelled and len(rows) > _LEAST_ROWS and 2 * sum(high) > len(high):
        if gaps := [c for c, end in zip(columns, ends, strict=True) if not end[-1] and any(end)]:
            marked = np.logical_and.reduce([column.equal_to("")[rows] for column in gaps])
        marked[-1] = True
    if not marked.any() or 2 * marked.sum() > len(rows):
        return rows[:0]
    numeric = [c for c, end in zip(columns, ends, strict=True) if any(map(parse_number, end))]
    if not numeric:
        return rows[:0]
    values = np.column_stack([_numbers(column)[rows] for column in numeric])
    return rows[marked][_add_up(values, marked, bool(labelled))]


def _value(text: str) -> float:
    number = parse_number(text)
    if not number or not np.isfinite(number.by_point):
        return np.nan
    return min(number.by_point, number.by_comma, key=abs)


def _ends_high(texts: list[str]) -> bool:
    last = abs(_value(texts[-1]))
    return last > 0 and sum(3 * abs(_value(text)) < last for text in texts) > len(texts) / 2


def _numbers(column: Cells) -> Floats:
    if (values := column.plain_numbers(".", [""])) is not None:
        return values
    texts, codes = column.distinct()
    return np.array([_value(text) for text in texts])[codes]


def _add_up(values: Floats, marked: Flags, labelled: bool) -> Flags:
    """For each marked row, whether most of its numbers sum up its own group, or all above it."""
    known = np.isfinite(values) & (values != 0) & ~marked[:, None]
    with np.errstate(all="ignore"):
        sums, counts = (
            np.cumsum(each, axis=0)[marked] for each in (np.where(known, values, 0), known)
        )
        own_sums, own_counts = (np.diff(each, axis=0, prepend=0) for each in (sums, counts))
        stated = values[marked]
        fits = np.zeros(stated.shape, dtype=bool)
        for total, count in ((sums, counts), (own_sums, own_counts)):
            close = np.isclose(stated, total, rtol=5e-3 if labelled else 1e-4, atol=0)
            fits |= close & (count >= (2 if labelled else _LEAST_ROWS))
        fits |= labelled & (own_counts == 1) & np.isclose(stated, own_sums, rtol=1e-9, atol=0)
    if not labelled:  # or two outliers of one size would pass for a row and its total
        fits &= np.abs(stated) / 1.5 > np.abs(np.where(known, values, 0)).max(axis=0)
    telling = np.isfinite(stated) & (stated != 0)
    found: Flags = 2 * (fits & telling).sum(axis=1) > telling.sum(axis=1)
    if 2 * found.sum() <= len(found):  # a few matches among many rows are chance
        found[: len(found) if labelled else -1] = False
    return found
