"""One model's methods paragraph, ready to copy."""

from PySide6.QtWidgets import QApplication, QTextEdit

from lmbp_gui.core.text import tr
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.widgets import Card, ElidedLabel, button
from lmbp_gui.storage.methods import methods
from lmbp_gui.training.trained import TrainedModel


class MethodsCard(Card):
    def __init__(self) -> None:
        self.name, self.text = ElidedLabel("", "muted"), QTextEdit(readOnly=True)
        help = tr("How the selected model was made, for a paper or a report.")
        super().__init__(tr("Methods"), self.name, (self.text, 1), help=help)
        self.text.setProperty("role", "page")
        self.text.setAccessibleName(tr("Methods"))
        self.copy = button(tr("Copy"), self._copy, "content-copy", "link")
        self.header.addWidget(self.copy)
        self._described: TrainedModel | None = None
        self._task = Task(self)
        self._task.done.connect(self._show)

    def describe(self, trained: TrainedModel | None) -> None:
        if trained is not self._described:
            self._described = trained
            self._task.cancel()
            self.name.setText(trained.title if trained else "")
            self._show("")
            if trained:
                self._task.start(lambda job: methods(trained))

    def _show(self, text: str) -> None:
        self.text.setPlainText(text)
        self.copy.setEnabled(bool(text))

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.text.toPlainText())
