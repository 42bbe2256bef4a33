"""One seed's race: the same rows and starting weights, turns, and a clock for each racer."""

import sys
import time
from collections.abc import Sequence
from dataclasses import replace

from lmbp_gui.core.executor import Executor
from lmbp_gui.core.progress import Interrupted, Progress
from lmbp_gui.studies.races.terms import epoch_seconds
from lmbp_gui.studies.races.track import Finish, Mark, Track
from lmbp_gui.training.run import Run
from lmbp_gui.training.setup import Setup

# Long enough for a racer to have the caches to itself, short enough to share any slow spell.
TURN_SECONDS = 0.005
MARK_GROWTH = 1.02
MOST_WEIGHT_BYTES = 16 << 20  # kept for one racer's replay
_MARKS_EXPECTED = 500
_SECONDS_BETWEEN_REPORTS = 0.001
_SHORT_EPOCH = 0.05

# Windows counts a thread's time in steps of 16 ms, which is longer than many a race.
_computing = time.perf_counter if sys.platform == "win32" else time.thread_time


class OwnClock:
    """This thread's computing time, less what a watcher's `progress` takes."""

    def __init__(self, progress: Progress) -> None:
        self._progress, self._lent, self._due = progress, 0.0, 0.0

    def __call__(self) -> float:
        return _computing() - self._lent

    def progress(self, share: float | None = None) -> None:
        if time.perf_counter() >= self._due:
            before = _computing()
            self._progress()
            self._lent += _computing() - before
            self._due = time.perf_counter() + _SECONDS_BETWEEN_REPORTS


class _Runner:
    def __init__(self, entry: Setup, seed: int, clock: OwnClock, track: Track, replay: bool):
        self.entry, self.track = entry, track
        executor = Executor(threads=1, progress=clock.progress, clock=clock)
        validates = entry.experiment.rules.patience or entry.aids
        timed = entry if validates else _training_rows_only(entry)
        if epoch_seconds(entry, entry.experiment.algorithm) < _SHORT_EPOCH:
            Run(timed, executor, seed=seed).step()  # first use fills caches and loads code
        self.run = Run(timed, executor, seed=seed)
        spacing = 1 + _MARKS_EXPECTED * self.run.weights.nbytes // MOST_WEIGHT_BYTES
        self.marks_per_weights = spacing if replay else sys.maxsize
        self._mark()

    def take_turn(self) -> None:
        run, end = self.run, self.run.seconds + TURN_SECONDS
        while run.stop is None and run.seconds < end:
            run.step()
            if run.epoch > self.track.marks[-1].epochs * MARK_GROWTH:
                self._mark()
        if run.stop:
            self.finish()

    def finish(self) -> None:
        run = self.run
        run.finish()
        assert run.stop is not None
        if run.epoch > self.track.marks[-1].epochs:
            self._mark()
        problems = self.entry.problems(Executor(threads=1))
        errors = {str(part): problem.at(run.weights).mse for part, problem in problems.items()}
        self.track.finish = Finish(run.stop, run.weights, errors, run.kept_epoch)

    def _mark(self) -> None:
        run, marks = self.run, self.track.marks
        weights = None if len(marks) % self.marks_per_weights else run.weights
        mse = float(run.history["train_mse"][-1])
        marks.append(Mark(run.seconds, run.epoch, run.passes, mse, weights))


def _training_rows_only(entry: Setup) -> Setup:
    """Scoring held-out rows each epoch would be a tax on the racers with the cheapest epochs."""
    return replace(entry, dataset=replace(entry.dataset, parts={"train": entry.dataset.train}))


def run_heat(
    entries: Sequence[Setup], seed: int, executor: Executor, live: Sequence[Track] | None = None
) -> Sequence[Track]:
    """The racer with the least time on its clock goes next. `live` tracks are filled for replay."""
    clock, tracks = OwnClock(executor.progress), live or [Track() for _ in entries]
    runners = [
        _Runner(entry, seed, clock, track, replay=live is not None)
        for entry, track in zip(entries, tracks, strict=True)
    ]
    while running := [runner for runner in runners if runner.track.finish is None]:
        try:
            min(running, key=lambda runner: runner.run.seconds).take_turn()
        except Interrupted:
            for runner in running if live else ():
                runner.finish()
            raise
    return tracks
