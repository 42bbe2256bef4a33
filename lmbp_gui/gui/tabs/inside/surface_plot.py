"""The contours, with the start, the paths and the LM steps drawn over them."""

from collections.abc import Hashable, Mapping
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lmbp_gui.core.arrays import Floats
from lmbp_gui.core.text import tr
from lmbp_gui.gui.plots import Plot
from lmbp_gui.gui.tabs.inside.relief import BANDS, SurfaceImage, band_colours
from lmbp_gui.gui.theme import theme
from lmbp_gui.training.teaching.landmarks import Curvature, Minimum
from lmbp_gui.training.teaching.notation import number
from lmbp_gui.training.teaching.paths import Path
from lmbp_gui.training.teaching.surface import Box

_REPLAY_MS, _MOST_DOTS, _MOST_CORNERS = 2200, 60, 400
_FAR = 1e3  # sizes of the view; a path that diverges is drawn no further out
_STEP_KEYS = ("fan", "downhill", "step", "tip", "newton", "newton name", "downhill name")
# The first has the first choice of a place.
_NAMES = ("minimum name", "newton name", "λ₁ name", "λ₂ name", "run end", "downhill name")
_CURVATURE_KEYS = ("bowl", "λ₁", "λ₂", "λ₁ name", "λ₂ name")


