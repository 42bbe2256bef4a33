"""A run's history: its errors, and the quantity that its algorithm steers by."""

import numpy as np
from PySide6.QtGui import QFontMetrics

from lmbp_gui.algorithms import Algorithm
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import PART_TITLES
from lmbp_gui.gui.plots.plot import Plot
from lmbp_gui.gui.plots.ranges import decades, padded, round_up
from lmbp_gui.gui.plots.thinning import spread
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets.marks import LegendEntry
from lmbp_gui.training.history import History

_LEAST_EPOCHS = 10
_MOST_MARKS, _MOST_NAMED_EVENTS, _MOST_DOTTED_EPOCHS = 200, 3, 40


def tries_its_control(algorithm: Algorithm) -> bool:
    """False where steps are tried by μ although another quantity is plotted, such as γ."""
    return algorithm.control.key == "mu" or "mu" not in type(algorithm).model_fields


class _EpochPlot(Plot):
    def __init__(self, name: str) -> None:
        super().__init__(tr("Epoch"), log_y=True, name=name)
        self.x_axis.whole_numbers = True
        self.legend: list[LegendEntry] = []
        self.screen_only |= {"viewed", "goal room"}
        self.set_ranges((0, _LEAST_EPOCHS), (1e-3, 1))

    def _frame(self, last: int, keys: list[str], viewed: int | None, growing: bool) -> None:
        """Ranges that hold these items. While `growing`, what follows `viewed` is covered."""
        self._end = round_up(max(last, _LEAST_EPOCHS))
        drawn = np.concatenate([[], *(self.drawn[k].getData()[1] for k in keys if k in self.drawn)])
        low, high = decades(drawn) if self.log_y else padded(np.append(drawn, 0.0))
        self.set_ranges((-0.02 * self._end, 1.02 * self._end), (low, high))
        self.drop("to come")
        if viewed is None:
            self.drop("viewed")
        elif growing:
            later = (viewed + 0.012 * self._end, 2 * self._end)
            self.band("to come", later, low, high, "card", 0.9).setZValue(10)
            text = tr("Epoch {epoch:,}", epoch=viewed)
            self.rule("viewed", x=viewed, colour="accent", text=text, dashed=False).setZValue(11)
        else:
            self.rule("viewed", x=viewed, colour="accent", dashed=False)


class ErrorPlot(_EpochPlot):
    def __init__(self) -> None:
        super().__init__("error")
        self.spare_titles = "", tr("Mean squared error (scaled)")
        self._named: list[tuple[int, str]] = []  # the latest events, by epoch
        self.box.sigResized.connect(self._name_events)

    def show_history(
        self,
        history: History,
        epoch: int | None = None,
        goal: float = 0.0,
        kept: int | None = None,
        previous_history: History | None = None,
        viewed: int | None = None,
        growing: bool = False,
    ) -> None:
        """Up to `epoch`. `previous_history` is drawn faintly, and `viewed` gets a cursor."""
        epoch = history.count - 1 if epoch is None else epoch
        self.legend = [
            (tr(title), part, "line")
            for part, title in PART_TITLES.items()
            if f"{part}_mse" in history
        ]
        if previous_history:
            self.legend.append((tr("earlier run"), "muted", "dashed"))
        for part in reversed(PART_TITLES):
            if previous_history and f"{part}_mse" in previous_history:
                earlier = previous_history[f"{part}_mse"]
                self.line(f"earlier {part}", None, earlier, part, 1.4, True, 0.6).setZValue(-1)
            else:
                self.drop(f"earlier {part}")
            if f"{part}_mse" not in history:
                self.drop(part, f"{part} end")
                continue
            errors = history[f"{part}_mse"][: epoch + 1]
            self.line(part, None, errors, part, 2.0 if part == "train" else 1.6)
            self.dots(f"{part} end", [len(errors) - 1], errors[-1:], part, 6)
        if goal > 0:
            self.rule("goal", y=goal, colour="muted", text=tr("goal"), along=0.1)
            self.dots("goal room", [-1e9], [goal])
        else:
            self.drop("goal", "goal room")
        # A far longer earlier run would squeeze this run into the corner.
        last = max(
            epoch,
            min(previous_history.count - 1, 4 * max(epoch, _LEAST_EPOCHS))
            if previous_history
            else 0,
        )
        curves = [f"{run}{part}" for run in ("", "earlier ") for part in PART_TITLES]
        self._frame(last, [*curves, "goal room"], viewed, growing)
        if kept is None or kept == epoch:
            self.drop("kept")
        else:
            self.rule("kept", x=kept, colour="good", text=tr("kept"))
        self._mark_events(history, epoch)

    def _mark_events(self, history: History, epoch: int) -> None:
        events = [history.events[at] for at in spread(len(history.events), _MOST_MARKS)]
        events = [event for event in events if event.epoch <= epoch]
        epochs = np.array([event.epoch for event in events], int)
        marks = self.dots("events", epochs, history["train_mse"][epochs], "text", 5, outlined=True)
        marks.setZValue(1)
        self._named = [(event.epoch, event.text) for event in events[::-1][:_MOST_NAMED_EVENTS]]
        self._name_events()

    def _name_events(self) -> None:
        """Each on a line of its own, beneath "kept", for as many lines as the plot has."""
        pixels = QFontMetrics(theme.font(0.85)).height()
        line = pixels / max(self.box.height() - pixels, 1)
        for at in range(_MOST_NAMED_EVENTS):
            if at < len(self._named) and (along := 0.92 - line * (at + 1)) >= 0:
                epoch, text = self._named[at]
                self.rule(("event", at), x=epoch, text=text, along=along)
            else:
                self.drop(("event", at))


