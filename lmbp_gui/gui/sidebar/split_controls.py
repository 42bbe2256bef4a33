"""How the rows are divided: the way in sight, and its reason, shares and seed in a fold."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QSpinBox, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.text import tr
from lmbp_gui.data.splits import PART_TITLES, Split
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.sidebar.fields import labelled
from lmbp_gui.gui.sidebar.split_choices import Way, ways_to_split
from lmbp_gui.gui.widgets import Dropdown, Fold, Label, SettingsForm, tip
from lmbp_gui.training.setup import Setup

AT_RANDOM = Way("random")


class SplitControls(QObject):
    """Its card places `way` and `fold`."""

    def __init__(self, studio: Studio, parent: QWidget) -> None:
        super().__init__(parent)
        self._studio = studio
        self.way, self.reason = Dropdown(), Label("", "small", wrap=True)
        self.shares = {part: _ShareBox(part) for part in ("validation", "test")}
        self._share_rows = {part: QWidget() for part in self.shares}
        for part, holder in self._share_rows.items():
            title = tr(Split.model_fields[part].title or "")
            holder.setLayout(labelled((title, self.shares[part])))
            self.shares[part].valueChanged.connect(self._divide)
        self.seed = SettingsForm(only=("seed",))
        self.fold = Fold("", self.reason, *self._share_rows.values(), self.seed)
        self.fold.heading.setToolTip(tip(tr("The shares of training, validation and test rows.")))
        self.way.chosen.connect(self.choose)
        self.seed.edited.connect(lambda split: studio.change(split=split))
        studio.document.experiment_changed.connect(self._show)
        studio.document.setup_changed.connect(self._show)
        self._show()

    def choose(self, way: Way) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        assert table and experiment
        roles, split = experiment.roles, experiment.split.changed(**way._asdict())
        if way.column in roles.inputs:
            roles = roles.with_role(table, way.column, "ignored")
            text = tr(
                "“{name}” now divides the rows, so it is no longer an input.", name=way.column
            )
            self._studio.notices.notify(text)
        self._studio.change(roles=roles, split=split)

    def _show(self) -> None:
        table, experiment, setup = self._studio.table, self._studio.experiment, self._studio.setup
        if table is None or experiment is None:
            return
        split = experiment.split
        asked = Way(split.by, split.column)
        if setup and setup.experiment.split != split:  # it is still being made
            setup = None
        ways = dict.fromkeys([*ways_to_split(table, experiment.roles), asked])
        if experiment.dynamics and asked != AT_RANDOM:
            del ways[AT_RANDOM]
        self.way.set_options((way, _title(way, setup if way == asked else None)) for way in ways)
        self.way.set_value(asked)
        self.way.setToolTip(tip(setup.usable.reason if setup else ""))
        self.seed.set_settings(split)
        for part, box in self.shares.items():
            box.blockSignals(True)
            box.setValue(round(getattr(split, part)))
            box.blockSignals(False)
        if self._studio.status != "preparing":
            self._show_fold(split, setup)

    def _show_fold(self, split: Split, setup: Setup | None) -> None:
        shares, drawn = {part: getattr(split, part) for part in PART_TITLES}, set(self.shares)
        if setup and (parts := setup.usable.parts) is not None:
            rows = {part: len(setup.division.get(part, ())) for part in PART_TITLES}
            shares = {part: round(100 * rows[part] / sum(rows.values())) for part in rows}
            drawn = set() if 1 in parts else {"validation"}
        self.fold.heading.setText(tr("Shares {train:g} / {validation:g} / {test:g}", **shares))
        self.reason.setText(setup.usable.reason if setup else "")
        self.reason.setVisible(setup is not None)
        for part, holder in self._share_rows.items():
            holder.setVisible(part in drawn)
        self.seed.setVisible(bool(drawn) and not (setup and setup.delayed and setup.usable.in_time))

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


def _title(way: Way, setup: Setup | None) -> str:
    """With what came of it, where the table decides."""
    if setup is None or setup.usable.by == way.by:
        return way.title
    found = Way(setup.usable.by, setup.usable.column).title
    return tr("auto: {way}", way=found) if way.by == "auto" else f"{found} · {way.title}"


class _ShareBox(QSpinBox):
    def __init__(self, part: str) -> None:
        super().__init__(maximum=99, singleStep=5)
        self.setKeyboardTracking(False)
        self.setToolTip(tip(tr(Split.model_fields[part].description or "")))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the panel must not change the split
