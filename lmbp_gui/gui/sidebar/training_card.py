"""Step 3: the algorithm, its settings, when to stop, the aids, and what it will all cost."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from lmbp_gui.algorithms import Algorithm, registry
from lmbp_gui.core.settings import Settings, setting
from lmbp_gui.core.text import tr
from lmbp_gui.gui.document.studio import Studio
from lmbp_gui.gui.preferences import most_weights, set_most_weights
from lmbp_gui.gui.theme import theme
from lmbp_gui.gui.widgets import Card, Dropdown, Fold, Label, SettingsForm, set_role, tip
from lmbp_gui.gui.widgets.settings_form import number_text
from lmbp_gui.training.experiment import Experiment


class _AutoFitLimit(Settings):
    most_weights: int | None = setting(
        None,
        "Most weights",
        "Auto-fit keeps all its networks together within this, to suit a small machine. "
        "A weight takes 4 bytes in single precision.",
        ge=1,
    )


class TrainingCard(Card):
    def __init__(self, studio: Studio) -> None:
        super().__init__(tr("Training"), badge="3")
        self._studio = studio
        self._tuned: dict[str, Algorithm] = {}  # so that switching back finds the same settings
        self.algorithm = Dropdown([(name, tr(kind.title)) for name, kind in registry().items()])
        self.algorithm.setAccessibleName(tr("Algorithm"))
        for at, kind in enumerate(registry().values()):
            self.algorithm.setItemIcon(at, theme.icon("square-rounded", kind.colour))
            self.algorithm.setItemData(at, tip(tr(kind.summary)), Qt.ItemDataRole.ToolTipRole)
        self.summary, self.cost = Label("", "small", wrap=True), Label("", "small", wrap=True)
        self.settings, self.rules = SettingsForm(), SettingsForm(fold_rare=False)
        self.stopping, self.aids = Fold("", self.rules), Fold("")
        self.seed = SettingsForm(only=("seed",))
        losses = {"squared": tr("squared error"), "huber": tr("Huber")}
        self.for_numbers = SettingsForm(only=("loss", "bounded"), labels=losses, fold_rare=False)
        self.start = Fold("", self.seed, self.for_numbers)
        self.limit = SettingsForm(_AutoFitLimit(most_weights=most_weights()))
        self.auto_fit = Fold("", self.limit)
        self.aids_panel: QWidget | None = None
        self.body.setSpacing(4)
        for widget in (
            self.algorithm,
            self.summary,
            self.settings,
            self.stopping,
            self.start,
            self.aids,
            self.cost,
            self.auto_fit,
        ):
            self.body.addWidget(widget)
        self.algorithm.chosen.connect(self._choose)
        self.settings.edited.connect(lambda algorithm: studio.change(algorithm=algorithm))
        self.rules.edited.connect(lambda rules: studio.change(rules=rules))
        self.seed.edited.connect(studio.edit)
        self.for_numbers.edited.connect(studio.edit)
        self.limit.edited.connect(self._set_limit)
        self.aids.heading.toggled.connect(self._build_aids)
        studio.document.experiment_changed.connect(self._show)
        studio.document.table_changed.connect(self._tuned.clear)
        studio.document.setup_changed.connect(self._show_cost)
        studio.cost_foreseen.connect(self._show_coming_cost)
        self._show()
        self._show_limit()

    def _show(self) -> None:
        if (experiment := self._studio.experiment) is None:
            return
        algorithm, rules = experiment.algorithm, experiment.rules
        self._tuned[algorithm.name] = algorithm
        self.algorithm.set_value(algorithm.name)
        self.summary.setText(tr(algorithm.summary))
        self.settings.set_settings(algorithm)
        self.rules.set_settings(rules)
        if rules.goal:
            stop = tr("Stop at an error of {goal}", goal=number_text(rules.goal))
        else:
            stop = tr("Stop by epoch {epochs:,}", epochs=rules.epochs)
        self.stopping.heading.setText(stop)
        self._show_seed_and_loss(experiment)
        count = len(experiment.aids)
        self.aids.heading.setText(tr("Aids: {count} on", count=count) if count else tr("Aids"))

    def _show_seed_and_loss(self, experiment: Experiment) -> None:
        self.seed.set_settings(experiment)
        self.for_numbers.set_settings(experiment)
        softmax, huber = experiment.design.output == "softmax", experiment.loss == "huber"
        # A loss that was chosen for numbers stays in sight for as long as it has an effect.
        self.for_numbers.setVisible(experiment.roles.task == "fit" or (huber and not softmax))
        loss = tr("cross-entropy") if softmax else self.for_numbers.editors["loss"].currentText()
        self.start.heading.setText(tr("Seed {seed}, {loss}", seed=experiment.seed, loss=loss))

    def _set_limit(self, limit: _AutoFitLimit) -> None:
        set_most_weights(limit.most_weights)
        self._show_limit()

    def _show_limit(self) -> None:
        most = self.limit.settings.most_weights
        limited = most and tr("Auto-fit: up to {most:,} weights", most=most)
        self.auto_fit.heading.setText(limited or tr("Auto-fit: any size"))

    def _show_cost(self) -> None:
        self.cost.setText(
            self._studio.document.refusal or str(self._studio.document.estimate or "")
        )
        set_role(self.cost, "error" if self._studio.document.refusal else "small")

    def _show_coming_cost(self, estimate: object) -> None:
        self.cost.setText(str(estimate))
        set_role(self.cost, "small")

    def _choose(self, name: str) -> None:
        self._studio.change(algorithm=self._tuned.get(name) or registry()[name]())

    def _build_aids(self) -> None:
        if self.aids_panel is None:
            from lmbp_gui.gui.sidebar.aids_panel import AidsPanel

            self.aids_panel = AidsPanel(self._studio)
            self.aids.body.addWidget(self.aids_panel)
