"""Undo and redo of the settings, and of changes to the table."""

import time
from collections import deque
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QWidget

from lmbp_gui.data.table import Table
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.training.experiment import Experiment

MOST_STEPS = 100
_STROKE_SECONDS = 0.4  # points that are drawn closer together than this are one step
_Key = QKeySequence.StandardKey


class _State(NamedTuple):
    table: Table
    experiment: Experiment


class Undo(QObject):
    """It watches the Studio, so no panel has to tell it anything."""

    changed = Signal()

    def __init__(self, studio: Studio, parent: QObject) -> None:
        super().__init__(parent)
        self._studio = studio
        self.past: deque[_State] = deque(maxlen=MOST_STEPS)
        self.future: deque[_State] = deque()
        self._present: _State | None = None
        self._drawn_at = 0.0
        studio.document.table_changed.connect(self._note)
        studio.document.experiment_changed.connect(self._note)
        studio.document.table_replaced.connect(self._forget)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._watch_focus)
        self._note()

    def undo(self) -> None:
        self._studio.when_ready(lambda: self._move(self.past, self.future))

    def redo(self) -> None:
        self._studio.when_ready(lambda: self._move(self.future, self.past))

    def _move(self, source: deque[_State], other: deque[_State]) -> None:
        if not source or self._present is None:
            return
        other.append(self._present)
        self._present = table, experiment = source.pop()
        self._studio.return_to(table, experiment)
        self.changed.emit()

    def _note(self) -> None:
        table, experiment, before = self._studio.table, self._studio.experiment, self._present
        if table is None or experiment is None:
            return
        table = table.raw
        if before and table is before.table and experiment == before.experiment:
            return
        drawn = self._studio.document.following and before and experiment == before.experiment
        if before and not (drawn and time.monotonic() - self._drawn_at < _STROKE_SECONDS):
            self.past.append(before)
        self._present, self._drawn_at = _State(table, experiment), time.monotonic() if drawn else 0
        self.future.clear()
        self.changed.emit()

    def _forget(self) -> None:
        self.past.clear()
        self.future.clear()
        self.changed.emit()

    def _watch_focus(self, _: QWidget | None, box: QWidget | None) -> None:
        if isinstance(box, QLineEdit | QAbstractSpinBox) and box.window() is self.parent():
            box.installEventFilter(self)

    def eventFilter(self, box: QObject, event: QEvent) -> bool:
        """A box claims these keys even when nothing is being typed in it."""
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        line = box if isinstance(box, QLineEdit) else box.findChild(QLineEdit)
        typing = line is not None and line.isModified()
        return not typing and (event.matches(_Key.Undo) or event.matches(_Key.Redo))
