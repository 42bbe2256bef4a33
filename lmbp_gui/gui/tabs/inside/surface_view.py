"""The error surface: choose a plane, click a start, and compare where algorithms go from it."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from lmbp_gui.algorithms import Algorithm, algorithm
from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.inside.following import Follower
from lmbp_gui.gui.tabs.inside.mu_slider import MuSlider
from lmbp_gui.gui.tabs.inside.relief import SurfaceImage, relief
from lmbp_gui.gui.tabs.inside.starting import start_run_from, textbook_button
from lmbp_gui.gui.tabs.inside.surface_controls import AlgorithmList, PathSettings, WeightChoice
from lmbp_gui.gui.tabs.inside.surface_plot import SurfaceKey, SurfacePlot
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import (
    Card,
    Dropdown,
    Label,
    SettingsForm,
    button,
    column,
    row,
    tool_button,
)
from lmbp_gui.training.teaching import scenes, steps
from lmbp_gui.training.teaching.paths import Path, follow, has_rate, with_best_rate
from lmbp_gui.training.teaching.scenes import Scene
from lmbp_gui.training.teaching.surface import Box, Plane, survey, telling_pair
from lmbp_gui.training.trainer import Trainer

_FIRST_ALGORITHMS = ["lm", "cg", "gd"]
_MOST_WEIGHTS_TO_PAIR, _STEPS, _REST_MS, _MOST_PIXELS = 40, 161, 150, 1600
PATH = "path"


class SurfaceView(Follower):
    def __init__(self, studio: Studio) -> None:
        self._pair_again = button(tr("Use two weights"), lambda: self._choose_plane("pair"))
        super().__init__(studio, "image-filter-hdr", self._pair_again)
        self.scene: Scene | None = None
        self.start: Floats = np.empty(0)
        self.relief: SurfaceImage | None = None
        self._plane: tuple[int, int] | str | None = None  # None until the user or a lesson chooses
        self._clicked: tuple[float, float] | None = None
        self._given: dict[str, Algorithm] = {}
        self._shape: object = None
        self._surveying, self._following = Task(self), Task(self)
        self._surveying.published.connect(self._take_relief)
        self._following.published.connect(self._take_part)
        self._following.failed.connect(studio.notices.report)
        self._rest = QTimer(self, interval=_REST_MS, singleShot=True)
        self._rest.timeout.connect(self._survey)
        self._build()
        theme.changed.connect(self._rest.start)
        studio.document.table_changed.connect(self._begin_anew)

    @property
    def drawn(self) -> bool:
        """Whether the surface and every path are there."""
        busy = self._surveying.running or self._following.running or self._rest.isActive()
        return self.settled and self.relief is not None and not busy

    @property
    def chosen(self) -> dict[str, Any]:
        """As `choose` takes it, each algorithm with the settings that it was drawn with."""
        paths, scene = self.plot.paths, self.scene
        return {
            "weights": scene and (scene.plane.pair or PATH),
            "algorithms": [paths[n].algorithm if n in paths else n for n in self.algorithms.names],
            "start": self._clicked,
            "epochs": self.form.settings.epochs,
        }

    def choose(
        self,
        weights: tuple[int, int] | str | None = None,
        algorithms: Sequence[str | Algorithm] | None = None,
        start: tuple[float, float] | None = None,
        epochs: int | None = None,
    ) -> None:
        made = [algorithm(one) if isinstance(one, str) else one for one in algorithms or ()]

        def take_effect() -> None:
            if algorithms is not None:
                self._given = {one.name: one for one in algorithms if isinstance(one, Algorithm)}
                self.algorithms.set_names([one.name for one in made])
                self.form.set_settings(PathSettings())  # a typed rate would replace theirs
            if epochs:
                self.form.set_settings(self.form.settings.changed(epochs=epochs))
            self._shape = self.studio.setup and self.studio.setup.network.sizes
            self._plane, self._clicked, self.scene = weights or self._plane, start, None
            self.refresh()

        self.studio.when_ready(take_effect)

    def study(self) -> Callable[[Trainer, Job], Scene]:
        assert self.studio.setup
        if (shape := self.studio.setup.network.sizes) != self._shape:
            self._forget_choices()
            self._shape = shape
        plane, epochs = self._plane, self.form.settings.epochs

        def make_scene(twin: Trainer, job: Job) -> Scene:
            if plane == PATH or (plane is None and twin.problem.free_count > _MOST_WEIGHTS_TO_PAIR):
                return scenes.along_path(twin, epochs)
            pair = telling_pair(twin.problem) if plane is None or isinstance(plane, str) else plane
            return scenes.over_weights(twin, *pair)

        return make_scene

    def present(self, scene: Scene) -> None:
        self._surveying.cancel()
        self._following.cancel()
        before, self.scene, plane = self.scene, scene, scene.plane
        self.planes.set_value("pair" if plane.pair else PATH)
        self._pair_row.setVisible(plane.pair is not None)
        for choice, place in zip(self.choices, plane.pair or (), strict=False):
            choice.set_place(plane.problem.network, place)
        self.plot.set_labels(*plane.titles)
        self.plot.set_run(scene.run)
        self._describe(plane)
        same = before is not None and all(
            np.array_equal(*pair)
            for pair in ((before.plane.origin, plane.origin), (before.plane.axes, plane.axes))
        )
        if not same:
            self.plot.drop("relief")
            self.relief, self._clicked = None, self._clicked if plane.pair or not before else None
            self._go_home()
        self._rest.start()
        self._set_out()

    def place_start(self, x: float, y: float) -> None:
        if self.scene:
            self._clicked = x, y
            self._set_out()

    def _build(self) -> None:
        self.plot, self.key, self.mu = SurfacePlot(), SurfaceKey(), MuSlider()
        self.plot.clicked.connect(self.place_start)
        self.plot.moved.connect(self._rest.start)
        self.mu.changed.connect(self._draw_steps)
        self.note = Label("", "small", True)
        self.card = Card(tr("Click to place the start"), (self.plot, 1), self.mu)
        self.card.header.addWidget(self.key)
        self.card.header.addWidget(
            tool_button("fit-to-screen-outline", tr("Undo zooming and dragging"), self._go_home)
        )
        self.planes = Dropdown(
            [("pair", tr("Two weights")), (PATH, tr("The path's main directions"))]
        )
        self.planes.setAccessibleName(tr("Plane"))
        self.planes.chosen.connect(self._choose_plane)
        self.choices = WeightChoice(tr("The weight across")), WeightChoice(tr("The weight upwards"))
        for choice in self.choices:
            choice.activated.connect(self._choose_pair)
        self._pair_row = QWidget()
        self._pair_row.setLayout(
            row(Label("→"), (self.choices[0], 1), Label("↑"), (self.choices[1], 1), spacing=4)
        )
        self.algorithms = AlgorithmList()
        self.algorithms.set_names(_FIRST_ALGORITHMS)
        self.algorithms.ticked.connect(self._follow_ticks)
        self.form = SettingsForm(PathSettings(), labels={None: tr("best")})
        self.form.edited.connect(self._set_out)
        side = column(
            Card(tr("Plane"), self.planes, self._pair_row, self.note),
            (Card(tr("Paths"), (self.algorithms, 1), self.form), 1),
        )
        self.page.setLayout(row((self.card, 73), (side, 27)))
        self.tools.setLayout(
            row(
                None,
                textbook_button(self.studio, "textbook-surface", tr("Textbook surface")),
                button(tr("Replay"), lambda: self.plot.set_paths(self.plot.paths, True), "replay"),
                button(
                    tr("Start the run here"),
                    lambda: start_run_from(self.studio, self.start),
                    "map-marker-outline",
                    help=tr("Make the marked start the run's own starting weights"),
                ),
            )
        )

    def _begin_anew(self) -> None:
        self._given = {}
        self._forget_choices()

    def _forget_choices(self) -> None:
        self._plane = self._clicked = self.scene = None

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
        if self.scene:
            home = self.scene.home
            corners = [(home.left, home.bottom), (home.right, home.top)]
            if self._clicked:
                home = Box.around(np.array([*corners, self._clicked]), 0.0, room=1.1)
            self.plot.look_at(home)

    def _survey(self) -> None:
        if (scene := self.scene) is None:
            return
        box, dark = self.plot.in_sight, theme.dark
        size = self.plot.box.size() * self.devicePixelRatioF()
        width, height = (int(np.clip(side, 16, _MOST_PIXELS)) for side in size.toTuple())

        passes = (False,) if self.relief else (True, False)

        def work(job: Job) -> None:
            plane = scene.plane_for(Executor(progress=job.progress))
            for rough in passes:
                job.publish(relief(survey(plane, box, rough), width, height, dark))

        self._surveying.start(work)

    def _take_relief(self, made: SurfaceImage) -> None:
        self.relief = made
        self.plot.set_relief(made)
        self.key.set_levels(made.levels)

    def _describe(self, plane: Plane) -> None:
        if plane.pair:
            about = tr("The other weights are frozen as they are now.")
        else:
            about = tr("Paths change every weight, so these are their shadows on the plane.")
        shown, setup = plane.problem.rows, self.studio.setup
        if setup and shown < (rows := len(setup.dataset.train.inputs)):
            sample = tr("Only {shown:,} of the {all:,} rows are used here.", shown=shown, all=rows)
            about = f"{about} {sample}"
        self.note.setText(about)

    def _set_out(self) -> None:
        """Draw everything that starts at the start."""
        if scene := self.scene:
            self._following.cancel()
            self.start = scene.plane.weights_at(*self._clicked) if self._clicked else scene.start
            self.plot.set_start(scene.plane.place_of(self.start))
            self.plot.epochs = self.form.settings.epochs
            self.plot.set_paths({})
            self.mu.set_fan(None)
            self._follow_ticks()

    def _follow_ticks(self) -> None:
        """Paths that are there already stay."""
        scene, start, settings, names = (
            self.scene,
            self.start,
            self.form.settings,
            self.algorithms.names,
        )
        if scene is None or self.studio.experiment is None:
            return
        self._show_paths({name: path for name, path in self.plot.paths.items() if name in names})
        own, given, needs_fan = (
            self.studio.experiment.algorithm,
            {**self._given},
            self.mu.fan is None,
        )
        wanted = [
            given.get(name) or (own if own.name == name else algorithm(name))
            for name in names
            if name not in self.plot.paths
        ]

        def work(job: Job) -> None:
            plane = scene.plane_for(Executor(progress=job.progress))
            if needs_fan:
                with one_blas_thread():
                    job.publish(steps.fan_at(plane.problem.at(start), _STEPS))
            for one in wanted:
                if settings.rate and has_rate(one):
                    one = one.changed(rate=settings.rate)
                elif one.name not in given:
                    one = with_best_rate(plane.problem, one, start)
                job.publish(follow(plane, one, start, settings.epochs))

        self._following.start(work)

    def _take_part(self, part: Path | steps.DampedSteps | None) -> None:
        if isinstance(part, Path):
            self._show_paths({**self.plot.paths, part.algorithm.name: part})
        else:
            self.mu.set_fan(part)
            if part is None:
                self.mu.reading.setText(tr("This network is too large to try every μ."))

    def _show_paths(self, paths: dict[str, Path]) -> None:
        self.plot.set_paths(paths, replay=len(paths) == 1 and not self.plot.paths)
        self.algorithms.set_outcomes(paths)

    def _draw_steps(self) -> None:
        if scene := self.scene:
            fan, chosen = self.mu.fan, self.mu.chosen
            moves = fan.steps @ scene.plane.axes.T if fan and chosen is not None else None
            self.plot.set_steps(
                scene.plane.place_of(self.start), moves, chosen or 0, self.mu.accepted
            )
