"""The finishing line and the limits, where the plan leaves them open.

Both come from the cost model and from counted epochs, not from a clock, so that a race gives the
same errors and epochs on any machine, however busy.
"""

import math

import numpy as np

from lmbp_gui.algorithms import Algorithm, algorithm
from lmbp_gui.core.executor import Executor
from lmbp_gui.studies.races.plan import RacePlan
from lmbp_gui.training.rules import MOST_EPOCHS, StopRules
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup

FEWEST_SECONDS, MOST_SECONDS = 1.5, 30.0
LM_EPOCHS_ALLOWED = 100
FEWEST_EPOCHS = 3
# What the loop and its records add to every epoch, which matters to the cheapest.
LOOP_SECONDS = 4e-5
# A racer whose epochs cost far more than the model says is stopped by the clock.
OVERRUN = 5.0

TRIAL_STARTS = 3
# The goal lies this far, on the error curve's log axis, from guessing the mean to a good fit.
WAY_TO_A_GOOD_FIT = 0.8
CLOSEST_FIT = 1e-3  # of the targets' variance


def epoch_seconds(setup: Setup, method: Algorithm) -> float:
    return method.plan(setup.problems()["train"]).seconds + LOOP_SECONDS


def allowance(setup: Setup, plan: RacePlan) -> float | None:
    """The seconds of computing that each racer gets; None where only epochs are limited."""
    if plan.seconds or plan.epochs:
        return plan.seconds
    wanted = LM_EPOCHS_ALLOWED * epoch_seconds(setup, algorithm("lm"))
    return _two_figures(min(max(wanted, FEWEST_SECONDS), MOST_SECONDS))


def rules_for(entry: Setup, plan: RacePlan, goal: float, seconds: float | None) -> StopRules:
    epochs = plan.epochs or MOST_EPOCHS
    if seconds and not plan.seconds:
        worth = seconds / epoch_seconds(entry, entry.experiment.algorithm)
        epochs, seconds = max(int(_two_figures(worth)), FEWEST_EPOCHS), OVERRUN * seconds
    return StopRules(epochs=epochs, goal=goal, patience=plan.patience, seconds=seconds)


def find_goal(setup: Setup, executor: Executor) -> float:
    """Most of the way to the training error at which a short run fits the validation rows best."""
    method, budget = algorithm("lm"), MOST_SECONDS / 6
    if (
        not method.plan(setup.problems()["train"]).fits
        or 10 * epoch_seconds(setup, method) > budget
    ):
        method = algorithm("cg")
    affordable = max(int(budget / epoch_seconds(setup, method)), FEWEST_EPOCHS)
    rules = StopRules(epochs=min(affordable, 40 if method.name == "lm" else 400), patience=10)
    trial = setup.varied(setup.experiment.changed(algorithm=method, rules=rules).suited())
    errors = []
    repeats = int(FEWEST_SECONDS / (rules.epochs * epoch_seconds(setup, method)))
    for start in range(min(max(repeats, 1), TRIAL_STARTS)):
        run = Run(trial, executor, seed=setup.experiment.seed + start)
        run.run()
        errors.append(run.history["train_mse"][run.kept_epoch])
    variance = float(setup.dataset.train.targets.var(axis=0).mean()) or 1.0
    if setup.delayed:  # it starts from a linear fit, which is far better than the mean
        variance = float(run.history["train_mse"][0]) or variance
    share = min(max(float(np.median(errors)) / variance, CLOSEST_FIT), 1.0)
    return _two_figures(variance * math.pow(share, WAY_TO_A_GOOD_FIT))


def _two_figures(value: float) -> float:
    return float(f"{value:.2g}")
