"""The verdict, what can be done about it, and the rows that it rests on."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.checks import Fix
from lmbp_gui.data.table import shortened
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card, Dropdown, Label, button, column, row, tip
from lmbp_gui.training.judging import Verdict

_LOOKS = {
    "suspect": ("alert-octagon", "error"),
    "unstable": ("chart-line-variant", "error"),
    "naive": ("repeat-variant", "warning"),
    "drift": ("clock-alert", "warning"),
    "missed_class": ("tag-remove", "warning"),
    "linear": ("approximately-equal-box", "accent"),
    "unchecked": ("help-circle", "muted"),
    "good": ("check-circle", "good"),
}
_ICON, _GAP = 32, 10
_MOST_LETTERS = 300  # about two lines


class VerdictCard(Card):
    fix_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._icon, self._code = QLabel(), "unchecked"
        self.sentence, self.advice = Label("", "title", True), Label("", "muted", True)
        self.target = Dropdown(help=tr("The target that this tab shows."))
        self.part = Dropdown(help=tr("The rows that the plots and the worst rows show."))
        for choice in (self.target, self.part):
            choice.setMinimumContentsLength(11)
        self.fixes: list[QPushButton] = []
        self.checks = button(tr("See the table's checks"), role="link")
        self._remedies, self._buttons = QWidget(), row(self.checks, None, spacing=6)
        self._remedies.setLayout(self._buttons)
        self.basis = Label("", "small", wrap=True)
        self.other_file = button(
            tr("Score on another file…"),
            role="link",
            help=tr("Judge this model on new rows that hold both its inputs and its targets."),
        )
        help = tr("The whole model as equations, in text or LaTeX.")
        self.equation = button(tr("Equation…"), role="link", help=help)
        words = column(None, self.sentence, self.advice, None, spacing=2)
        self.body.addLayout(row(self._icon, (words, 1), self.target, self.part, spacing=_GAP))
        below = column(
            self._remedies, row((self.basis, 1), self.equation, self.other_file), spacing=2
        )
        below.setContentsMargins(_ICON + _GAP, 0, 0, 0)
        self.body.addLayout(below)
        self.body.setSpacing(3)
        theme.follow(self, self._draw_icon)

    @property
    def look(self) -> tuple[str, str]:
        """An icon and its colour."""
        return _LOOKS.get(self._code, ("alert", "warning"))

    def show_verdict(self, verdict: Verdict, basis: Sequence[str]) -> None:
        """`basis` tells which rows were judged, and what to know about them."""
        self._code = verdict.code
        self.sentence.setText(verdict.sentence)
        self.advice.setText(verdict.advice)
        self.basis.setText(shortened(whole := " ".join(basis), _MOST_LETTERS))
        self.basis.setToolTip(tip(whole) if len(whole) > _MOST_LETTERS else "")
        self._draw_icon()

    def offer(self, fixes: Sequence[Fix] | None) -> None:
        """These fixes and the way to the table's checks; with None, neither."""
        self._remedies.setVisible(fixes is not None)
        for old in self.fixes:
            old.hide()
            old.deleteLater()
        self.fixes = [button(fix.label, partial(self.fix_chosen.emit, fix)) for fix in fixes or ()]
        for at, made in enumerate(self.fixes):
            self._buttons.insertWidget(at, made)

    def _draw_icon(self) -> None:
        self._icon.setPixmap(theme.icon(*self.look).pixmap(_ICON))
