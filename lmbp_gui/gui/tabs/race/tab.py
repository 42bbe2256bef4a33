"""The Race tab: the rules, the chart with its replay, the leaderboard and the line-up."""

import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QMenu,
    QSlider,
    QStackedWidget,
    QWidget,
)

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.files.atomic import PathLike
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.document.work import Work, prepared
from lmbp_gui.gui.plots import ask_for_figure
from lmbp_gui.gui.plots.animation import ask_and_record
from lmbp_gui.gui.tabs.race.chart import ChartKind, RaceChart
from lmbp_gui.gui.tabs.race.colours import racer_colours
from lmbp_gui.gui.tabs.race.leaderboard import Leaderboard
from lmbp_gui.gui.tabs.race.line_up import LineUp
from lmbp_gui.gui.tabs.race.playback import AT_ONCE, NORMAL, SLOW, Playback
from lmbp_gui.gui.tabs.race.popup import Popup
from lmbp_gui.gui.tabs.race.readout import Readout
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import (
    Card,
    Dropdown,
    EmptyState,
    Label,
    SettingsForm,
    button,
    column,
    row,
    tip,
    tool_button,
)
from lmbp_gui.gui.widgets.dialogs import ask_where_to_save
from lmbp_gui.gui.widgets.tool_row import ToolRow
from lmbp_gui.studies.races import Race, RacePlan, wang_and_xu
from lmbp_gui.studies.races.plan import MOST_RACERS
from lmbp_gui.studies.races.track import AXIS_TITLES, Axis
from lmbp_gui.training.estimate import time_text

_SLIDER_STEPS = 1000
_GIF_FRAMES = 40
_LONGEST_FRAME = 0.1
_LOW_HEIGHT = 39
_NARROW_WIDTH = 54  # times the size of the type; below it, tuning is offered with the limits


