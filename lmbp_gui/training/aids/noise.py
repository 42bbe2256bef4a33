"""Input noise: the network never sees the same row twice, so it learns a smoother function."""

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from lmbp_gui.core.problem import Problem
from lmbp_gui.core.settings import setting
from lmbp_gui.core.text import phrase
from lmbp_gui.training.aids.base import Aid, AidState, Intervention, RunStatus
from lmbp_gui.training.streams import Stream, generator


@dataclass(frozen=True)
class NoiseState(AidState):
    epoch: int


class Noise(Aid):
    name: ClassVar[str] = "noise"
    title: ClassVar[str] = phrase("Input noise")
    summary: ClassVar[str] = phrase(
        "Adds new noise to the training inputs each epoch, for a fit that tolerates noise."
    )
    rank: ClassVar[int] = 30

    size: float = setting(
        0.03, "Size", "The noise's standard deviation. Scaled inputs run from −1 to 1.", gt=0, le=10
    )

    def patience(self, epochs: int) -> int:
        return 2 * epochs

    def start(self, problem: Problem, epoch: int) -> AidState:
        return NoiseState(epoch)

    def shape(self, problem: Problem, own: NoiseState, seed: int) -> Problem:
        random = generator(seed, Stream.NOISE, own.epoch)
        inputs = random.normal(0.0, self.size, problem.inputs.shape[::-1]).T
        return replace(problem, inputs=np.add(inputs, problem.inputs, out=inputs))

    def review(self, own: NoiseState, status: RunStatus) -> Intervention | None:
        return None if own.epoch == status.epoch else Intervention(NoiseState(status.epoch))
