"""The curve between the goal and a second one."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from PySide6.QtCore import Qt

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.sampling import sampled
from lmbp_gui.gui.plots import Plot
from lmbp_gui.gui.plots.titles import variable_title
from lmbp_gui.gui.tabs.predict.choices import directions, offer
from lmbp_gui.gui.tabs.predict.goal_card import GoalCard
from lmbp_gui.gui.tabs.predict.page import PredictPage, Work
from lmbp_gui.gui.widgets import Dropdown, ElidedLabel, Legend, column, flow
from lmbp_gui.gui.widgets.marks import LegendEntry
from lmbp_gui.model.optimiser.goal import Optimum
from lmbp_gui.model.optimiser.trade_off import trade_off
from lmbp_gui.training.trained import TrainedModel

_MOST_ROWS, _REACH = 600, 14


class TradeOffPage(PredictPage):
    def __init__(self, goal: GoalCard, bounds: Callable[[], dict[str, Any]]) -> None:
        super().__init__()
        self._goal, self._bounds, self.legend = goal, bounds, Legend()
        self.curve: list[Optimum] = []
        self._asked: object = None
        self.first = ElidedLabel("", "muted")
        self.kind, self.subject = Dropdown(help=tr("Second goal")), Dropdown(help=tr("Target"))
        self.kind.setSizeAdjustPolicy(Dropdown.SizeAdjustPolicy.AdjustToContents)
        for choice in (self.kind, self.subject):
            choice.chosen.connect(self.outdate)
        head = flow(self.first, self.kind, (self.subject, 1), spacing=6)
        self._body = column(head, self.legend, self.note, spacing=4)
        self.setLayout(self._body)

    @cached_property
    def plot(self) -> Plot:
        self._body.insertWidget(1, plot := Plot(name="trade-off"), 1)
        plot.screen_only.add("chosen")
        plot.scene().sigMouseClicked.connect(self._take_click)
        return plot

    def take(self, trained: TrainedModel | None) -> None:
        super().take(trained)
        self.curve, self._asked = [], None
        if trained:
            offer(self.kind, directions(trained.model.encoding))

    def work(self, trained: TrainedModel) -> Work | None:
        goal, model = self._goal, trained.model
        others = [name for name in model.encoding.output_names if name != goal.subject.value]
        offer(self.subject, [(name, name) for name in others])
        first = f"{goal.kind.currentText()} {goal.subject.value}"
        self.first.setText(tr("{goal}, and also", goal=first))
        if goal.kind.value == "hit":
            raise UserError(tr("A trade-off needs two different targets to maximise or minimise."))
        aims: dict[str, Any] = {"maximise": [], "minimise": []}
        for kind, subject in ((goal.kind, goal.subject), (self.kind, self.subject)):
            aims[kind.value].append(subject.value)
        options: dict[str, Any] = aims | self._bounds() | {"near": goal.near}
        names = self.subject.value, goal.subject.value
        if (options, names) == self._asked:
            return None
        self._clear()
        self._asked = options, names
        self.say(tr("Searching…"))
        return lambda job: (names, trade_off(model, **options, progress=job.progress))

    def refuse(self, error: UserError) -> None:
        super().refuse(error)
        self._clear()

    def show_result(self, result: tuple[tuple[str, str], list[Optimum]]) -> None:
        assert self.trained
        (names, self.curve), plot, encoding = result, self.plot, self.trained.model.encoding
        places = [encoding.output_names.index(name) for name in names]
        outputs = [best.class_scores or best.outputs for best in self.curve]
        self._x, self._y = x, y = np.array(
            [[its[name] for its in outputs] for name in names], float
        )
        entries: list[LegendEntry] = [(tr("Best that is predicted"), "accent", "circle")]
        if (setup := self.trained.setup) and not encoding.classes:
            parts = setup.dataset.parts.values()
            measured = np.vstack([p.targets[sampled(len(p.rows), _MOST_ROWS)] for p in parts])
            across, up = setup.dataset.encoding.unscale(measured).T[places]
            plot.dots("rows", across, up, "faint", 5)
            entries.append((tr("Measured"), "faint", "circle"))
        plot.line("curve", x, y, thin=False)
        plot.dots("points", x, y, "accent", 9, outlined=True)
        if any(guesses := [best.doubtful for best in self.curve]):
            plot.dots("guesses", x[guesses], y[guesses], "warning", 9, outlined=True)
            entries.append((tr("A guess"), "warning", "circle"))
        titles = (
            names if encoding.classes else (variable_title(encoding.targets[p]) for p in places)
        )
        plot.set_labels(*titles)
        self.legend.set_entries(entries)
        self.say(
            tr("Along the curve, one goal gains only as the other loses. Click a point to use it.")
            if len(self.curve) > 1
            else tr("These goals do not conflict: one point is best for both. Click it to use it.")
        )

    def choose(self, at: int) -> None:
        self.plot.dots("chosen", self._x[[at]], self._y[[at]], "negative", 12, outlined=True)
        self.inputs_chosen.emit(self.curve[at].inputs)

    def _clear(self) -> None:
        self.curve, self._asked = [], None
        self.plot.keep_only()

    def _take_click(self, event: Any) -> None:
        if self.curve and event.button() == Qt.MouseButton.LeftButton:
            place = self.plot.mapFromScene(event.scenePos())
            x, y = self.plot.pixels_of(self._x, self._y)
            if (away := np.hypot(x - place.x(), y - place.y())).min() <= _REACH:
                self.choose(int(away.argmin()))
