"""From a column's text to its kind and values."""

from lmbp_gui.data.reading.column_text import ColumnText
from lmbp_gui.data.reading.numbers import spelled_numbers
from lmbp_gui.data.reading.question import Question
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
