"""A forecast as CSV or a workbook."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from lmbp_gui.core.text import phrase
from lmbp_gui.files.atomic import OutputKind, PathLike, replacing
from lmbp_gui.files.csv_text import csv_line, write_csv
from lmbp_gui.files.workbook import names_workbook, write_workbook
from lmbp_gui.model.dynamics.model import DynamicModel, Simulation

_WORKBOOK_MARK = b"Forecast by LMBP Studio"


def forecast_rows(model: DynamicModel, made: Simulation) -> Iterator[Sequence[str | float]]:
    columns = model.columns_of(made)
    yield list(columns)
    for row in zip(*(values.tolist() for values in columns.values()), strict=True):
        yield [int(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in row]


def forecast_kind(model: DynamicModel, path: PathLike) -> OutputKind:
    """An earlier one ends with this model's columns. One that a spreadsheet has saved does not."""
    if names_workbook(path):
        return OutputKind.marked(phrase("forecast"), end=_WORKBOOK_MARK)

    def recognises(path: Path) -> bool:
        with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
            header = file.readline(1 << 20)
        return header.endswith(csv_line([f"{model.target_names[-1]}_high"]))

    return OutputKind(phrase("forecast"), recognises)


def save_forecast(
    model: DynamicModel, made: Simulation, path: PathLike, overwrite: bool = False
) -> None:
    with replacing(path, forecast_kind(model, path), overwrite) as file:
        if names_workbook(path):
            write_workbook(file, forecast_rows(model, made), _WORKBOOK_MARK)
        else:
            write_csv(file, forecast_rows(model, made))
