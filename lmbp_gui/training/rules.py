"""When training ends, and the sentence that says why."""

from typing import NamedTuple

from lmbp_gui.core import defaults
from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import tr

MOST_EPOCHS = 10_000_000
# An error this many times the starting one (or this large) does not come back.
DIVERGENCE_RATIO = 1e8
# Stops that describe the newest weights, and stops after which the newest are of no use.
SUCCESSES = ("goal", "tolerance")
FAILURES = ("diverged", "singular")


class StopRules(Settings):
    epochs: int = setting(
        defaults.EPOCHS,
        "Epochs",
        "Stop after this many epochs at the latest.",
        ge=0,
        le=MOST_EPOCHS,
    )
    goal: float = setting(
        defaults.GOAL,
        "Goal",
        "Stop when the mean squared error of the scaled targets is this low.",
        ge=0,
    )
    patience: int = setting(
        defaults.PATIENCE,
        "Patience",
        "Stop after this many epochs without a better validation error, and keep the best "
        "weights. Algorithms that take small steps wait up to 10 times as long. 0 turns this off.",
        ge=0,
    )
    seconds: float | None = setting(
        None, "Time limit (s)", "Stop after this much computing time.", gt=0, rare=True
    )


class Stop(NamedTuple):
    """`code` is goal, epochs, time, validation, diverged, user, or an algorithm's or aid's own."""

    code: str
    sentence: str


def reached_goal(mse: float, goal: float, epoch: int) -> Stop:
    return Stop(
        "goal",
        tr(
            "Reached the goal: at epoch {epoch} the training error is {mse:.3g}, within {goal:g}.",
            epoch=epoch,
            mse=mse,
            goal=goal,
        ),
    )


def out_of_epochs(epochs: int) -> Stop:
    return Stop(
        "epochs",
        tr(
            "Reached the limit of {epochs} epochs.",
            epochs=epochs,
        ),
    )


def out_of_time(seconds: float) -> Stop:
    return Stop(
        "time",
        tr(
            "Reached the time limit of {seconds:g} s.",
            seconds=seconds,
        ),
    )


def out_of_patience(patience: int) -> Stop:
    return Stop(
        "validation",
        tr(
            "The validation error did not improve for {patience} epochs, so more training would "
            "likely fit noise.",
            patience=patience,
        ),
    )


def diverged(epoch: int) -> Stop:
    return Stop(
        "diverged",
        tr(
            "Training diverged at epoch {epoch}: the steps were too long, and the error exploded.",
            epoch=epoch,
        ),
    )


def by_user(epoch: int) -> Stop:
    return Stop("user", tr("Stopped by request at epoch {epoch}.", epoch=epoch))
