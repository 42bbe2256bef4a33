"""From a column's text to its kind and values."""

import numpy as np

from lmbp_gui.data.reading.column_text import ColumnText
from lmbp_gui.data.reading.numbers import spelled_numbers
from lmbp_gui.data.reading.question import Question
from lmbp_gui.data.reading.spelling import is_duration, parse_number
from lmbp_gui.data.reading.words import as_words, kind_of_words
from lmbp_gui.data.source import Mark
from lmbp_gui.data.table import Column


def read_column(raw: ColumnText, table_mark: Mark | None) -> Column:
    """The general way. Where `plain_numbers` gives a column, it is the same one, sooner."""
    kind = "text" if raw.spare else raw.kind or kind_of_words(raw) or "number"
    if kind != "number":
        return as_words(raw, kind)
    try:
        return spelled_numbers(raw, table_mark)
    except Question:
        if raw.context.expected and not raw.kind:
            return as_words(raw, "text")  # it is a fault only if it turns out to be an input
        raise


def holds_durations(raw: ColumnText) -> bool:
    """Times such as 6:42 that go up and down, as results do and a clock does not."""
    texts = [text for text in _first_texts(raw) if text.lower() not in raw.missing.among_numbers]
    if raw.kind or len(texts) < 3 or sum(map(is_duration, texts)) < 0.9 * len(texts):
        return False
    steps = np.diff([number.by_point for number in map(parse_number, texts) if number])
    return min((steps > 0).sum(), (steps < 0).sum()) > len(steps) / 5


def holds_errors(raw: ColumnText) -> bool:
    """Such as #REF! throughout."""
    if not all(text[:1] == "#" and raw.missing.among_words(text) for text in _first_texts(raw)):
        return False
    return all(map(raw.missing.among_words, raw.distinct[0]))


def _first_texts(raw: ColumnText) -> list[str]:
    return raw.cells.texts(np.arange(min(len(raw.lines), 100)))
