"""Lays the live views out, and shares each frame's time among them."""

from collections import deque
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedLayout, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.document.delays import DelaySwitch, lacks_inputs
from lmbp_gui.gui.document.importing import experiment_to_train_on, train_on
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.plots.animation import MOST_FRAMES, ask_and_record
from lmbp_gui.gui.plots.curves import ControlPlot, ErrorPlot
from lmbp_gui.gui.plots.histograms import WeightHistograms
from lmbp_gui.gui.plots.thinning import spread
from lmbp_gui.gui.tabs.train.fit_card import FitCard
from lmbp_gui.gui.tabs.train.network_editor import NetworkEditor
from lmbp_gui.gui.tabs.train.timeline import EpochSlider
from lmbp_gui.gui.widgets import Card, EmptyState, Legend, button, column, row
from lmbp_gui.training.inheriting import can_be_inherited
from lmbp_gui.training.trained import TrainedModel

if TYPE_CHECKING:
    from lmbp_gui.gui.tabs.train.chosen_view import ChosenModelView
    from lmbp_gui.gui.tabs.train.series_card import SeriesCard

# Training waits while a frame is drawn, so a frame that takes longer gets fewer views.
_FRAME_BUDGET, _LONG_RUN_FRAME_BUDGET = 0.014, 0.007
_LONG_RUN_SECONDS = 1.5