class ControlPlot(_EpochPlot):
    """The μ or learning rate of each epoch's step, with those whose steps were rejected."""

    def __init__(self) -> None:
        super().__init__("control")

    def show_history(
        self,
        history: History,
        algorithm: Algorithm,
        epoch: int | None = None,
        viewed: int | None = None,
        growing: bool = False,
    ) -> None:
        epoch = history.count - 1 if epoch is None else epoch
        control = algorithm.control
        if control.logarithmic != self.log_y:
            self.set_log(y=control.logarithmic)
        values = history[control.key][: epoch + 1] if control.key in history else np.empty(0)
        taken = _accepted(history, control.key, values)
        stepped = np.flatnonzero(np.isfinite(taken))
        self.line("control", stepped, taken[stepped], algorithm.colour)
        dotted = stepped[0 if len(values) <= _MOST_DOTTED_EPOCHS else -1 :]
        self.dots("epochs", dotted, taken[dotted], algorithm.colour, 6)
        epochs: Floats = np.empty(0)
        tried = epochs
        if (count := history.rejected.count) and len(values) and tries_its_control(algorithm):
            places = spread(count, _MOST_MARKS)
            epochs, tried = (history.rejected[key][places] for key in ("epoch", "control"))
            # Tries from before a change of algorithm are in other units.
            known = np.isfinite(values[epochs.astype(int).clip(0, len(values) - 1)])
            its = (epochs <= epoch + 1) & known
            epochs, tried = epochs[its], tried[its]
        self.legend = (
            [
                (tr("Accepted"), algorithm.colour, "circle"),
                (tr("Rejected"), "error", "cross"),
            ]
            if len(epochs)
            else []
        )
        self.dots("rejected", epochs, tried, "error", 6, shape="cross").setZValue(-1)
        self._frame(epoch, ["control", "rejected"], viewed, growing)


def _accepted(history: History, key: str, values: Floats) -> Floats:
    """`values` are where each next epoch starts. NaN stands for an epoch without a step."""
    if f"accepted_{key}" in history:
        taken = history[f"accepted_{key}"][: len(values)]
    elif key == "mu":
        taken = np.full(len(values), np.nan)
    else:
        return values
    # Older files lack the record, but an epoch that rejected nothing took its first try.
    first = np.r_[np.nan, values][:-1]
    if history.rejected.count:
        first[np.isin(np.arange(len(values)), history.rejected["epoch"])] = np.nan
    return np.where(np.isnan(taken) & np.isfinite(values), first, taken)
