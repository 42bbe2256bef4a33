"""Races and studies from Python. `progress=True` shows a bar on long work."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar, Unpack

from lmbp_gui.algorithms import Algorithm
from lmbp_gui.api.experiments import Given
from lmbp_gui.api.options import (
    FoldOptions,
    Folds,
    RaceOptions,
    Racers,
    SearchOptions,
    SweepOptions,
    TableSource,
)
from lmbp_gui.api.outputs import check_outputs, write_outputs
from lmbp_gui.api.pairs import named_values
from lmbp_gui.api.progress import progress_bar
from lmbp_gui.api.signatures import with_options
from lmbp_gui.api.sources import open_source, path_of
from lmbp_gui.core import defaults
from lmbp_gui.core.arguments import argument, given, layers_text, listed
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.studies import CrossValidation, FoldPlan, SearchPlan, SizeSearch, Sweep, SweepPlan
from lmbp_gui.studies.races import Race, RacePlan, Racer
from lmbp_gui.studies.races.track import Axis
from lmbp_gui.studies.study import Study
from lmbp_gui.training.setup import Setup

Kind = TypeVar("Kind", bound=Study)


@with_options
def race(
    source: TableSource,
    algorithms: Racers = None,
    *,
    rank_by: Axis = "seconds",
    progress: bool = False,
    **options: Unpack[RaceOptions],
) -> Race:
    """Race algorithms to a goal, from the same starting weights.

    `algorithms` are names, texts such as "lm:mu=1:hidden=8-4", or algorithms. `rank_by` is
    "seconds", "epochs" or "passes".
    """
    plan, common = race_plan(options, algorithms)
    return _study(partial(Race, plan=plan, rank_by=rank_by), source, common, progress)


@with_options
def search(
    source: TableSource, *, progress: bool = False, **options: Unpack[SearchOptions]
) -> SizeSearch:
    """Grow the hidden layer from small, and choose a size by the validation rows."""
    return _study(partial(SizeSearch, plan=search_plan(options)), source, options, progress)


@with_options
def sweep(
    source: TableSource,
    setting: str,
    values: Sequence[Any] | str = (),
    *,
    progress: bool = False,
    **options: Unpack[SweepOptions],
) -> Sweep:
    """Try each value of a setting; with none given, a range around its present value."""
    plan = sweep_plan(options, setting, values)
    return _study(partial(Sweep, plan=plan), source, options, progress)


@with_options
def cross_validate(
    source: TableSource,
    folds: Folds = defaults.FOLDS,
    *,
    progress: bool = False,
    **options: Unpack[FoldOptions],
) -> CrossValidation:
    """Test on each of `folds` parts in turn, after training on the others."""
    plan = FoldPlan.checked(folds=folds)
    return _study(
        lambda setup: CrossValidation(
            setup, plan, options.get("auto"), options.get("most_weights")
        ),
        source,
        options,
        progress,
    )


def race_plan(options: Given, algorithms: Racers) -> tuple[RacePlan, Given]:
    """The plan, and the options that make the racers' common experiment."""
    if options.get("algorithm"):
        example = argument("algorithms", "lm,cg,bp")
        raise UserError(tr("A race takes several algorithms: use {option}.", option=example))
    entered = RacePlan().racers if algorithms is None else map(_racer, listed(algorithms))
    settings = dict(named_values("set", options.get("set")))
    racers = [racer.taking(settings) for racer in entered]
    for name in settings:
        if "." not in name and not any(name in type(r.algorithm).model_fields for r in racers):
            raise UserError(tr("No racer has a setting called “{name}”.", name=name))
    rules = given(**{name: options.get(name) for name in RacePlan.model_fields})
    plan = RacePlan.checked(racers=racers, **rules)
    of_aids = {name: value for name, value in settings.items() if "." in name}
    # The common experiment must accept every aid, and the per-sample algorithms accept the most.
    host = max((racer.algorithm for racer in racers), key=lambda each: each.takes_samples)
    return plan, {**options, "set": of_aids, "algorithm": host}


def search_plan(options: Given) -> SearchPlan:
    if options.get("hidden") is not None:
        raise UserError(
            tr(
                "A search picks the hidden sizes. Limit it with “{option}”, or sweep “hidden”.",
                option=argument("largest"),
            )
        )
    return SearchPlan.checked(**given(largest=options.get("largest"), starts=options.get("starts")))


def sweep_plan(options: Given, setting: str, values: Sequence[Any] | str) -> SweepPlan:
    texts = [
        layers_text(value) if isinstance(value, tuple | list) else str(value)
        for value in listed(values)
    ]
    return SweepPlan.checked(name=setting, values=texts, **given(starts=options.get("starts")))


def study_with_bar(
    study: Study, options: Given, shown: bool = True, progress: Progress = no_progress
) -> None:
    with progress_bar(tr("Training"), shown) as bar:

        def report(share: float | None = None) -> None:
            progress()
            if bar.due:
                bar(study.fraction)

        study.run(options.get("jobs"), options.get("cluster"), report)


def _study(make: Callable[[Setup], Kind], source: TableSource, options: Given, shown: bool) -> Kind:
    check_outputs(options, path_of(source))
    table, experiment, _ = open_source(source, options)
    study = make(Setup.of(table, experiment))
    study_with_bar(study, options, shown)
    if options.get("out"):
        write_outputs(options, study.trained)
    return study


def _racer(entry: str | Algorithm | Racer) -> Racer:
    if isinstance(entry, str):
        return Racer.parse(entry)
    return entry if isinstance(entry, Racer) else Racer.checked(algorithm=entry)
