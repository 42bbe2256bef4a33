"""Restarts, as Wang and Xu (2003) advise: new starting weights until the best error is stable."""

from typing import ClassVar

from lmbp_gui.algorithms.base import Halt
from lmbp_gui.core.settings import setting
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.training.aids.base import Intervention, RunStatus
from lmbp_gui.training.aids.tries import Retrying, RetryState


class Restarts(Retrying):
    name: ClassVar[str] = "restarts"
    title: ClassVar[str] = phrase("Restarts")
    summary: ClassVar[str] = phrase(
        "Starts again from new weights when training stalls, and keeps the best of all the tries."
    )
    rank: ClassVar[int] = 70

    tries: int = setting(
        5,
        "Tries",
        "Stop after this many restarts in a row without a better error.",
        ge=1,
        le=1000,
    )

    def rescue(self, own: RetryState, status: RunStatus) -> Intervention | None:
        tries = own.after(status.best)
        if tries.fruitless >= self.tries:
            raise Halt(
                "restarts",
                tr(
                    "The best error is stable: {count} restarts in a row did not improve on it.",
                    count=self.tries,
                ),
            )
        return Intervention(tries, ("restart", tr("Restart")), restarts=True)
