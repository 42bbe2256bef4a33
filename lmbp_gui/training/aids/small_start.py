"""Small starting weights, in place of Nguyen-Widrow's."""

from typing import ClassVar

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.network import Network
from lmbp_gui.core.settings import setting
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.training.aids.base import Aid, OtherSettings


class SmallStart(Aid):
    name: ClassVar[str] = "small-start"
    title: ClassVar[str] = phrase("Small starting weights")
    summary: ClassVar[str] = phrase(
        "Starts every neuron in the steep middle of its curve, where it learns readily."
    )
    rank: ClassVar[int] = 80
    from_start: ClassVar[bool] = True

    size: float = setting(
        0.3, "Size", "Each weight starts between minus this and plus this.", gt=0, le=100
    )

    def objection(self, experiment: OtherSettings) -> str:
        given = experiment.design.start is not None
        return tr("The starting weights are typed in, so none are drawn.") if given else ""

    def first_weights(self, network: Network, random: np.random.Generator) -> Floats:
        return random.uniform(-self.size, self.size, network.weight_count)
