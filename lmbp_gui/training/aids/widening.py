"""Small, then large: train a narrower network first, and widen it without changing its function."""

import math
from dataclasses import dataclass, replace
from typing import ClassVar

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.network import Network
from lmbp_gui.core.problem import Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.training.aids.base import Aid, AidState, Intervention, OtherSettings, RunStatus
from lmbp_gui.training.aids.subnetwork import awakened
from lmbp_gui.training.history import History


@dataclass(frozen=True)
class WideningState(AidState):
    small: bool
    since: int


class Widening(Aid):
    name: ClassVar[str] = "widening"
    title: ClassVar[str] = phrase("Small, then large")
    summary: ClassVar[str] = phrase(
        "Trains a part of each hidden layer first, then wakes the other neurons."
    )
    rank: ClassVar[int] = 50
    from_start: ClassVar[bool] = True

    share: float = setting(
        0.4, "Share", "The part of each hidden layer that is trained first.", gt=0, lt=1
    )
    epochs: int = setting(
        50, "Epochs", "Widen when training stalls, or after this many epochs.", ge=1
    )

    def objection(self, experiment: OtherSettings) -> str:
        if max(experiment.design.sizes, default=0) < 2:
            return tr("No hidden layer has neurons to spare.")
        if experiment.design.frozen:
            return tr("Silencing neurons would change weights that are frozen.")
        return ""

    def start(self, problem: Problem, epoch: int) -> AidState:
        return WideningState(True, epoch)

    def resumed(
        self, own: WideningState, problem: Problem, history: History, weights: Floats
    ) -> AidState:
        hidden = problem.network.layers(weights)[:-1]
        some_silent = any(not matrix.any(axis=1).all() for matrix, _ in hidden)
        restarts = [event.epoch for event in history.events if event.kind == "restart"]
        return WideningState(some_silent, max(restarts, default=0))

    def shape(self, problem: Problem, own: WideningState, seed: int) -> Problem:
        if not own.small:
            return problem
        inputs, *hidden, outputs = problem.network.sizes
        few = [max(math.floor(size * self.share + 1e-9), 1) for size in hidden]
        return replace(problem, network=Network([inputs, *few, outputs], problem.network.transfers))

    def review(self, own: WideningState, status: RunStatus) -> Intervention | None:
        return self.rescue(own, status) if status.epoch - own.since >= self.epochs else None

    def rescue(self, own: WideningState, status: RunStatus) -> Intervention | None:
        if not own.small:
            return None
        whole, part = status.problem.network, status.working.problem.network
        weights = awakened(status.weights, status.draw_weights(whole, status.dice()), whole, part)
        label = tr("Widened to {network}", network=whole)
        return Intervention(WideningState(False, status.epoch), ("widen", label), weights)
