"""The dialogs that rename a column, write a formula and leave out rows."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QFormLayout, QLayout, QLineEdit, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.formulas.parsing import MOST_CHARACTERS
from lmbp_gui.data.formulas.tree import FUNCTIONS
from lmbp_gui.data.formulas.writing import quoted
from lmbp_gui.data.shaped import valueless
from lmbp_gui.data.table import Table, lines_text, shortened
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.widgets import Card, Dropdown, Label, button, column, row, set_role
from lmbp_gui.training import reshaping
from lmbp_gui.training.experiment import Experiment

_PAUSE_MS = 250
# From the table, the experiment and what is typed: the edited experiment, and what it will do.
Attempt = Callable[[Table, Experiment, Sequence[str]], tuple[Experiment, str]]


class ShapingDialog(QDialog):
    """It tries the edit while the user types, and shows its effect or its fault."""

    def __init__(
        self, studio: Studio, parent: QWidget, title: str, help: str, attempt: Attempt
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self._studio, self._attempt = studio, attempt
        self.fields: list[QLineEdit] = []
        self._form, self._timer = QFormLayout(), QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._try)
        line = self.fontMetrics().height()
        self.effect, about = Label(wrap=True), Label(help, "small", wrap=True)
        self.effect.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.effect.setFixedSize(32 * line, 3 * line + 6)
        about.setFixedWidth(32 * line)
        ok, cancel = (
            button(tr("OK"), self.accept, role="primary"),
            button(tr("Cancel"), self.reject),
        )
        ok.setDefault(True)
        layout = column(
            Card(title, self._form, about, self.effect), row(None, cancel, ok), margin=12
        )
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        studio.document.table_changed.connect(self.reject)

    def add_field(
        self, label: str, text: str = "", hint: str = "", names: Sequence[str] = ()
    ) -> None:
        """With `names`, a list beside it types a column's name."""
        field = QLineEdit(text, placeholderText=hint, maxLength=MOST_CHARACTERS)
        field.setAccessibleName(label)
        field.textChanged.connect(lambda: self._timer.start())
        field.selectAll()
        line = row((field, 1))
        if names:
            choices = Dropdown(
                [(n, shortened(n, 60)) for n in names], tr("Insert a column's name.")
            )
            choices.setPlaceholderText(tr("Column"))
            choices.setCurrentIndex(-1)

            def insert(name: str) -> None:
                field.insert(quoted(name))
                choices.setCurrentIndex(-1)
                field.setFocus()

            choices.chosen.connect(insert)
            line.addWidget(choices)
        self._form.addRow(label, line)
        self.fields.append(field)
        self.fields[0].setFocus()

    def accept(self) -> None:
        if edited := self._try():
            super().accept()
            self._studio.edit(edited)

    def _try(self) -> Experiment | None:
        table, experiment, edited, text = self._studio.table, self._studio.experiment, None, ""
        typed = [field.text() for field in self.fields]
        try:
            if table and experiment and typed[0].strip():
                edited, text = self._attempt(table, experiment, typed)
        except UserError as error:
            text = str(error)
        self.effect.setText(text)
        set_role(self.effect, "" if edited else "error")
        return edited


def ask_for_name(studio: Studio, parent: QWidget, name: str) -> None:
    def attempt(table: Table, before: Experiment, typed: Sequence[str]) -> tuple[Experiment, str]:
        return reshaping.with_name(table, before, name, typed[0]), ""

    help = tr("The file keeps its own name, and the model takes either.")
    dialog = ShapingDialog(studio, parent, tr("Rename a column"), help, attempt)
    dialog.add_field(tr("Name"), name)
    dialog.open()


def ask_for_formula(studio: Studio, parent: QWidget, replacing: str = "") -> None:
    def attempt(table: Table, before: Experiment, typed: Sequence[str]) -> tuple[Experiment, str]:
        edited = reshaping.with_formula(table, before, typed[1].strip(), typed[0], replacing)
        made = edited.shaped(table)
        own = made.columns[table.names.index(replacing) if replacing else -1]
        said = [
            tr(
                "From {low:.6g} to {high:.6g}.",
                low=np.nanmin(own.values),
                high=np.nanmax(own.values),
            )
        ]
        if len(lost := np.flatnonzero(valueless(made, own))):
            lines = lines_text(made.lines_of(lost))
            said.append(tr("No value on {lines}, so training leaves those out.", lines=lines))
        if edited.roles.role(own.name) == "ignored" and not replacing:
            said.append(tr("It is made from a target, so it will be no input."))
        return edited, " ".join(said)

    assert studio.table and studio.experiment
    help = tr(
        "Use + - * / ^, brackets, pi and: {functions}. The model and its exports work the formula "
        "out themselves, from the raw columns.",
        functions=", ".join(FUNCTIONS),
    )
    numbers = [c.name for c in studio.table.columns if c.kind == "number" and c.name != replacing]
    hint = " / ".join(quoted(shortened(name, 16)) for name in numbers[:2])
    dialog = ShapingDialog(studio, parent, tr("Formula column"), help, attempt)
    formula = dict(studio.experiment.shaping.formulas).get(replacing, "")
    dialog.add_field(tr("Formula"), formula, hint, numbers)
    dialog.add_field(tr("Name"), replacing, tr("optional"))
    dialog.open()


def ask_for_exclusion(studio: Studio, parent: QWidget) -> None:
    def attempt(table: Table, before: Experiment, typed: Sequence[str]) -> tuple[Experiment, str]:
        edited = reshaping.with_exclusion(table, before, typed[0])
        now, was = edited.shaped(table).excluded, table.excluded
        assert now is not None
        if not len(rows := np.flatnonzero(now if was is None else now & ~was)):
            return edited, tr("That leaves out no further row.")
        lines = lines_text(table.lines_of(rows), 10)
        return edited, tr("Rows to leave out: {count:,} ({lines}).", count=len(rows), lines=lines)

    assert studio.table
    help = tr(
        "Give lines, such as 12, 40-45, or a condition, such as age > 90 and mix = B. "
        "The rows stay in the table, but are neither trained on nor scored."
    )
    dialog = ShapingDialog(studio, parent, tr("Leave out rows"), help, attempt)
    dialog.add_field(tr("Lines or condition"), names=studio.table.names)
    dialog.open()
