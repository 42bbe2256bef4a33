"""Asks how to read a file that the reader would not guess at."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.reading import Question, ReadOptions
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.widgets import Card, Fold, Label, button, column, row
from lmbp_gui.gui.widgets.reading_form import ReadingForm


class QuestionDialog(QDialog):
    """Show it with `open()`. On `answered`, read `question.source` again with those options."""

    answered = Signal(object)

    def __init__(self, question: Question, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        source = question.source
        self._options = source.asked
        self.setWindowTitle(source.path.name if source.path else tr("Pasted cells"))
        self.choices = [
            button(choice.label, partial(self._answer, choice.options))
            for choice in question.choices
        ]
        self.form = ReadingForm(in_dialog=True)
        self.form.set_source(source)
        self.form.edited.connect(self._keep)
        self.retry = button(tr("Read again"), lambda: self._answer(self._options), role="primary")
        cause = Label(question.cause, wrap=True)
        cause.setFixedWidth(30 * self.fontMetrics().height())
        other = Fold(
            tr("Read the file another way"),
            self.form,
            row(None, self.retry),
            opened=not self.choices,
        )
        heading = tr("How should “{name}” be read?", name=shortened(self.windowTitle(), 30))
        card = Card("", column(Label(heading, "heading"), cause, *self.choices, other, spacing=10))
        layout = column(card, row(None, cancel := button(tr("Cancel"), self.reject)), margin=12)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        for each in (*self.choices, self.retry, cancel):
            each.setAutoDefault(False)  # Enter in a field must not pick an answer

    def _keep(self, options: ReadOptions) -> None:
        self._options = options

    def _answer(self, options: ReadOptions) -> None:
        self.accept()
        self.answered.emit(options)
