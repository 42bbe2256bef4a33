"""A question, the student's reply, and the answer that follows it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QRadioButton,
    QWidget,
)

from lmbp_gui.core.text import tr
from lmbp_gui.gui.lessons.prose import Prose, local
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Label, button, column, row, set_role
from lmbp_gui.storage.lessons.coursework import MOST_REPLY, Coursework, StudentReply
from lmbp_gui.storage.lessons.question import Asking, number_in
from lmbp_gui.storage.lessons.words import Words

_LETTERS_IN_A_ROW = 10


class QuestionBox(QWidget):
    """`action` is a step's button, whose owner calls `settle`. Without one it has a link."""

    replied = Signal()
    grown = Signal()

    def __init__(
        self, asking: Asking, coursework: Coursework, number: int, action: QPushButton | None
    ) -> None:
        super().__init__()
        self._asking, self._coursework, self._number = asking, coursework, number
        self._has_answer = bool(local(asking.answer)) or asking.correct is not None
        self._is_guess, self._reminded = action is not None, False
        self.choices, self.line, self.essay = QButtonGroup(self), QLineEdit(), QPlainTextEdit()
        self.link = button("", self.toggle, role="link")
        self.link.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._action = action or self.link
        self.reminder, self.verdict = Label("", "warning", True), Label(wrap=True)
        self.answer = QFrame()
        self.answer.setLayout(column(self.verdict, Prose(asking.answer), spacing=2))
        self._form = self._make_form()
        pressed = action or row(self.link, None)
        parts = Prose(asking.question), self._form, self.reminder, pressed, self.answer
        self.setLayout(column(*parts, spacing=4))
        if action:
            self.answer.setProperty("role", "info")
            self.answer.setContentsMargins(8, 6, 8, 6)
        elif not self._has_answer:
            self.link.hide()
        self.reminder.hide()
        self._show(self._reply.final)

    def settle(self) -> bool:
        """Make the reply final and show the answer. False if a reply has to come first."""
        reply = self._reply
        if not reply.final and (self._has_answer or self._is_guess):
            if reminder := self._reminder(reply.text.strip()):
                self._reminded = True
                self.reminder.setText(reminder)
                self.reminder.show()
                (self.choices.button(1) or self._form).setFocus()
                self.grown.emit()
                return False
            self._note(reply.text, final=True)
        self._show(True)
        self.grown.emit()
        return True

    def toggle(self) -> None:
        if self.answer.isHidden():
            self.settle()
        else:
            self._show(False)

    @property
    def _reply(self) -> StudentReply:
        return self._coursework.reply(self._number)

    def _reminder(self, text: str) -> str:
        if text and self._asking.wants_number and number_in(text) is None:
            return tr("Type a number, such as 0.25 or 1/4.")
        # A room guesses aloud.
        if text or self._reminded or theme.presenting or not self._asking.question:
            return ""
        return tr("Make a guess first, or press again to skip it.")

    def _make_form(self) -> QWidget:
        asking, text = self._asking, self._reply.text
        if asking.choices or not asking.question:
            return self._make_choices(text)
        form: QLineEdit | QPlainTextEdit
        if asking.wants_number or self._is_guess:
            form = self.line
            form.setMaxLength(MOST_REPLY)
            form.setText(text)
            form.textChanged.connect(self._note)
            form.returnPressed.connect(self._action.click)
        else:
            form = self.essay
            form.setTabChangesFocus(True)
            theme.keep_sized(form, lambda line: self.essay.setFixedHeight(3 * line + 18))
            form.setPlainText(text)
            form.textChanged.connect(self._note_essay)
        prompt = tr("Your guess") if self._is_guess else tr("Your answer")
        form.setAccessibleName(prompt)
        form.setPlaceholderText(
            tr("{prompt}: a number", prompt=prompt) if asking.wants_number else prompt
        )
        return form

    def _make_choices(self, chosen: str) -> QWidget:
        choices = [_Choice(words) for words in self._asking.choices]
        for number, choice in enumerate(choices, 1):
            self.choices.addButton(choice.button, number)
            choice.button.setChecked(chosen == str(number))
        self.choices.idClicked.connect(lambda number: self._note(str(number)))
        short = sum(len(local(words)) for words in self._asking.choices) < _LETTERS_IN_A_ROW
        form = QWidget()
        form.setLayout((row if short and len(choices) < 4 else column)(*choices, spacing=3))
        return form

    def _note_essay(self) -> None:
        if len(text := self.essay.toPlainText()) > MOST_REPLY:
            self.reminder.setText(tr("Only the first {most:,} letters are kept.", most=MOST_REPLY))
        self._note(text[:MOST_REPLY])
        self.reminder.setVisible(len(text) > MOST_REPLY)

    def _note(self, text: str, final: bool = False) -> None:
        self._coursework.note(self._number, StudentReply(text=text, final=final))
        self.reminder.hide()
        self._show(final)
        if text or not final:
            self.replied.emit()

    def _show(self, answer: bool) -> None:
        asking, reply = self._asking, self._reply
        self.answer.setVisible(answer and self._has_answer)
        for typed in self.line, self.essay:
            typed.setReadOnly(reply.final)
        for choice in self.choices.buttons():
            choice.setEnabled(not reply.final or choice.isChecked())
        if not asking.choices:
            self._form.setHidden(not asking.question or (reply.final and not reply.text))
        right = asking.is_right(reply.text) if reply.text.strip() else None
        if right is not None and not reply.final:
            self.link.setText(tr("Check my answer"))
        else:
            self.link.setText(tr("Hide the answer") if answer else tr("Show the answer"))
        said = [{True: tr("✓ Right."), False: tr("✗ Not quite."), None: ""}[right]]
        if asking.correct is not None and not local(asking.answer):
            said.append(tr("The answer is {answer}.", answer=self._correct))
        self.verdict.setText(" ".join(said).strip())
        self.verdict.setVisible(any(said))
        set_role(self.verdict, {True: "good", False: "warning", None: ""}[right])

    @property
    def _correct(self) -> str:
        correct, choices = self._asking.correct or 0, self._asking.choices
        return local(choices[int(correct) - 1]) if choices else f"{correct:g}"


class _Choice(QWidget):
    """A radio button whose text can wrap and hold a formula."""

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.button, text = QRadioButton(), Prose(words)
        self.button.setAccessibleName(local(words))
        text.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(layout := row(self.button, (text, 1), spacing=0))
        layout.setAlignment(self.button, Qt.AlignmentFlag.AlignTop)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.button.click()
