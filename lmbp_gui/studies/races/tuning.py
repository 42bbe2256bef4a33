"""Finding a racer's best learning rate, in short trials from seeds that the race does not use."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lmbp_gui.core.executor import Executor
from lmbp_gui.studies.races.heat import run_heat
from lmbp_gui.studies.races.plan import MOST_SEEDS
from lmbp_gui.studies.races.terms import FEWEST_EPOCHS, epoch_seconds
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.setup import Setup

RATES = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0)
SAFETY = 1.5
SHARE_OF_RACE = 0.1

# Less is better: whether it diverged, whether it missed the goal, then epochs or the error.
Ranking = tuple[bool, bool, float]


class RateTrial(NamedTuple):
    racer: int
    rate: float
    experiment: Experiment


def rate_trials(experiments: Sequence[Experiment]) -> list[RateTrial]:
    return [
        RateTrial(at, rate, experiment)
        for at, experiment in enumerate(experiments)
        if (own := getattr(experiment.algorithm, "rate", None))
        for rate in sorted({own, *RATES})
    ]


def try_rate(setup: Setup, trial: RateTrial, executor: Executor) -> Ranking:
    """The worst of three starts, one at a higher rate, so that a rate on the edge does not win."""
    experiment, rules = trial.experiment, trial.experiment.rules
    entry = setup.varied(experiment)
    epochs = min(rules.epochs, (rules.seconds or 1e9) / epoch_seconds(entry, experiment.algorithm))
    rules = rules.changed(epochs=max(int(SHARE_OF_RACE * epochs), FEWEST_EPOCHS))

    def ranking(rate: float, start: int) -> Ranking:
        short = experiment.changed(algorithm=experiment.algorithm.changed(rate=rate), rules=rules)
        (track,) = run_heat([entry.varied(short)], experiment.seed + MOST_SEEDS + start, executor)
        last, missed = track.marks[-1], track.code != "goal"
        return track.code == "diverged", missed, last.mse if missed else last.epochs

    rates = trial.rate, trial.rate, SAFETY * trial.rate
    return max(ranking(rate, start) for start, rate in enumerate(rates))


def best_rates(results: Iterable[tuple[RateTrial, Ranking]]) -> dict[int, float]:
    best_last = sorted(results, key=lambda result: (result[1], result[0].rate), reverse=True)
    return {trial.racer: trial.rate for trial, _ in best_last}
