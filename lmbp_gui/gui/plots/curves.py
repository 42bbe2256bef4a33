"""A run's history: its errors, and the quantity that its algorithm steers by."""

import numpy as np

from lmbp_gui.algorithms import Algorithm
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import PART_TITLES
from lmbp_gui.gui.plots.plot import Plot
from lmbp_gui.gui.plots.ranges import decades, padded, round_up
from lmbp_gui.gui.plots.thinning import spread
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
        self.set_ranges((0, _LEAST_EPOCHS), (1e-3, 1))

    def _frame(self, last: int, keys: list[str], viewed: int | None) -> None:
        """Ranges that hold these items."""
        self._end = round_up(max(last, _LEAST_EPOCHS))
        drawn = np.concatenate([[], *(self.drawn[k].getData()[1] for k in keys if k in self.drawn)])
        self.set_ranges(
            (-0.02 * self._end, 1.02 * self._end),
            decades(drawn) if self.log_y else padded(np.append(drawn, 0.0)),
        )
        if viewed is None:
            self.drop("viewed")
        else:
            self.rule("viewed", x=viewed, colour="accent", dashed=False)


class ErrorPlot(_EpochPlot):
    def __init__(self) -> None:
        super().__init__("error")

    def show_history(
        self,
        history: History,
        epoch: int | None = None,
        goal: float = 0.0,
        kept: int | None = None,
        previous_history: History | None = None,
        viewed: int | None = None,
    ) -> None:
        """Up to `epoch`. `previous_history` is drawn faintly, and `viewed` gets a cursor."""
        epoch = history.count - 1 if epoch is None else epoch
        if previous_history is None:
            self.drop("earlier")
        else:
            self.line(
                "earlier", None, previous_history["train_mse"], "muted", 1.5, strength=0.4
            ).setZValue(-1)
        for part in reversed(PART_TITLES):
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
        self._frame(last, [*PART_TITLES, "earlier", "goal room"], viewed)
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
        for at in range(_MOST_NAMED_EVENTS):
            if at < len(events):
                event = events[-1 - at]
                self.rule(("event", at), x=event.epoch, text=event.text, along=0.8 - 0.12 * at)
            else:
                self.drop(("event", at))


class ControlPlot(_EpochPlot):
    """μ or a learning rate after each epoch, with the values whose steps were rejected."""

    def __init__(self) -> None:
        super().__init__("control")
        self.has_rejected = False

    def show_history(
        self,
        history: History,
        algorithm: Algorithm,
        epoch: int | None = None,
        viewed: int | None = None,
    ) -> None:
        epoch = history.count - 1 if epoch is None else epoch
        control = algorithm.control
        if control.logarithmic != self.log_y:
            self.set_log(y=control.logarithmic)
        values = history[control.key][: epoch + 1] if control.key in history else np.empty(0)
        self.line("control", None, values, algorithm.colour)
        dotted = np.arange(len(values))[0 if len(values) <= _MOST_DOTTED_EPOCHS else -1 :]
        self.dots("epochs", dotted, values[dotted], algorithm.colour, 5)
        epochs: Floats = np.empty(0)
        tried = epochs
        if (count := history.rejected.count) and len(values) and tries_its_control(algorithm):
            places = spread(count, _MOST_MARKS)
            epochs, tried = (history.rejected[key][places] for key in ("epoch", "control"))
            # Tries from before a change of algorithm are in other units.
            known = np.isfinite(values[epochs.astype(int).clip(0, len(values) - 1)])
            its = (epochs <= epoch + 1) & known
            epochs, tried = epochs[its], tried[its]
        self.has_rejected = bool(len(epochs))
        self.dots("rejected", epochs - 0.5, tried, "error", 5, 0.8).setZValue(-1)
        self._frame(epoch, ["control", "rejected"], viewed)
