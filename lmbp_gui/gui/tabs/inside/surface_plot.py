"""The contours, with the start, the paths and the LM steps drawn over them."""

from collections.abc import Hashable
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import tr
from lmbp_gui.gui.plots import Plot
from lmbp_gui.gui.tabs.inside.relief import BANDS, SurfaceImage, band_colours
from lmbp_gui.gui.theme import theme
from lmbp_gui.training.teaching.notation import number
from lmbp_gui.training.teaching.paths import Path
from lmbp_gui.training.teaching.surface import Box

_REPLAY_MS, _MOST_DOTS, _MOST_CORNERS = 2200, 60, 400
_FAR = 1e3  # sizes of the view; a path that diverges is drawn no further out
_STEP_KEYS = ("fan", "downhill", "step", "tip", "newton", "newton name", "downhill name")


class SurfacePlot(Plot):
    """Both axes have one scale, so steepest descent crosses the contours at right angles."""

    clicked = Signal(float, float)
    moved = Signal()

    def __init__(self) -> None:
        super().__init__(name="error-surface")
        self.paths: dict[str, Path] = {}
        self.epochs = 1  # that a replay covers
        self._home = Box(0, 1, 0, 1)
        self.box.setAspectLocked(True)
        self.box.setMouseEnabled(True, True)
        self.box.sigRangeChanged.connect(self.moved)
        self.box.sigResized.connect(self.moved)
        self.scene().sigMouseClicked.connect(self._click)
        self.setCursor(Qt.CursorShape.CrossCursor)
        for axis in self.x_axis, self.y_axis:
            axis.setGrid(False)
        self.replay = QVariantAnimation(self, duration=_REPLAY_MS, startValue=0.0, endValue=1.0)
        self.replay.valueChanged.connect(self._draw_paths)

    @property
    def in_sight(self) -> Box:
        across, up = self.box.viewRange()
        return Box(*across, *up)

    def set_labels(self, x: str = "", y: str = "") -> None:
        """A weight's name is mostly small figures, so it needs larger type."""
        super().set_labels(x, y)
        if " " not in x:
            size = f"{theme.font(1.4).pointSizeF():.1f}pt"
            for axis, name in (self.x_axis, x), (self.y_axis, y):
                axis.setLabel(name, **{"color": theme.colours.text, "font-size": size})

    def look_at(self, box: Box) -> None:
        self._home = box
        self.box.setRange(xRange=box[:2], yRange=box[2:], padding=0)

    def set_relief(self, relief: SurfaceImage) -> None:
        self.image("relief", relief.pixels, relief.box[:2], relief.box[2:])

    def set_start(self, place: Floats) -> None:
        self.dots("start", place[:1], place[1:], "text", 12, outlined=True).setZValue(30)

    def set_run(self, places: Floats | None) -> None:
        if places is None:
            self.drop("run", "run end")
        else:
            self.line("run", *_xy(places), "text", 1.2, dashed=True, thin=False).setZValue(8)
            self.text(
                "run end", places[-1, 0], places[-1, 1], tr("this run"), "text", (-0.1, 1)
            ).setZValue(30)

    def set_paths(self, paths: dict[str, Path], replay: bool = False) -> None:
        self.drop(*(key for key in list(self.drawn) if _path_name(key) not in (None, *paths)))
        self.paths = paths
        if replay:
            self.replay.stop()
            self.replay.start()
        self._draw_paths()

    def set_steps(self, start: Floats, steps: Floats | None, chosen: int, accepted: bool) -> None:
        """`steps` are in the plane, from the least μ to the greatest."""
        if steps is None:
            self.drop(*_STEP_KEYS)
            return
        ends, home = self._bounded(start + steps), self._home
        tip, reach = ends[chosen], 0.3 * max(home.right - home.left, home.top - home.bottom)
        downhill = start + steps[-1] * reach / max(float(np.hypot(*steps[-1])), 1e-300)
        between = np.linspace(start, downhill, 2)
        self.line("downhill", *_xy(between), "muted", 1.2, dashed=True, thin=False)
        self.line("fan", *_xy(np.vstack([ends, start])), "text", 1.3, thin=False).setZValue(20)
        self.dots("newton", *_xy(ends[:1]), "text", 6).setZValue(20)
        self.line("step", *_xy(np.array([start, tip])), "text", 3, thin=False).setZValue(21)
        verdict = "good" if accepted else "error"
        self.dots("tip", *_xy(tip[None]), verdict, 13, outlined=True).setZValue(31)
        for key, place, text in (
            ("newton name", ends[0], tr("Gauss-Newton")),
            ("downhill name", downhill, tr("steepest descent")),
        ):
            label = self.text(key, place[0], place[1], text, "text")
            label.setAnchor((0.5, 1.05 if place[1] >= start[1] else -0.05))
            label.fill = QBrush(theme.colour("card", 0.6))
            label.setZValue(22)

    def _draw_paths(self) -> None:
        """Epochs pass ever faster in a replay, so that a path of ten and one of 300 both show."""
        playing = self.replay.state() == QVariantAnimation.State.Running
        share = self.replay.currentValue() if playing else 1.0
        epoch = (self.epochs + 1) ** share - 1
        for layer, (name, path) in enumerate(self.paths.items()):
            places, colour, whole = (
                self._bounded(path.places),
                path.algorithm.colour,
                int(epoch + 1e-9),
            )
            shown = places[: whole + 1]
            if whole + 1 < len(places):
                shown = np.vstack(
                    [shown, shown[-1] + (epoch - whole) * (places[whole + 1] - shown[-1])]
                )
            if len(shown) > _MOST_CORNERS:
                rest = shown[_MOST_CORNERS // 2 : -1 : len(shown) // (_MOST_CORNERS // 2)]
                shown = np.vstack([shown[: _MOST_CORNERS // 2], rest, shown[-1]])
            depth = 10 - layer / 10
            self.line(("path", name), *_xy(shown), colour, 2.2, thin=False).setZValue(depth)
            marks = places[1 : min(whole + 1, _MOST_DOTS)]
            self.dots(("marks", name), *_xy(marks), colour, 6).setZValue(depth)
            self.dots(("end", name), *_xy(shown[-1:]), colour, 11, outlined=True).setZValue(
                depth + 1
            )

    def _bounded(self, places: Floats) -> Floats:
        home = self._home
        middle = np.array([home.left + home.right, home.bottom + home.top]) / 2
        far = np.abs(places - middle).max(axis=1, keepdims=True) / (_FAR * (home.right - home.left))
        return middle + (places - middle) / np.maximum(far, 1)

    def _click(self, event: Any) -> None:
        inside = self.box.sceneBoundingRect().contains(event.scenePos())
        if event.button() == Qt.MouseButton.LeftButton and inside:
            place = self.box.mapSceneToView(event.scenePos())
            self.clicked.emit(place.x(), place.y())


def _xy(places: Floats) -> tuple[Floats, Floats]:
    return places[:, 0], places[:, 1]


def _path_name(key: Hashable) -> str | None:
    return key[1] if isinstance(key, tuple) else None


class SurfaceKey(QWidget):
    """The bands' colours, between the lowest and the highest error in sight."""

    def __init__(self) -> None:
        super().__init__()
        self._ends = ("", "")

    def set_levels(self, levels: Floats) -> None:
        self._ends = tr("error {value}", value=number(levels[0], 2)), number(levels[-1], 2)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(sum(map(metrics.horizontalAdvance, self._ends)) + 6 * BANDS, metrics.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(theme.font(0.9))
            painter.setPen(theme.colour("muted"))
            left = painter.fontMetrics().horizontalAdvance(self._ends[0]) + 6
            top, baseline = (
                self.height() / 2 - 5,
                self.height() / 2 + painter.fontMetrics().xHeight() * 0.65,
            )
            painter.drawText(QPointF(0, baseline), self._ends[0])
            painter.drawText(QPointF(left + 5 * BANDS + 6, baseline), self._ends[1])
            for band, colour in enumerate(band_colours(theme.dark).astype(int).tolist()):
                painter.fillRect(QRectF(left + 5 * band, top, 5, 10), QColor(*colour))