class SurfacePlot(Plot):
    """Both axes have one scale, so steepest descent crosses the contours at right angles."""

    clicked = Signal(float, float)
    moved = Signal()
    relief: SurfaceImage | None = None

    def __init__(self) -> None:
        super().__init__(name="error-surface")
        self.paths: dict[str, Path] = {}
        self._colours: Mapping[str, str | int] = {}
        self._names: dict[str, tuple[Floats, bool]] = {}  # their places, and whether above them
        self.epochs = 1  # that a replay covers
        self._home = Box(0, 1, 0, 1)
        self.box.setAspectLocked(True)
        self.box.setMouseEnabled(True, True)
        self.box.sigRangeChanged.connect(self.moved)
        self.box.sigResized.connect(self.moved)
        self.moved.connect(self._keep_names_in_sight)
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
            self.x_axis.setHeight(
                sum(QFontMetrics(theme.font(s)).height() for s in (0.85, 1.4)) + 6
            )
            self.centre_labels()

    def look_at(self, box: Box) -> None:
        self._home = box
        self.box.setRange(xRange=box[:2], yRange=box[2:], padding=0)

    def set_relief(self, relief: SurfaceImage | None) -> None:
        self.relief = relief
        if relief:
            self.image("relief", relief.pixels(theme.dark), relief.box[:2], relief.box[2:])
        else:
            self.drop("relief")

    def restyle(self) -> None:
        super().restyle()
        self.set_relief(self.relief)
        for key in self._names.keys() & self.drawn.keys():
            self.drawn[key].fill = QBrush(theme.colour("card", 0.6))

    def set_minimum(self, minimum: Minimum | None) -> None:
        if minimum is None:
            self.drop("minimum", "minimum name")
        else:
            spot = self.dots("minimum", *_xy(minimum.place[None]), "text", 13, shape="cross")
            spot.setZValue(25)
            self._name("minimum name", minimum.place, tr("minimum"), above=True)

    def set_curvature(self, curvature: Curvature | None) -> None:
        """The axes of the ellipse on which the error's quadratic term is the same."""
        self.drop(*_CURVATURE_KEYS)
        if curvature is None or not curvature.sizes.any():
            return
        place, sizes, axes = curvature
        bends = np.maximum(np.abs(sizes), np.abs(sizes).max() / 400)
        arms = axes * (0.28 * min(self.in_sight.size) * np.sqrt(bends.min() / bends))[:, None]
        if (sizes > 0).all():
            turn = np.linspace(0, 2 * np.pi, 121)
            rim = place + np.column_stack([np.cos(turn), np.sin(turn)]) @ arms
            self.line("bowl", *_xy(rim), "warning", 1.2, thin=False).setZValue(18)
        for key, size, arm in zip(("λ₁", "λ₂"), sizes, arms, strict=True):
            arm = arm if (arm[1] >= 0) == (key == "λ₂") else -arm  # the names go opposite ways
            ends = _xy(np.array([place - arm, place + arm]))
            self.line(key, *ends, "warning", 2.2, dashed=size <= 0, thin=False).setZValue(18)
            self._name(f"{key} name", place + arm, key, above=key == "λ₂", colour="warning")

    def set_start(self, place: Floats) -> None:
        self.dots("start", place[:1], place[1:], "text", 12, outlined=True).setZValue(30)

    def set_run(self, places: Floats | None) -> None:
        if places is None:
            self.drop("run", "run end")
        else:
            self.line("run", *_xy(places), "text", 1.2, dashed=True, thin=False).setZValue(8)
            self._name("run end", places[-1], tr("this run"), above=False)

    def set_paths(
        self, paths: dict[str, Path], colours: Mapping[str, str | int], replay: bool = False
    ) -> None:
        self.drop(*(key for key in list(self.drawn) if _path_name(key) not in (None, *paths)))
        self.paths, self._colours = paths, colours
        if replay:
            self.replay.stop()
            self.replay.start()
        self._draw_paths()

    def set_steps(self, start: Floats, steps: Floats | None, chosen: int, accepted: bool) -> None:
        """`steps` are in the plane, from the least μ to the greatest."""
        if steps is None:
            self.drop(*_STEP_KEYS)
            return
        ends = self._bounded(start + steps)
        tip, reach = ends[chosen], 0.4 * min(self.in_sight.size)
        downhill = start + steps[-1] * reach / max(float(np.hypot(*steps[-1])), 1e-300)
        between = np.linspace(start, downhill, 2)
        self.line("downhill", *_xy(between), "muted", 1.2, dashed=True, thin=False)
        self.line("fan", *_xy(np.vstack([ends, start])), "text", 1.3, thin=False).setZValue(20)
        self.dots("newton", *_xy(ends[:1]), "text", 6).setZValue(20)
        self.line("step", *_xy(np.array([start, tip])), "text", 3, thin=False).setZValue(21)
        verdict = "good" if accepted else "error"
        self.dots("tip", *_xy(tip[None]), verdict, 13, outlined=True).setZValue(31)
        self._name("newton name", ends[0], tr("Gauss-Newton"), above=ends[0, 1] >= downhill[1])
        self._name("downhill name", downhill, tr("steepest descent"), ends[0, 1] < downhill[1])

    def _name(self, key: str, place: Floats, text: str, above: bool, colour: str = "text") -> None:
        label = self.text(key, place[0], place[1], text, colour)
        label.fill = QBrush(theme.colour("card", 0.6))
        label.setZValue(22)
        self._names[key] = place, above
        self._keep_names_in_sight()

    def _keep_names_in_sight(self) -> None:
        """A name moves in from an edge and aside from other names, or else it is hidden."""
        box, room = self.in_sight, QRectF(QPointF(), self.box.size())
        taken: list[QRectF] = []
        for key in (key for key in _NAMES if key in self.drawn):
            label, (place, above) = self.drawn[key], self._names[key]
            width, height = label.boundingRect().size().toTuple()
            x, y = (place - (box.left, box.top)) / box.size * (room.width(), -room.height())
            left = min(max(x - width / 2, 0), room.width() - width)
            tops = (y - 1.25 * height, y + 0.25 * height)[:: 1 if above else -1]
            areas = [QRectF(left, top, width, height) for top in tops if box.holds(place)]
            free = [
                one for one in areas if room.contains(one) and not any(map(one.intersects, taken))
            ]
            label.setVisible(bool(free))
            if free:
                label.setAnchor(((x - left) / width, (y - free[0].top()) / height))
                taken.append(free[0])

    def _draw_paths(self) -> None:
        """Epochs pass ever faster in a replay, so that a path of ten and one of 300 both show."""
        playing = self.replay.state() == QVariantAnimation.State.Running
        share = self.replay.currentValue() if playing else 1.0
        epoch = (self.epochs + 1) ** share - 1
        for layer, (name, path) in enumerate(self.paths.items()):
            places, colour, whole = (
                self._bounded(path.places),
                self._colours[name],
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
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_levels(self, levels: Floats) -> None:
        self._ends = tr("error {value}", value=number(levels[0], 2)), number(levels[-1], 2)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(BANDS, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(theme.font(0.9))
            painter.setPen(theme.colour("muted"))
            left, right = (painter.fontMetrics().horizontalAdvance(end) + 6 for end in self._ends)
            sides = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
            for end, side in zip(self._ends, sides, strict=True):
                painter.drawText(self.rect(), side | Qt.AlignmentFlag.AlignVCenter, end)
            each, top = max(self.width() - left - right, 0) / BANDS, self.height() / 2 - 5
            for band, colour in enumerate(band_colours(theme.dark).astype(int).tolist()):
                painter.fillRect(QRectF(left + each * band, top, each + 0.5, 10), QColor(*colour))
