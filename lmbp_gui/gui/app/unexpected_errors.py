"""What the user sees of an error that should not have happened, on any thread."""

import platform
import sys
import threading
import traceback
from types import TracebackType

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget

from lmbp_gui import __version__
from lmbp_gui.core.text import tr
from lmbp_gui.gui.widgets import Label, button, column, row


class ErrorReporter(QObject):
    """A fault is shown once, and holds nothing up: one that recurs must not prevent saving."""

    _caught = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._seen: set[tuple[object, ...]] = set()
        self.dialog: ErrorDialog | None = None
        # Queued, as the error may come from another thread or from the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._catch
        threading.excepthook = lambda its: self._catch(
            its.exc_type, its.exc_value, its.exc_traceback
        )

    def _catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        places = [(frame.f_code, line) for frame, line in traceback.walk_tb(trace)]
        if (fault := (kind, *places[-1:])) in self._seen:
            return
        self._seen.add(fault)
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        if shiboken6.isValid(self):
            self._caught.emit(details)

    def _show(self, details: str) -> None:
        self.dialog = self.dialog or ErrorDialog(self._window)
        self.dialog.details.appendPlainText(details)
        self.dialog.show()


class ErrorDialog(QDialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Unexpected error"))
        text = tr(
            "Something went wrong that should not have. Your work is still here, and can be "
            "saved. Please copy the details into a bug report."
        )
        self.details = QPlainTextEdit(
            f"LMBP Studio {__version__}, Python {platform.python_version()}, "
            f"Qt {qVersion()}, {platform.platform()}\n",
            readOnly=True,
        )
        self.details.setAccessibleName(tr("Details"))
        self.details.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.copy = button(tr("Copy the details"), self._copy, "content-copy")
        buttons = row(self.copy, None, button(tr("Close"), self.accept, role="primary"))
        self.setLayout(column(Label(text, wrap=True), (self.details, 1), buttons, margin=14))
        self.resize(680, 380)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.details.toPlainText())
