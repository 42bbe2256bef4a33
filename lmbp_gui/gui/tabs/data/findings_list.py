"""The checks' findings, each with the buttons that fix it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.checks import Finding
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Label, button, column, row


class FindingsList(QWidget):
    fix_chosen = Signal(object)
    wild_cell_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.findings: Sequence[Finding] | None = None  # None until the checks have run
        self.buttons: list[QPushButton] = []
        self._entries: list[QWidget] = []
        self._layout = column(spacing=4)
        self.setLayout(self._layout)
        theme.follow(self, self._rebuild)

    def set_findings(self, findings: Sequence[Finding] | None) -> None:
        self.findings = findings
        self._rebuild()

    def _rebuild(self) -> None:
        for entry in self._entries:
            entry.hide()
            entry.deleteLater()
        self._entries, self.buttons = [], []
        if self.findings is None:
            self._add(Finding("", tr("Checking…")), "timer-sand", "faint")
        elif not self.findings:
            self._add(
                Finding("", tr("Nothing stands in the way of training.")), "check-circle", "good"
            )
        for finding in _joined(self.findings or ()):
            look = ("alert", "warning") if finding.serious else ("information-outline", "muted")
            self._add(finding, *look)

    def _add(self, finding: Finding, icon: str, colour: str) -> None:
        entry, picture = QFrame(), QLabel(alignment=Qt.AlignmentFlag.AlignTop)
        entry.setProperty("role", "caution" if finding.serious else "")
        picture.setPixmap(theme.icon(icon, colour).pixmap(16, 16))
        text = column(Label(finding.text, wrap=True), spacing=2)
        beside = []
        if finding.topic == "wild cells" and finding.choice:
            help = tr("Scroll to the next cell that is left out.")
            beside = [button(tr("Show"), self.wild_cell_wanted.emit, role="link", help=help)]
        for fix in finding.fixes:
            self.buttons.append(button(fix.label, partial(self.fix_chosen.emit, fix), role="link"))
            text.addLayout(row(None, *beside, self.buttons[-1], spacing=2))
        entry.setLayout(row(picture, (text, 1), spacing=6, margin=6))
        self._layout.addWidget(entry)
        self._entries.append(entry)


def _joined(findings: Sequence[Finding]) -> list[Finding]:
    """Those that one fix answers together share an entry, and so a button."""
    joined: list[Finding] = []
    for finding in findings:
        last = joined[-1] if joined else None
        if last and last.fixes and (last.topic, last.fixes) == (finding.topic, finding.fixes):
            joined[-1] = replace(last, text=f"{last.text}\n{finding.text}")
        else:
            joined.append(finding)
    return joined
