"""`lmbp score`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Unpack

from cyclopts import Parameter

from lmbp_gui.api.options import OUTPUT, Overwrite, ReadingOptions, ReportOut
from lmbp_gui.api.progress import progress_bar
from lmbp_gui.cli.common import Json, judgement_json, print_judgement
from lmbp_gui.cli.console import note, print_json, print_table
from lmbp_gui.cli.flags import command, flag
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.files.atomic import PathLike


@command
def score(
    model: Annotated[
        Path, Parameter(help="A saved model or project (.lmbp), or a folder of them to mark.")
    ],
    file: Annotated[Path, Parameter(help="A table with the model's inputs and its targets.")],
    /,
    *,
    report: ReportOut = None,
    out: Annotated[
        Path | None, flag(OUTPUT, "FILE.csv", "For a folder: save the marks and every reply.")
    ] = None,
    lesson: Annotated[
        str | None, flag(OUTPUT, "FILE", "For a folder: check the replies against this lesson.")
    ] = None,
    overwrite: Overwrite = False,
    json: Json = False,
    **reading: Unpack[ReadingOptions],
) -> None:
    """Score a model on rows that it has not seen, or mark a folder of students' projects."""
    if model.is_dir():
        if report:
            raise UserError(tr("--report is for one model. For a folder, use --out."))
        return _mark(model, file, lesson, out, overwrite, json, reading)
    if out or lesson:
        raise UserError(tr("--out and --lesson are for a folder of projects."))
    return _score(model, file, report, overwrite, json, reading)


def _mark(
    folder: Path,
    file: Path,
    lesson: str | None,
    out: Path | None,
    overwrite: bool,
    json: bool,
    reading: Mapping[str, Any],
) -> None:
    from lmbp_gui.api.marks import MARKS, mark
    from lmbp_gui.api.outputs import check_outputs
    from lmbp_gui.api.sources import read_options

    check_outputs({"overwrite": overwrite}, file, lesson, others={out: MARKS} if out else None)
    marks = mark(folder, file, lesson, read_options(reading), progress=True)
    if json:
        print_json(marks.rows)
    else:
        keys = [key for key in marks.rows[0] if not key.startswith(("reply_", "note"))]
        print_table(keys, ([row[key] for key in keys] for row in marks.rows))
        for row in marks.rows:
            if row["note"]:
                note(f"{row['project']}: {row['note']}")
    if out:
        marks.save(out, overwrite)
        note(tr("Wrote {path}.", path=out))


def _score(
    model: Path,
    file: Path,
    report: PathLike | None,
    overwrite: bool,
    json: bool,
    reading: Mapping[str, Any],
) -> None:
    from lmbp_gui.api.outputs import check_outputs, write_outputs
    from lmbp_gui.api.sources import read_options
    from lmbp_gui.storage.project import load
    from lmbp_gui.training.judging import judge
    from lmbp_gui.training.trained import TrainedModel

    outputs = {"report": report, "overwrite": overwrite}
    check_outputs(outputs, model, file)
    loaded = load(model)
    with progress_bar(tr("Scoring")) as bar:
        table = loaded.read_labelled(file, read_options(reading), bar)
        scored = TrainedModel(loaded, None, model.name).scored_on(table)
        judgement = judge(scored, progress=bar)
    for text in table.notes:
        note(text)
    for finding in judgement.checks:
        note(finding.text)
    write_outputs(outputs, scored, note)
    if json:
        whole = judgement_json(judgement)
        keys = "coverage", "checks", "verdict", "verdict_code", "notes", "dynamics"
        kept = {key: whole[key] for key in keys if key in whole}
        print_json({"metrics": judgement.scores["test"], **kept})
    else:
        print_judgement(judgement)
