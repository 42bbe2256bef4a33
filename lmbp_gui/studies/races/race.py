"""A whole race: the terms, the tuning, and a heat for each seed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

import lmbp_gui.studies.races.leaderboard as leaderboard
import lmbp_gui.studies.races.terms as terms
import lmbp_gui.studies.races.tuning as tuning
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.files.atomic import PathLike, replacing
from lmbp_gui.model.model import Model
from lmbp_gui.parallel.jobs import Jobs
from lmbp_gui.studies.races.goals import effort, goals_passed, overtaking, round_goals
from lmbp_gui.studies.races.heat import run_heat
from lmbp_gui.studies.races.overhead import python_share
from lmbp_gui.studies.races.plan import RacePlan, told_apart
from lmbp_gui.studies.races.standings import Quartiles, Standing, band, ranked
from lmbp_gui.studies.races.track import AXIS_TITLES, Axis, Track, effort_text
from lmbp_gui.studies.study import Study
from lmbp_gui.training.calibration import calibrated
from lmbp_gui.training.estimate import check_fits, time_text
from lmbp_gui.training.experiment import Experiment
from lmbp_gui.training.setup import Setup
from lmbp_gui.training.trained import TrainedModel

Stage = Literal["goal", "tuning", "racing", "done"]
_WON = phrase("{names} wins. {axis}: {amount}.")
_SHARED = phrase("First place is shared: {names}. {axis}: from {amount}.")


@dataclass
class _Shared:
    """What the jobs share. Tracks can be followed live only within this process."""

    setup: Setup
    live: Sequence[Track] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return _Shared, (self.setup,)


class Race(Study):
    """With `watched`, the first seed runs alone, which leaves a core free to draw it."""

    def __init__(
        self, setup: Setup, plan: RacePlan, watched: bool = False, rank_by: Axis = "seconds"
    ) -> None:
        if rank_by not in AXIS_TITLES:
            raise UserError(
                tr("A race is ranked by one of: {known}.", known=", ".join(AXIS_TITLES))
            )
        super().__init__(setup)
        self.rank_by = rank_by  # it may be changed at any time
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
        self.python_share: float | None = None  # of the time of `bp`, if that races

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
        by_row = [entry for entry in self.entries if entry.experiment.algorithm.name == "bp"]
        if by_row and not self.setup.delayed:
            with one_blas_thread():
                self.python_share = python_share(by_row[0], executor)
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
        return told_apart(racer.label for racer in self.racers)

    @property
    def titles(self) -> list[str]:
        """The racers' names in the user's language."""
        return told_apart(racer.title for racer in self.racers)

    def tracks(self, racer: int) -> list[Track]:
        """One for each seed that is done, or else the first seed as far as it has got."""
        if heats := self.heats:
            return [heat[racer] for heat in heats.values()]
        return [self.live[racer]] if self.live[-1].marks else []

    def standings(self, moment: float | None = None) -> list[Standing]:
        """Best first by `rank_by`. At a `moment` of computing time, those of the live seed."""
        entered = enumerate(zip(self.racers, self.labels, self._fields(moment), strict=True))
        found = [
            Standing.of(at, racer, label, tracks)
            for at, (racer, label, tracks) in entered
            if tracks
        ]
        return ranked(found, self.rank_by)

    def band(self, racer: int, axis: Axis = "seconds") -> Quartiles:
        return band(self.tracks(racer), axis)

    def efforts(
        self, axis: Axis = "seconds", goals: ArrayLike | None = None, moment: float | None = None
    ) -> list[Quartiles]:
        """For each racer, what it took to reach each goal `x`. Infinite where it never did."""
        fields = self._fields(moment)
        wanted = self._goals_passed(fields) if goals is None else np.array(goals, float, ndmin=1)
        return [effort(tracks, axis, wanted) for tracks in fields]

    def _fields(self, moment: float | None = None) -> list[list[Track]]:
        if moment is None:
            return [self.tracks(at) for at in range(len(self.racers))]
        return [[track.until(moment)] for track in self.live]

    def _goals_passed(self, fields: Sequence[Sequence[Track]]) -> Floats:
        return goals_passed([track for tracks in fields for track in tracks], self.goal)

    def best_track(self, racer: int) -> Track:
        """Its seed with the least validation error, or training error where there is none."""

        def error(track: Track) -> float:
            errors = track.finish.errors if track.finish else {}
            return errors.get("validation", errors.get("train", math.inf))

        return min(self.tracks(racer), key=error)

    def model_of(self, racer: int) -> Model:
        entry = self.entries[racer]
        model = entry.model(self.best_track(racer).weights)
        return calibrated(model, entry, entry.network.weight_count)

    def trained_of(self, racer: int) -> TrainedModel:
        entry, track = self.entries[racer], self.best_track(racer)
        seeds = (seed for seed, heat in self.heats.items() if heat[racer] is track)
        seed = next(seeds, entry.experiment.seed)
        experiment = entry.experiment.changed(rules=self.setup.experiment.rules, seed=seed)
        title = tr("{network} · {racer} (race)", network=entry.network, racer=self.titles[racer])
        summary = [track.finish.stop.sentence] if track.finish else []
        if (count := len(self.heats)) > 1:
            summary.insert(0, tr("It was the best of {count} seeds in a race.", count=count))
        return TrainedModel(
            self.model_of(racer),
            replace(entry, experiment=experiment),
            title,
            tuple(summary),
            kept_epoch=track.finish.epoch if track.finish else track.marks[-1].epochs,
            made_by="race",
        )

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
        for title, entry in zip(self.titles, self.entries, strict=True):
            said += [
                tr("The aid {aid} does not suit {racer}.", aid=tr(aid.title), racer=title)
                for aid in self.setup.experiment.aids
                if aid not in entry.experiment.aids
            ]
        return " ".join(said)

    @property
    def result(self) -> str:
        """Who won."""
        if not (first := [each for each in self.standings() if each.place == 1]):
            return ""
        names = ", ".join(self.titles[each.index] for each in first)
        if not first[0].arrived:
            if self.goal:
                return tr(
                    "Nobody reached the goal from half the seeds. Nearest: {names}.", names=names
                )
            return tr("Lowest training error: {names}.", names=names)
        wording = _SHARED if len(first) > 1 else _WON
        amount = effort_text(getattr(first[0], self.rank_by).median, self.rank_by)
        return tr(wording, names=names, axis=tr(AXIS_TITLES[self.rank_by]), amount=amount)

    @property
    def notes(self) -> str:
        """How to read the result."""
        said, titles = [], self.titles
        if len(self.heats) > 1:
            text = tr("Medians of {seeds} seeds, with quartiles.", seeds=len(self.heats))
            said += [text, tr("Racers whose quartiles overlap share a place.")]
        if self.heats and (found := overtaking(self.efforts(self.rank_by))):
            leader, passed, goal = found
            said.append(
                tr(
                    "{leader} overtakes {passed} at a goal of about {goal:.2g}.",
                    leader=titles[leader],
                    passed=titles[passed],
                    goal=goal,
                )
            )
        if self.python_share is not None:
            said.append(
                tr(
                    "Measured here, about {share:.0%} of basic backpropagation's time is Python's "
                    "cost for each row.",
                    share=self.python_share,
                )
            )
        return " ".join(said)

    @property
    def summary(self) -> str:
        return " ".join(filter(None, (self.result, self.terms, self.notes)))

    def table(self) -> tuple[list[str], list[list[str]]]:
        standings = self.standings()
        return leaderboard.headings(), [leaderboard.cells(each, standings) for each in standings]

    def goal_table(self) -> tuple[list[str], list[list[str]]]:
        """A row for each of some round goals, with each racer's median effort by `rank_by`."""
        goals, axis = round_goals(self._goals_passed(self._fields())), self.rank_by
        columns = [
            [effort_text(amount, axis) if amount < math.inf else "" for amount in each.median]
            for each in self.efforts(axis, goals)
        ]
        rows = [[f"{goal:.3g}", *cells] for goal, *cells in zip(goals, *columns, strict=True)]
        return [tr("Goal"), *self.labels], [row for row in rows if any(row[1:])]

    def to_json(self) -> dict[str, Any]:
        standings = self.standings()
        goals = round_goals(self._goals_passed(self._fields())) if standings else np.zeros(0)
        racers = [standing.to_json() for standing in standings]
        for racer, standing in zip(racers, standings, strict=True):
            medians = effort(self.tracks(standing.index), self.rank_by, goals).median.tolist()
            racer["to_goals"] = [amount if amount < math.inf else None for amount in medians]
        return {
            "goal": self.goal,
            "seeds": len(self.heats),
            "rank_by": self.rank_by,
            "goals": goals.tolist(),
            "bp_python_share": self.python_share,
            "racers": racers,
        }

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
