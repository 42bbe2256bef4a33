"""Step 1: the table, what to predict, and how its rows are divided."""

from functools import partial

from PySide6.QtWidgets import QWidget

from lmbp_gui.core.text import tr
from lmbp_gui.data.roles import Aim
from lmbp_gui.data.sample import Sample
from lmbp_gui.data.table import Table, shortened
from lmbp_gui.gui.background.tasks import Task
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.sidebar.delays_card import DelayOffer
from lmbp_gui.gui.sidebar.fields import labelled
from lmbp_gui.gui.sidebar.split_controls import AT_RANDOM, SplitControls
from lmbp_gui.gui.sidebar.table_news import TableNews
from lmbp_gui.gui.widgets import Card, Dropdown, ElidedLabel, Label, SettingsForm, button, row
from lmbp_gui.training.examples import EXAMPLES


class DataCard(Card):
    def __init__(self, studio: Studio) -> None:
        super().__init__(tr("Data"), badge="1")
        self._studio = studio
        self.name, self.size_note = ElidedLabel(), Label("", "small", wrap=True)
        self.sampler = _Sampler(studio)
        self.target = Dropdown(help=tr("The column that the network learns to predict."))
        self.aim = Dropdown(
            [("fit", tr("a number")), ("classify", tr("a class"))],
            tr("Fit the target as a quantity, or treat each of its values as a class."),
        )
        self.split = SplitControls(studio, self)
        self.earlier = DelayOffer(studio)
        at_random = partial(self.split.choose, AT_RANDOM)
        self.warning = TableNews(studio, at_random, self.earlier.switch.turn, self).link
        self.form = SettingsForm(only=("scale",), fold_rare=False)
        self.split.fold.body.addWidget(self.form)
        help = tr("See the rows, and make each column an input, a target or ignored.")
        self.header.addWidget(button(tr("Columns"), self._show_rows, role="link", help=help))
        self.body.setSpacing(4)
        self.body.addLayout(row((self.name, 1), self.sampler.again))
        for widget in (self.size_note, self.sampler):
            self.body.addWidget(widget)
        choices = labelled(
            (tr("Predict"), self.target), (tr("as"), self.aim), (tr("Split"), self.split.way)
        )
        choices.setColumnStretch(0, 0)  # columns' names need the room
        self.body.addLayout(choices)
        self.body.addWidget(self.split.fold)
        self.body.addWidget(self.warning)
        self.target.chosen.connect(self._choose_target)
        self.aim.chosen.connect(self._choose_aim)
        self.form.edited.connect(studio.edit)
        studio.document.table_changed.connect(self._show)
        studio.document.experiment_changed.connect(self._show)
        studio.document.setup_changed.connect(self._place_offer)
        self._show()
        self._place_offer()
        self.sampler.show_table()

    def _place_offer(self) -> None:
        """In sight for a table in time order, and otherwise in the fold."""
        home = self.body if self.earlier.called_for else self.split.fold.body
        if home.indexOf(self.earlier) < 0:
            home.insertWidget(home.indexOf(self.warning), self.earlier)

    def _show(self) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        if table is None or experiment is None:
            return
        roles = experiment.roles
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
        if dynamics := experiment.dynamics:
            usable = [name for name in usable if name not in (*dynamics.time, dynamics.group)]
        options: list[tuple[tuple[str, ...], str]] = [((name,), shortened(name)) for name in usable]
        if len(roles.targets) > 1:
            options.insert(0, (roles.targets, tr("{count} columns", count=len(roles.targets))))
        self.target.set_options(options)
        self.target.set_value(roles.targets)
        self.aim.set_value(roles.task)
        self.aim.setEnabled(not dynamics or roles.task != "fit")
        self.form.set_settings(experiment)

    def _show_rows(self) -> None:
        self._studio.notices.show_tab("data")

    def _choose_target(self, targets: tuple[str, ...]) -> None:
        table, experiment = self._studio.table, self._studio.experiment
        assert table and experiment
        self._studio.change(roles=experiment.roles.retargeted(table, targets))

    def _choose_aim(self, aim: Aim) -> None:
        assert self._studio.experiment
        self._studio.change(roles=self._studio.experiment.roles.changed(task=aim))


class _Sampler(QWidget):
    """The rows and noise of a generated example. For any other table it is hidden."""

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._task = studio, Task(self)
        self._task.done.connect(self._use)
        studio.document.table_replaced.connect(self._task.cancel)
        self.forms = {name: SettingsForm(Sample(), [name]) for name in ("rows", "noise")}
        for form in self.forms.values():
            form.edited.connect(self._take)
        help = tr("Generate other rows of the same kind.")
        self.again = button(tr("New sample"), self._take_next, role="link", help=help)
        self.setLayout(row(*self.forms.values(), spacing=12))
        studio.document.table_changed.connect(self.show_table)

    def show_table(self) -> None:
        table = self._studio.table
        sample = table.sample if table and table.generated and table.name in EXAMPLES else None
        for widget in (self, self.again):
            widget.setVisible(sample is not None)
        if sample:
            self._show(sample)

    def _show(self, sample: Sample) -> None:
        for form in self.forms.values():
            form.set_settings(sample)

    def _take_next(self) -> None:
        sample = self.forms["rows"].settings
        self._take(sample.changed(seed=sample.seed + 1))

    def _take(self, sample: Sample) -> None:
        assert self._studio.table
        example = EXAMPLES[self._studio.table.name]
        self._show(sample)
        self._task.start(lambda job: example.table(**dict(sample)))

    def _use(self, table: Table) -> None:
        """A network that was trained is trained again, to show what the rows change."""
        studio, experiment = self._studio, self._studio.experiment
        assert experiment
        shaping = experiment.shaping.changed(corrections=(), excluded=())  # they name the old rows
        trained = studio.model is not None
        studio.change_table(table, experiment.changed(shaping=shaping), follow=trained)
