"""Several trained models on the same rows: those that none of them has learnt from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.data.dataset import Samples
from lmbp_gui.data.labelled import labelled_samples
from lmbp_gui.data.table import Table, names_text
from lmbp_gui.data.usable import UsableRows
from lmbp_gui.data.wild_cells import screened
from lmbp_gui.model.metrics import SCORE_TITLES, Scores, headline, score_text, scores
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.judging.paired import LEAST_UNITS, chances
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel
from lmbp_gui.training.versions import holds_rows, under_earlier_names

LEVEL = 0.05
_FEW_ROWS = 30
_STRETCHES = 10


class Placing(NamedTuple):
    name: str
    scores: Scores
    p: float | None  # of so large a gap to the best by chance; None for the best, or if untested


@dataclass(frozen=True, eq=False)
class ModelComparison:
    """`placings` are best first. `rows` are the places in the table of the rows that were used."""

    placings: tuple[Placing, ...]
    rows: Indices
    verdict: str
    notes: tuple[str, ...]

    def table(self) -> tuple[list[str], list[list[str]]]:
        """Headings, and a row for each model."""
        columns = [_figures(placing.scores) for placing in self.placings]
        rows = [
            [placing.name, *figures.values(), _gap(placing) if at else tr("least error")]
            for at, (placing, figures) in enumerate(zip(self.placings, columns, strict=True))
        ]
        return [tr("Model"), *columns[0], tr("Gap to the first")], rows

    def to_json(self) -> dict[str, Any]:
        return {
            "rows": len(self.rows),
            "models": [{"name": n, "metrics": its, "p": p} for n, its, p in self.placings],
            "verdict": self.verdict,
            "notes": self.notes,
        }


def compare_on_same_rows(
    models: Sequence[TrainedModel],
    table: Table,
    experiment: Experiment,
    progress: Progress = no_progress,
) -> ModelComparison:
    """On the table as the experiment now shapes it, which may have changed since they trained."""
    setups = _setups(models)
    present = _present(table, experiment, setups)
    usable = present.usable.among(present.all_rows["train"])
    cells = screened(present.table, present.experiment.roles).table
    fair, notes = _unseen(models, present, usable)
    if not fair.any():
        raise UserError(_why_none(models))
    samples = []
    for trained, setup in zip(models, setups, strict=True):
        progress()
        samples.append(_samples(trained, setup, cells, present.table))
        fair &= np.isin(usable.rows, samples[-1].rows)
    if not fair.any():
        raise UserError(_why_none(models))
    usable = usable.take(np.flatnonzero(fair))
    found, losses = [], []
    for trained, setup, every in zip(models, setups, samples, strict=True):
        progress()
        places = np.searchsorted(every.rows, usable.rows)
        own = every.take(places)
        if setup.experiment.dynamics:
            outputs = trained.model.outputs_for(setup.dataset, "test", progress)[places]
        else:
            outputs = trained.model.outputs(own.inputs)
        found.append(scores(trained.model.encoding, own, outputs))
        losses.append(_losses(trained, own, outputs))
    order = np.argsort(np.mean(losses, axis=1), kind="stable")
    units, how = _units(usable)
    p = chances(np.array(losses)[order], units)
    placings = tuple(
        Placing(models[at].title, found[at], None if p is None or not place else float(p[place]))
        for place, at in enumerate(order)
    )
    if len(usable) < _FEW_ROWS:
        notes.insert(0, tr("So few rows give rough scores, and show only a large gap."))
    if len(found[0].get("targets", ())) > 1:
        notes.append(tr("With several targets, the ranking is by their mean R²."))
    used = tr("On the {rows:,} rows that none of them has learnt from.", rows=len(usable))
    return ModelComparison(placings, usable.rows, _verdict(placings), (used, *notes, *how))


def comparable(one: TrainedModel, other: TrainedModel) -> bool:
    """Whether their rows are known, and they predict the same thing."""
    return bool(one.setup and other.setup and _aim(one.setup) == _aim(other.setup))


def _aim(setup: Setup) -> list[object]:
    """Its task and targets, whatever they have been renamed to, and how far ahead it looks."""
    roles, dynamics = setup.experiment.roles, setup.experiment.dynamics
    targets = map(setup.table.column, roles.targets)
    return [
        roles.task,
        dynamics and dynamics.horizon,
        *(each.formula or each.raw_name for each in targets),
    ]


def _setups(models: Sequence[TrainedModel]) -> list[Setup]:
    if len(models) < 2:
        raise UserError(tr("A comparison needs at least two models."))
    for trained in models:
        if trained.setup is None:
            text = tr(
                "“{name}” came from a file, so it is not known which rows it has learnt from.",
                name=trained.title,
            )
            raise UserError(text)
    for trained in models[1:]:
        if not comparable(models[0], trained):
            names = {"one": models[0].title, "other": trained.title}
            raise UserError(tr("“{one}” and “{other}” do not predict the same thing.", **names))
    return [trained.setup for trained in models if trained.setup]


def _present(table: Table, experiment: Experiment, setups: list[Setup]) -> Setup:
    """Today's rows, in groups or in time if the settings or any of the models has them so."""
    newest, shaped = setups[-1], experiment.shaped(table)
    names = dict(zip(under_earlier_names(shaped, newest.table).names, shaped.names, strict=True))
    roles = newest.experiment.roles
    if lost := [name for name in roles.targets if name not in names]:
        raise UserError(tr("The table no longer has {names}.", names=names_text(lost)))
    if (targets := tuple(names[name] for name in roles.targets)) != experiment.roles.targets:
        inputs = tuple(names[name] for name in roles.inputs if name in names)
        roles = roles.changed(inputs=inputs, targets=targets)
        experiment = experiment.changed(
            roles=roles, design=newest.experiment.design, dynamics=newest.experiment.dynamics
        )
    arranged = (each for each in setups if each.usable.in_time or each.usable.by == "group")
    careful = next((each.experiment.split for each in arranged), experiment.split)
    if careful.column in ("", *shaped.names):
        experiment = experiment.changed(split=careful)
    same = (each for each in setups if each.table.raw is table.raw)
    return like.varied(experiment) if (like := next(same, None)) else Setup.of(table, experiment)


