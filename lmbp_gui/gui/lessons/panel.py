"""A lesson's page: its paragraphs, the things to try, and the question."""

from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QPushButton, QToolButton, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.lessons.prose import Prose, local, never_widening
from lmbp_gui.gui.lessons.question_box import QuestionBox
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Label, button, column, row, scrolling, tip
from lmbp_gui.gui.widgets.action_set import ActionSet
from lmbp_gui.storage.lessons import Step
from lmbp_gui.storage.lessons.coursework import Coursework
from lmbp_gui.storage.lessons.question import Asking

_WIDTH, _GUTTER = 320, 9
_LONGEST_TITLE = 200


class Panel(QWidget):
    tried = Signal(object)  # a Step
    replied = Signal()

    def __init__(self, actions: ActionSet) -> None:
        super().__init__()
        self.buttons: list[QPushButton] = []
        self.steps: list[Step] = []  # those with a button
        self.boxes: dict[int, QuestionBox] = {}  # by the number of the step; 0 closes the lesson
        self.place = Label("", "muted")
        self.area = scrolling(column())
        back, on, again = (
            _tool(actions, f"lesson_{name}") for name in ("previous", "next", "again")
        )
        self.writing = button(tr("Go on writing"), actions["lesson_save"].trigger, role="link")
        foot = row(again, self.writing, None, back, self.place, on, spacing=4)
        foot.setContentsMargins(0, 0, 6, 0)
        card = QFrame()
        card.setProperty("role", "card")
        card.setLayout(column((self.area, 1), foot, spacing=4))
        card.setContentsMargins(12, 10, 2, 6)
        self.setLayout(column(card))
        self.setContentsMargins(0, 0, _GUTTER, 0)
        self.area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        theme.follow(self, self._fit)
        self._fit()

    def show_lesson(self, coursework: Coursework, place: str) -> None:
        lesson = coursework.lesson
        self.place.setText(place)
        self.title = Label(shortened(local(lesson.title), _LONGEST_TITLE), "heading", wrap=True)
        never_widening(self.title)
        self.buttons, self.steps, self.boxes, self.text = [], [], {}, Prose(lesson.text)
        layout = column(self.title, self.text, spacing=6)
        for number, step in enumerate(lesson.steps, 1):
            heading = Label(tr("Try it {number}", number=number), "title")
            box = self._box(step, coursework, number, self._button(step, number))
            layout.addSpacing(6)
            layout.addLayout(column(heading, Prose(step.text), box, spacing=3))
        if local(lesson.question):
            closing = QFrame()
            closing.setProperty("role", "info")
            asked = Label(tr("Question"), "title"), self._box(lesson, coursework, 0, None)
            closing.setLayout(column(*asked, spacing=4, margin=9))
            layout.addSpacing(6)
            layout.addWidget(closing)
        layout.addStretch(1)
        page = QWidget()
        page.setLayout(layout)
        self.area.setWidget(page)

    def scroll_by(self, direction: int) -> None:
        bar = self.area.verticalScrollBar()
        bar.setValue(bar.value() + direction * bar.pageStep() // 2)

    def _button(self, step: Step, number: int) -> QPushButton | None:
        if not (label := shortened(local(step.button))):
            return None
        made = button(
            label, partial(self._press, step, number), "play" if step.run else "eye-outline"
        )
        self.buttons.append(made)
        self.steps.append(step)
        made.setToolTip(tip(f"{label} (Alt+{len(self.buttons)})"))
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        never_widening(made)
        return made

    def _box(
        self, asking: Asking, coursework: Coursework, number: int, action: QPushButton | None
    ) -> QuestionBox:
        self.boxes[number] = box = QuestionBox(asking, coursework, number, action)
        box.replied.connect(self.replied)
        box.grown.connect(lambda: self._bring_into_view(box))
        return box

    def _press(self, step: Step, number: int) -> None:
        if self.boxes[number].settle():
            self.tried.emit(step)

    def _bring_into_view(self, box: QWidget) -> None:
        def scroll() -> None:
            self.area.ensureWidgetVisible(box, 0, 12)

        # The page takes two turns of the event loop to grow.
        QTimer.singleShot(0, box, lambda: QTimer.singleShot(0, box, scroll))

    def _fit(self) -> None:
        self.setFixedWidth(int(_WIDTH * theme.type_scale**0.5))


def _tool(actions: ActionSet, name: str) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(actions[name])
    made.setIconSize(QSize(22, 22))
    made.setAccessibleName(actions[name].text())
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made
