"""Looking back over a run: replay it, scrub to an epoch, and branch from there."""

import time
from bisect import bisect_left

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Label, button, row, tip

_SECONDS_AN_EPOCH, _LONGEST_REPLAY = 0.25, 6.0


class EpochSlider(QWidget):
    """The slider has a place for each epoch whose weights were kept, and a last for the result."""

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self.epochs: list[int] = []
        self._replay_began: float | None = None
        help = tr("Watch the run again from its first epoch.")
        self.replay = button(tr("Replay"), self._toggle_replay, "replay", "link", help)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Timeline"))
        self.slider.setToolTip(tip(tr("Drag to see the network as it was at an earlier epoch.")))
        self.label = Label("", "muted")
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        help = tr(
            "Train on from this epoch. Change the algorithm or a setting first to compare: the old "
            "curve stays, drawn faintly."
        )
        self.branch = button(tr("Branch from here"), studio.train, "source-branch", "link", help)
        help = tr("Save the run as an animated GIF.")
        self.record = button(tr("GIF…"), self._end_replay, role="link", help=help)
        self.setLayout(row(self.replay, self.record, (self.slider, 1), self.label, self.branch))
        self.slider.valueChanged.connect(self._scrub)
        self.slider.actionTriggered.connect(self._end_replay)
        studio.runner.advanced.connect(self._show)
        studio.status_changed.connect(self._show)
        studio.document.run_changed.connect(self._end_replay)
        studio.runner.frame.connect(self._play)
        theme.keep_sized(self.label, lambda line: self.label.setFixedSize(11 * line, line))
        self._show()

    def _show(self) -> None:
        studio, snapshot, viewed = (
            self._studio,
            self._studio.runner.snapshot,
            self._studio.runner.viewed_epoch,
        )
        at_rest = studio.status in ("paused", "stopped")
        if snapshot and at_rest:
            self.epochs = [at for at in snapshot.history.kept_epochs() if at < snapshot.epoch]
        else:
            self.epochs = []
            self._end_replay()
        self.slider.blockSignals(True)
        self.slider.setMaximum(max(len(self.epochs), 1))
        begun = at_rest or studio.status == "running"
        at_end = self.slider.maximum() * begun
        self.slider.setValue(at_end if viewed is None else bisect_left(self.epochs, viewed))
        self.slider.blockSignals(False)
        for control in (self.slider, self.replay, self.record):
            control.setEnabled(bool(self.epochs))
        self.branch.setEnabled(viewed is not None)
        if snapshot and self.epochs:
            shown = snapshot.kept_epoch if viewed is None else viewed
            self.label.setText(tr("Showing epoch {epoch:,}", epoch=shown))
        else:
            self.label.setText("")

    def _scrub(self, place: int) -> None:
        self._studio.runner.view(self.epochs[place] if place < len(self.epochs) else None)

    def _toggle_replay(self) -> None:
        if self._replay_began is None:
            self._replay_began = time.monotonic()
            theme.give_icon(self.replay, "pause", "accent")
        else:
            self._end_replay()

    def _end_replay(self) -> None:
        if self._replay_began is not None:
            self._replay_began = None
            theme.give_icon(self.replay, "replay", "accent")

    def _play(self) -> None:
        if self._replay_began is not None:
            places = self.slider.maximum()
            lasting = min(places * _SECONDS_AN_EPOCH, _LONGEST_REPLAY)
            place = int(places * (time.monotonic() - self._replay_began) / lasting)
            self.slider.setValue(place)
            if place >= places:
                self._end_replay()
