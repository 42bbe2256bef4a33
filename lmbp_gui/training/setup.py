"""A table and an experiment, made ready to train on."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from lmbp_gui.core.arrays import Floats, Indices
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.text import tr
from lmbp_gui.data.dataset import Dataset, prepare
from lmbp_gui.data.splits import Part
from lmbp_gui.data.table import Table
from lmbp_gui.data.usable import UsableRows
from lmbp_gui.training.design import free_weights
from lmbp_gui.training.estimate import Estimate, estimate
from lmbp_gui.training.experiment import Experiment


@dataclass(frozen=True, eq=False)
class Setup:
    """A table, an experiment, and the scaled rows that they give. Nothing is trained yet."""

    table: Table
    experiment: Experiment
    dataset: Dataset

    @classmethod
    def of(
        cls, table: Table, experiment: Experiment, division: Mapping[Part, Indices] | None = None
    ) -> "Setup":
        """`division` names each part's rows, in place of the experiment's seeded split."""
        roles, output = experiment.roles, experiment.design.output
        if output == "softmax" and roles.task != "classify":
            raise UserError(tr("A softmax output needs classes to predict. Use a linear output."))
        division = division or experiment.split.divide(UsableRows.of(table, roles), experiment.seed)
        dataset = prepare(table, roles, division, experiment.target_range, experiment.scale)
        return cls(table, experiment, dataset)

    def varied(self, experiment: Experiment) -> "Setup":
        """Another experiment on the same table, sharing the scaled rows where it can."""
        if _what_shapes_rows(experiment) == _what_shapes_rows(self.experiment):
            return Setup(self.table, experiment, self.dataset)
        return Setup.of(self.table, experiment)

    @property
    def network(self) -> Network:
        train = self.dataset.train
        return self.experiment.design.network(train.inputs.shape[1], train.targets.shape[1])

    def problems(self, executor: Executor | None = None) -> dict[Part, Problem]:
        network, executor = self.network, executor or Executor()
        free = free_weights(network, self.experiment.design.frozen)
        return {
            part: Problem(
                network,
                samples.inputs,
                samples.targets,
                self.row_weights(part),
                free=free,
                executor=executor,
            )
            for part, samples in self.dataset.parts.items()
        }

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


def _what_shapes_rows(experiment: Experiment) -> tuple[object, ...]:
    division = experiment.roles, experiment.split, experiment.seed
    return *division, experiment.design.output, experiment.target_range, experiment.scale
