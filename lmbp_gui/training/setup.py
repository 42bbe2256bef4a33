"""A table and an experiment, made ready to train on."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.losses import Huber, Loss, SquaredError
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.text import tr
from lmbp_gui.data.arrangement import arranged
from lmbp_gui.data.dataset import Dataset, prepare
from lmbp_gui.data.dynamics.preparing import scored_dataset
from lmbp_gui.data.dynamics.settings import Dynamics
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.labelled import labelled_samples, roles_of
from lmbp_gui.data.sampling import sampled
from lmbp_gui.data.splits import Division, Part
from lmbp_gui.data.table import Table
from lmbp_gui.data.usable import UsableRows
from lmbp_gui.data.wild_cells import screened
from lmbp_gui.model.dynamics.model import DynamicModel
from lmbp_gui.model.model import Model
from lmbp_gui.model.predictor import Member
from lmbp_gui.training.aids import Aid
from lmbp_gui.training.aids.row_weights import RowWeights
from lmbp_gui.training.design import free_weights
from lmbp_gui.training.dynamics.delayed import Delayed
from lmbp_gui.training.estimate import Estimate, estimate
from lmbp_gui.training.experiment import Experiment

_HUBER_BEND = 0.15  # of the distance between the targets' quartiles


@dataclass(frozen=True, eq=False)
class Setup:
    """A table, an experiment, and the scaled rows that they give. Nothing is trained yet."""

    table: Table  # shaped as the experiment says
    experiment: Experiment
    dataset: Dataset
    usable: UsableRows  # how the rows were divided, and why
    delayed: Delayed | None = None  # where the experiment has dynamics

    @classmethod
    def of(cls, table: Table, experiment: Experiment, division: Division | None = None) -> "Setup":
        """`division` names each part's rows, in place of the experiment's split."""
        table, roles, split = experiment.shaped(table), experiment.roles, experiment.split
        if experiment.design.output == "softmax" and roles.task != "classify":
            raise UserError(tr("A softmax output needs classes to predict. Use a linear output."))
        screening = screened(table, roles)
        if experiment.dynamics:
            delayed, usable = Delayed.of(screening, experiment, division)
            return cls(table, experiment, delayed.dataset, usable, delayed)
        if roles.targets and not roles.inputs:
            raise UserError(tr("No column is an input. The network needs at least one."))
        left_out = np.zeros(table.rows, bool)
        for aid in experiment.suited().aids:
            left_out |= aid.rows_left_out(table)
        usable = arranged(screening.table, roles, split.by, split.column, left_out)
        usable = replace(usable, skipped=screening.dropped[usable.rows])
        rows = division or split.divide(usable)
        if "train" not in rows and screening.dropped.any():
            raise UserError(tr("No row is left to train on: too many are left out."))
        if "train" not in rows:
            raise UserError(tr("No row is left to train on: each lacks a target or an input."))
        encoding = Encoding.learn(
            screening.table,
            roles,
            rows["train"],
            experiment.target_range,
            experiment.scale,
            experiment.bounded,
        )
        if not division and len(rows["train"]) > 2 and not any(v.varies for v in encoding.fed):
            raise UserError(tr("No input varies, so there is nothing to learn from."))
        return cls(table, experiment, prepare(screening.table, roles, rows, encoding), usable)

    @classmethod
    def to_score(cls, model: Model, rows: Any) -> "Setup":
        """Rows that hold the targets too, all of them for test, in a model's own encoding."""
        encoding, dynamics = model.encoding, None
        if isinstance(model, DynamicModel):
            table, dynamics = model.read(rows), Dynamics()
            dataset, usable = scored_dataset(table, encoding, model.timing, model.loop.reach)
        else:
            table, samples = labelled_samples(encoding, rows)
            dataset, usable = Dataset(encoding, {"test": samples}), UsableRows(samples.rows)
        reason = tr("The test rows are those of {name}.", name=table.name or tr("the second table"))
        experiment = Experiment(roles=roles_of(encoding), dynamics=dynamics)
        return cls(table, experiment, dataset, replace(usable, by="file", reason=reason))

    def varied(self, experiment: Experiment) -> "Setup":
        """Another experiment on the same table, sharing the rows where it can."""
        if _what_divides_rows(experiment) != _what_divides_rows(self.experiment):
            return Setup.of(self.table, experiment)
        if _what_scales_rows(experiment) != _what_scales_rows(self.experiment):
            return Setup.of(self.table, experiment, self.division)
        return replace(self, experiment=experiment)

    def settled(self, reach: int) -> "Setup":
        """Without the rows that only start a model of longer delays. `delayed` keeps them all."""
        if not self.delayed or reach <= self.delayed.loop.reach:
            return self
        dataset, parts = self.dataset, {}
        for part, samples in dataset.parts.items():
            places = dataset.series.places[samples.rows]
            if (kept := places - dataset.series.origin(places) >= reach).any():
                parts[part] = samples.take(np.flatnonzero(kept))
        return replace(self, dataset=replace(dataset, parts=parts))

    @property
    def division(self) -> Division:
        return {part: samples.rows for part, samples in self.dataset.parts.items()}

    @property
    def learnt_rows(self) -> Indices:
        """The training rows, and the validation rows that choose among its weights."""
        return np.concatenate([rows for part, rows in self.division.items() if part != "test"])

    @property
    def all_rows(self) -> Division:
        """Those of every part, as rows to train on."""
        return {"train": np.sort(np.concatenate(list(self.division.values())))}

    @property
    def network(self) -> Network:
        """The one that is trained. With delays, it is fed whitened signals."""
        if self.delayed:
            return self.delayed.network(self.experiment.design)
        train = self.dataset.main
        return self.experiment.design.network(train.inputs.shape[1], train.targets.shape[1])

    @property
    def aids(self) -> tuple[Aid, ...]:
        return self.experiment.aids + ((self.delayed.growth,) if self.delayed else ())

    def model(self, weights: Floats) -> Model:
        """The `network` with these weights and its scaling."""
        if self.delayed:
            return self.delayed.model(self.experiment.design, weights)
        return Model(self.dataset.encoding, (Member(self.network, weights),))

    def problems(self, executor: Executor | None = None) -> dict[Part, Problem]:
        network, executor = self.network, executor or Executor()
        free = free_weights(network, self.experiment.design.frozen)
        loss, design = self._loss_function(), self.experiment.design
        if delayed := self.delayed:
            return {
                part: delayed.problem(design, part, loss_function=loss, executor=executor)
                for part in self.dataset.parts
            }
        return {
            part: Problem(
                network,
                samples.inputs,
                samples.targets,
                self.row_weights(part),
                loss,
                free=free,
                executor=executor,
            )
            for part, samples in self.dataset.parts.items()
        }

    def _loss_function(self) -> Loss:
        if self.experiment.loss == "squared":
            return SquaredError()
        targets = self.dataset.train.targets
        low, high = np.quantile(targets[sampled(len(targets), 5000)], (0.25, 0.75), axis=0)
        return Huber(_HUBER_BEND * float(np.mean(high - low) or targets.std() or 1.0))

    def row_weights(self, part: Part) -> Floats | None:
        """The product of those that the aids give, with a mean of 1."""
        each = (
            aid.row_weights(self.table, self.dataset, part) for aid in self.experiment.suited().aids
        )
        if not (given := [weights for weights in each if weights is not None]):
            return None
        weights = np.prod([weights / (weights.max() or 1.0) for weights in given], axis=0)
        if weights.any():
            return weights / weights.mean()
        if part == "train":
            raise UserError(tr("Every training row has a weight of 0, so there is nothing to fit."))
        return None

    def estimate(self) -> Estimate:
        problem, algorithm = self.problems()["train"], self.experiment.algorithm
        plain = estimate(problem, algorithm)
        slowdown = math.prod(aid.slowdown(problem, algorithm) for aid in self.experiment.aids)
        return replace(plain, seconds_per_epoch=plain.seconds_per_epoch * slowdown)


def _what_divides_rows(experiment: Experiment) -> tuple[object, ...]:
    weighing = experiment.aid(RowWeights.name)
    return experiment.roles, experiment.shaping, experiment.dynamics, experiment.split, weighing


def _what_scales_rows(experiment: Experiment) -> tuple[object, ...]:
    return experiment.design.output, experiment.target_range, experiment.scale, experiment.bounded
