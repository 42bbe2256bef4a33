"""The parameters and steps that several commands share."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from lmbp_gui.api.options import OUTPUT, ReadingOptions
from lmbp_gui.api.progress import progress_bar
from lmbp_gui.cli.console import note, print_table, say
from lmbp_gui.cli.flags import flag
from lmbp_gui.core.text import tr

if TYPE_CHECKING:
    from lmbp_gui.api.sources import Opened
    from lmbp_gui.data.checks import Finding
    from lmbp_gui.data.table import Table
    from lmbp_gui.files.atomic import OutputKind, PathLike
    from lmbp_gui.model.model import Model
    from lmbp_gui.training.judging import Judgement
    from lmbp_gui.training.setup import Setup

TableFile = Annotated[Path, Parameter(help="A CSV or text file, a workbook, or a saved project.")]
ModelFile = Annotated[Path, Parameter(help="A saved model or project (.lmbp).")]
Json = Annotated[bool, flag(OUTPUT, None, "Print the result as one JSON document.")]


def open_table(
    file: Path, options: Mapping[str, Any], others: "dict[PathLike, OutputKind] | None" = None
) -> "Opened":
    """Check the outputs, read with a progress bar, and show the reader's notes."""
    from lmbp_gui.api.outputs import check_outputs
    from lmbp_gui.api.sources import open_source

    check_outputs(options, file, others=others)
    with progress_bar(tr("Reading")) as bar:
        opened = open_source(file, options, bar)
    for text in opened.table.notes:
        note(text)
    return opened


def rows_for(model: "Model", file: Path, reading: ReadingOptions) -> "Table":
    """Read a table or a project as the model expects it, and show the reader's notes."""
    from lmbp_gui.api.sources import read_options, read_source
    from lmbp_gui.files.archive import is_archive

    options = read_options(reading)
    with progress_bar(tr("Reading")) as bar:
        source = read_source(file, options, bar)[0] if is_archive(file) else file
        table = model.read(source, options, bar)
    for text in table.notes:
        note(text)
    return table


def introduce(setup: "Setup", estimate: bool = True) -> None:
    """Say what is about to be learnt, what may be wrong with the table, and what it will cost."""
    from lmbp_gui.data.checks import check_table
    from lmbp_gui.data.table import shortened

    roles = setup.experiment.roles
    facts = {
        "targets": shortened(", ".join(roles.targets), 120),
        "inputs": len(roles.inputs),
        "rows": sum(len(samples.rows) for samples in setup.dataset.parts.values()),
    }
    if roles.task == "fit":
        note(tr("To fit: {targets}. Inputs: {inputs}. Rows: {rows:,}.", **facts))
    else:
        note(tr("To classify: {targets}. Inputs: {inputs}. Rows: {rows:,}.", **facts))
    note(setup.usable.reason)
    if (delayed := setup.delayed) and estimate:
        note(delayed.description)
    weights = setup.network.weight_count if estimate else 0
    for finding in check_table(setup.table, roles, weights, bool(delayed)):
        note(finding_text(finding))
    if estimate:
        note(f"{setup.network} · {setup.experiment.algorithm.name} · {setup.estimate()}")


def finding_text(finding: "Finding") -> str:
    text = f"{finding.text} ({finding.option})" if finding.option else finding.text
    return tr("Warning: {text}", text=text) if finding.serious else tr("Note: {text}", text=text)


def print_scores(metrics: Mapping[Any, Mapping[str, Any]]) -> None:
    """A line for each part of the split, and for each target where there are several."""
    from lmbp_gui.data.splits import PART_TITLES
    from lmbp_gui.model.metrics import CLASS_SCORE_TITLES, score_text

    parts = [(tr(PART_TITLES[part]), scores) for part, scores in metrics.items()]
    if "accuracy" in parts[0][1]:
        rows = [[title, scores["rows"], f"{scores['accuracy']:.1%}"] for title, scores in parts]
        print_table(["", tr("Rows"), tr("Accuracy")], rows)
        title, scores = parts[-1]
        say()
        print_table(
            [title, tr("Rows"), *map(tr, CLASS_SCORE_TITLES.values())],
            [
                [label, its["rows"], *(score_text(key, its[key]) for key in CLASS_SCORE_TITLES)]
                for label, its in scores["classes"].items()
            ],
        )
        return
    plain = "rmse", "mae", "r2", "r"
    print_table(
        ["", tr("Target"), tr("Rows"), tr("RMSE"), tr("MAE"), tr("R²"), tr("R"), tr("MAPE")],
        [
            [title, name, scores["rows"], *map(own.get, plain), score_text("mape", own["mape"])]
            for title, scores in parts
            for name, own in scores["targets"].items()
        ],
    )


def judgement_json(judgement: "Judgement") -> dict[str, Any]:
    usable, parts = judgement.setup.usable, judgement.setup.dataset.parts
    return {
        "split": {
            "by": usable.by,
            "column": usable.column or None,
            "reason": usable.reason,
            "seed": judgement.setup.experiment.split.seed,
            "rows": {part: len(samples.rows) for part, samples in parts.items()},
        },
        "metrics": judgement.scores,
        "linear_metrics": judgement.linear,
        "coverage": judgement.coverage,
        "checks": [finding.to_json() for finding in judgement.checks],
        "verdict": str(judgement.verdict),
        "verdict_code": judgement.verdict.code,
        "notes": judgement.setup.table.notes + judgement.notes,
        **({"dynamics": dynamics_json(judgement)} if judgement.baselines else {}),
    }


def dynamics_json(judgement: "Judgement") -> dict[str, Any]:
    from lmbp_gui.model.dynamics.model import DynamicModel

    model, baselines = judgement.model, judgement.baselines
    assert isinstance(model, DynamicModel) and baselines
    return {
        "delays": model.loop.delays,
        "input_delays": model.loop.input_delays,
        "horizon": model.horizon,
        "baselines": baselines.scores,
        "blows_up": baselines.blown_row is not None,
    }


def print_judgement(judgement: "Judgement") -> None:
    if baselines := judgement.baselines:
        say(tr("Scores {manner}:", manner=baselines.manner))
    print_scores(judgement.scores)
    if baselines:
        say()
        print_table(*baselines.table(judgement.judged_on))
    say("\n".join(["", str(judgement.verdict), *judgement.notes]))
