"""A lesson's page: its paragraphs, the things to try, and the question."""

from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QSizePolicy, QToolButton, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.translations.language import spoken
from lmbp_gui.gui.widgets import Label, button, column, row, scrolling, tip
from lmbp_gui.gui.widgets.action_set import ActionSet
from lmbp_gui.storage.lessons import Lesson, Step, in_language
from lmbp_gui.storage.lessons.words import Words, as_html

_WIDTH, _GUTTER = 320, 9
_LONGEST_TITLE = 200
_STYLE = "<style>p, li {line-height: 112%; margin-top: 0; margin-bottom: 7px}</style>"


def local(words: Words) -> str:
    """In the language of the interface."""
    return in_language(words, spoken())


class Prose(QLabel):
    def __init__(self, words: Words) -> None:
        super().__init__(wordWrap=True)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setText(_STYLE + as_html(local(words)))
        _never_widening(self)


class Panel(QWidget):
    tried = Signal(int)

    def __init__(self, actions: ActionSet) -> None:
        super().__init__()
        self.buttons: list[QPushButton] = []
        self.steps: list[Step] = []  # those with a button
        self.place = Label("", "muted")
        self.area = scrolling(column())
        back, on, again = (
            _tool(actions, f"lesson_{name}") for name in ("previous", "next", "again")
        )
        foot = row(again, None, back, self.place, on, spacing=4)
        foot.setContentsMargins(0, 0, 6, 0)
        card = QFrame()
        card.setProperty("role", "card")
        card.setLayout(column((self.area, 1), foot, spacing=4))
        card.setContentsMargins(12, 10, 2, 6)
        self.setLayout(column(card))
        self.setContentsMargins(0, 0, _GUTTER, 0)
        self.area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        theme.changed.connect(self._fit)
        self._fit()

    def show_lesson(self, lesson: Lesson, number: int, count: int) -> None:
        """`number` is its place in the course, or 0."""
        place = tr("Lesson {number} of {count}", number=number, count=count)
        self.place.setText(place if number else "")
        self.title = Label(shortened(local(lesson.title), _LONGEST_TITLE), "heading", wrap=True)
        _never_widening(self.title)
        self.buttons, self.steps, self.text = [], [], Prose(lesson.text)
        layout = column(self.title, self.text, spacing=6)
        if lesson.steps:
            layout.addWidget(Label(tr("Try it"), "title"))
        for step in lesson.steps:
            layout.addWidget(self._step(step))
        self.answer, self.reveal = Prose(lesson.answer), button("", role="link")
        self.reveal.setCheckable(True)
        self.reveal.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.reveal.toggled.connect(self._show_answer)
        self._question = QFrame()
        self._question.setProperty("role", "info")
        asked = Label(tr("Question"), "title"), Prose(lesson.question), row(self.reveal, None)
        self._question.setLayout(column(*asked, self.answer, spacing=4, margin=9))
        layout.addWidget(self._question)
        layout.addStretch(1)
        page = QWidget()
        page.setLayout(layout)
        self._question.setVisible(bool(local(lesson.question)))
        self.reveal.setVisible(bool(local(lesson.answer)))
        self._show_answer(False)
        self.area.setWidget(page)

    def scroll_by(self, direction: int) -> None:
        bar = self.area.verticalScrollBar()
        bar.setValue(bar.value() + direction * bar.pageStep() // 2)

    def _step(self, step: Step) -> QWidget:
        layout, at = column(Prose(step.text), spacing=2), len(self.buttons)
        if label := shortened(local(step.button)):
            made = button(
                label, partial(self.tried.emit, at), "play" if step.run else "eye-outline"
            )
            made.setToolTip(tip(f"{label} (Alt+{at + 1})"))
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            _never_widening(made)
            layout.addWidget(made)
            self.buttons.append(made)
            self.steps.append(step)
        layout.setContentsMargins(0, 0, 0, 6)
        holder = QWidget()
        holder.setLayout(layout)
        return holder

    def _show_answer(self, shown: bool) -> None:
        self.answer.setVisible(shown)
        self.reveal.setText(tr("Hide the answer") if shown else tr("Show the answer"))
        if shown:
            # The page takes two turns of the event loop to grow.
            QTimer.singleShot(0, self, lambda: QTimer.singleShot(0, self, self._go_to_question))

    def _go_to_question(self) -> None:
        self.area.verticalScrollBar().setValue(self._question.y())

    def _fit(self) -> None:
        self.setFixedWidth(int(_WIDTH * theme.type_scale**0.5))


def _never_widening(widget: QWidget) -> None:
    """A long word is cut off, and does not push the whole page out of sight."""
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)


def _tool(actions: ActionSet, name: str) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(actions[name])
    made.setIconSize(QSize(22, 22))
    made.setAccessibleName(actions[name].text())
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made
