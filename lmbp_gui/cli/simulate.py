"""`lmbp simulate` and `lmbp forecast`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Unpack

from cyclopts import Parameter

from lmbp_gui.api.options import DYNAMICS, OUTPUT, Overwrite, ReadingOptions
from lmbp_gui.api.progress import progress_bar
from lmbp_gui.cli.common import ModelFile, rows_for
from lmbp_gui.cli.console import note
from lmbp_gui.cli.flags import command, flag, repeatable
from lmbp_gui.core.text import tr

if TYPE_CHECKING:
    from lmbp_gui.model.dynamics.model import DynamicModel

SeriesFile = Annotated[Path, Parameter(help="A table in time order, or a saved project.")]
Out = Annotated[
    Path | None, flag(OUTPUT, "FILE", "A .csv or .xlsx file. Default: standard output.")
]


@command
def simulate(
    model: ModelFile,
    file: SeriesFile,
    /,
    *,
    warm_up: Annotated[
        int | None,
        flag(DYNAMICS, "N", "How many rows' targets to start from. Default: the longest delay."),
    ] = None,
    out: Out = None,
    keep: Annotated[
        tuple[str, ...],
        repeatable(OUTPUT, "COLUMN", "A column to copy beside the simulation. Repeatable."),
    ] = (),
    overwrite: Overwrite = False,
    **reading: Unpack[ReadingOptions],
) -> None:
    """Run a model with delays on the file's inputs and its own outputs: a row for each row."""
    from lmbp_gui.files.atomic import check_not_read, check_output
    from lmbp_gui.model.prediction_csv import PredictionCsv, predictions_kind

    if out:
        check_not_read(out, model, file)
        check_output(out, predictions_kind(out), overwrite or bool(keep))
    loaded = _load(model)
    start, table = loaded.warm_up(warm_up), rows_for(loaded, file, reading)
    with progress_bar(tr("Simulating")) as bar:
        made = loaded.simulation(table, start, bar)
    written = PredictionCsv(loaded, table, keep, found=loaded.in_batches(made))
    if out:
        written.write(out, overwrite)
    else:
        sys.stdout.writelines(written.blocks())
    for text in (*made.notes, *written.warnings()):
        note(text)
    if out:
        note(tr("Wrote {path}.", path=out))


@command
def forecast(
    model: ModelFile,
    file: SeriesFile,
    /,
    *,
    steps: Annotated[int, flag(DYNAMICS, "N", "How many steps after the file's end.")],
    future: Annotated[
        str | None,
        flag(DYNAMICS, "FILE", "The inputs for those steps, or the word hold to keep the last."),
    ] = None,
    out: Out = None,
    overwrite: Overwrite = False,
    **reading: Unpack[ReadingOptions],
) -> None:
    """Write the steps after the file's end, each with its 90 % interval."""
    from lmbp_gui.data.dynamics.future import HOLD
    from lmbp_gui.files.atomic import check_not_read, check_output
    from lmbp_gui.files.csv_text import csv_line
    from lmbp_gui.model.dynamics.forecast_file import forecast_kind, forecast_rows, save_forecast

    loaded = _load(model)
    if out:
        check_not_read(out, model, file, future)
        check_output(out, forecast_kind(loaded, out), overwrite)
    table = rows_for(loaded, file, reading)
    coming = future if future in (None, HOLD) else rows_for(loaded, Path(str(future)), reading)
    with progress_bar(tr("Simulating")) as bar:
        made = loaded.forecast_of(table, steps, coming, bar)
    if out:
        save_forecast(loaded, made, out, overwrite)
    else:
        sys.stdout.writelines(map(csv_line, forecast_rows(loaded, made)))
    for text in made.notes:
        note(text)
    if out:
        note(tr("Wrote {path}.", path=out))


def _load(path: Path) -> "DynamicModel":
    from lmbp_gui.model.dynamics.model import DynamicModel
    from lmbp_gui.model.model import no_delays
    from lmbp_gui.storage.project import load

    if not isinstance(model := load(path), DynamicModel):
        raise no_delays()
    return model
