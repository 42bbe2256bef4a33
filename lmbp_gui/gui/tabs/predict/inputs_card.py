"""The list of inputs, a page at a time."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.gui.tabs.predict.form import Form
from lmbp_gui.gui.tabs.predict.input_row import InputRow, input_line
from lmbp_gui.gui.widgets import (
    Card,
    ElidedLabel,
    Label,
    button,
    column,
    row,
    scrolling,
    tool_button,
)

PAGE = 14


class InputsCard(Card):
    edited = Signal(int)  # an input's place
    refused = Signal(int, str)
    limited = Signal()
    replaced = Signal()  # every box has been written afresh from the form

    def __init__(self) -> None:
        help = tr("Type a value or move its slider. A slider spans the training range.")
        super().__init__(tr("Inputs"), help=help)
        self.rows: list[InputRow] = []
        self._form: Form | None = None
        self._found: list[int] = []
        self._start = 0
        self.search = QLineEdit(placeholderText=tr("Find an input"), clearButtonEnabled=True)
        self.search.setMaximumWidth(170)
        self.search.textChanged.connect(self._find)
        self.position = Label("", "small")
        self.back = tool_button("chevron-left", tr("Earlier inputs"), lambda: self._turn(-PAGE))
        self.forward = tool_button("chevron-right", tr("Later inputs"), lambda: self._turn(PAGE))
        self._pager = QWidget()
        self._pager.setLayout(row(self.search, self.back, self.position, self.forward, spacing=4))
        self.reset = button(
            tr("Reset"),
            self._reset,
            role="link",
            help=tr("Back to the starting values, with no limits."),
        )
        self.header.addWidget(self._pager)
        self.header.addWidget(self.reset)
        self.origin = ElidedLabel("", "small")
        self.body.addWidget(self.origin)
        self.edited.connect(self._show_origin)
        self._lines = column(spacing=6)
        self.body.addWidget(scrolling(column(_headings(), self._lines, None, spacing=6)), 1)

    def show_form(self, form: Form) -> None:
        if self._form is None or self._form.values is not form.values:
            self.search.blockSignals(True)
            self.search.clear()
            self.search.blockSignals(False)
            self._found, self._start = list(range(len(form.variables))), 0
        self._form = form
        self._pager.setVisible(len(form.variables) > PAGE)
        self._turn(0)

    @property
    def places(self) -> list[int]:
        """Of the inputs on this page."""
        return self._found[self._start : self._start + PAGE]

    def _find(self, text: str) -> None:
        variables, text = self._form.variables if self._form else (), text.strip().casefold()
        self._found = [at for at, v in enumerate(variables) if text in v.name.casefold()]
        self._start = 0
        self._turn(0)

    def _turn(self, step: int) -> None:
        if self._form is None:
            return
        self._start += step
        places = self.places
        while len(self.rows) < len(places):
            self.rows.append(made := InputRow())
            made.edited.connect(self.edited)
            made.limited.connect(self.limited)
            made.refused.connect(self.refused)
            self._lines.addWidget(made)
        for line, at in zip(self.rows, places, strict=False):
            line.show_input(self._form, at)
        for at, line in enumerate(self.rows):
            line.setVisible(at < len(places))
        last, count = self._start + len(places), len(self._found)
        self.position.setText(
            tr("{first}–{last} of {count:,}", first=self._start + 1, last=last, count=count)
            if places
            else tr("none found")
        )
        self.back.setEnabled(self._start > 0)
        self.forward.setEnabled(last < count)
        self._show_origin()
        self.replaced.emit()

    def _show_origin(self) -> None:
        """It stays after an edit, or the slider would jump from under the pointer."""
        form = self._form
        self.origin.setVisible(bool(form and form.start))
        if form and form.start:
            self.origin.setText(
                tr("A real training row: {place}.", place=form.start.place)
                if form.at_start
                else tr("Changed. Reset goes back to a real row: {place}.", place=form.start.place)
            )

    def _reset(self) -> None:
        if self._form:
            self._form.reset()
            self._turn(0)


def _headings() -> QWidget:
    name, value = Label(tr("Input"), "small"), Label(tr("Value"), "small")
    limits, hold = Label(tr("Search within"), "small"), Label(tr("Hold"), "small")
    hold.setAlignment(Qt.AlignmentFlag.AlignCenter)
    headings = QWidget()
    headings.setLayout(input_line(name, value, limits, hold))
    return headings