class RaceTab(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self.plan = studio, RacePlan()
        self.race: Race | None = None
        self.playback, self.task = Playback(), Task(self)
        self._colours: list[str] = []
        self._weights: list[Floats] = []  # each racer's, at the moment on show
        self._shown: tuple[object, ...] = ()
        self._buttons: tuple[bool, ...] = ()
        self._last_frame, self._said, self._result = 0.0, "", ""
        self.chart, self.leaderboard, self.line_up = RaceChart(), Leaderboard(), LineUp()
        self.caption = Label("", "small", wrap=True)
        self._stage = QStackedWidget()
        self._stage.addWidget(Card("", self._invitation()))
        self.results = QWidget()
        self._stage.addWidget(self.results)
        cards = row((self._chart_card(), 7), (Card(tr("Leaderboard"), (self.leaderboard, 1)), 5))
        self.results.setLayout(column((cards, 1), self.caption, spacing=4))
        self._rules = self._rules_row()
        self._column = column(self._rules, (self._stage, 9), (self.line_up, 5))
        self.setLayout(self._column)
        self.line_up.edited.connect(lambda racers: self.set_plan(self.plan.changed(racers=racers)))
        self.line_up.used.connect(self.use)
        self.leaderboard.picked.connect(self.use)
        self.task.failed.connect(studio.notices.report)
        self.task.ended.connect(self._ended)
        studio.document.table_changed.connect(self._clear)
        studio.document.experiment_changed.connect(self._show_plan)
        studio.runner.frame.connect(self._frame)
        theme.follow(self, self._fit_buttons)
        self._show_plan()
        self._show_buttons()

    @property
    def busy(self) -> bool:
        return self.task.running

    def set_plan(self, plan: RacePlan) -> None:
        self.plan = plan
        self._show_plan()

    def show_chart(self, axis: Axis, kind: ChartKind = "error") -> None:
        self.axis.set_value(axis)
        self.kind.set_value(kind)
        self._take_view()

    def start(self) -> None:
        """Race the line-up on the table and network that are open."""
        if (editor := QApplication.focusWidget()) and self.isAncestorOf(editor):
            editor.clearFocus()  # so that what was typed last is taken
        self._studio.when_ready(self._start)

    def set_up_wang_and_xu(self) -> None:
        self._studio.notices.before_replacing(self._open_engine)

    def _open_engine(self) -> None:
        table, experiment, plan = wang_and_xu()
        self._studio.install(prepared(Work(table, experiment)))
        self.set_plan(plan.changed(seeds=self.plan.seeds, tune=self.plan.tune))

    def stop(self) -> None:
        """End the computing, and show all that was done."""
        self.task.cancel()

    def use(self, racer: int) -> None:
        if (race := self.race) is None or not race.live[racer].finish:
            return
        self._studio.set_model(race.trained_of(racer))
        self._studio.notices.notify(
            tr("{racer} is now the current model.", racer=race.titles[racer]),
            (tr("See its results"), lambda: self._studio.notices.show_tab("results")),
        )

    def save_table(self, path: PathLike) -> None:
        try:
            if self.race:
                self.race.save_table(path, overwrite=True)
        except UserError as error:
            self._studio.notices.report(error)

    def show_share(self, share: float) -> None:
        """Hold the replay at this share of its length."""
        self.playback.playing = False
        self.playback.seek(share)
        self._frame()

    # Building

    def _invitation(self) -> EmptyState:
        return EmptyState(
            "flag-checkered",
            tr("Which algorithm learns your table fastest?"),
            tr(
                "The racers below get the same rows and the same starting weights. They take "
                "turns, and each clock counts only that racer's own computing."
            ),
        )

    def _rules_row(self) -> ToolRow:
        self.start_button = button("", self._start_or_stop, role="primary")
        self.preset_button = button(
            tr("Wang and Xu's line-up"),
            self.set_up_wang_and_xu,
            "engine-outline",
            help=tr("Open the generated engine table, and enter the paper's five algorithms."),
        )
        self.forms = {name: SettingsForm(self.plan, [name]) for name in ("goal", "seeds", "tune")}
        for form in self.forms.values():
            form.edited.connect(self.set_plan)
        for name in ("goal", "seeds"):
            editor = self.forms[name].editors[name]
            theme.keep_sized(editor, partial(_fit_number, editor))
        self.limits_button = button(tr("Limits"), self._show_limits, "timer-sand")
        self.add_button = button(tr("Add racer"), self.line_up.add, "plus")
        self.export_button = button(tr("Export"), icon="export-variant")
        menu = QMenu(self)
        menu.addAction(tr("Table as CSV…"), lambda: self._ask_for_table("csv"))
        menu.addAction(tr("Table as Markdown…"), lambda: self._ask_for_table("md"))
        menu.addAction(tr("Save as a figure…"), lambda: ask_for_figure(self.chart.plot))
        self.gif_action = menu.addAction(tr("Save as GIF…"), self._record)
        self.export_button.setMenu(menu)
        left = self.start_button, self.add_button, *self.forms.values(), self.limits_button
        right, bar = (self.preset_button, self.export_button), ToolRow()
        bar.set_buttons(*right, self.limits_button, self.add_button, among=(*left, None, *right))
        return bar

    def _chart_card(self) -> Card:
        self.kind = Dropdown(
            [("error", tr("Error curves")), ("goals", tr("Goal by goal"))],
            tr("How each error fell, or what each racer took to reach every goal on the way."),
        )
        self.axis = Dropdown(
            ((axis, tr(title)) for axis, title in AXIS_TITLES.items()),
            tr(
                "What the chart and the places go by. One racer's epoch may cost many of another's."
            ),
        )
        for choice in (self.kind, self.axis):
            choice.setSizeAdjustPolicy(Dropdown.SizeAdjustPolicy.AdjustToContents)
            choice.chosen.connect(self._take_view)
        self.kind.setAccessibleName(tr("Chart"))
        self.log = QCheckBox(tr("Log"))
        self.log.setChecked(True)
        self.log.setToolTip(tip(tr("Give each tenfold of effort the same width.")))
        self.log.clicked.connect(self._take_view)
        self.play = tool_button("play", tr("Play or pause the replay"), self._play_or_pause)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(_SLIDER_STEPS)
        self.slider.setSingleStep(_SLIDER_STEPS // 100)
        self.slider.setPageStep(_SLIDER_STEPS // 10)
        self.slider.setAccessibleName(tr("Moment of the race"))
        self.slider.actionTriggered.connect(self._seek)
        self.pace = Dropdown(
            [(SLOW, tr("Slow")), (NORMAL, tr("Normal")), (AT_ONCE, tr("At once"))],
            tr("How fast the picture plays. The racers' own times stay the same."),
        )
        self.pace.set_value(NORMAL)
        self.status = Readout()
        replay = row(self.play, (self.slider, 1), self.pace, self.log)
        card = Card("", (self.chart, 1), replay)
        card.header.insertWidget(0, self.kind)
        card.header.insertWidget(2, self.status, 20)
        card.header.addWidget(self.axis)
        return card

    # Acting

    def _start(self) -> None:
        studio = self._studio
        try:
            if studio.setup is None:
                raise UserError(studio.document.refusal or tr("Open a table first."))
            race = Race(studio.setup, self.plan, watched=True, rank_by=self.axis.value)
        except UserError as error:
            studio.notices.report(error)
            return
        studio.pause()
        self._put_on(race)

        def run(job: Job) -> None:
            race.run(progress=lambda _=None: job.progress(round(race.fraction, 2)))

        self.task.start(run)
        studio.notices.show_progress(self.task, tr("Racing"))

    def _put_on(self, race: Race | None) -> None:
        self.race, self._shown, self._weights, self._result = race, (), [], ""
        self.playback = Playback(race.live if race else ())
        self._colours = racer_colours(race.racers) if race else []
        self.chart.plot.keep_only()
        self.leaderboard.clear()
        self.caption.clear()
        self.line_up.begin(race is not None)
        self._stage.setCurrentIndex(int(race is not None))
        self._fit_line_up()

    def _clear(self) -> None:
        self.task.cancel()
        self._put_on(None)

    def _ended(self) -> None:
        if self.race and not self.race.live[-1].marks:
            self._put_on(None)
        elif self.race and self.race.stage != "done":
            self.playback.hurry()

    def _start_or_stop(self) -> None:
        (self.stop if self.busy else self.start)()

    def _play_or_pause(self) -> None:
        if self.playback.over:
            self.playback.seek(0)
            self.playback.playing = True
        else:
            self.playback.playing = not self.playback.playing

    def _seek(self) -> None:
        self.show_share(self.slider.sliderPosition() / _SLIDER_STEPS)

    def _take_view(self) -> None:
        self.chart.set_view(self.kind.value, self.axis.value, self.log.isChecked())
        self._shown = ()
        if self.race:
            self.race.rank_by = self.axis.value

    def _record(self) -> None:
        def show(frame: int) -> None:
            self.show_share(frame / (_GIF_FRAMES - 1))
            self.leaderboard.slide(at_once=True)

        ask_and_record(self.results, "race", _GIF_FRAMES, show, lambda: self.show_share(1))

    def _show_limits(self) -> None:
        shown = [name for name, form in self.forms.items() if not form.isHidden()]
        form = SettingsForm(self.plan, skip=shown, fold_rare=False)
        form.edited.connect(self.set_plan)
        Popup(self.limits_button, form).open()

    def _ask_for_table(self, suffix: str) -> None:
        offered, kinds = Path(f"race.{suffix}"), f"*.{suffix}"
        title, in_use = tr("Save the leaderboard"), self._studio.document.files_in_use
        ask_where_to_save(self, title, offered, kinds, self.save_table, in_use)

    # Showing

    def resizeEvent(self, event: object) -> None:
        self._fit_buttons()

    def _fit_line_up(self) -> None:
        """On a low tab, a race's chart comes before its racers' pictures."""
        letter = QFontInfo(theme.font()).pixelSize()
        low = self.race is not None and self.height() < _LOW_HEIGHT * letter
        self.line_up.show_pictures(not low)
        self._column.setStretchFactor(self.line_up, 0 if low else 5)

    def _fit_buttons(self) -> None:
        self._fit_line_up()
        width = self.width() / QFontInfo(theme.font()).pixelSize()
        self.forms["tune"].setVisible(width >= _NARROW_WIDTH)
        self._rules.fit()

    def hideEvent(self, event: object) -> None:
        self._say("")

    def _say(self, text: str) -> None:
        if text != self._said:
            self._said = text
            self._studio.notices.tab_spoke.emit(text)

    def _show_plan(self) -> None:
        for form in self.forms.values():
            form.set_settings(self.plan)
        goal = self._studio.experiment.rules.goal if self._studio.experiment else 0
        self.forms["goal"].editors["goal"].setPlaceholderText(f"{goal:g}" if goal else tr("auto"))
        self.line_up.set_racers(self.plan.racers)
        self.add_button.setEnabled(len(self.plan.racers) < MOST_RACERS)

    def _show_buttons(self) -> None:
        state = self.busy, self.playback.playing, self.playback.ready
        if state != self._buttons:
            self._buttons = busy, playing, ready = state
            self.start_button.setText(tr("Stop") if busy else tr("Start"))
            theme.give_icon(self.start_button, "stop" if busy else "play", "on_accent")
            theme.give_icon(self.play, "pause" if playing else "play")
            for control in (self.export_button, self.play, self.slider):
                control.setEnabled(ready)
            self.gif_action.setEnabled(not busy)

    def _frame(self) -> None:
        if not self.isVisible():
            return
        if self.line_up.build_a_view():
            return
        now = time.perf_counter()
        self.playback.advance(min(now - self._last_frame, _LONGEST_FRAME), self.pace.value)
        self._last_frame = now
        self._show_buttons()
        self._say(self._news())
        if (race := self.race) is None:
            return
        self.status.show_text(self._status(race))
        if self.playback.ready:
            ended = sum(track.finish is not None for track in race.live)
            if (shown := (self.playback.moment, len(race.heats), ended)) != self._shown:
                self._shown = shown
                self._draw(race)
            self.leaderboard.slide()
            self.line_up.refresh(race, self._weights)

    def _draw(self, race: Race) -> None:
        moment, racers = self.playback.moment, range(len(race.racers))
        summed_up = self.playback.over and len(race.heats) > 1
        self.chart.plot.legend_entries = list(zip(race.titles, self._colours, strict=True))
        if self.kind.value == "goals":
            self.chart.show_goals(race, self._colours, None if summed_up else moment)
        elif summed_up:
            self.chart.show_medians(race, self._colours)
        else:
            self.chart.show_moment(race, self._colours, moment)
        tracks = [
            race.best_track(at) if summed_up else race.live[at].until(moment) for at in racers
        ]
        self._weights = [track.weights for track in tracks]
        standings = race.standings(None if summed_up else moment)
        self.leaderboard.show_standings(race, standings, self._colours)
        if self.playback.over:
            self._result = race.result
            self.caption.setText(f"{race.terms} {race.notes}")
        elif not self._result:
            self.caption.setText(race.terms)
        if not self.slider.isSliderDown():
            self.slider.setValue(round(self.playback.share * _SLIDER_STEPS))

    def _news(self) -> str:
        """For the status line. The winner is not given away while the picture plays."""
        if (race := self.race) is None:
            return self._studio.document.refusal or tr(
                "{racers} racers are ready. Press Start.", racers=len(self.plan.racers)
            )
        if self.busy:
            if race.stage != "racing":
                return tr("Getting ready for the race…")
            seeds = race.plan.seeds
            return tr(
                "Racing: seed {seed} of {seeds}…", seed=min(len(race.heats) + 1, seeds), seeds=seeds
            )
        if not self.playback.over:
            return tr("Replaying the race of the first seed.")
        return self._result if race.finished else f"{tr('The race was stopped.')} {self._result}"

    def _status(self, race: Race) -> str:
        if race.stage == "goal":
            return tr("Finding a goal…")
        if race.stage == "tuning":
            return tr("Tuning rates… {share:.0%}", share=race.tuned)
        if self.playback.over and race.plan.seeds > 1:
            return tr("{done} of {seeds} seeds", done=len(race.heats), seeds=race.plan.seeds)
        if not self.playback.ready:
            return tr("Waiting for every racer's first epoch…")
        return tr("after {time} of computing each", time=time_text(self.playback.moment))


def _fit_number(editor: QWidget, line: int) -> None:
    editor.setFixedWidth(4 * line + 8)
