"""The hidden-size search of Tao and Fang (2010): grow one layer from small, and when it gets
large, try two smaller ones."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

from lmbp_gui.core import defaults
from lmbp_gui.core.arguments import layers_text
from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import tr
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.comparison import Candidate, Comparison, starts_setting
from lmbp_gui.training.design import MOST_NEURONS
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.setup import Setup

# Very small networks can all fail alike, which is no sign that larger ones will.
ALWAYS_TRIED = 12
SMALLEST_OF_TWO = 3


class SearchPlan(Settings):
    largest: int = setting(
        defaults.LARGEST_LAYER,
        "Largest layer",
        "No hidden layer gets more neurons than this.",
        ge=1,
        le=MOST_NEURONS,
    )
    starts: int = starts_setting()
    two_layers_from: int = setting(
        16,
        "Two layers from",
        "Once the single layer has grown to this many neurons, try two smaller layers as well.",
        ge=1,
        rare=True,
    )
    tolerance: float = setting(
        5.0,
        "Tolerance %",
        "A larger network must lower the validation error by this much to count as better.",
        ge=0,
        rare=True,
    )
    patience: int = setting(
        3, "Patience", "Stop growing after this many sizes that are no better.", ge=1, rare=True
    )


def growing_sizes(largest: int) -> list[int]:
    """1, 2, 3, 4, 6, 8, 12, 16 and so on."""
    steps = {base << power for base in (1, 3) for power in range(largest.bit_length())}
    return sorted({size for size in steps if size < largest} | {largest})


class SizeSearch(Comparison):
    def __init__(self, setup: Setup, plan: SearchPlan) -> None:
        super().__init__(setup, plan.starts)
        self.plan, self.subject = plan, tr("Hidden neurons")
        sizes = growing_sizes(plan.largest)
        self._single = [self._candidate((size,)) for size in sizes]
        self._double = [
            self._candidate((size, size))
            for size in sizes
            if SMALLEST_OF_TWO <= size <= plan.largest // 2 and plan.largest >= plan.two_layers_from
        ]
        self.candidates = self._single + self._double

    def applied_to(self, setup: Setup, candidate: Candidate) -> Experiment:
        return setup.experiment.changed(design=setup.experiment.design.resized(candidate.value))

    def to_json(self) -> dict[str, Any]:
        return self._json("sizes", "hidden")

    def _candidate(self, sizes: tuple[int, ...]) -> Candidate:
        base = self.setup.experiment
        experiment = base.changed(design=base.design.resized(sizes))
        weights = replace(self.setup, experiment=experiment).network.weight_count
        return Candidate(layers_text(sizes), list(sizes), experiment, weights)

    def _carry_out(self, pool: Jobs[Setup]) -> None:
        if self._grow(pool, self._single)[-1].value[0] >= self.plan.two_layers_from:
            self._grow(pool, self._double)
        else:
            self._drop(self._double)

    def _grow(self, pool: Jobs[Setup], steps: list[Candidate]) -> list[Candidate]:
        """Spare cores work ahead. What lies past the stop is dropped, so they change nothing."""
        with closing(self._train(pool, steps)) as arrivals:
            for _ in arrivals:
                if count := self._enough(steps):
                    self._drop(steps[count:])
                    return steps[:count]
        return steps

    def _enough(self, steps: Sequence[Candidate]) -> int:
        """How many sizes it took for growth to stop paying, or 0 while that is not known."""
        least, no_better = float("inf"), 0
        for count, step in enumerate(steps, 1):
            if len(step.trials) < self.starts:
                break
            no_better += 1
            if self._with_tolerance(step.error()) < least:
                least, no_better = step.error(), 0
            if no_better >= self.plan.patience and step.value[0] >= ALWAYS_TRIED:
                return count
        return 0

    def _drop(self, dropped: Sequence[Candidate]) -> None:
        self.candidates = [each for each in self.candidates if each not in dropped]

    def _with_tolerance(self, error: float) -> float:
        return error * (1 + self.plan.tolerance / 100)

    def _choose(self, candidates: Sequence[Candidate]) -> Candidate:
        good = self._with_tolerance(min(candidate.error() for candidate in candidates))
        return min((c for c in candidates if c.error() <= good), key=lambda c: c.weights)

    def _sentence(self, choice: Candidate) -> str:
        return tr(
            "Hidden size {sizes} ({weights:,} weights) is the smallest within {tolerance:g} % of "
            "the lowest validation error.",
            sizes=choice.label,
            weights=choice.weights,
            tolerance=self.plan.tolerance,
        )
