"""What the optimiser is to look for, and what it has to say."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSizePolicy

from lmbp_gui.core.text import tr
from lmbp_gui.data.encoding import Encoding
from lmbp_gui.data.table import Table
from lmbp_gui.gui.tabs.predict.choices import directions, offer
from lmbp_gui.gui.tabs.predict.conditions import Conditions
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card, Dropdown, Label, button, flow, set_role, tip
from lmbp_gui.gui.widgets.settings_form import read_number
from lmbp_gui.model.model import Model
from lmbp_gui.model.optimiser.space import NEARBY, mixture_of

_LONGEST_SUM = 24


class GoalCard(Card):
    changed = Signal()

    def __init__(self) -> None:
        self.kind, self.subject = Dropdown(), Dropdown()
        self.kind.setAccessibleName(tr("Aim of the search"))
        self.subject.setAccessibleName(tr("Target"))
        self.kind.setSizeAdjustPolicy(Dropdown.SizeAdjustPolicy.AdjustToContents)
        self.value = QLineEdit(placeholderText=tr("value"))
        theme.keep_width(self.value, 72)
        self.start = button(tr("Search"), icon="target", role="primary")
        self.keep_sums, self.notes = QCheckBox(), Label("", "small", wrap=True)
        self.keep_sums.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.stay_near = QCheckBox(tr("Stay close to a real row"))
        for box in (self.keep_sums, self.stay_near):
            box.setChecked(True)
        reason = tr(
            "Inputs that are each in range can make a combination that was never tried. This keeps "
            "every input within {share:.0%} of its range from one real row.",
            share=NEARBY,
        )
        self.stay_near.setToolTip(tip(reason))
        help = tr(
            "Searches the training ranges, and keeps away from combinations that are far from the "
            "training data. Narrow or hold inputs in the list of inputs."
        )
        goal = flow(self.kind, (self.subject, 1), self.value, self.start, spacing=6)
        self.conditions = Conditions(self.subject)
        parts = goal, self.conditions, self.stay_near, self.keep_sums, self.notes
        super().__init__(tr("Find the best inputs"), *parts, help=help)
        self.header.addWidget(self.conditions.add)
        edits = self.kind.chosen, self.subject.chosen, self.value.editingFinished
        for edit in (
            *edits,
            self.conditions.changed,
            self.stay_near.toggled,
            self.keep_sums.toggled,
        ):
            edit.connect(self.changed)
        for edit in (self.kind.chosen, self.subject.chosen, self.conditions.removed):
            edit.connect(lambda: self.say([]))
        self.conditions.entered.connect(self.start.click)
        self.kind.chosen.connect(self._show_value)
        self.value.returnPressed.connect(self.start.click)

    def show_model(self, model: Model, rows: Table | None) -> None:
        encoding, self._rows = model.encoding, rows
        self.stay_near.setVisible(rows is not None)
        names, hit = encoding.output_names, [] if encoding.classes else [("hit", tr("Hit"))]
        offer(self.kind, directions(encoding) + hit)
        offer(self.subject, [(name, name) for name in names])
        self.conditions.show_outputs(names)
        self._show_kept(encoding)
        self._show_value()
        self.say([])

    def goal(self) -> dict[str, Any]:
        """As the optimiser takes it."""
        kind, name = self.kind.value, self.subject.value
        return {kind: {name: read_number(self.value.text(), name)} if kind == "hit" else name}

    def bounds(self) -> dict[str, Any]:
        return {
            "require": self.conditions.texts(),
            "sums": None if self.keep_sums.isChecked() else (),
        }

    @property
    def near(self) -> Table | None:
        return self._rows if self.stay_near.isChecked() else None

    @property
    def summary(self) -> str:
        value = self.value.text() if self.kind.value == "hit" else ""
        goal = f"{self.kind.currentText()} {self.subject.value} {value}".strip()
        return ", ".join([goal, *self.conditions.texts()])

    def say(self, sentences: Sequence[str], role: str = "small") -> None:
        self.notes.setText(" ".join(sentences))
        self.notes.setVisible(bool(sentences))
        set_role(self.notes, role)

    def _show_kept(self, encoding: Encoding) -> None:
        """One box serves the sums and the other exact relations, as the optimiser frees both."""
        sums = "; ".join(
            f"{' + '.join(group)} = {mixture_of(encoding, group).total:g}"
            for group in encoding.mixtures
        )
        related = ", ".join(dict.fromkeys(n for each in encoding.relations for n in each.names))
        help = [tr("In every training row, {sums}.", sums=sums)] if sums else []
        text = (
            tr("Keep {sums}", sums=sums)
            if len(sums) <= _LONGEST_SUM
            else tr("Keep the inputs' total")
        )
        if related:
            help.append(
                tr("In training, some of these follow from the others: {names}.", names=related)
            )
            text = tr("Keep the exact relations between inputs")
        self.keep_sums.setText(text.replace("&", "&&"))
        self.keep_sums.setToolTip(tip(" ".join(help)))
        self.keep_sums.setVisible(bool(help))

    def _show_value(self) -> None:
        self.value.setVisible(self.kind.value == "hit")
