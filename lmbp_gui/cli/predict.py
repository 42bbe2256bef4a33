"""`lmbp predict`."""

import io
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Unpack

from cyclopts import Parameter

from lmbp_gui.api.options import OUTPUT, Overwrite, ReadingOptions
from lmbp_gui.api.progress import progress_bar
from lmbp_gui.cli.common import ModelFile, rows_for
from lmbp_gui.cli.console import MISTAKE, note
from lmbp_gui.cli.flags import command, flag, repeatable
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr

if TYPE_CHECKING:
    from lmbp_gui.data.reading import ReadOptions
    from lmbp_gui.data.table import Table
    from lmbp_gui.model.model import Model


@command
def predict(
    model: ModelFile,
    file: Annotated[
        str,
        Parameter(
            help="A table, or - to answer each line of standard input as it arrives.",
            allow_leading_hyphen=True,
        ),
    ],
    /,
    *,
    out: Annotated[
        Path | None, flag(OUTPUT, "FILE", "A .csv or .xlsx file. Default: standard output.")
    ] = None,
    keep: Annotated[
        tuple[str, ...],
        repeatable(OUTPUT, "COLUMN", "A column to copy beside the predictions. Repeatable."),
    ] = (),
    overwrite: Overwrite = False,
    **reading: Unpack[ReadingOptions],
) -> int:
    """Write CSV with a row for each row of the file: predictions first, then any doubts."""
    from lmbp_gui.api.sources import read_options
    from lmbp_gui.files.atomic import check_not_read, check_output
    from lmbp_gui.files.workbook import check_csv_name
    from lmbp_gui.model.prediction_csv import predictions_kind
    from lmbp_gui.storage.project import load

    options, streamed = read_options(reading), file == "-"
    if keep and streamed:
        raise UserError(tr("--keep needs a file, not standard input."))
    if out:
        if streamed:
            check_csv_name(out)
        # The file behind standard input, if there is one, must not be written over either.
        check_not_read(out, model, "/dev/stdin" if streamed else file)
        # Which columns are kept is known only once the file is read.
        check_output(out, predictions_kind(out), overwrite or bool(keep))
    loaded = load(model)
    if streamed:
        return _predict_lines(loaded, out, options)
    _predict_table(loaded, rows_for(loaded, Path(file), reading), out, overwrite, keep)
    return 0


def _predict_table(
    model: "Model", table: "Table", out: Path | None, overwrite: bool, keep: tuple[str, ...]
) -> None:
    from lmbp_gui.model.prediction_csv import PredictionCsv

    with progress_bar(tr("Predicting"), shown=bool(out) or not sys.stdout.isatty()) as bar:
        scoring = PredictionCsv(model, table, keep, bar)
        if out:
            scoring.write(out, overwrite)
        else:
            sys.stdout.writelines(scoring.blocks())
    for text in scoring.warnings():
        note(text)
    if out:
        note(tr("Wrote {path}.", path=out))


def _predict_lines(model: "Model", out: Path | None, options: "ReadOptions") -> int:
    from lmbp_gui.model.prediction_csv import encoding_for
    from lmbp_gui.model.stream import answers

    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=options.encoding or "utf-8", errors="replace")
    status = 0
    with ExitStack() as stack:
        sink = sys.stdout
        if out:
            sink = stack.enter_context(out.open("w", encoding=encoding_for(model), newline=""))
        for answer in answers(model, sys.stdin, options):
            sink.write(answer.line)
            sink.flush()
            if answer.error:
                note(answer.error)
                status = MISTAKE
    return status
