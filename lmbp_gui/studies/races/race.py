"""A whole race: the terms, the tuning, and a heat for each seed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import lmbp_gui.studies.races.leaderboard as leaderboard
import lmbp_gui.studies.races.terms as terms
import lmbp_gui.studies.races.tuning as tuning
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.text import tr
from lmbp_gui.files.atomic import PathLike, replacing
from lmbp_gui.model.model import Model
from lmbp_gui.model.predictor import Member
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.races.heat import run_heat
from lmbp_gui.studies.races.plan import RacePlan, labels
from lmbp_gui.studies.races.standings import Band, Standing, band
from lmbp_gui.studies.races.track import Axis, Track
from lmbp_gui.studies.study import Study
from lmbp_gui.training.calibration import calibrated
from lmbp_gui.training.estimate import check_fits, time_text
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

Stage = Literal["goal", "tuning", "racing", "done"]


@dataclass
class _Shared:
    """What the jobs share. Tracks can be followed live only within this process."""

    setup: Setup
    live: Sequence[Track] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return _Shared, (self.setup,)


class Race(Study):
    """With `watched`, the first seed runs alone, which leaves a core free to draw it."""

    def __init__(self, setup: Setup, plan: RacePlan, watched: bool = False) -> None:
        super().__init__(setup)
        self.plan, self._watched = plan, watched
        self.racers = list(plan.racers)  # with their tuned rates, once those are known
        self.goal = plan.goal if plan.goal is not None else setup.experiment.rules.goal or None
        self.goal_was_found = self.goal is None
        self.allowance = terms.allowance(setup, plan)
        self.entries = self._entries()
        for entry in self.entries:
            check_fits(entry.problems()["train"], entry.experiment.algorithm)
        self.stage: Stage = "goal"
        self.live = [Track() for _ in self.racers]  # the first seed, where it is run here
        self.heats: dict[int, Sequence[Track]] = {}  # by seed; replaced whole as each one ends
        self.tuned = 0.0  # the share of the tuning that is done

    def _shared(self) -> _Shared:
        return _Shared(self.setup, self.live)

    def _carry_out(self, pool: Jobs[_Shared]) -> None:
        executor, first = Executor(1, pool.progress), self.setup.experiment.seed
        seeds = list(range(first, first + self.plan.seeds))
        if self.goal is None:
            self.goal = terms.find_goal(self.setup, executor)
            self.entries = self._entries()
        if self.plan.tune:
            self.stage = "tuning"
            self._tune(pool)
        self.stage = "racing"
        if self._watched:
            with one_blas_thread():
                self.heats = {first: run_heat(self.entries, seeds.pop(0), executor, self.live)}
        experiments = [entry.experiment for entry in self.entries]
        for (_, seed), tracks in pool.map(_heat, [(experiments, seed) for seed in seeds]):
            self.heats = dict(sorted({**self.heats, seed: tracks}.items()))
        self.stage = "done"

    @property
    def fraction(self) -> float:
        shares = [
            1.0 if track.finish else track.marks[-1].epochs / entry.experiment.rules.epochs
            for track, entry in zip(self.live, self.entries, strict=True)
            if track.marks
        ]
        under_way = 0 if self.setup.experiment.seed in self.heats else sum(shares) / len(self.live)
        heats = len(self.heats) + under_way
        return (heats + 2 * self.tuned) / (self.plan.seeds + 2 * self.plan.tune)

    @property
    def labels(self) -> list[str]:
        return labels(self.racers)

    def tracks(self, racer: int) -> list[Track]:
        """One for each seed that is done, or else the first seed as far as it has got."""
        if heats := self.heats:
            return [heat[racer] for heat in heats.values()]
        return [self.live[racer]] if self.live[-1].marks else []

    def standings(self, moment: float | None = None) -> list[Standing]:
        """Best first. At a `moment` of computing time, they are those of the live seed."""
        found = []
        for at, (racer, label) in enumerate(zip(self.racers, self.labels, strict=True)):
            if tracks := self.tracks(at) if moment is None else [self.live[at].until(moment)]:
                found.append(Standing.of(at, racer, label, tracks))
        return sorted(found, key=lambda standing: standing.ranking)

    def band(self, racer: int, axis: Axis = "seconds") -> Band:
        return band(self.tracks(racer), axis)

    def best_track(self, racer: int) -> Track:
        """Its seed with the least validation error, or training error where there is none."""

        def error(track: Track) -> float:
            errors = track.finish.errors if track.finish else {}
            return errors.get("validation", errors.get("train", math.inf))

        return min(self.tracks(racer), key=error)

    def model_of(self, racer: int) -> Model:
        entry = self.entries[racer]
        member = Member(entry.network, self.best_track(racer).weights)
        model = Model(entry.dataset.encoding, (member,))
        return calibrated(model, entry, entry.network.weight_count)

    def trained_of(self, racer: int) -> TrainedModel:
        entry = self.entries[racer]
        experiment = entry.experiment.changed(rules=self.setup.experiment.rules)
        title = tr("{network} · {racer} (race)", network=entry.network, racer=self.labels[racer])
        return TrainedModel(self.model_of(racer), replace(entry, experiment=experiment), title)

    @property
    def trained(self) -> TrainedModel:
        """The winner's."""
        return self.trained_of(self.standings()[0].index)

    @property
    def terms(self) -> str:
        if not self.goal:
            said = [tr("No goal: the lowest training error wins.")]
        elif self.goal_was_found:
            said = [tr("Goal: a training error of {goal:g}, set by a trial run.", goal=self.goal)]
        else:
            said = [tr("Goal: a training error of {goal:g}.", goal=self.goal)]
        if self.plan.epochs:
            said.append(tr("At most {epochs:,} epochs each.", epochs=self.plan.epochs))
        if self.plan.seconds:
            said.append(tr("At most {time} each.", time=time_text(self.plan.seconds)))
        elif self.allowance:
            said.append(
                tr("Each gets about {time} worth of epochs.", time=time_text(self.allowance))
            )
        for label, entry in zip(self.labels, self.entries, strict=True):
            said += [
                tr("The aid {aid} does not suit {racer}.", aid=aid.name, racer=label)
                for aid in self.setup.experiment.aids
                if aid not in entry.experiment.aids
            ]
        return " ".join(said)

    @property
    def summary(self) -> str:
        seeds = tr("Medians of {seeds} seeds, with quartiles.", seeds=len(self.heats))
        return f"{self.terms} {seeds}" if len(self.heats) > 1 else self.terms

    def table(self) -> tuple[list[str], list[list[str]]]:
        rows = [leaderboard.cells(*each) for each in enumerate(self.standings(), 1)]
        return leaderboard.headings(), rows

    def to_json(self) -> dict[str, Any]:
        racers = [standing.to_json() for standing in self.standings()]
        return {"goal": self.goal, "seeds": len(self.heats), "racers": racers}

    def to_markdown(self) -> str:
        return leaderboard.as_markdown(self.standings(), self.summary)

    def to_csv(self) -> str:
        return leaderboard.as_csv(self.standings())

    def save_table(self, path: PathLike, overwrite: bool = False) -> None:
        """The leaderboard, as CSV or as Markdown."""
        kind = leaderboard.kind_of(path)
        with replacing(path, kind, overwrite) as file:
            file.write((self.to_csv() if kind is leaderboard.CSV else self.to_markdown()).encode())

    def _entries(self) -> list[Setup]:
        entries = []
        for racer in self.racers:
            entry = replace(self.setup, experiment=racer.entered(self.setup.experiment))
            rules = terms.rules_for(entry, self.plan, self.goal or 0.0, self.allowance)
            entries.append(replace(entry, experiment=entry.experiment.changed(rules=rules)))
        return entries

    def _tune(self, pool: Jobs[_Shared]) -> None:
        trials, results = tuning.rate_trials([e.experiment for e in self.entries]), []
        for result in pool.map(_try_rate, trials):
            results.append(result)
            self.tuned = len(results) / len(trials)
        for at, rate in tuning.best_rates(results).items():
            racer = self.racers[at]
            self.racers[at] = racer.changed(algorithm=racer.algorithm.changed(rate=rate))
        self.tuned, self.entries = 1.0, self._entries()


def _try_rate(shared: _Shared, trial: tuning.RateTrial, executor: Executor) -> tuning.Ranking:
    return tuning.try_rate(shared.setup, trial, executor)


def _heat(
    shared: _Shared, job: tuple[Sequence[Experiment], int], executor: Executor
) -> Sequence[Track]:
    setup, (experiments, seed) = shared.setup, job
    entries = [replace(setup, experiment=experiment) for experiment in experiments]
    return run_heat(entries, seed, executor, shared.live if seed == setup.experiment.seed else None)
