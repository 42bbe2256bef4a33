"""The training aids in the sidebar: a tick box for each, with its settings beneath."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from pydantic import Field, create_model
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QWidget

from lmbp_gui.core.errors import UserError
from lmbp_gui.core.settings import Settings
from lmbp_gui.core.text import phrase, tr
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.widgets import Dropdown, Label, SettingsForm, button, column, row, tip
from lmbp_gui.training.aids import Aid, registry
from lmbp_gui.training.aids.balance import Balance
from lmbp_gui.training.aids.row_weights import RowWeights
from lmbp_gui.training.experiment import Experiment

_INDENT = 22
_ROWS_LOOKED_AT = 1000  # to list the columns; training checks every row
_CHOICES = {
    "equal": phrase("Equal"),
    "prior": phrase("By prior"),
    "error": phrase("By error"),
    "sample": phrase("Sample"),
    "batch": phrase("Batch"),
    "block": phrase("Block"),
    "fixed": phrase("Fixed"),
    "shrinking": phrase("Shrinking"),
}


class AidsPanel(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self.studio = studio
        special = {Balance.name: _BalanceRow, RowWeights.name: _WeightsRow}
        self.rows = {
            name: special.get(name, _AidRow)(studio, kind()) for name, kind in registry().items()
        }
        self.setLayout(column(*self.rows.values(), spacing=2))
        studio.document.experiment_changed.connect(self._show)
        studio.document.setup_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        table, experiment = self.studio.table, self.studio.experiment
        self.setEnabled(experiment is not None)
        if table and experiment:
            for each in self.rows.values():
                each.show_for(table, experiment)


class _AidRow(QWidget):
    """`aid` is the one in use, or else the one that a tick would turn on."""

    own_editors: tuple[str, ...] = ()  # settings that are left out of the form

    def __init__(self, studio: Studio, aid: Aid) -> None:
        super().__init__()
        self.studio, self.aid = studio, aid
        self.form: SettingsForm | None = None
        self.box, self.reason = QCheckBox(tr(aid.title)), Label("", "small", wrap=True)
        self.box.setObjectName(f"aid-{aid.name}")
        self.box.clicked.connect(self._toggle)
        self.remedy = button(tr("Use it with a logistic output"), self._use_logistic, role="link")
        self.details = column(self.reason, row(self.remedy, None), spacing=0)
        self.details.setContentsMargins(_INDENT, 0, 0, 2)
        self.setLayout(column(self.box, self.details, spacing=1))

    def show_for(self, table: Table, experiment: Experiment) -> None:
        in_use = experiment.aid(self.aid.name)
        if in_use is None and experiment.objection(self.aid):
            self.aid = type(self.aid)()
        self.aid = in_use or self.aid
        why = "" if in_use else self._objection(table, experiment)
        self.setVisible(not (experiment.dynamics and experiment.objection(self.aid)))
        self.box.setChecked(in_use is not None)
        self.box.setEnabled(not why)
        self.box.setToolTip(tip(tr(self.aid.summary)))
        self.reason.setText(why)
        self.reason.setVisible(bool(why))
        self.remedy.setVisible(bool(why) and self._minds_softmax(experiment))
        self._show_settings(table, experiment, in_use is not None)

    def _objection(self, table: Table, experiment: Experiment) -> str:
        return experiment.objection(self.aid)

    def _minds_softmax(self, experiment: Experiment) -> bool:
        if experiment.design.output != "softmax" or not experiment.objection(self.aid):
            return False
        return not _with_logistic(experiment).objection(self.aid)

    def _use_logistic(self) -> None:
        if experiment := self.studio.experiment:
            self.studio.edit(_with_logistic(experiment).with_aid(self.aid))

    def _show_settings(self, table: Table, experiment: Experiment, shown: bool) -> None:
        wanted = set(type(self.aid).model_fields) - {*self.aid.idle_settings, *self.own_editors}
        if self.form and not (shown and set(self.form.editors) == wanted):
            self.form.hide()
            self.form.deleteLater()
            self.form = None
        if not shown:
            return
        if self.form is None:
            labels = {value: tr(label) for value, label in _CHOICES.items()}
            self.form = SettingsForm(self.aid, only=wanted, labels=labels)
            self.form.edited.connect(self._use)
            self.details.insertWidget(1, self.form)
        self.form.set_settings(self.aid)
        for name, editor in self.form.editors.items():
            if isinstance(editor, Dropdown) and isinstance(
                items := editor.model(), QStandardItemModel
            ):
                for at, value in enumerate(editor.values):
                    why = experiment.objection(self.aid.changed(**{name: value}))
                    items.item(at).setEnabled(not why)
                    items.item(at).setToolTip(tip(why))

    def _toggle(self, on: bool) -> None:
        if on:
            self._use(self.aid)
        elif self.studio.experiment:
            self.studio.edit(self.studio.experiment.without_aid(self.aid.name))

    def _use(self, aid: Aid) -> None:
        if not (experiment := self.studio.experiment):
            return
        if self.form and (why := experiment.objection(aid)):
            self.form.set_settings(self.aid)
            self.studio.notices.report(why)
        else:
            self.studio.edit(experiment.with_aid(aid))


def _with_logistic(experiment: Experiment) -> Experiment:
    return experiment.with_value("design.output", "logistic")


class _BalanceRow(_AidRow):
    """The prior is edited as one share for each class."""

    own_editors = ("prior",)

    def __init__(self, studio: Studio, aid: Aid) -> None:
        super().__init__(studio, aid)
        self.shares = SettingsForm()
        self.shares.edited.connect(lambda shares: self._use(self._with(dict(shares).values())))
        self.details.addWidget(self.shares)
        self.details.setSpacing(4)

    @property
    def _classes(self) -> tuple[str, ...]:
        return self.studio.setup.dataset.encoding.classes if self.studio.setup else ()

    def _show_settings(self, table: Table, experiment: Experiment, shown: bool) -> None:
        super()._show_settings(table, experiment, shown)
        by_prior = shown and "prior" not in self.aid.idle_settings and bool(self._classes)
        self.shares.setVisible(by_prior)
        if by_prior:
            model = _shares_model(self._classes)
            values = zip(model.model_fields, self._shares_of(self.aid), strict=True)
            self.shares.set_settings(model.model_construct(None, **dict(values)))

    def _shares_of(self, aid: Aid) -> list[float]:
        assert isinstance(aid, Balance)
        try:
            return aid.shares(self._classes).tolist()
        except UserError:  # none is stated yet, or it is for other classes
            return [1.0] * len(self._classes)

    def _with(self, shares: Iterable[float]) -> Aid:
        pairs = zip(self._classes, shares, strict=True)
        return Balance(mode="prior", prior=", ".join(f"{name}:{share!r}" for name, share in pairs))

    def _use(self, aid: Aid) -> None:
        super()._use(aid if "prior" in aid.idle_settings else self._with(self._shares_of(aid)))


@lru_cache(maxsize=4)
def _shares_model(classes: tuple[str, ...]) -> type[Settings]:
    help = phrase("How often this class is really met, compared with the others.")
    share: dict[str, Any] = {"description": help, "ge": 1e-9, "le": 1e9}
    share["json_schema_extra"] = {"own_words": True}  # a class called "Test" is not translated
    fields: dict[str, Any] = {
        f"class_{at}": (float, Field(title=shortened(name, 16), **share))
        for at, name in enumerate(classes)
    }
    return create_model("Shares", __base__=Settings, **fields)


class _WeightsRow(_AidRow):
    """Its column is picked from a list. Taking an input for it makes that column ignored."""

    def __init__(self, studio: Studio, aid: Aid) -> None:
        super().__init__(studio, aid)
        self.columns = Dropdown(help=tr(RowWeights.model_fields["column"].description or ""))
        self.columns.setAccessibleName(tr("Column of row weights"))
        self.columns.setPlaceholderText(tr("Choose a column"))
        self.columns.chosen.connect(self._take)
        self.details.addWidget(self.columns)

    def _objection(self, table: Table, experiment: Experiment) -> str:
        if not _weight_columns(table, experiment):
            return tr("No spare column holds numbers of 0 or more.")
        return experiment.objection(RowWeights())

    def _show_settings(self, table: Table, experiment: Experiment, shown: bool) -> None:
        in_use = [dict(self.aid)["column"]] if shown else []
        names = dict.fromkeys(_weight_columns(table, experiment) + in_use)
        self.columns.set_options((name, name) for name in names)
        self.columns.set_value(in_use[0] if shown else None)
        self.columns.setVisible(shown)

    def _toggle(self, on: bool) -> None:
        self.columns.setVisible(on)
        if not on:
            super()._toggle(on)

    def _take(self, name: str) -> None:
        if (table := self.studio.table) and (experiment := self.studio.experiment):
            experiment = experiment.changed(
                roles=experiment.roles.with_role(table, name, "ignored")
            )
            self.studio.edit(experiment.with_aid(RowWeights(column=name)))


def _weight_columns(table: Table, experiment: Experiment) -> list[str]:
    roles = experiment.roles
    return [
        column.name
        for column in table.columns
        if column.kind == "number"
        and column.name not in roles.targets
        and roles.inputs != (column.name,)
        and not (column.values[:_ROWS_LOOKED_AT] < 0).any()
    ]
