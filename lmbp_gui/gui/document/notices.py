"""What any panel can ask of the window around it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.gui.background.tasks import Task

if TYPE_CHECKING:
    from lmbp_gui.data.source import ReadOptions


class Notice(NamedTuple):
    text: str
    kind: Literal["error", "info", "question"] = "info"
    actions: tuple[tuple[str, Callable[[], object]], ...] = ()  # buttons: label and effect


class Notices(QObject):
    noticed = Signal(object)
    dismissed = Signal()
    withdrawn = Signal(str)  # the text of a notice that is no longer true
    tab_wanted = Signal(str)
    tab_spoke = Signal(str)  # what the status line says in place of the run, or "" for the run
    task_shown = Signal(object, str)
    replacing_wanted = Signal(object)
    table_wanted = Signal(object)  # for this TrainedModel to train on

    def report(self, error: UserError | str) -> None:
        """Show a user's mistake in the banner."""
        self.noticed.emit(Notice(str(error), "error"))

    def ask_or_report(
        self,
        error: UserError,
        parent: QWidget,
        retry: Callable[["ReadOptions"], object],
        only_choices: bool = False,
    ) -> None:
        """Where reading a file ended in a question, ask it, and `retry` with the answer."""
        from lmbp_gui.data.reading import Question
        from lmbp_gui.gui.widgets.question_dialog import QuestionDialog

        if isinstance(error, Question) and (error.choices or not only_choices):
            dialog = QuestionDialog(error, parent)
            dialog.answered.connect(retry)
            dialog.open()
        else:
            self.report(error)

    def notify(self, text: str, *actions: tuple[str, Callable[[], object]]) -> None:
        self.noticed.emit(Notice(text, "info", actions))

    def dismiss(self) -> None:
        self.dismissed.emit()

    def show_tab(self, name: str) -> None:
        self.tab_wanted.emit(name)

    def before_replacing(self, act: Callable[[], object]) -> None:
        """Act, once the user has had the chance to save the work that it would replace."""
        self.replacing_wanted.emit(act)

    def show_progress(self, task: Task, text: str) -> None:
        """Put a running task in the status line with a bar, and if it has a text, Cancel."""
        self.task_shown.emit(task, text)
