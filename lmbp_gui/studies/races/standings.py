"""Summaries over seeds: the ranking, and median curves."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.studies.races.plan import Racer
from lmbp_gui.studies.races.track import Axis, Track

_OUTCOMES = {
    "running": phrase("Running"),
    "goal": phrase("Reached the goal"),
    "epochs": phrase("Hit the limit"),
    "time": phrase("Out of time"),
    "validation": phrase("Out of patience"),
    "user": phrase("Stopped"),
    "diverged": phrase("Diverged"),
    "singular": phrase("Singular system"),
}
_STUCK = phrase("Stuck")
CURVE_POINTS = 160


class Spread(NamedTuple):
    """The quartiles."""

    low: float
    median: float
    high: float

    @classmethod
    def of(cls, values: Sequence[float]) -> "Spread":
        if len(values) == 1:
            return cls(*[float(values[0])] * 3)
        return cls(*np.quantile(values, (0.25, 0.5, 0.75)).tolist())


@dataclass(frozen=True)
class Standing:
    """Time, epochs and passes are over the seeds that reached the goal, or over all if none did."""

    index: int  # in the line-up
    racer: Racer
    label: str
    seeds: int
    reached: int
    diverged: int
    seconds: Spread
    epochs: Spread
    passes: Spread
    errors: Spread  # on the training rows, at the end
    test_mse: float | None
    code: str  # how most seeds ended
    reason: str
    place: int = 1

    @classmethod
    def of(cls, index: int, racer: Racer, label: str, tracks: Sequence[Track]) -> "Standing":
        codes = Counter(track.code for track in tracks)
        code = codes.most_common(1)[0][0]
        ends = [track.marks[-1] for track in tracks if track.code == "goal" or not codes["goal"]]
        finishes = [track.finish for track in tracks if track.finish]
        tests = [finish.errors["test"] for finish in finishes if "test" in finish.errors]
        return cls(
            index,
            racer,
            label,
            len(tracks),
            codes["goal"],
            codes["diverged"],
            Spread.of([end.seconds for end in ends]),
            Spread.of([end.epochs for end in ends]),
            Spread.of([end.passes for end in ends]),
            Spread.of([track.mse for track in tracks]),
            Spread.of(tests).median if tests else None,
            code,
            next((end.stop.sentence for end in finishes if end.stop.code == code), ""),
        )

    @property
    def outcome(self) -> str:
        return tr(_OUTCOMES.get(self.code, _STUCK))

    @property
    def dropped_out(self) -> bool:
        return self.code not in ("running", "goal", "epochs", "time", "validation", "user")

    @property
    def mse(self) -> float:
        return self.errors.median

    @property
    def arrived(self) -> bool:
        """Whether half the seeds or more reached the goal."""
        return 2 * self.reached >= self.seeds

    def merit(self, axis: Axis) -> tuple[tuple[int, ...], Spread]:
        """Its class, and what ranks it within that. Less is better.

        First come those that arrived, by their effort. Then the rest, by how often they reached
        the goal and by their error. Those that mostly diverge are last.
        """
        if self.arrived:
            return (0,), getattr(self, axis)
        return (1, -self.reached, 2 * self.diverged > self.seeds), self.errors

    def to_json(self) -> dict[str, Any]:
        spreads = {"seconds": self.seconds, "epochs": self.epochs, "passes": self.passes}
        return {
            "place": self.place,
            "algorithm": self.racer.algorithm.name,
            "label": self.label,
            "settings": self.racer.algorithm.model_dump(mode="json"),
            "seeds": self.seeds,
            "reached": self.reached,
            "diverged": self.diverged,
            **{f"median_{key}": spread.median for key, spread in spreads.items()},
            **{f"{key}_quartiles": [spread.low, spread.high] for key, spread in spreads.items()},
            "median_mse": self.mse,
            "median_test_mse": self.test_mse,
            "outcome": self.code,
            "stop_reason": self.reason,
        }


def ranked(standings: Sequence[Standing], axis: Axis) -> list[Standing]:
    """Best first. Any two of a class whose quartiles overlap share a place."""
    order = sorted(standings, key=lambda each: ((merit := each.merit(axis))[0], merit[1].median))
    merits, placed, place = [each.merit(axis) for each in order], [], 1
    for at, standing in enumerate(order):
        if not any(
            kind == other_kind and ahead.high >= behind.low
            for kind, ahead in merits[:at]
            for other_kind, behind in merits[at:]
        ):
            place = at + 1
        placed.append(replace(standing, place=place))
    return placed


def place_text(standing: Standing, field: Sequence[Standing]) -> str:
    shared = sum(each.place == standing.place for each in field) > 1
    return f"{standing.place}{'=' * shared}"


class Quartiles(NamedTuple):
    x: Floats
    low: Floats
    median: Floats
    high: Floats


def curve(track: Track, axis: Axis) -> tuple[Floats, Floats]:
    marks = track.marks.copy()
    return np.array([getattr(m, axis) for m in marks], float), np.array([m.mse for m in marks])


def band(tracks: Sequence[Track], axis: Axis) -> Quartiles:
    """The quartiles of the error until half the seeds have ended. An ended run keeps its error."""
    curves = [curve(track, axis) for track in tracks]
    moved = [x for x, _ in curves if x[-1] > 0]
    if len(curves) == 1 or not moved:
        x, y = curves[0]
        return Quartiles(x, y, y, y)
    first = np.median([x[x > 0][0] for x in moved])
    last = np.quantile([x[-1] for x in moved], 0.5, method="higher")
    grid = np.r_[0.0, np.geomspace(first, last, CURVE_POINTS)]
    logs = [np.interp(grid, x, np.log(np.maximum(y, 1e-300))) for x, y in curves]
    return Quartiles(grid, *np.exp(np.quantile(logs, (0.25, 0.5, 0.75), axis=0)))
