"""The model as equations, to read or to copy."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.widgets import Dropdown, Label, button, column, row
from lmbp_gui.model.model import Model
from lmbp_gui.storage.export.equation import equation


class EquationDialog(QDialog):
    def __init__(self, model: Model, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("The model as an equation"))
        self._model, self.task = model, Task(self)
        self.form = Dropdown([(False, tr("Plain text")), (True, "LaTeX")], tr("Written as"))
        self.form.setMinimumContentsLength(10)
        self.text, self.note = QPlainTextEdit(readOnly=True), Label("", "small", wrap=True)
        self.text.setAccessibleName(self.windowTitle())
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.copy = button(tr("Copy"), self._copy, "content-copy", "primary")
        foot = row(self.form, (self.note, 1), self.copy, button(tr("Close"), self.reject))
        self.setLayout(column((self.text, 1), foot, spacing=10, margin=14))
        self.resize(820, 520)
        self.form.chosen.connect(self._write)
        self.task.done.connect(self._show)
        self.task.failed.connect(self._refuse)
        self._write(False)

    def _write(self, latex: bool) -> None:
        model = self._model
        self.copy.setEnabled(False)
        self.task.start(lambda job: equation(model, latex))

    def _show(self, text: str) -> None:
        self.text.setPlainText(text)
        self.note.setText(tr("It takes the columns as they are in the table, with no gaps."))
        self.copy.setEnabled(True)

    def _refuse(self, error: UserError) -> None:
        self.text.setPlainText(str(error))
        self.note.setText("")

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.text.toPlainText())
        self.note.setText(tr("Copied."))
