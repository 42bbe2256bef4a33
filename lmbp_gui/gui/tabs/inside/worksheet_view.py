"""Every number of a tiny network's coming epoch, from weights that can be typed in."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit

from lmbp_gui.algorithms import registry
from lmbp_gui.core.errors import UserError
from lmbp_gui.core.network import Network
from lmbp_gui.core.text import tr
from lmbp_gui.files.atomic import replacing
from lmbp_gui.gui.background.tasks import Job
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.tabs.inside.following import Follower
from lmbp_gui.gui.tabs.inside.sheet import Sheet
from lmbp_gui.gui.tabs.inside.starting import start_run_from, textbook_button
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import (
    Card,
    Dropdown,
    Label,
    button,
    column,
    row,
    scrolling,
    set_role,
    tip,
)
from lmbp_gui.gui.widgets.dialogs import ask_where_to_save
from lmbp_gui.gui.widgets.settings_form import read_number
from lmbp_gui.training.teaching.stages import Trace
from lmbp_gui.training.teaching.worksheet import sections, to_html, weight_names, worksheet
from lmbp_gui.training.trainer import Trainer

_EDITOR_WIDTH = 96


class WorksheetView(Follower):
    def __init__(self, studio: Studio) -> None:
        super().__init__(
            studio,
            "calculator-variant-outline",
            textbook_button(studio, "textbook-lm", tr("Open the worked LM example")),
            textbook_button(studio, "textbook-bp", tr("Open the worked backpropagation example")),
        )
        self.trace: Trace | None = None
        self.editors: list[QLineEdit] = []
        self._network: Network | None = None
        self.digits = Dropdown((n, tr("{count} figures", count=n)) for n in (3, 4, 6, 9))
        self.digits.setMinimumContentsLength(9)
        self.digits.setAccessibleName(tr("Significant figures"))
        self.digits.set_value(6)
        self.digits.chosen.connect(self._write_sheet)
        self.blank = QCheckBox(tr("Blank form"))
        self.blank.setToolTip(tip(tr("Leave out every answer, for students to fill in by hand.")))
        self.blank.toggled.connect(self._write_sheet)
        self.take = button(tr("Take this epoch"), studio.step, "check")
        export = button(
            tr("Export…"), self._ask_where, "file-export-outline", help=tr("Export the worksheet")
        )
        self.tools.set_buttons(export, self.take)
        self.sheet, self._form = Sheet(), QFormLayout()
        self.error = Label("", "error", True)
        self.error.hide()
        hint = Label(
            tr("Type a weight and press Enter. The run starts again from there."), "small", True
        )
        boxes = scrolling(column(self._form, None))
        weights = Card(tr("Weights"), hint, self.error, (boxes, 1))
        theme.keep_width(weights, _EDITOR_WIDTH + 78)
        sheet = Card("", row(self.blank, None, self.digits), (self.sheet, 1))
        self.page.setLayout(row(weights, (sheet, 1)))

    def study(self) -> Callable[[Trainer, Job], Trace]:
        return lambda twin, job: worksheet(twin)

    def present(self, trace: Trace) -> None:
        self.trace = trace
        if trace.network != self._network:
            self._make_editors(trace.network)
        for editor, weight in zip(self.editors, trace.weights, strict=True):
            if not editor.isModified():
                editor.setText(f"{weight:.6g}")
                editor.setCursorPosition(0)
        self._write_sheet()

    def export(self, path: str | Path) -> None:
        assert self.trace
        page = to_html(
            self.trace, self._title(self.trace), self.digits.value, self.blank.isChecked()
        )
        with replacing(path, overwrite=True) as file:
            file.write(page.encode())

    def _title(self, trace: Trace) -> str:
        title = tr(registry()[trace.algorithm].title)
        return tr("Epoch {epoch} of {algorithm}", epoch=trace.epoch, algorithm=title)

    def _write_sheet(self) -> None:
        if self.trace:
            digits, blank = self.digits.value, self.blank.isChecked()
            self.sheet.set_stages(
                sections(self.trace, digits, blank), digits, self._title(self.trace)
            )

    def _make_editors(self, network: Network) -> None:
        self._network, self.editors = network, []
        while self._form.rowCount():
            self._form.removeRow(0)
        for name in map(str, weight_names(network)):
            editor = QLineEdit()
            editor.setAccessibleName(name)
            theme.keep_width(editor, _EDITOR_WIDTH)
            editor.editingFinished.connect(self._enter)
            self._form.addRow(Label(name), editor)
            self.editors.append(editor)
        self.error.hide()

    def _enter(self) -> None:
        """Weights that were not typed keep all their figures, and not only those shown."""
        trace, experiment = self.trace, self.studio.experiment
        typed = [(at, editor) for at, editor in enumerate(self.editors) if editor.isModified()]
        if not (trace and experiment and typed):
            return
        pending = experiment.design.start if not self.settled else None
        if pending and len(pending) != len(self.editors):  # the boxes are of an earlier network
            return
        weights = list(pending or map(float, trace.weights))
        for at, editor in typed:
            try:
                weights[at] = float(read_number(editor.text(), editor.accessibleName()))
                trace.network.check_weights(weights)
            except UserError as error:
                set_role(editor, True, "invalid")
                self.error.setText(str(error))
                self.error.show()
                return
        for _, editor in typed:
            editor.setModified(False)
            set_role(editor, False, "invalid")
        self.error.hide()
        start_run_from(self.studio, weights)

    def _ask_where(self) -> None:
        title, in_use = tr("Export the worksheet"), self.studio.document.files_in_use
        offered = Path("worksheet-blank.html" if self.blank.isChecked() else "worksheet.html")
        ask_where_to_save(self, title, offered, "HTML (*.html)", self._export_and_say, in_use)

    def _export_and_say(self, path: Path) -> None:
        try:
            self.export(path)
        except UserError as error:
            self.studio.notices.report(error)
        else:
            self.studio.notices.notify(tr("Saved the worksheet as {path}.", path=path))