def _unseen(
    models: Sequence[TrainedModel], present: Setup, usable: UsableRows
) -> tuple[Flags, list[str]]:
    """Validation rows count as seen, since they chose the weights."""
    seen, notes = np.zeros(present.table.rows, bool), []
    for trained in models:
        assert trained.setup
        seen |= holds_rows(present.table, trained.setup.table, trained.setup.learnt_rows)
    fair = ~seen[usable.rows]
    if usable.by == "group" and usable.groups is not None:
        kin = fair & np.isin(usable.groups, usable.groups[~fair])
        fair &= ~kin
        if kin.any():
            text = tr(
                "{rows:,} more are left out, as a model has learnt from others of their group.",
                rows=kin.sum(),
            )
            notes.append(text)
    shuffled = _names(each for each in models if each.setup and not each.setup.usable.in_time)
    if usable.in_time and shuffled:
        text = tr(
            "The rows are in time order, which flatters a model that has learnt from their "
            "neighbours: {names}.",
            names=shuffled,
        )
        notes.append(text)
    return fair, notes


def _samples(trained: TrainedModel, setup: Setup, cells: Table, present: Table) -> Samples:
    """A model with delays is simulated along its own test rows, so those must be as they were."""
    unsuited, then = (
        tr("“{name}” does not suit the table as it is now.", name=trained.title),
        setup.table,
    )
    if setup.experiment.dynamics:
        same = then.raw is present.raw and then.shaping.corrections == present.shaping.corrections
        if not (same and "test" in setup.dataset.parts):
            raise UserError(unsuited)
        return setup.dataset.parts["test"]
    try:
        table = replace(under_earlier_names(cells, then), has_header=True)
        return labelled_samples(trained.model.encoding, table)[1]
    except UserError as error:
        raise UserError(f"{unsuited} {error}") from None


def _losses(trained: TrainedModel, samples: Samples, outputs: Floats) -> Floats:
    """For each row: whether its class is wrong, or its squared errors over the variances."""
    encoding = trained.model.encoding
    if samples.classes is not None:
        return (outputs.argmax(axis=1) != samples.classes).astype(float)
    actual = encoding.unscale(samples.targets)
    spread = np.where(np.ptp(actual, axis=0), actual.std(axis=0), 1.0)
    errors = np.nan_to_num((actual - encoding.predicted(outputs)) / spread, nan=np.inf)
    losses: Floats = np.square(np.clip(errors, -1e50, 1e50)).mean(axis=1)
    return losses


def _units(usable: UsableRows) -> tuple[Indices, list[str]]:
    """Which rows count as one piece of evidence, and a sentence on that."""
    units = np.arange(len(usable))
    if usable.groups is not None:
        units = np.unique(usable.groups, return_inverse=True)[1]
    count = int(units.max()) + 1
    if usable.in_time:
        stretches = min(count, _STRETCHES)
        text = tr("The test counts each of {count} stretches of time once.", count=stretches)
        return units * stretches // count, [text]
    text = tr("The test counts each of {count:,} groups of rows once.", count=count)
    return units, [text] if count < len(usable) else []


def _verdict(placings: Sequence[Placing]) -> str:
    best, *others = placings
    if others[0].p is None:
        return tr(
            "Too little to tell a gap from chance: that takes at least {least} separate rows or "
            "groups.",
            least=LEAST_UNITS,
        )
    if level := [each.name for each in others if (each.p or 0) >= LEVEL]:
        return tr(
            "“{name}” has the least error, but its lead over {others} could be chance.",
            name=best.name,
            others=names_text(level),
        )
    return tr("“{name}” is the best, by more than chance.", name=best.name)


def _why_none(models: Sequence[TrainedModel]) -> str:
    text = tr("No row is fair: one of these models has learnt from each, or from its group.")
    if whole := _names(m for m in models if m.setup and "test" not in m.setup.dataset.parts):
        return f"{text} {tr('No test rows were kept from {names}.', names=whole)}"
    return f"{text} {tr('Train them on the same split, or add new rows.')}"


def _names(models: Iterable[TrainedModel]) -> str:
    return names_text([trained.title for trained in models])


def _figures(found: Scores) -> dict[str, str]:
    if "accuracy" in found:
        keys = ("accuracy", "balanced_accuracy")
        return {tr(SCORE_TITLES[key]): score_text(key, found[key]) for key in keys}
    if len(targets := found["targets"]) == 1:
        return {tr(SCORE_TITLES[key]): score_text(key, found[key]) for key in ("r2", "rmse", "mae")}
    if len(targets) > 3:
        worst = score_text("r2", headline(found).value)
        return {tr("Mean R²"): score_text("r2", found["r2"]), tr("Worst R²"): worst}
    return {tr("Mean R²"): score_text("r2", found["r2"])} | {
        f"{tr('RMSE')} {name}": score_text("rmse", its["rmse"]) for name, its in targets.items()
    }


def _gap(placing: Placing) -> str:
    if placing.p is None:
        return "–"
    p = "p < 0.001" if placing.p < 0.001 else f"p = {placing.p:.2g}"
    word = tr("more than chance") if placing.p < LEVEL else tr("could be chance")
    return f"{word} ({p})"
