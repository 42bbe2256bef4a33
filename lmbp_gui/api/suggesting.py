"""The next runs, from whatever holds the rows so far."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from lmbp_gui.api.progress import progress_bar
from lmbp_gui.core.arguments import argument
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.model.model import Model
from lmbp_gui.model.optimiser.space import Sums
from lmbp_gui.storage.project import Project, open_project
from lmbp_gui.studies.next_runs import USUAL_RUNS
from lmbp_gui.studies.next_runs.suggestions import Suggestions, next_runs
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel


def suggest(
    source: Any,
    *,
    maximise: str | int | None = None,
    minimise: str | int | None = None,
    hit: Mapping[str, float | str] | None = None,
    require: str | Sequence[str] = (),
    runs: int = USUAL_RUNS,
    limits: Mapping[str, Any] | None = None,
    sums: Sums = None,
    rows: Any = None,
    seed: int = 0,
    progress: bool = False,
) -> Suggestions:
    """The next experiments to run: where the goal may be bettered, and where little is known.

    `source` is a project or its path, or what `train` or `auto` gave. A model alone needs the
    `rows` so far, with their targets; given with a project, they replace its table.
    The goal, `require`, `limits` and `sums` are as for `Model.optimise`, but limits may lie beyond
    the ranges tried so far.
    """
    setup, trained = runs_so_far(source, rows)
    with progress_bar(tr("Searching"), progress) as bar:
        return next_runs(
            setup,
            trained,
            maximise=maximise,
            minimise=minimise,
            hit=hit,
            require=require,
            runs=runs,
            limits=limits,
            sums=sums,
            seed=abs(seed),
            progress=bar,
        )


def runs_so_far(source: Any, rows: Any = None) -> tuple[Setup, TrainedModel | None]:
    setup, trained = _known(source)
    if rows is not None and trained:
        return Setup.to_score(trained.model, rows), trained
    if rows is not None:
        raise UserError(tr("This project has no model yet. Train one first."))
    if setup is None:
        raise UserError(
            tr(
                "A model alone holds no rows. Give a saved project, or the runs so far with "
                "“{option}”.",
                option=argument("rows"),
            )
        )
    return setup, trained


def _known(source: Any) -> tuple[Setup | None, TrainedModel | None]:
    if isinstance(source, str | os.PathLike):
        source = open_project(source)
    if isinstance(source, Project):
        table, experiment, made = source.table, source.experiment, source.chosen or source.run
        setup = Setup.of(table, experiment) if table and experiment else None
        return setup, _known(made)[1] if made else None
    if isinstance(source, Model):
        return None, TrainedModel(source, None)
    if isinstance(source, Run | TrainedModel):
        return source.setup, TrainedModel(source.model, source.setup)
    kind = type(source).__name__
    raise UserError(tr("Give a project, a trained run or a model, not a {kind}.", kind=kind))
