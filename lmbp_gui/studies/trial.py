"""One run of a study, reduced to what is worth sending back from a worker."""

import time
from dataclasses import replace
from typing import NamedTuple

from lmbp_gui.core.executor import Executor
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.splits import Part
from lmbp_gui.model.metrics import Scores
from lmbp_gui.model.model import Model
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup


class Trial(NamedTuple):
    model: Model
    errors: dict[Part, float]  # mean squared, with the targets scaled to [-1, 1]
    metrics: dict[Part, Scores]
    epochs: int
    seconds: float
    code: str  # why it stopped


def run_trial(setup: Setup, executor: Executor, seed: int) -> Trial:
    run = Run(setup, replace(executor, clock=time.thread_time), seed=seed)
    run.run()
    assert run.stop is not None
    model = run.bare_model
    # Output layers differ in the range that targets are scaled to, and must still compare.
    errors = {
        part: model.encoding.range_error(model.outputs_for(setup.dataset, part) - samples.targets)
        for part, samples in setup.dataset.parts.items()
    }
    return Trial(model, errors, run.metrics, run.epoch, run.seconds, run.stop.code)


def compared_score(encoding: Encoding) -> str:
    """The key of the score that a table of candidates shows. RMSE suits one target only."""
    return "accuracy" if encoding.classes else "rmse" if len(encoding.targets) == 1 else "r2"
