"""One click for each of the usual extra inputs: squares, a product and sines."""

from itertools import combinations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QToolButton, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.formulas.tree import Tree, call
from lmbp_gui.data.formulas.writing import as_text
from lmbp_gui.data.shaped import sources
from lmbp_gui.data.table import Table
from lmbp_gui.gui.widgets.basics import Label, column, row, tip
from lmbp_gui.training.experiment import Experiment

_LONGEST_NAME = 3  # longer ones would not fit on the buttons, so letters stand for them


class ExtraInputs(QWidget):
    """It shows only for a table with so many inputs, all numbers, as one of `counts`."""

    edited = Signal(object)  # the Experiment
    refused = Signal(object)  # the UserError

    def __init__(self, counts: tuple[int, ...], narrow: bool = False) -> None:
        super().__init__()
        self._counts = counts
        self._shown: tuple[Table, Experiment] | None = None
        self._offers: list[tuple[str, str]] = []
        self.buttons = [QToolButton() for _ in range(5)]
        for at, each in enumerate(self.buttons):
            each.setCheckable(True)
            each.clicked.connect(lambda _=False, at=at: self._toggle(at))
        parts = Label(tr("Extra inputs"), "muted"), row(*self.buttons, None, spacing=2)
        self.setLayout(column(*parts, spacing=2) if narrow else row(*parts))
        self.hide()

    def show_for(self, table: Table, experiment: Experiment) -> None:
        names = sources(table, experiment.roles.inputs)
        fitting = len(names) in self._counts and all(
            table.column(n).kind == "number" for n in names
        )
        self.setVisible(fitting)
        if not fitting:
            return
        short = names if max(map(len, names)) <= _LONGEST_NAME else ("x₁", "x₂")[: len(names)]
        self._shown, self._offers = (table, experiment), [(n, as_text(t)) for n, t in _usual(names)]
        for each in self.buttons:
            each.hide()
        for each, (name, formula), (label, _) in zip(
            self.buttons, self._offers, _usual(short), strict=False
        ):
            each.setText(label.replace("&", "&&"))
            each.setToolTip(tip(tr("Give the network {formula} as a further input.", formula=name)))
            each.setChecked(self._column_of(formula) in experiment.roles.inputs)
            each.show()

    def _column_of(self, formula: str) -> str:
        assert self._shown
        return next((name for name, its in self._shown[1].shaping.formulas if its == formula), "")

    def _toggle(self, at: int) -> None:
        from lmbp_gui.training.reshaping import with_formula, without_formula

        assert self._shown
        (table, experiment), (name, formula) = self._shown, self._offers[at]
        present, wanted = self._column_of(formula), self.buttons[at].isChecked()
        try:
            if not wanted:
                self.edited.emit(without_formula(table, experiment, present))
            elif present:
                roles = experiment.roles.with_role(table, present, "input")
                self.edited.emit(experiment.changed(roles=roles))
            else:
                self.edited.emit(with_formula(table, experiment, name, formula))
        except UserError as error:
            self.buttons[at].setChecked(not wanted)
            self.refused.emit(error)


def _usual(names: tuple[str, ...]) -> list[tuple[str, Tree]]:
    return [
        *((f"{name}²", call("^", name, 2.0)) for name in names),
        *((f"{a}·{b}", call("*", a, b)) for a, b in combinations(names, 2)),
        *((f"sin {name}", call("sin", name)) for name in names),
    ]
