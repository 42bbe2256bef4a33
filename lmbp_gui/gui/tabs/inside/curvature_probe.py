"""How the error surface curves at a point that slides along a path."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSlider, QWidget

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.blas import one_blas_thread
from lmbp_gui.core.executor import Executor
from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.widgets import Label, column, row, tip
from lmbp_gui.training.teaching.landmarks import Curvature, curvature_at
from lmbp_gui.training.teaching.notation import number
from lmbp_gui.training.teaching.paths import Path
from lmbp_gui.training.teaching.scenes import Scene


class CurvatureProbe(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.curvature: Curvature | None = None
        self._scene: Scene | None = None
        self._path: Path | None = None
        self.slider, self.epoch = QSlider(Qt.Orientation.Horizontal), Label("", "muted")
        self.reading, self.task = Label("", "warning", True), Task(self)
        self.slider.setAccessibleName(tr("Epoch"))
        self.slider.setToolTip(tip(tr("Move the curvature's axes along the selected path.")))
        self.slider.valueChanged.connect(self._measure)
        self.task.done.connect(self._take)
        self.setLayout(column(row((self.slider, 1), self.epoch), self.reading, spacing=2))

    def set_out(self, scene: Scene, start: Floats) -> None:
        self._scene, self._start, self._path = scene, scene.plane.place_of(start), None
        self.slider.setMaximum(0)
        self._take(None)
        self._measure()

    def follow(self, path: Path | None) -> None:
        if path is not None and path is not self._path:
            self._path = path
            self.slider.setMaximum(len(path.places) - 1)
            if self.slider.value():
                self._measure()

    def _measure(self) -> None:
        if (scene := self._scene) is None:
            return
        epoch = self.slider.value()
        place = self._path.places[epoch] if self._path else self._start
        self.epoch.setText(tr("Epoch {epoch:,}", epoch=epoch))

        def measure(job: Job) -> Curvature | None:
            with one_blas_thread():
                return curvature_at(scene.plane_for(Executor(progress=job.progress)), place)

        self.task.start(measure)

    def _take(self, curvature: Curvature | None) -> None:
        self.curvature, text = curvature, ""
        if curvature:
            text = "λ₁ = {}, λ₂ = {}.".format(*(number(size, 3) for size in curvature.sizes))
            if rate := curvature.safe_rate:
                limit = tr(
                    "Plain descent needs a rate below 2/λ₁ = {rate} here.", rate=number(rate, 3)
                )
                text = f"{text} {limit}"
        self.reading.setText(text)
        self.changed.emit()
