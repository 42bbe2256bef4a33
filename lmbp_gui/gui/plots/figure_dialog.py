"""Choosing a figure's size and titles beside a preview, then saving or copying it."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPixmap
from PySide6.QtWidgets import QDialog, QFormLayout, QLabel, QLineEdit, QSpinBox, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.plots.figure import FORMATS, Figure, titles_of
from lmbp_gui.gui.preferences import preferences
from lmbp_gui.gui.widgets import Dropdown, ElidedLabel, button, column, row
from lmbp_gui.gui.widgets.dialogs import ask_where_to_save, tell

# Width and height in millimetres, the type in points, and dots to the inch.
_SIZES = {
    (90, 75, 8, 600): phrase("One column"),
    (140, 100, 9, 600): phrase("A column and a half"),
    (190, 120, 9, 600): phrase("Two columns"),
    (254, 143, 16, 200): phrase("A slide"),
}
_LIMITS = ((50, 500), (40, 500), (5, 24), (72, 1200))
_PREVIEW = QSize(520, 400)
_KEPT = "figure/size"


def usual_figure(chart: QWidget) -> Figure:
    """At the size last chosen, so that the figures of one paper match."""
    kept = str(preferences().value(_KEPT, "")).split()
    if len(kept) != len(_LIMITS) or not all(map(str.isdecimal, kept)):
        return Figure(chart)
    width, height, points, dpi = (
        min(max(int(each), low), high) for each, (low, high) in zip(kept, _LIMITS, strict=True)
    )
    return Figure(chart, width, height, points, dpi)


def copy_figure(figure: Figure) -> None:
    try:
        QGuiApplication.clipboard().setImage(replace(figure, dpi=min(figure.dpi, 300)).image())
    except UserError as error:
        tell(figure.chart.window(), tr("Copy"), str(error))


class FigureDialog(QDialog):
    def __init__(self, chart: QWidget) -> None:
        super().__init__(chart.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Save as a figure"))
        self._chart, usual = chart, usual_figure(chart)
        self.preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.preview.setFixedSize(_PREVIEW)
        self.preview.setAccessibleName(tr("Preview"))
        self.sizes = Dropdown((size, tr(title)) for size, title in _SIZES.items())
        self.sizes.setPlaceholderText(tr("Another size"))
        self.saved, self._folder = ElidedLabel("", "good"), Path()
        self._redraw = QTimer(self, singleShot=True, interval=60)
        form = QFormLayout()
        form.addRow(tr("Picture size"), self.sizes)
        self.numbers: list[QSpinBox] = []
        names = tr("Width"), tr("Height"), tr("Size of type"), tr("PNG resolution")
        values = usual.width, usual.height, usual.points, usual.dpi
        units = "mm", "mm", "pt", "dpi"
        for name, value, unit, (low, high) in zip(names, values, units, _LIMITS, strict=True):
            box = QSpinBox(minimum=low, maximum=high, value=round(value), suffix=f" {unit}")
            box.valueChanged.connect(lambda: self._redraw.start())
            form.addRow(name, box)
            self.numbers.append(box)
        self.titles = [QLineEdit(title) for title in titles_of(chart)]
        if hasattr(chart, "titles"):
            for name, edit in zip((tr("Axis across"), tr("Axis up")), self.titles, strict=True):
                edit.textChanged.connect(lambda: self._redraw.start())
                edit.setMinimumWidth(250)
                form.addRow(name, edit)
        self.savers = {
            kind: button(tr("Save {kind}…", kind=kind.upper()), partial(self._ask, kind))
            for kind in FORMATS
        }
        copy = button(tr("Copy"), lambda: copy_figure(self._chosen()), "content-copy")
        actions = [copy, *self.savers.values(), button(tr("Close"), self.reject)]
        for action in actions:
            action.setAutoDefault(False)
        top = row(self.preview, column(form, None), spacing=16)
        self.setLayout(
            column(top, row(actions[0], (self.saved, 1), *actions[1:]), spacing=14, margin=14)
        )
        self.sizes.chosen.connect(self._take_size)
        self._redraw.timeout.connect(self._show)
        chart.destroyed.connect(self.reject)
        self._show()

    @property
    def figure(self) -> Figure:
        width, height, points, dpi = self._size
        across, up = (edit.text() for edit in self.titles)
        return Figure(self._chart, width, height, points, dpi, (across, up))

    @property
    def _size(self) -> tuple[int, ...]:
        return tuple(box.value() for box in self.numbers)

    def _chosen(self) -> Figure:
        preferences().setValue(_KEPT, " ".join(map(str, self._size)))
        return self.figure

    def _take_size(self, size: tuple[int, ...]) -> None:
        for box, value in zip(self.numbers, size, strict=True):
            box.setValue(value)

    def _show(self) -> None:
        figure, ratio = self.figure, self.devicePixelRatioF()
        self.sizes.set_value(self._size)
        per_mm = min(_PREVIEW.width() / figure.width, _PREVIEW.height() / figure.height)
        picture = QPixmap.fromImage(replace(figure, dpi=int(25.4 * per_mm * ratio)).image())
        picture.setDevicePixelRatio(ratio)
        self.preview.setPixmap(picture)

    def _ask(self, kind: str) -> None:
        offered = self._folder / f"{self._chart.objectName()}.{kind}"
        ask_where_to_save(self, self.windowTitle(), offered, f"*.{kind}", self.save)

    def save(self, path: Path) -> None:
        window, title = self._chart.window(), self.windowTitle()
        try:
            write = self._chosen().saver(path)
        except UserError as error:
            tell(self, title, str(error))
            return

        def work(job: Job) -> str:
            write()
            return tr("Saved {name}.", name=path.name)

        # The window's own, so that a failure is told even once this dialog has closed.
        task, self._folder = Task(window), path.parent
        task.done.connect(self.saved.setText)
        task.failed.connect(lambda error: tell(window, title, str(error)))
        task.ended.connect(task.deleteLater)
        task.start(work)


def ask_for_figure(chart: QWidget) -> FigureDialog:
    dialog = FigureDialog(chart)
    dialog.open()
    return dialog
