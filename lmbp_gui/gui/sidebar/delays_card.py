"""The offer to use earlier values, and the settings that come with it."""

from functools import partial
from typing import Any

import numpy as np
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.dynamics.delays import delays_text, taps_text
from lmbp_gui.data.dynamics.seasons import autocorrelation
from lmbp_gui.data.dynamics.settings import Dynamics
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.gui.document.delays import DelaySwitch, lacks_inputs
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.sidebar.fields import labelled
from lmbp_gui.gui.widgets import Card, Dropdown, Fold, Label, SettingsForm, column, set_role, tip
from lmbp_gui.training.experiment import Experiment

_ROWS_LOOKED_AT, _COLUMNS_LOOKED_AT = 4096, 100
_ALIKE = 0.6  # the correlation of neighbouring rows from which they look like a series


class DelayOffer(QCheckBox):
    def __init__(self, studio: Studio) -> None:
        super().__init__(tr("Use earlier values"))
        help = tr(
            "For rows in time order: feed the network earlier values of the targets and the "
            "inputs, to simulate a system or forecast a series."
        )
        self.setToolTip(tip(help))
        self._studio, self.switch = studio, DelaySwitch(studio, self)
        self.clicked.connect(self.switch.turn)
        for signal in (studio.document.experiment_changed, self.switch.task.ended):
            signal.connect(self._show)
        self._show()

    @property
    def called_for(self) -> bool:
        """Whether the table looks like one in time order."""
        table, experiment, setup = self._studio.table, self._studio.experiment, self._studio.setup
        if table is None or experiment is None:
            return False
        if experiment.dynamics or lacks_inputs(experiment):
            return True
        if not self.isEnabled():
            return False
        if setup and setup.usable.in_time:
            return True
        middle = max(table.rows - _ROWS_LOOKED_AT, 0) // 2
        values = table.column(experiment.roles.targets[0]).values[middle:][:_ROWS_LOOKED_AT]
        values = values[np.isfinite(values)]
        if table.generated or len(values) < 50:
            return False
        with np.errstate(all="ignore"):
            return bool(autocorrelation(values, 1)[1] > _ALIKE)

    def _show(self) -> None:
        if experiment := self._studio.experiment:
            roles, on = experiment.roles, experiment.dynamics is not None
            self.setChecked(on)
            self.setEnabled(on or bool(roles.task == "fit" and roles.targets))


class DelaysCard(Card):
    """Auto-fit picks all but the steps ahead and the columns, so the rest hides under its model."""

    def __init__(self, studio: Studio) -> None:
        super().__init__(tr("Earlier values"))
        self._studio = studio
        self.boxes = {name: QLineEdit(maxLength=1000) for name in ("delays", "input_delays")}
        self._box_rows = {name: QWidget() for name in self.boxes}
        for name, box in self.boxes.items():
            field = Dynamics.model_fields[name]
            box.setPlaceholderText(tr("none"))
            box.setToolTip(tip(tr(field.description or "")))
            box.editingFinished.connect(partial(self._take_delays, name))
            self._box_rows[name].setLayout(labelled((tr(field.title or ""), box)))
        self.error, self.notes = Label("", "error", wrap=True), Label("", "small", wrap=True)
        self.horizon = SettingsForm(only=("horizon",), labels={None: tr("free run")})
        self.form = SettingsForm(only=("train_on", "season", "trend", "calendar"), fold_rare=False)
        self.time = Dropdown(help=tr("It sets the order of the rows, and shows their gaps."))
        self.group = Dropdown(help=tr("No delay reaches from one of its values into another."))
        self.more = Fold(
            tr("Time, records and season"),
            labelled((tr("Time column"), self.time), (tr("Record column"), self.group)),
            self.form,
        )
        parts = *self._box_rows.values(), self.error, self.horizon, self.more, self.notes
        self.body.addLayout(column(*parts, spacing=4))
        for form in (self.horizon, self.form):
            form.edited.connect(lambda dynamics: studio.change(dynamics=dynamics))
        self.time.chosen.connect(lambda time: self._choose(time=time))
        self.group.chosen.connect(lambda group: self._choose(group=group))
        studio.document.experiment_changed.connect(self._show)
        studio.document.setup_changed.connect(self._show)
        self._alone = False
        self._show()

    def follow_model(self, alone: bool) -> None:
        """`alone` is for a current model that these settings did not make."""
        self._alone = alone
        self._show()

    def _show(self) -> None:
        table, experiment, setup = self._studio.table, self._studio.experiment, self._studio.setup
        chosen = self._studio.document.chosen
        if not (table and experiment and (dynamics := experiment.dynamics)) or (
            chosen and not chosen.setup
        ):
            self.hide()
            return
        for name, box in self.boxes.items():
            if not (box.hasFocus() and box.isModified()):
                box.setText(delays_text(getattr(dynamics, name)))
                box.home(False)
                set_role(box, False, "invalid")
            fed = name == "delays" or bool(experiment.roles.inputs)
            self._box_rows[name].setVisible(fed and not self._alone)
        self.error.hide()
        self.horizon.set_settings(dynamics)
        self.form.set_settings(dynamics)
        self.form.setVisible(not self._alone)
        for name in ("trend", "calendar"):
            self.form.editors[name].setEnabled(bool(dynamics.time or getattr(dynamics, name)))
        self._show_columns(table, experiment, dynamics)
        delayed = setup and setup.delayed
        said = ["" if dynamics.time else tr("Each row is one step."), dynamics.layout_text]
        said += delayed.notes if delayed else ()
        self.notes.setText(" ".join(filter(None, said)))
        if delayed and not self._alone and delayed.loop.delays != delayed.dynamics.delays:
            self.notes.setText(f"{taps_text(delayed.loop.delays, ())} {self.notes.text()}")
        self.show()

    def _show_columns(self, table: Table, experiment: Experiment, dynamics: Dynamics) -> None:
        columns = table.columns[:_COLUMNS_LOOKED_AT]
        spare = [c for c in columns if c.name not in experiment.roles.targets and not c.formula]
        times = [(c.name,) for c in spare if c.kind in ("number", "date")]
        groups = [c.name for c in spare if c.kind != "date" and c.name not in dynamics.time]
        self.time.set_options(
            (names, shortened(", ".join(names)) or tr("row order"))
            for names in dict.fromkeys([(), dynamics.time, *times])
            if names != (dynamics.group,)
        )
        self.group.set_options(
            (name, shortened(name) or tr("only one"))
            for name in dict.fromkeys(["", dynamics.group, *groups])
        )
        self.time.set_value(dynamics.time)
        self.group.set_value(dynamics.group)

    def _take_delays(self, name: str) -> None:
        box, experiment = self.boxes[name], self._studio.experiment
        if not (experiment and experiment.dynamics):
            return
        box.setModified(False)
        try:
            dynamics = experiment.dynamics.changed(**{name: box.text().strip() or ()})
        except UserError as error:
            self.error.setText(str(error).replace(f"“{name}”", f"“{box.accessibleName()}”"))
            self.error.show()
            set_role(box, True, "invalid")
        else:
            self._studio.change(dynamics=dynamics)
            self._show()

    def _choose(self, **settings: Any) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        assert table and experiment
        if settings.get("time") == ():
            settings |= {"trend": False, "calendar": False}
        self._studio.edit(experiment.with_dynamics(table, **settings))
