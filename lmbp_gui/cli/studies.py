"""`lmbp race`, `lmbp search`, `lmbp sweep` and `lmbp cross-validate`."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Unpack

from cyclopts import Parameter

from lmbp_gui.api.options import (
    OUTPUT,
    STUDY,
    FoldOptions,
    Folds,
    RaceOptions,
    Racers,
    SearchOptions,
    SweepOptions,
)
from lmbp_gui.cli.common import Json, TableFile, introduce, open_table, print_scores
from lmbp_gui.cli.console import (
    INTERRUPTED,
    note,
    print_json,
    print_table,
    say,
    stopping_on_ctrl_c,
)
from lmbp_gui.cli.flags import command, flag
from lmbp_gui.core import defaults
from lmbp_gui.core.progress import Interrupted
from lmbp_gui.core.text import tr

if TYPE_CHECKING:
    from lmbp_gui.studies.comparison import Comparison
    from lmbp_gui.studies.study import Study
    from lmbp_gui.training.setup import Setup


@command
def race(
    file: TableFile,
    /,
    *,
    algorithms: Racers = None,
    table: Annotated[
        Path | None, flag(OUTPUT, "FILE", "Save the leaderboard, as .csv or .md.")
    ] = None,
    rank_by: Annotated[
        Literal["seconds", "epochs", "passes"],
        flag(STUDY, "EFFORT", "What the places go by. Default: seconds."),
    ] = "seconds",
    goals: Annotated[
        bool, flag(OUTPUT, None, "Also show what each racer took to reach looser goals.")
    ] = False,
    json: Json = False,
    **options: Unpack[RaceOptions],
) -> int:
    """Race algorithms to a goal, from the same starting weights. --out saves the winner.

    Three defaults below differ in a race: a trial run sets the goal, each racer gets a few seconds'
    worth of epochs, and patience is off.
    """
    from lmbp_gui.api.studies import race_plan
    from lmbp_gui.studies.races import Race
    from lmbp_gui.studies.races.leaderboard import kind_of
    from lmbp_gui.studies.races.track import AXIS_TITLES

    plan, common = race_plan(options, algorithms)
    setup = _setup(file, common, {table: kind_of(table)} if table else None)
    study = Race(setup, plan, rank_by=rank_by)
    status = _carry_out(study, options, json)
    if goals and study.standings() and not json:
        say(f"\n{tr(AXIS_TITLES[rank_by])}:")
        print_table(*study.goal_table())
    if table and study.standings():
        study.save_table(table, options.get("overwrite", False))
    for standing in study.standings():
        if standing.dropped_out and not json:
            say(f"{standing.label}: {standing.reason}")
    return status


@command
def search(file: TableFile, /, *, json: Json = False, **options: Unpack[SearchOptions]) -> int:
    """Grow the hidden layer from small, and choose a size by the validation rows."""
    from lmbp_gui.api.studies import search_plan
    from lmbp_gui.studies import SizeSearch

    plan = search_plan(options)
    return _compare(SizeSearch(_setup(file, options), plan), options, json)


@command
def sweep(
    file: TableFile,
    setting: Annotated[
        str, Parameter(help="Such as mu, rate, hidden, transfer, algorithm or patience.")
    ],
    values: Annotated[
        str, Parameter(help="Such as 0.001,0.1,10, or 4,8,8-4 for hidden. Default: a range.")
    ] = "",
    *,
    json: Json = False,
    **options: Unpack[SweepOptions],
) -> int:
    """Try several values of one setting, and choose by the validation rows."""
    from lmbp_gui.api.studies import sweep_plan
    from lmbp_gui.studies import Sweep

    plan = sweep_plan(options, setting, values)
    return _compare(Sweep(_setup(file, options), plan), options, json)


@command
def cross_validate(
    file: TableFile,
    /,
    *,
    folds: Folds = defaults.FOLDS,
    json: Json = False,
    **options: Unpack[FoldOptions],
) -> int:
    """Test on each part of the table in turn. --out then trains once more, with no test rows."""
    from lmbp_gui.studies import CrossValidation, FoldPlan
    from lmbp_gui.training.setup import Setup

    plan = FoldPlan.checked(folds=folds)
    table, experiment, project = open_table(file, options)
    chosen, seconds = project and project.chosen, options.get("auto")
    most = options.get("most_weights")
    # A project's current model may not be its run's, unless options ask for another network.
    if chosen and chosen.setup and project and experiment == project.experiment:
        experiment, seconds = chosen.setup.experiment, seconds or chosen.auto_seconds
        most = most or chosen.most_weights
    introduce(setup := Setup.of(table, experiment), estimate=False)
    study = CrossValidation(setup, plan, seconds, most)
    return _carry_out(study, options, json, saves_unfinished=False)


def _setup(file: Path, options: Mapping[str, Any], others: Any = None) -> "Setup":
    from lmbp_gui.training.setup import Setup

    table, experiment, _ = open_table(file, options, others)
    setup = Setup.of(table, experiment)
    introduce(setup, estimate=False)
    return setup


def _compare(study: "Comparison", options: Mapping[str, Any], json: bool) -> int:
    status = _carry_out(study, options, json)
    if study.choice and not json:
        say()
        print_scores(study.choice.best.metrics)
    return status


def _carry_out(
    study: "Study", options: Mapping[str, Any], json: bool, saves_unfinished: bool = True
) -> int:
    """Run it, show it and save its model, and give the exit status. Ctrl-C keeps what is done."""
    from lmbp_gui.api.outputs import write_outputs
    from lmbp_gui.api.studies import study_with_bar

    try:
        with stopping_on_ctrl_c() as progress:
            study_with_bar(study, options, progress=progress)
    except Interrupted:
        note(tr("Interrupted. The result covers only what was done."))
    headings, rows = study.table()
    if json:
        print_json(study.to_json())
    elif rows:
        print_table(headings, rows)
        say(f"\n{study.summary}")
    if rows and options.get("out") and (study.finished or saves_unfinished):
        write_outputs(options, study.trained, note)
    return 0 if study.finished else INTERRUPTED
