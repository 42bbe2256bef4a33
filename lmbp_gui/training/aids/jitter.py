"""Jitter: small random changes to the weights when progress stalls."""

from typing import ClassVar

from lmbp_gui.core.settings import setting
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.training.aids.base import Intervention, RunStatus
from lmbp_gui.training.aids.tries import Retrying, RetryState


class Jitter(Retrying):
    name: ClassVar[str] = "jitter"
    title: ClassVar[str] = phrase("Jitter")
    summary: ClassVar[str] = phrase(
        "Shakes the weights when training stalls, to get out of a shallow minimum."
    )
    rank: ClassVar[int] = 60

    size: float = setting(
        0.1, "Size", "The standard deviation of the change to each weight.", gt=0, le=100
    )
    tries: int = setting(
        3,
        "Tries",
        "Give up after this many shakes in a row without a better error.",
        ge=1,
        le=1000,
    )

    def rescue(self, own: RetryState, status: RunStatus) -> Intervention | None:
        tries = own.after(status.recent_best)
        if tries.fruitless >= self.tries:
            return None
        shake = status.dice().normal(0.0, self.size, len(status.weights))
        weights = status.weights + status.problem.without_frozen(shake)
        return Intervention(tries, ("jitter", tr("Jitter")), weights)
