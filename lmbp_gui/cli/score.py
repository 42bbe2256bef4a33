"""`lmbp score`."""

from pathlib import Path
from typing import Annotated, Unpack

from cyclopts import Parameter

from lmbp_gui.api.options import Overwrite, ReadingOptions, ReportOut
from lmbp_gui.api.progress import progress_bar
from lmbp_gui.cli.common import Json, ModelFile, judgement_json, print_judgement
from lmbp_gui.cli.console import note, print_json
from lmbp_gui.cli.flags import command
from lmbp_gui.core.text import tr


@command
def score(
    model: ModelFile,
    file: Annotated[Path, Parameter(help="A table with the model's inputs and its targets.")],
    /,
    *,
    report: ReportOut = None,
    overwrite: Overwrite = False,
    json: Json = False,
    **reading: Unpack[ReadingOptions],
) -> None:
    """Score a model on rows that it has not seen. --report adds the plots."""
    from lmbp_gui.api.outputs import check_outputs, write_outputs
    from lmbp_gui.api.sources import read_options
    from lmbp_gui.data.labelled import labelled_table
    from lmbp_gui.storage.project import load
    from lmbp_gui.training.judging import judge
    from lmbp_gui.training.trained import TrainedModel

    outputs = {"report": report, "overwrite": overwrite}
    check_outputs(outputs, model, file)
    loaded = load(model)
    with progress_bar(tr("Scoring")) as bar:
        table = labelled_table(loaded.encoding, file, read_options(reading), bar)
        scored = TrainedModel(loaded, None, model.name).scored_on(table)
        judgement = judge(scored, progress=bar)
    for text in table.notes:
        note(text)
    for finding in judgement.checks:
        note(finding.text)
    write_outputs(outputs, scored, note)
    if json:
        whole = judgement_json(judgement)
        kept = {
            key: whole[key] for key in ("coverage", "checks", "verdict", "verdict_code", "notes")
        }
        print_json({"metrics": judgement.scores["test"], **kept})
    else:
        print_judgement(judgement)