class TrainTab(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self.network, self.fit = NetworkEditor(studio), FitCard(studio)
        self.errors, self.control, self.histograms = ErrorPlot(), ControlPlot(), WeightHistograms()
        self.timeline = EpochSlider(studio)
        self.timeline.record.clicked.connect(self._record)
        self._parts, self._tries = Legend(), Legend()
        help = tr("The mean squared error of the scaled targets after each epoch. Lower is better.")
        help += " " + tr("With softmax, it is the error of the probabilities.")
        errors = Card(tr("Error"), (self.errors, 1), self._parts, help=help)
        self._control_card = Card(" ", (self.control, 1), self._tries)
        for card in (errors, self._control_card):
            card.body.setSpacing(0)
        help = tr("How each layer's weights and biases are spread. The end bars hold any outliers.")
        weights = Card(tr("Weights"), self.histograms, help=help)
        self.series: SeriesCard | None = None  # made for the first table that needs it
        self._top = row((self.network, 58), (self.fit, 42))
        bottom = row((errors, 40), (self._control_card, 30), (weights, 30))
        self._live, self._charts = QWidget(), QWidget()
        self._charts.setLayout(column((self._top, 61), (bottom, 39)))
        self._live.setLayout(column((self._charts, 1), self.timeline))
        columns = button(
            tr("Choose columns"), lambda: studio.notices.show_tab("data"), role="primary"
        )
        self.use_delays = button(tr("Use earlier values"), DelaySwitch(studio, self).turn)
        heading = tr("Nothing to train yet")
        self.refusal = EmptyState("table-alert", heading, "", columns, self.use_delays)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._live)
        self._pages.addWidget(Card("", self.refusal))
        self._views = (
            self._draw_fit,
            self.network.refresh,
            self._draw_control,
            self._draw_weights,
        )
        self._stale: deque[Callable[[], None]] = deque()
        self._shown: tuple[object, ...] = (None, None, None)
        self._errors_stale, self._views_a_frame = False, len(self._views)
        self._chosen: TrainedModel | None = None
        self._chosen_stale = self._growing = False
        studio.document.setup_changed.connect(self._take_setup)
        studio.model_changed.connect(self._take_model)
        studio.status_changed.connect(self._take_model)
        studio.runner.advanced.connect(self._notice)
        studio.status_changed.connect(self._notice)
        studio.runner.frame.connect(self._draw)
        self._take_setup()
        self._take_model()

    @cached_property
    def chosen_view(self) -> "ChosenModelView":
        from lmbp_gui.gui.tabs.train.chosen_view import ChosenModelView

        view = ChosenModelView(self._studio, self._show_run)
        view.use_table.clicked.connect(lambda: train_on(self._studio))
        view.use_file.clicked.connect(lambda: self._studio.notices.table_wanted.emit(self._chosen))
        self._pages.addWidget(view)
        return view

    @property
    def up_to_date(self) -> bool:
        return not (self._stale or self._errors_stale or self._chosen_stale)

    def _record(self) -> None:
        """The replay as a GIF, in which the curves grow as they did."""
        runner, epochs = self._studio.runner, [*self.timeline.epochs, None]
        before, places = runner.viewed_epoch, spread(len(epochs), MOST_FRAMES)

        def view(epoch: int | None, growing: bool = False) -> None:
            self._growing = growing
            runner.view(epoch)
            self._mark_stale()

        ask_and_record(
            self._charts,
            "run",
            len(places),
            lambda at: view(epochs[places[at]], growing=True),
            lambda: view(before),
            lambda: self.up_to_date and not any(c.view.busy for c in (self.fit, self.series) if c),
        )

    def _take_model(self) -> None:
        """A model from elsewhere is shown until the user turns to the run, or edits it."""
        if (chosen := self._studio.document.chosen) is not self._chosen:
            self._chosen, self._chosen_stale = chosen, chosen is not None
            if chosen is None:
                self._show_run()

    def _show_run(self) -> None:
        self._chosen_stale = False
        self._pages.setCurrentIndex(
            int(self._studio.setup is None and bool(self._studio.document.refusal))
        )

    def _take_setup(self) -> None:
        studio, setup = self._studio, self._studio.setup
        if studio.document.chosen is None:
            self._show_run()
        self.refusal.text.setText(studio.document.refusal)
        self.use_delays.setVisible(lacks_inputs(studio.experiment))
        if setup:
            if setup.delayed and self.series is None:
                from lmbp_gui.gui.tabs.train.series_card import SeriesCard

                self.series = SeriesCard(studio)
                self._top.addWidget(self.series, 62)
            self.fit.setVisible(not setup.delayed)
            if self.series:
                self.series.setVisible(bool(setup.delayed))
            self._control_card.title.setText(tr(setup.experiment.algorithm.control.title))
        self._mark_stale()

    def _notice(self) -> None:
        """A new phase changes nothing here, unless training is slow enough to show it."""
        shown = (
            self._studio.runner.snapshot,
            self._studio.runner.shown_phase,
            self._studio.runner.viewed_epoch,
        )
        if any(new is not old for new, old in zip(shown, self._shown, strict=True)):
            self._shown = shown
            self._mark_stale()

    def _mark_stale(self) -> None:
        self._errors_stale = True
        self._stale.extend(view for view in self._views if view not in self._stale)

    def _draw(self) -> None:
        if self.up_to_date or not self.isVisible():
            return
        if self._chosen_stale and self._chosen:
            if "chosen_view" not in vars(self):
                self.chosen_view  # noqa: B018 (building it takes this frame's time)
                return
            self._chosen_stale = False
            self._pages.setCurrentWidget(self.chosen_view)
            self.chosen_view.show_chosen(self._chosen)
            table = self._studio.table
            self.chosen_view.offer_training_on(
                self._chosen.setup is None and can_be_inherited(self._chosen.model),
                table.name if table and experiment_to_train_on(self._studio) else None,
            )
            return
        studio, snapshot = self._studio, self._studio.runner.snapshot
        long = studio.status == "running" and snapshot and snapshot.seconds > _LONG_RUN_SECONDS
        in_time = studio.runner.frame_seconds < (_LONG_RUN_FRAME_BUDGET if long else _FRAME_BUDGET)
        wanted = (
            self._views_a_frame + 1
            if in_time or not self._views_a_frame
            else self._views_a_frame - 1
        )
        self._views_a_frame = min(wanted, len(self._views))
        if self._errors_stale:
            self._errors_stale = False
            self._draw_errors()
        for _ in range(min(self._views_a_frame, len(self._stale))):
            self._stale.popleft()()

    def _draw_fit(self) -> None:
        if (setup := self._studio.setup) and setup.delayed and self.series:
            self.series.show_model(setup, self._studio.runner.shown_model)
        else:
            self.fit.refresh()

    def _draw_errors(self) -> None:
        studio, snapshot = self._studio, self._studio.runner.snapshot
        if snapshot is None or studio.setup is None:
            self.errors.keep_only()
            return
        self.errors.show_history(
            snapshot.history,
            snapshot.epoch,
            studio.setup.experiment.rules.goal,
            snapshot.kept_epoch,
            studio.runner.previous_history,
            studio.runner.viewed_epoch,
            self._growing,
        )
        self._parts.set_entries(self.errors.legend)

    def _draw_control(self) -> None:
        studio, snapshot = self._studio, self._studio.runner.snapshot
        if snapshot is None or studio.setup is None:
            self.control.keep_only()
            return
        algorithm = studio.setup.experiment.algorithm
        self.control.show_history(
            snapshot.history, algorithm, snapshot.epoch, studio.runner.viewed_epoch, self._growing
        )
        self._tries.set_entries(self.control.legend)

    def _draw_weights(self) -> None:
        if model := self._studio.runner.shown_model:
            self.histograms.show_weights(*model.members[0])
        else:
            self.histograms.keep_only()
