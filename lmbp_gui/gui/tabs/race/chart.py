"""The racers' error curves, one over another, or what each took to reach every goal."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from PySide6.QtWidgets import QWidget

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import tr
from lmbp_gui.gui.plots import Plot
from lmbp_gui.gui.tabs.race.playback import LEAD_IN
from lmbp_gui.gui.widgets import column
from lmbp_gui.studies.races import Race
from lmbp_gui.studies.races.goals import overtaking
from lmbp_gui.studies.races.standings import curve
from lmbp_gui.studies.races.track import AXIS_TITLES, Axis, Track

ChartKind = Literal["error", "goals"]
_ADDED_POINTS = 40


class RaceChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.plot = Plot(log_x=True, log_y=True, name="race")
        self.setLayout(column(self.plot))
        self.set_view("error", "seconds", True)

    def set_view(self, kind: ChartKind, axis: Axis, log: bool) -> None:
        self.axis, self._scale = axis, 1000 if axis == "seconds" else 1
        effort = tr("Computing time (ms)") if axis == "seconds" else tr(AXIS_TITLES[axis])
        self.plot.keep_only()
        self.plot.box.invertX(kind == "goals")
        if kind == "goals":
            self.plot.set_log(True, log)
            self.plot.set_labels(tr("Goal (tighter to the right)"), effort)
        else:
            self.plot.set_log(log, True)
            self.plot.set_labels(effort, tr("Training error"))

    def show_goals(self, race: Race, colours: Sequence[str], moment: float | None) -> None:
        """Over all the seeds, or for the first as it stood at a `moment`."""
        plot, efforts = self.plot, race.efforts(self.axis, moment=moment)
        plot.drop("lead", *(("band", at) for at in range(len(colours))))
        for at, (goals, *quartiles) in enumerate(efforts):
            low, median, high = np.array(quartiles) * self._scale
            reached, bounded = np.isfinite(median), np.isfinite(high)
            if moment is None and bounded.any():
                plot.band(("band", at), goals[bounded], low[bounded], high[bounded], colours[at])
            x, y = goals[reached], median[reached]
            plot.line(("line", at), x, y, colours[at])
            plot.dots(("head", at), x[-1:], y[-1:], colours[at], 9, outlined=True).setZValue(5)
        if moment is None and (found := overtaking(efforts)):
            plot.rule("lead", x=found[2], text=tr("new leader"), along=0.06)
        spent = np.array([band[1:] for band in efforts]) * self._scale
        if len(spent := spent[np.isfinite(spent)]):
            goals, least = efforts[0].x, spent.min() / 1.3 if plot.log_y else 0.0
            plot.set_ranges((goals[-1], goals[0]), (least, 1.3 * spent.max()), pad=0.03)

    def show_moment(self, race: Race, colours: Sequence[str], moment: float) -> None:
        """The first seed, as it stood then."""
        curves = [_until(track, self.axis, moment) for track in race.live]
        self.plot.drop(*(("band", at) for at in range(len(curves))))
        self._draw(race, colours, curves, [y for _, y in curves])

    def show_medians(self, race: Race, colours: Sequence[str]) -> None:
        bands, left = [race.band(at, self.axis) for at in range(len(colours))], self._left(race)
        for at, band in enumerate(bands):
            x, *edges = self._placed(left, band.x, band.low, band.high)
            self.plot.band(("band", at), x, edges[0], edges[1], colours[at])
        self._draw(race, colours, [(b.x, b.median) for b in bands], [b.low for b in bands])

    def _left(self, race: Race) -> float:
        firsts = [getattr(t.marks[1], self.axis) for t in race.live if len(t.marks) > 1]
        return max(LEAD_IN * min(firsts, default=1), 1e-6) if self.plot.log_x else 0.0

    def _placed(self, left: float, x: Floats, *errors: Floats) -> list[Floats]:
        """With points added within the early epochs, which a log axis stretches, lest a straight
        line show progress long before it was made."""
        added = np.geomspace(left, x[-1], _ADDED_POINTS) if x[-1] > left > 0 else ()
        places = np.union1d(x.clip(left), added)
        logs = (np.interp(places, x, np.log(y.clip(1e-300))) for y in errors)
        return [places * self._scale, *map(np.exp, logs)]

    def _draw(
        self,
        race: Race,
        colours: Sequence[str],
        curves: Sequence[tuple[Floats, Floats]],
        lows: Sequence[Floats],
    ) -> None:
        plot, left = self.plot, self._left(race)
        for at, (x, y) in enumerate(curves):
            x, y = self._placed(left, x, y)
            plot.line(("line", at), x, y, colours[at])
            plot.dots(("head", at), x[-1:], y[-1:], colours[at], 9, outlined=True).setZValue(5)
        if race.goal:
            plot.rule("goal", y=race.goal, text=tr("goal"), along=0.04)
        reach = max(x[-1] for x, _ in curves)
        top = 1.3 * max(y[0] for _, y in curves)
        bottom = 0.75 * max(min(race.goal or top, *(low.min() for low in lows)), 1e-30)
        right = max(1.4 * reach, 100 * left) if plot.log_x else 1.04 * reach or 1.0
        plot.set_ranges((left * self._scale, right * self._scale), (bottom, max(top, 2 * bottom)))


def _until(track: Track, axis: Axis, moment: float) -> tuple[Floats, Floats]:
    """With its head part of the way to the next mark, so that it moves smoothly."""
    whole = Track(track.marks.copy())
    x, y = curve(whole, axis)
    count = len(whole.until(moment).marks)
    if count == len(x):
        return x, y
    before, after = whole.marks[count - 1 : count + 1]
    share = (moment - before.seconds) / (after.seconds - before.seconds)
    x[count] = x[count - 1] + share * (x[count] - x[count - 1])
    y[count] = np.float64(y[count - 1]) ** (1 - share) * y[count] ** share
    return x[: count + 1], y[: count + 1]
