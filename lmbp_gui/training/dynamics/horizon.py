"""The horizon that grows by itself. Every run with delays has this aid, so it is in no list."""

from dataclasses import dataclass, replace
from math import inf
from typing import ClassVar

import numpy as np
from pydantic import InstanceOf

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.dynamics.problem import SimulationProblem
from lmbp_gui.core.dynamics.shortcut import ShortcutNetwork
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.training.aids.base import Aid, AidState, Intervention, RunStatus
from lmbp_gui.training.dynamics.fitting import STILL_GAINING, Fitting, horizons
from lmbp_gui.training.history import History

_EPOCHS_BETWEEN_LOOKS, _MOST_LOOKS = 4, 6
_WARM_UP_ROWS = 50_000  # enough for the shorter horizons


@dataclass(frozen=True)
class HorizonState(AidState):
    stage: int
    since: int
    loss: float = inf  # at the last look


class GrowingHorizon(Aid):
    """A long simulation has many poor minima, so it starts from the answer for a shorter one."""

    name: ClassVar[str] = "horizon"
    title: ClassVar[str] = phrase("Growing horizon")
    rank: ClassVar[int] = -1
    from_start: ClassVar[bool] = True

    fitting: InstanceOf[Fitting]
    longest: int

    def first_weights(self, network: Network, random: np.random.Generator) -> Floats:
        assert isinstance(network, ShortcutNetwork)
        return self.fitting.start(network, random)

    def start(self, problem: Problem, epoch: int) -> AidState:
        return HorizonState(0, epoch)

    def resumed(
        self, own: HorizonState, problem: Problem, history: History, weights: Floats
    ) -> AidState:
        stage = np.searchsorted(horizons(self.longest), history["horizon"][-1])
        return HorizonState(int(stage), history.count - 1)

    def shape(self, problem: Problem, own: HorizonState, seed: int) -> Problem:
        if (horizon := self._horizon(own)) == self.longest:
            return problem
        assert isinstance(problem, SimulationProblem)
        windows = self.fitting.windows(self.fitting.places, horizon, _WARM_UP_ROWS)
        return replace(problem, windows=windows)

    def review(self, own: HorizonState, status: RunStatus) -> Intervention | None:
        looks, rest = divmod(
            status.epoch - own.since, _EPOCHS_BETWEEN_LOOKS * status.patience_scale
        )
        if rest or not looks or self._horizon(own) == self.longest:
            return None
        if looks < _MOST_LOOKS and (loss := status.working.loss) < STILL_GAINING * own.loss:
            return Intervention(replace(own, loss=loss))
        return self.rescue(own, status)

    def rescue(self, own: HorizonState, status: RunStatus) -> Intervention | None:
        if self._horizon(own) == self.longest:
            return None
        longer = HorizonState(own.stage + 1, status.epoch)
        label = tr("{steps} steps", steps=self._horizon(longer))
        return Intervention(longer, ("horizon", label), status.weights)

    def figures(self, own: HorizonState) -> dict[str, float]:
        return {"horizon": self._horizon(own)}

    def _horizon(self, own: HorizonState) -> int:
        stages = horizons(self.longest)
        return stages[min(own.stage, len(stages) - 1)]
