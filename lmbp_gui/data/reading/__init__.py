"""The one reader: text files, workbooks and pasted cells become a Table, or a clear refusal."""

from lmbp_gui.data.reading.line_parser import LineParser
from lmbp_gui.data.reading.question import Choice, Question
from lmbp_gui.data.reading.reader import read_again, read_pasted, read_table, sheet_names
from lmbp_gui.data.source import ReadOptions, Source

__all__ = [
    "Choice",
    "LineParser",
    "Question",
    "ReadOptions",
    "Source",
    "read_again",
    "read_pasted",
    "read_table",
    "sheet_names",
]
