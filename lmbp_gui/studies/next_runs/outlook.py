"""All that the rows and the network say of runs that have not been made."""

import numpy as np

from lmbp_gui.core.arrays import Flags, Floats, Indices
from lmbp_gui.core.progress import Progress
from lmbp_gui.data.dataset import Samples
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.sampling import sampled
from lmbp_gui.data.table import Table
from lmbp_gui.model.optimiser.objective import Objective
from lmbp_gui.model.optimiser.space import Space
from lmbp_gui.studies.next_runs.belief import Belief
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

MOST_ROWS = 300
_MOST_OUTPUTS = 6  # of more, only those in the goal and the conditions are followed
_FEW_ROWS = 10  # with so many, the ranges to expect are doubled
_BEYOND = 0.25  # of a target's range: how far past it the network is believed


class Outlook:
    """Points are raw signals, and outputs are scaled by the set-up's encoding."""

    def __init__(
        self,
        setup: Setup,
        trained: TrainedModel | None,
        space: Space,
        objective: Objective,
        progress: Progress,
    ) -> None:
        """Every usable row of the `setup` is in its training part."""
        self.encoding, self._space = (encoding := setup.dataset.encoding), space
        samples, every = setup.dataset.train, _points(encoding, setup.table)
        self.others = np.delete(every, rows := _telling(samples, encoding, objective), axis=0)
        gaps = [setup.table.column(name).missing for name in setup.experiment.roles.targets]
        waiting = np.flatnonzero(np.all(gaps, axis=0))[-MOST_ROWS:]
        self.points, values = every[rows], samples.targets[np.isin(samples.rows, rows)]
        self._least, self._spans = samples.inputs.min(axis=0), np.ptp(samples.inputs, axis=0)
        self._spans[self._spans == 0] = np.inf
        margin = _BEYOND * np.ptp(values, axis=0)
        self._credible = values.min(axis=0) - margin, values.max(axis=0) + margin
        self._model = trained.model if trained and _suits(trained, encoding) else None
        unseen = np.zeros(len(rows), bool)
        if self._model and trained and trained.setup and "train" in trained.setup.division:
            seen = _points(encoding, trained.setup.table)[trained.setup.division["train"]]
            known = {point.tobytes() for point in seen}
            unseen = np.array([point.tobytes() not in known for point in self.points])
        asked = (objective.sign != 0) | (objective.hold != 0) | objective.pulls.any(axis=0)
        places, guesses = self._places(self.points), self._guesses(self.points)
        self.beliefs = {
            at: Belief(places, values[:, at], guesses[:, at], unseen, progress)
            for at in np.flatnonzero(asked | (len(asked) <= _MOST_OUTPUTS)).tolist()
        }
        self.waiting = every[waiting][self.possible(every[waiting])]
        self.plan(self.waiting)

    def expected(self, points: Floats, planned: bool = True) -> tuple[Floats, Floats]:
        """The mean and the deviation of each output."""
        places, guesses = self._places(points), self._guesses(points)
        means, deviations = np.zeros((2, *guesses.shape))
        for at, belief in self.beliefs.items():
            means[:, at] = belief.mean(places, guesses[:, at])
            deviations[:, at] = belief.deviation(places, planned)
        return means, deviations

    def forecast(self, points: Floats, reach: float) -> tuple[Floats, Floats, Floats]:
        """What a measurement should give, and that many deviations less and more, in its units."""
        means, deviations = self.expected(points, planned=False)
        # The process takes its own settings as known, but few rows leave those in doubt too.
        doubt = 1 + (_FEW_ROWS / len(self.points)) ** 1.5
        for at, belief in self.beliefs.items():
            deviations[:, at] = doubt * np.hypot(deviations[:, at], belief.noise)
        mean, low, high = (
            self.encoding.predicted(means + k * deviations) for k in (0, -reach, reach)
        )
        if self.encoding.classes:  # they are probabilities
            return mean.clip(0, 1), low.clip(0, 1), high.clip(0, 1)
        return mean, low, high

    def plan(self, points: Floats) -> None:
        for belief in self.beliefs.values():
            belief.plan(self._places(points))

    def possible(self, points: Floats) -> Flags:
        """A formula may have no value there."""
        return self.encoding.without_value(points).sum(axis=1) == 0

    def scaled(self, at: int, value: float) -> float:
        return float(self.encoding.scale_targets(np.full(len(self._credible[0]), value))[at])

    def _places(self, points: Floats) -> Floats:
        return (self.encoding.scale_inputs(points) - self._least) / self._spans

    def _guesses(self, points: Floats) -> Floats:
        if not (self._model and len(points)):
            return np.zeros((len(points), len(self._credible[0])))
        model = self._model
        outputs = model.encoding.predicted(model.outputs(model.encode(self._space.table(points))))
        return np.nan_to_num(self.encoding.scale_targets(outputs)).clip(*self._credible)


def _points(encoding: Encoding, table: Table) -> Floats:
    return encoding.points([table.column(variable.name) for variable in encoding.inputs])


def _suits(trained: TrainedModel, encoding: Encoding) -> bool:
    """The roles may have changed since it was trained."""
    theirs, ours = (
        ([variable.name for variable in each.inputs], each.output_names)
        for each in (trained.model.encoding, encoding)
    )
    return theirs == ours


def _telling(samples: Samples, encoding: Encoding, objective: Objective) -> Indices:
    """Of many rows, the best and a sample of the rest."""
    order = np.argsort(-objective.merits(encoding.unscale(samples.targets)), kind="stable")
    best, rest = np.split(samples.rows[order], [MOST_ROWS // 3])
    return np.union1d(best, rest[sampled(len(rest), MOST_ROWS - len(best))])
