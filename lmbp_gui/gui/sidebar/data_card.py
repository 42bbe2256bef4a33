"""Step 1: the table, what to predict, and how its rows are divided."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QSpinBox

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.roles import Roles
from lmbp_gui.data.roles import Task as Aim
from lmbp_gui.data.splits import Split
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.gui.background.tasks import Job, Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.sidebar.fields import labelled
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import (
    Card,
    Dropdown,
    ElidedLabel,
    Fold,
    Label,
    SettingsForm,
    button,
    tip,
)


class DataCard(Card):
    def __init__(self, studio: Studio) -> None:
        super().__init__(tr("Data"), badge="1")
        self._studio = studio
        self._checked: tuple[Table, Roles] | None = None
        self._told = ""
        self.name, self.size_note = ElidedLabel(), Label("", "small", wrap=True)
        self.target = Dropdown(help=tr("The column that the network learns to predict."))
        self.aim = Dropdown(
            [("fit", tr("a number")), ("classify", tr("a class"))],
            tr("Fit the target as a quantity, or treat each of its values as a class."),
        )
        self.warning = button("", self._show_rows, role="link")
        theme.give_icon(self.warning, "alert-outline", "warning")
        self.shares = {part: _ShareBox(part) for part in ("validation", "test")}
        self.form = SettingsForm(only=("seed", "scale"), fold_rare=False)
        titles = {part: tr(Split.model_fields[part].title or "") for part in self.shares}
        shares = labelled(*((titles[part], box) for part, box in self.shares.items()))
        self.fold = Fold("", shares, self.form)
        help = tr("See the rows, and make each column an input, a target or ignored.")
        self.header.addWidget(button(tr("Columns"), self._show_rows, role="link", help=help))
        self.body.setSpacing(4)
        for widget in (self.name, self.size_note):
            self.body.addWidget(widget)
        self.body.addLayout(labelled((tr("Predict"), self.target), (tr("as"), self.aim)))
        self.body.addWidget(self.warning)
        self.body.addWidget(self.fold)
        self.warning.hide()
        self._checking = Task(self)
        self._checking.done.connect(self._warn)
        self.target.chosen.connect(self._choose_target)
        self.aim.chosen.connect(self._choose_aim)
        self.form.edited.connect(studio.edit)
        for box in self.shares.values():
            box.valueChanged.connect(self._divide)
        studio.document.table_changed.connect(self._show)
        studio.document.experiment_changed.connect(self._show)
        studio.document.setup_changed.connect(self._check)
        self._show()

    def _show(self) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        if table is None or experiment is None:
            return
        roles, split = experiment.roles, experiment.split
        name = tr("{name} (generated)", name=table.name) if table.generated else table.name
        self.name.setText(name)
        self.size_note.setText(
            tr(
                "Rows: {rows:,} · inputs: {inputs:,} · ignored: {ignored:,}",
                rows=table.rows,
                inputs=len(roles.inputs),
                ignored=len(table.columns) - len(roles.inputs) - len(roles.targets),
            )
        )
        usable = [column.name for column in table.columns if column.kind in ("number", "category")]
        options: list[tuple[tuple[str, ...], str]] = [((name,), shortened(name)) for name in usable]
        if len(roles.targets) > 1:
            options.insert(0, (roles.targets, tr("{count} columns", count=len(roles.targets))))
        self.target.set_options(options)
        self.target.set_value(roles.targets)
        self.aim.set_value(roles.task)
        for part, box in self.shares.items():
            box.blockSignals(True)
            box.setValue(round(getattr(split, part)))
            box.blockSignals(False)
        self.form.set_settings(experiment)
        self.fold.heading.setText(
            tr(
                "Split {train:g} / {validation:g} / {test:g}, seed {seed}",
                **dict(split),
            )
        )

    def _show_rows(self) -> None:
        self._studio.notices.show_tab("data")

    def _choose_target(self, targets: tuple[str, ...]) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        assert table and experiment
        self._studio.change(roles=experiment.roles.retargeted(table, targets))

    def _choose_aim(self, aim: Aim) -> None:
        assert self._studio.experiment
        self._studio.change(roles=self._studio.experiment.roles.changed(task=aim))

    def _divide(self) -> None:
        assert self._studio.experiment
        held = {part: box.value() for part, box in self.shares.items()}
        try:
            split = self._studio.experiment.split.changed(train=100 - sum(held.values()), **held)
        except UserError:
            self._studio.notices.report(tr("Validation and test must leave some rows to train on."))
            self._show()
        else:
            self._studio.change(split=split)

    def _check(self) -> None:
        setup = self._studio.setup
        subject = (setup.table, setup.experiment.roles) if setup else None
        if subject == self._checked:
            return
        if setup is None or self._checked is None or self._checked[0] is not setup.table:
            self._told = ""
        self._checked = subject
        self._checking.cancel()
        self.warning.hide()
        if setup is None or setup.table.generated or self._studio.document.following:
            return

        def check(job: Job) -> list[Any]:
            from lmbp_gui.data.checks import check_table

            job.progress()
            found = check_table(setup.table, setup.experiment.roles)
            return [finding for finding in found if finding.serious or finding.choice]

        self._checking.start(check)

    def _warn(self, findings: list[Any]) -> None:
        self.warning.setText(tr("To check before training: {count}", count=len(findings)))
        self.warning.setToolTip(tip("\n\n".join(finding.text for finding in findings[:4])))
        self.warning.setVisible(bool(findings))
        if findings and findings[0].text != self._told:
            self._told, fixes = findings[0].text, findings[0].fixes
            if fixes:
                fix = partial(self._fix, fixes[0], self._checked)
                self._studio.notices.notify(self._told, (fixes[0].label, fix))
            else:
                self._studio.notices.notify(self._told, (tr("Review"), self._show_rows))

    def _fix(self, fix: Any, made_for: object) -> None:
        """The message may outlast the table and roles that its fix was made for."""
        if made_for == self._checked:
            self._studio.apply_fix(fix)
        else:
            self._show_rows()


class _ShareBox(QSpinBox):
    def __init__(self, part: str) -> None:
        super().__init__(maximum=99, singleStep=5)
        self.setKeyboardTracking(False)
        self.setToolTip(tip(tr(Split.model_fields[part].description or "")))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the panel must not change the split
