"""Online detection: one answer for each line, as it arrives."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lmbp_gui.core.arguments import argument
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import LineParser, ReadOptions
from lmbp_gui.files.csv_text import csv_cell
from lmbp_gui.model.dynamics.lines import SeriesLines
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.model import Model
from lmbp_gui.model.prediction_csv import column_names, csv_lines, header_line


class StreamLine(NamedTuple):
    line: str  # of CSV
    error: str = ""


def answers(model: Model, lines: Iterable[str], options: ReadOptions) -> Iterator[StreamLine]:
    """The header comes first, at once. A bad line's answer holds only its `error`."""
    series = SeriesLines(model, options) if isinstance(model, DynamicModel) else None
    parser = series or LineParser(model.encoding, options)
    empty_cells = "," * len(column_names(model))
    yield StreamLine(header_line(model, ["error"]))
    for text in lines:
        try:
            if (row := parser.parse(text)) is None:
                continue
            if "\ufffd" in text and any("\ufffd" in str(cell) for cell in row):
                raise UserError(
                    tr(
                        "Line {line} is not {encoding} text. Name its encoding with “{option}”.",
                        option=argument("encoding"),
                        line=parser.line,
                        encoding=options.encoding or "UTF-8",
                    )
                )
            answer = series.answer(row) if series else next(model.predictions([row]))
            yield StreamLine(csv_lines(model, answer, [[""]]))
        except UserError as error:
            yield StreamLine(
                empty_cells + csv_cell(" ".join(str(error).split())) + "\n", str(error)
            )
