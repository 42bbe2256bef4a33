"""The teacher's form for one page of a lesson: its opening, or one of its steps."""

from typing import Any, NamedTuple

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.table import Table
from lmbp_gui.gui.lessons.prose import local
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Label, row
from lmbp_gui.storage.lessons import Lesson, Step, View
from lmbp_gui.storage.lessons.question import number_in
from lmbp_gui.training.experiment import Experiment


class Staging(NamedTuple):
    """What a page puts in the window."""

    experiment: Experiment
    view: View

    def suits(self, table: Table) -> bool:
        roles = self.experiment.roles
        try:
            return {*roles.inputs, *roles.targets} <= set(self.experiment.shaped(table).names)
        except UserError:
            return False


class PageForm(QWidget):
    """`name` is the lesson's title, or the label of a step's button."""

    def __init__(self, opening: bool, written: Lesson | Step | None = None) -> None:
        super().__init__()
        self.staging: Staging | None = None
        self._written, self._name_key = written, "title" if opening else "button"
        self.name, self.run = QLineEdit(maxLength=120 if opening else 40), QCheckBox()
        self.text, self.question, self.choices, self.answer = map(self._box, (0, 2, 3, 2))
        self.correct, self.within = QLineEdit(), QLineEdit(placeholderText="1 %")
        self.correct.setPlaceholderText(tr("A number, or the line of the right choice"))
        self.within.setAccessibleName(tr("How far off a reply may be"))
        self.choices.setPlaceholderText(tr("One on each line, if it is a multiple choice"))
        self.text.setPlaceholderText(
            tr("You can use **bold**, *italics*, - lists and formulas such as $w_1 x^2$.")
        )
        self.run.setText(tr("Start the training, race or study too"))
        self.run.setChecked(written.run if isinstance(written, Step) else not written)
        if not opening:
            self.name.setPlaceholderText(tr("Leave it empty for a step with no button"))
            self.question.setPlaceholderText(tr("What students guess before they press the button"))
        form = QFormLayout(self)
        form.setContentsMargins(0, 8, 0, 0)
        form.addRow(tr("Title") if opening else tr("Button"), self.name)
        if not opening:
            form.addRow("", self.run)
        form.addRow(tr("Text"), self.text)
        form.addRow(tr("Question"), self.question)
        form.addRow(tr("Choices"), self.choices)
        form.addRow(tr("Correct reply"), row((self.correct, 4), Label("±"), (self.within, 1)))
        form.addRow(tr("Answer"), self.answer)
        if written:
            self._fill(written)

    def fields(self) -> dict[str, Any]:
        """Those of a Lesson or a Step. A text that was not edited keeps its other languages."""
        typed: dict[str, Any] = {key: box.toPlainText().strip() for key, box in self._boxes.items()}
        typed[self._name_key] = self.name.text().strip()
        for key, text in typed.items():
            if self._written and text == _as_typed(was := getattr(self._written, key)):
                typed[key] = was
        if isinstance(typed["choices"], str):
            typed["choices"] = [line for line in typed["choices"].splitlines() if line.strip()]
        fields = {key: words for key, words in typed.items() if words}
        for key, line in ("correct", self.correct), ("within", self.within):
            if text := line.text().strip():
                if (number := number_in(text)) is None:
                    raise UserError(tr("“{text}” is not a number.", text=text))
                share = key == "within" and text.endswith("%")
                fields[key] = number * abs(fields.get("correct", 0)) / 100 if share else number
        return fields

    @property
    def _boxes(self) -> dict[str, QPlainTextEdit]:
        return {key: getattr(self, key) for key in ("text", "question", "choices", "answer")}

    def _fill(self, written: Lesson | Step) -> None:
        self.name.setText(local(getattr(written, self._name_key)))
        for key, box in self._boxes.items():
            box.setPlainText(_as_typed(getattr(written, key)))
        for line, number in (self.correct, written.correct), (self.within, written.within):
            line.setText("" if number is None else f"{number:.15g}")

    def _box(self, lines: int) -> QPlainTextEdit:
        """With no number of lines, it takes the room that is left."""
        box = QPlainTextEdit(tabChangesFocus=True)
        resize = box.setFixedHeight if lines else box.setMinimumHeight
        theme.keep_sized(box, lambda line: resize((lines or 2) * line + 18))
        return box


def _as_typed(words: Any) -> str:
    return "\n".join(map(local, words)) if isinstance(words, tuple) else local(words)
