"""A widget's changing picture as an animated GIF."""

import io
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QProgressBar, QProgressDialog, QWidget

from lmbp_gui.core.progress import Progress, no_progress
from lmbp_gui.core.text import tr
from lmbp_gui.files.atomic import replacing
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.widgets.dialogs import ask_where_to_save, tell

MOST_FRAMES = 60
_WIDEST = 1280
_WHOLE_MS, _SLOWEST_MS, _LAST_MS = 6000, 400, 2000


def write_gif(frames: Sequence[QImage], path: Path, progress: Progress = no_progress) -> None:
    """It loops, and rests on the last frame."""
    from PIL import Image

    pictures = []
    for at, frame in enumerate(frames):
        progress(at / len(frames))
        rgb = frame.scaled(frames[0].size()).convertToFormat(QImage.Format.Format_RGB888)
        size, pixels = (rgb.width(), rgb.height()), bytes(rgb.constBits())
        picture = Image.frombytes("RGB", size, pixels, "raw", "RGB", rgb.bytesPerLine())
        # This method keeps the colours of thin lines, and the means keep the background's true.
        pictures.append(few := picture.quantize(method=Image.Quantize.MAXCOVERAGE))
        places, channels = np.array(few).ravel(), np.array(picture).reshape(-1, 3).T
        sums = np.column_stack([np.bincount(places, channel) for channel in channels])
        few.putpalette(
            (sums / np.bincount(places).clip(1)[:, None]).round().astype(np.uint8).tobytes()
        )
    lasting = [min(_WHOLE_MS // len(frames), _SLOWEST_MS)] * (len(frames) - 1) + [_LAST_MS]
    pictures[0].save(
        gif := io.BytesIO(),
        "GIF",
        save_all=True,
        append_images=pictures[1:],
        duration=lasting,
        loop=0,
    )
    progress(1.0)
    with replacing(path, overwrite=True) as file:
        file.write(gif.getvalue())


class FilmDialog(QProgressDialog):
    """Calls `show` with each frame's number, takes the widget's picture, and writes the file."""

    def __init__(
        self,
        widget: QWidget,
        path: Path,
        count: int,
        show: Callable[[int], object],
        done: Callable[[], object] | None = None,
        ready: Callable[[], bool] = lambda: True,
    ) -> None:
        """`ready` says whether the widget has caught up with `show`."""
        super().__init__(tr("Making the animation…"), tr("Cancel"), 0, count + 1, widget.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Save as GIF"))
        self._widget, self._path, self._count = widget, path, count
        self._show, self._done, self._ready = show, done, ready
        self._frames: list[QImage] = []
        self._timer, self.task = QTimer(self, interval=5), Task(self)
        self._timer.timeout.connect(self._take)
        self.task.failed.connect(lambda error: tell(widget.window(), tr("Save as GIF"), str(error)))
        self.task.ended.connect(self.close)
        self.canceled.connect(self._end)
        self.open()
        show(0)
        self._timer.start()

    def _take(self) -> None:
        if not self._ready():
            return
        frame, frames, path = self._widget.grab().toImage(), self._frames, self._path
        if frame.width() > _WIDEST:
            frame = frame.scaledToWidth(_WIDEST, Qt.TransformationMode.SmoothTransformation)
        frames.append(frame)
        if len(frames) < self._count:
            self._show(len(frames))
        else:
            self._timer.stop()
            self.task.start(lambda job: write_gif(frames, path, job.progress))
        # A modal dialog's own setValue would run the event loop, and so this method within itself.
        self.findChildren(QProgressBar)[0].setValue(len(frames))

    def _end(self) -> None:
        """Closing the dialog cancels it, so every way out leads here."""
        done, self._done = self._done, None
        self._timer.stop()
        self.task.cancel()
        self.deleteLater()
        if done:
            done()


def ask_and_record(
    widget: QWidget,
    name: str,
    count: int,
    show: Callable[[int], object],
    done: Callable[[], object] | None = None,
    ready: Callable[[], bool] = lambda: True,
) -> None:
    def record(path: Path) -> None:
        FilmDialog(widget, path, count, show, done, ready)

    ask_where_to_save(widget.window(), tr("Save as GIF"), Path(f"{name}.gif"), "*.gif", record)
