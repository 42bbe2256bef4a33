"""Every target against every input, with the other inputs as they are set."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.background.turns import Turns
from lmbp_gui.gui.plots.figure_dialog import ask_for_figure
from lmbp_gui.gui.plots.pictures import fill_window
from lmbp_gui.gui.plots.response_view import heights, shown_outputs
from lmbp_gui.gui.tabs.predict.choices import offer
from lmbp_gui.gui.tabs.predict.form import suggested
from lmbp_gui.gui.tabs.predict.page import PredictPage, Work
from lmbp_gui.gui.tabs.predict.profile_panel import ProfilePanel
from lmbp_gui.gui.widgets import Dropdown, Legend, column, row, scrolling, tool_button
from lmbp_gui.gui.widgets.marks import LegendEntry
from lmbp_gui.model.profiles import Profile, profile_around
from lmbp_gui.training.judging import Response
from lmbp_gui.training.trained import TrainedModel

_STEPS, _MOST_TARGETS = 41, 4
_LEAST_WIDTH, _LEAST_HEIGHT, _AXIS = 6.5, 5.0, 3.5  # in lines of text
Place = tuple[int, int]
Drawing = Callable[[ProfilePanel], list[LegendEntry]]


class ProfileGrid(QWidget):
    """Panels by their row and column. It can be saved as one figure."""

    def __init__(self) -> None:
        super().__init__()
        self.panels: dict[Place, ProfilePanel] = {}
        self.grid = QGridLayout(self)
        self.grid.setSpacing(0)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.setObjectName("profiles")

    @property
    def shown(self) -> dict[Place, ProfilePanel]:
        return {place: panel for place, panel in self.panels.items() if not panel.isHidden()}

    @property
    def legend_entries(self) -> list[LegendEntry]:
        each = (entry for panel in self.shown.values() for entry in panel.legend_entries or ())
        return list({entry[0]: entry for entry in each}.values())

    def restyle(self) -> None:
        for panel in self.shown.values():
            panel.restyle()

    def draw_figure(self, painter: QPainter, area: QRectF, titles: tuple[str, str]) -> None:
        rows, columns = (1 + max(each) for each in zip(*self.shown, strict=True))
        width, height = area.width() / columns, area.height() / rows
        for (down, along), panel in self.shown.items():
            cell = QRectF(area.left() + along * width, area.top() + down * height, width, height)
            panel.draw_figure(painter, cell, panel.spare_titles)


class ProfilesPage(PredictPage):
    def __init__(self, where: Callable[[], tuple[Floats, list[int]] | None]) -> None:
        """`where` gives the point to go through, and the inputs to show."""
        super().__init__()
        self._where, self.chart, self.legend = where, ProfileGrid(), Legend()
        self.targets = Dropdown(help=tr("Targets"))
        self.targets.setMinimumContentsLength(12)
        self.targets.chosen.connect(self.outdate)
        self._profiles: dict[Place, Profile] = {}
        self._to_draw: dict[Place, Drawing] = {}
        self._drawing = Turns(self)
        self.save = tool_button(
            "tray-arrow-down", tr("Save all as one figure…"), lambda: ask_for_figure(self.chart)
        )
        enlarge = tool_button("arrow-expand", tr("Fill the window"), lambda: fill_window(self))
        foot = row((self.note, 1), self.targets, self.save, enlarge, spacing=4)
        self.setLayout(column((scrolling(column(self.chart)), 1), self.legend, foot, spacing=2))

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._to_draw)

    def take(self, trained: TrainedModel | None) -> None:
        super().take(trained)
        self._to_draw.clear()
        self._profiles.clear()
        if trained:
            names = trained.model.target_names
            starts = range(0, len(names), _MOST_TARGETS)
            groups = [(at, shortened(", ".join(names[at : at + _MOST_TARGETS]))) for at in starts]
            offer(self.targets, groups)
            self.targets.setVisible(len(groups) > 1)
            self.legend.setVisible(bool(trained.model.encoding.classes))
            hints = [tr("Drag to set an input. Dashed: beyond the data.")]
            hints += [tr("Bands: 90% intervals.")] * bool(trained.model.margins)
            hints += [tr("Shares keep their sum.")] * bool(trained.model.encoding.mixtures)
            self.say(" ".join(hints))

    def work(self, trained: TrainedModel) -> Work | None:
        if not (where := self._where()):
            return None
        model, (point, places) = trained.model, where
        return lambda job: (
            point,
            {at: profile_around(model, point, [at], _STEPS) for at in places},
        )

    def show_result(self, result: tuple[Floats, dict[int, Profile]]) -> None:
        assert self.trained
        model, (point, profiles) = self.trained.model, result
        responses = [
            Response(p.variables[0], p.axes[0], p.values, p.low, p.high, p.familiar)
            for p in profiles.values()
        ]
        first, count = self.targets.value, len(profiles)
        targets = range(first, min(first + _MOST_TARGETS, len(model.target_names))) if count else ()
        columns, drawings = self._columns(count, len(targets)), dict[Place, Drawing]()
        self._profiles = {}
        for down, target in enumerate(targets):
            outputs = shown_outputs(model, responses, target)
            up = heights(model, responses, outputs)
            for number, (at, response) in enumerate(zip(profiles, responses, strict=True)):
                band, along = divmod(number, columns)
                signals = point[model.encoding.spans[at]]
                self._profiles[place := (band * len(targets) + down, along)] = profiles[at]
                drawings[place] = partial(
                    ProfilePanel.show_response,
                    model=model,
                    response=response,
                    outputs=outputs,
                    marked=float(signals.argmax() if response.variable.categories else signals[0]),
                    up=up,
                    edges=(down == len(targets) - 1, along == 0),
                )
        # Panels that were still waiting go first, so that a drag leaves none behind.
        self._to_draw = {at: drawings[at] for at in self._to_draw if at in drawings} | drawings
        self._arrange(len(targets))
        self._drawing.start(self._draw())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.outdate()

    def _columns(self, count: int, targets: int) -> int:
        """For panels that are about square, in rows as even as the width allows."""
        fitting = max(int((self.width() / self.fontMetrics().height() - _AXIS) / _LEAST_WIDTH), 1)
        most = min(fitting, math.ceil(math.sqrt(1.2 * count * targets)))
        return math.ceil(count / math.ceil(count / most)) if count else 1

    def _arrange(self, targets: int) -> None:
        grid, line = self.chart.grid, self.fontMetrics().height()
        for place, panel in self.chart.panels.items():
            if place not in self._profiles:
                panel.hide()
        rows, columns = ({place[axis] for place in self._profiles} for axis in (0, 1))
        for down in range(max(grid.rowCount(), len(rows))):
            titled = down in rows and down % targets == targets - 1
            height = int((_LEAST_HEIGHT + titled) * line) * (down in rows)
            grid.setRowMinimumHeight(down, height)
            grid.setRowStretch(down, height)
        share = (self.width() - _AXIS * line) / max(len(columns), 1)
        for along in range(max(grid.columnCount(), len(columns))):
            grid.setColumnStretch(
                along, int(share + _AXIS * line * (not along)) * (along in columns)
            )
        self.save.setEnabled(bool(rows))

    def _draw(self) -> Iterator[None]:
        while self._to_draw:
            panel = self._panel(place := next(iter(self._to_draw)))
            self.legend.set_entries(sorted(self._to_draw.pop(place)(panel)))
            panel.show()
            yield

    def _panel(self, place: Place) -> ProfilePanel:
        if place not in self.chart.panels:
            panel = self.chart.panels[place] = ProfilePanel()
            panel.setSizePolicy(*[panel.sizePolicy().Policy.Ignored] * 2)
            panel.pointed.connect(partial(self._choose, place))
            self.chart.grid.addWidget(panel, *place)
        return self.chart.panels[place]

    def _choose(self, place: Place, step: int) -> None:
        if (profile := self._profiles.get(place)) and step < len(profile.axes[0]):
            variable, value = profile.variables[0], float(profile.axes[0][step])
            if variable.categories:
                self.inputs_chosen.emit({variable.name: variable.categories[step]})
                return
            shares = {name: float(values[step]) for name, values in profile.shares.items()}
            value = value if shares else suggested(variable, value)
            self.inputs_chosen.emit({variable.name: value} | shares)
