"""The error surface: choose a plane, click a start, and compare where algorithms go from it."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QWidget

from lmbp_gui.algorithms import Algorithm, algorithm
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.inside.curvature_probe import CurvatureProbe
from lmbp_gui.gui.tabs.inside.explorer import Explorer, PathStart
from lmbp_gui.gui.tabs.inside.following import Follower
from lmbp_gui.gui.tabs.inside.mu_slider import MuSlider
from lmbp_gui.gui.tabs.inside.path_panel import PathPanel
from lmbp_gui.gui.tabs.inside.relief import SurfaceImage, relief
from lmbp_gui.gui.tabs.inside.starting import start_run_from, textbook_button
from lmbp_gui.gui.tabs.inside.surface_controls import PathSettings, WeightChoice
from lmbp_gui.gui.tabs.inside.surface_plot import SurfaceKey, SurfacePlot
from lmbp_gui.gui.widgets import (
    Card,
    Dropdown,
    Label,
    SettingsForm,
    button,
    column,
    row,
    tip,
    tool_button,
)
from lmbp_gui.training.teaching import scenes
from lmbp_gui.training.teaching.landmarks import Minimum, minimum_of
from lmbp_gui.training.teaching.paths import Path
from lmbp_gui.training.teaching.scenes import Scene
from lmbp_gui.training.teaching.steps import DampedSteps
from lmbp_gui.training.teaching.surface import Box, Plane, survey, telling_pair
from lmbp_gui.training.teaching.trace import check_has_no_delays
from lmbp_gui.training.trainer import Trainer

_MOST_WEIGHTS_TO_PAIR, _REST_MS, _MOST_PIXELS = 40, 150, 1600
_ROUGH_PIXELS, _LEAST_SHARE = 400, 0.6
# In sizes of the scene's home: how far a tuned path may stray, and how far the view follows any.
_TUNED_REACH, _REACH = 1.5, 5.0
PATH = "path"


class SurfaceView(Follower):
    def __init__(self, studio: Studio) -> None:
        self._pair_again = button(tr("Use two weights"), lambda: self._choose_plane("pair"))
        super().__init__(studio, "image-filter-hdr", self._pair_again)
        self.scene: Scene | None = None
        self.start: Floats = np.empty(0)
        self.minimum: Minimum | None = None
        self._plane: tuple[int, int] | str | None = None  # None until the user or a lesson chooses
        self._clicked: tuple[float, float] | None = None
        self._shape: object = None
        self._zoomed = False
        self._fresh = True  # whether the first path from this start is yet to come
        self._surveying, self._explorer = Task(self), Explorer(self)
        self._surveying.published.connect(self._take_relief)
        self._surveying.done.connect(self._take_minimum)
        self._explorer.path_found.connect(self._take_path)
        self._explorer.steps_found.connect(self._take_fan)
        self._explorer.task.failed.connect(studio.notices.report)
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._survey)
        self._build()
        studio.document.table_changed.connect(self._begin_anew)
        studio.document.experiment_changed.connect(self._take_own)

    @property
    def drawn(self) -> bool:
        """Whether the surface and every path are there."""
        busy = self._surveying.running or self._explorer.task.running or self._rest.isActive()
        busy = busy or self.probe.task.running
        return self.settled and self.plot.relief is not None and not busy

    @property
    def chosen(self) -> dict[str, Any]:
        """As `InsideTab.show_view` takes it."""
        return {
            "weights": self.scene and (self.scene.plane.pair or PATH),
            "algorithms": self.paths.others,
            "start": self._clicked,
            "epochs": self.form.settings.epochs,
            "lm_steps": self.mu.shown.isChecked(),
            "curvature": self.curved.isChecked(),
        }

    def choose(
        self,
        weights: tuple[int, int] | str | None = None,
        algorithms: Sequence[str | Algorithm] | None = None,
        start: tuple[float, float] | None = None,
        epochs: int | None = None,
    ) -> None:
        """The `algorithms` are drawn beside the run's own."""
        for one in algorithms or ():
            if isinstance(one, str):
                algorithm(one)  # a wrong name is refused now, and not later

        def take_effect() -> None:
            self._shape = self.studio.setup and self.studio.setup.network.sizes
            self._plane, self._clicked, self.scene = weights or self._plane, start, None
            self._take_own()
            if algorithms is not None:
                self.paths.set_others(algorithms)
            if epochs:
                self.form.set_settings(self.form.settings.changed(epochs=epochs))
            self.refresh()

        self.studio.when_ready(take_effect)

    def study(self) -> Callable[[Trainer, Job], Scene]:
        assert self.studio.setup
        if (shape := self.studio.setup.network.sizes) != self._shape:
            self._forget_choices()
            self._shape = shape
        plane, epochs = self._plane, self.form.settings.epochs

        def make_scene(twin: Trainer, job: Job) -> Scene:
            check_has_no_delays(twin)
            if twin.stop and twin.stop.code == "diverged":  # nothing can be seen from out there
                twin.rewind(max(at for at in twin.history.kept_epochs() if at <= twin.kept_epoch))
            if plane == PATH or (plane is None and twin.problem.free_count > _MOST_WEIGHTS_TO_PAIR):
                return scenes.along_path(twin, epochs)
            pair = telling_pair(twin.problem) if plane is None or isinstance(plane, str) else plane
            return scenes.over_weights(twin, *pair)

        return make_scene

    def present(self, scene: Scene) -> None:
        # With no scene, a plot that moves meanwhile draws nothing from the old start.
        before, self.scene, plane = self.scene, None, scene.plane
        self.planes.set_value("pair" if plane.pair else PATH)
        self._pair_row.setVisible(plane.pair is not None)
        for choice, place in zip(self.choices, plane.pair or (), strict=False):
            choice.set_place(plane.problem.network, place)
        self.plot.set_labels(*plane.titles)
        self.plot.set_run(scene.run)
        self._describe(plane)
        if before and before.matches(scene):
            self.scene = scene
        else:
            self._surveying.cancel()
            self.plot.set_relief(None)
            self._take_minimum(None)
            self._clicked = self._clicked if plane.pair or not before else None
            self.mu.forget()
            self.mu.set_fan(None)
            self.scene = scene
            self._set_out()
            self._go_home()
            self._rest.start(0)
        self._take_own()

    def place_start(self, x: float, y: float) -> None:
        if self.scene:
            self._clicked = x, y
            self._set_out()

    def _build(self) -> None:
        self.plot, self.key, self.mu = SurfacePlot(), SurfaceKey(), MuSlider()
        self.plot.clicked.connect(self.place_start)
        self.plot.moved.connect(lambda: self._rest.start(_REST_MS if self.plot.relief else 0))
        self.plot.moved.connect(self._draw_curvature)
        self.plot.moved.connect(self._draw_steps)
        self.plot.box.sigRangeChangedManually.connect(lambda: setattr(self, "_zoomed", True))
        self.mu.shown.toggled.connect(self._follow)
        self.curved = QCheckBox(tr("Curvature"))
        self.curved.setToolTip(tip(tr("The directions in which the error bends most and least.")))
        self.curved.toggled.connect(self._draw_curvature)
        self.probe = CurvatureProbe()
        self.probe.hide()
        self.probe.changed.connect(self._draw_curvature)
        self.mu.changed.connect(self._draw_steps)
        self.note = Label("", "small", True)
        ticks = row(self.mu.shown, self.curved, None, spacing=14)
        self.card = Card(tr("Click to place the start"), (self.plot, 1), ticks, self.mu, self.probe)
        self.card.header.addWidget(
            tool_button("fit-to-screen-outline", tr("Undo zooming and dragging"), self._go_home)
        )
        self.planes = Dropdown([("pair", tr("Two weights")), (PATH, tr("Main directions"))])
        self.planes.setAccessibleName(tr("Plane"))
        self.planes.chosen.connect(self._choose_plane)
        self.choices = WeightChoice(tr("The weight across")), WeightChoice(tr("The weight upwards"))
        for choice in self.choices:
            choice.activated.connect(self._choose_pair)
        self._pair_row = QWidget()
        self._pair_row.setLayout(
            row(Label("→"), (self.choices[0], 1), Label("↑"), (self.choices[1], 1), spacing=4)
        )
        self.paths, self.form = PathPanel(), SettingsForm(PathSettings())
        self.paths.changed.connect(self._follow)
        self.paths.list.currentRowChanged.connect(self._probe_selected)
        self.paths.own_edited.connect(lambda own: self.studio.change(algorithm=own))
        self.paths.body.addWidget(self.form)
        self.form.edited.connect(self._set_out)
        side = column(
            Card(tr("Plane"), self.planes, self._pair_row, self.key, self.note), (self.paths, 1)
        )
        self.page.setLayout(row((self.card, 70), (side, 30)))
        self.tools.set_buttons(
            textbook_button(self.studio, "textbook-surface", tr("Textbook surface")),
            button(tr("Replay"), lambda: self._show_paths(replay=True), "replay"),
            button(
                tr("Start the run here"),
                lambda: start_run_from(self.studio, self.start),
                "map-marker-outline",
                help=tr("Make the marked start the run's own starting weights"),
            ),
        )

    def _take_own(self) -> None:
        if self.studio.experiment:
            self.paths.set_own(self.studio.experiment.algorithm)

    def _begin_anew(self) -> None:
        self._forget_choices()
        self.paths.set_others()
        self.form.set_settings(PathSettings())

    def _forget_choices(self) -> None:
        self._plane = self._clicked = self.scene = None

    def refuse(self, error: UserError) -> None:
        super().refuse(error)
        self._pair_again.setVisible(not (self.studio.setup and self.studio.setup.delayed))

    def _choose_plane(self, plane: tuple[int, int] | str) -> None:
        self._plane, self._clicked = plane, None
        self.refresh()

    def _choose_pair(self) -> None:
        """Choosing the other axis's weight swaps the two."""
        first, second = (choice.place for choice in self.choices)
        if first == second and self.scene and self.scene.plane.pair:
            second, first = self.scene.plane.pair
        self._choose_plane((first, second))

    def _go_home(self) -> None:
        self._zoomed = False
        if self.scene:
            self.plot.look_at(self._box_for_all())

    def _home(self) -> Box:
        assert self.scene
        start = self.scene.plane.place_of(self.start)
        return Box.around(np.vstack([self.scene.home.corners, start]), 0.0, room=1.0)

    def _box_for_all(self) -> Box:
        """The scene's home, widened for the paths and the LM steps that stay within reach."""
        assert self.scene
        home, shown = self._home(), [path.places for path in self.plot.paths.values()]
        if self.mu.chosen is not None:
            shown.append(self._step_ends())
        places = np.vstack([self.scene.plane.place_of(self.start), *shown])
        needed = Box.around(places[home.grown(_REACH).holds(places)], 0.0, room=1.15)
        return Box.around(np.vstack([home.corners, needed.corners]), 0.0, room=1.0)

    def _make_room(self) -> None:
        """The view holds still while the user is steering it or a slider."""
        if not (self._zoomed or self.paths.sliders.held):
            wanted, sight = self._box_for_all(), self.plot.in_sight
            held = sight.holds(Box.around(wanted.corners, 0.0, room=0.99).corners).all()
            if not held or np.divide(wanted.size, sight.size).max() < _LEAST_SHARE:
                self.plot.look_at(wanted)

    def _survey(self) -> None:
        if (scene := self.scene) is None:
            return
        box, shown = self.plot.in_sight, self.plot.relief
        size = np.array(self.plot.box.size().toTuple()) * self.devicePixelRatioF()
        passes = (False,) if shown and shown.box.holds(box.corners).all() else (True, False)

        def work(job: Job) -> Minimum | None:
            plane = scene.plane_for(Executor(progress=job.progress))
            for rough in passes:
                surface = survey(plane, box, rough)
                width, height = size.clip(16, _ROUGH_PIXELS if rough else _MOST_PIXELS).astype(int)
                job.publish(relief(surface, width, height))
            with one_blas_thread():
                return minimum_of(plane, surface)

        self._surveying.start(work)

    def _take_relief(self, made: SurfaceImage) -> None:
        self.plot.set_relief(made)
        self.key.set_levels(made.levels)
        self._follow()

    def _take_minimum(self, minimum: Minimum | None) -> None:
        self.minimum = minimum
        self.plot.set_minimum(minimum)

    def _describe(self, plane: Plane) -> None:
        if plane.pair:
            about = tr("The other weights are frozen as they are now.")
        else:
            about = tr("Paths change every weight, so these are their shadows on the plane.")
        shown, setup = plane.problem.rows, self.studio.setup
        if setup and shown < (rows := len(setup.dataset.train.inputs)):
            sample = tr("Only {shown:,} of the {all:,} rows are used here.", shown=shown, all=rows)
            about = f"{about} {sample}"
        if plane.problem.penalty:
            about = f"{about} {tr('The error includes the penalty of weight decay.')}"
        if setup and len(setup.experiment.aids) > bool(plane.problem.penalty):
            about = f"{about} {tr('Paths leave out every aid but weight decay.')}"
        self.note.setText(about)

    def _set_out(self) -> None:
        """Draw everything that starts at the start."""
        if scene := self.scene:
            self._explorer.forget()
            self.start = scene.plane.weights_at(*self._clicked) if self._clicked else scene.start
            self.plot.set_start(scene.plane.place_of(self.start))
            self.plot.epochs = self.form.settings.epochs
            self.plot.set_paths({}, {})
            self._fresh = True
            self.probe.set_out(scene, self.start)
            self.mu.set_fan(None)
            self._draw_curvature()
            self._follow()

    def _follow(self) -> None:
        """Show what is there, and find what is missing once the first picture is up."""
        if self.scene:
            self._show_paths()
            bounds = self._home().grown(_TUNED_REACH)
            path_start = PathStart(self.scene, self.start, self.form.settings.epochs, bounds)
            requests = [entry.request for entry in self.paths.entries]
            if self.plot.relief and not self._explorer.explore(path_start, requests):
                self._make_room()

    def _take_path(self, path: Path) -> None:
        key, request, _ = self.paths.selected
        if self.paths.sliders.held and path.algorithm.name == request.algorithm.name:
            self.plot.paths[key] = path  # though the slider may have moved on since
        self._show_paths(replay=self._fresh)
        self._fresh = False
        self._follow()

    def _take_fan(self, fan: DampedSteps | None) -> None:
        self.mu.set_fan(fan)
        if fan is None:
            self.mu.reading.setText(tr("This network is too large to try every μ."))
        self._follow()

    def _show_paths(self, replay: bool = False) -> None:
        """While a slider is held, its last path stays until the next is found."""
        entries, waiting = self.paths.entries, self.plot.paths if self.paths.sliders.held else {}
        known = self._explorer.found
        found = {key: known[request] for key, request, _ in entries if request in known}
        colours = {key: colour for key, _, colour in entries}
        shown = {key: path for key, path in (waiting | found).items() if key in colours}
        self.plot.set_paths(shown, colours, replay)
        self.plot.legend_entries = [*self.paths.legend]
        self.paths.set_outcomes(found)
        self._probe_selected()

    def _probe_selected(self) -> None:
        self.probe.follow(self.plot.paths.get(self.paths.selected.key))

    def _step_ends(self) -> Floats:
        assert self.scene and self.mu.fan
        return self.scene.plane.place_of(self.start + self.mu.fan.steps)

    def _draw_steps(self) -> None:
        if scene := self.scene:
            start, chosen = scene.plane.place_of(self.start), self.mu.chosen
            moves = None if chosen is None else self._step_ends() - start
            self.plot.set_steps(start, moves, chosen or 0, self.mu.accepted)

    def _draw_curvature(self) -> None:
        shown = self.curved.isChecked()
        self.probe.setVisible(shown)
        self.plot.set_curvature(self.probe.curvature if shown else None)
