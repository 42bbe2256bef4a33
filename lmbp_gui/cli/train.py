"""`lmbp train`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Unpack

from lmbp_gui.api.options import TRAINING, TrainOptions
from lmbp_gui.api.progress import progress_bar
from lmbp_gui.cli.common import (
    Json,
    TableFile,
    introduce,
    judgement_json,
    open_table,
    print_judgement,
    print_scores,
)
from lmbp_gui.cli.console import INTERRUPTED, MISTAKE, note, print_json, say, stopping_on_ctrl_c
from lmbp_gui.cli.flags import command, flag
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Interrupted
from lmbp_gui.core.text import tr

if TYPE_CHECKING:
    from lmbp_gui.api.sources import Opened
    from lmbp_gui.core.executor import Executor
    from lmbp_gui.training.judging import Judgement
    from lmbp_gui.training.run import Run


@command
def train(
    file: TableFile,
    /,
    *,
    resume: Annotated[
        bool, flag(TRAINING, None, "Carry on with the run that a saved project holds.")
    ] = False,
    start_from: Annotated[
        Path | None,
        flag(TRAINING, "MODEL", "A model, or a .mat file's network, to train on from."),
    ] = None,
    baseline: Annotated[
        Literal["rbf"] | None,
        flag(TRAINING, "NAME", "Compare with a radial-basis network on the same split."),
    ] = None,
    json: Json = False,
    **options: Unpack[TrainOptions],
) -> int:
    """Train a network on a table. Ctrl-C stops early, and keeps the best model so far."""
    from lmbp_gui.api.experiments import executor_for
    from lmbp_gui.api.outputs import write_outputs
    from lmbp_gui.data.reading.matlab import is_mat
    from lmbp_gui.storage.matlab_network import import_network
    from lmbp_gui.storage.project import load
    from lmbp_gui.training.judging import judge

    model = start_from and (import_network if is_mat(start_from) else load)(start_from)
    opened = open_table(file, {**options, "start_from": model})
    if baseline and opened.experiment.dynamics:
        raise UserError(tr("--baseline is for a network without delays."))
    run = (_resumed if resume else _fresh)(opened, executor_for(options))
    interrupted = _train(run)
    status = INTERRUPTED if interrupted else 0
    try:
        write_outputs(options, run, note, opened.project)
    except UserError as error:  # the scores are still worth showing
        note(tr("Error: {message}", message=error))
        status = MISTAKE
    with progress_bar(tr("Scoring")) as bar:
        judgement = judge(run.trained, progress=bar)
    result = _summary(run) | judgement_json(judgement)
    if baseline and not interrupted:
        result["baseline"] = _rbf_summary(run)
    if json:
        print_json(result)
    else:
        _print(result, judgement)
    return status


def _summary(run: "Run") -> dict[str, Any]:
    experiment = run.setup.experiment
    network = run.bare_model.members[0].network
    return {
        "algorithm": experiment.algorithm.name,
        "aids": [aid.name for aid in experiment.aids],
        "epochs": run.epoch,
        "kept_epoch": run.kept_epoch,
        "stop_reason": run.stop_reason,
        "stop_code": run.stop.code if run.stop else None,
        "seconds": run.seconds,
        "seed": experiment.seed,
        "network": network.sizes,
        "weights": network.weight_count,
        "task": experiment.roles.task,
        "inputs": experiment.roles.inputs,
        "targets": experiment.roles.targets,
        "train_mse": run.history["train_mse"][run.kept_epoch],
    }


def _rbf_summary(run: "Run") -> dict[str, Any]:
    from lmbp_gui.training.rbf import rbf_baseline

    with progress_bar(tr("Radial-basis network")) as bar:
        rbf = rbf_baseline(run.setup, bar)
    return {
        "name": "rbf",
        "centres": rbf.centres,
        "weights": rbf.weight_count,
        "seconds": rbf.seconds,
        "metrics": rbf.metrics,
        "summary": rbf.summary,
    }


def _fresh(opened: "Opened", executor: "Executor") -> "Run":
    from lmbp_gui.training.run import Run
    from lmbp_gui.training.setup import Setup

    setup = Setup.of(opened.table, opened.experiment)
    introduce(setup)
    return Run(setup, executor)


def _resumed(opened: "Opened", executor: "Executor") -> "Run":
    run = opened.project.run if opened.project else None
    if run is None:
        raise UserError(tr("--resume needs a saved project that holds a run."))
    if opened.table.raw is not run.setup.table.raw or not opened.experiment.continues(
        run.setup.experiment
    ):
        raise UserError(
            tr("A resumed run keeps its columns, split, seed and network. Leave those options out.")
        )
    run.resume()
    run.adopt(opened.experiment)
    run.take_executor(executor)
    introduce(run.setup)
    return run


def _train(run: "Run") -> bool:
    """Returns whether the user interrupted it."""
    from lmbp_gui.api.training import run_with_bar

    try:
        with stopping_on_ctrl_c() as progress:
            run_with_bar(run, progress=progress)
    except Interrupted:
        run.finish()
        return True
    return False


def _print(result: dict[str, Any], judgement: "Judgement") -> None:
    from lmbp_gui.training.estimate import time_text

    say(result["stop_reason"])
    say(
        tr(
            "Epochs: {epochs:,}, in {time}. Seed: {seed}.",
            epochs=result["epochs"],
            time=time_text(result["seconds"]),
            seed=result["seed"],
        )
    )
    say()
    print_judgement(judgement)
    if baseline := result.get("baseline"):
        say(f"\n{baseline['summary']}\n")
        print_scores(baseline["metrics"])
